<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gizmoball">
    <file>canvas.css</file>
    <file>canvas.ui</file>
  </gresource>
</gresources>
