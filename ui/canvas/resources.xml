<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gizmoball">
    <file>board-view.ui</file>
    <file>canvas.css</file>
    <file>canvas.ui</file>
  </gresource>
</gresources>
