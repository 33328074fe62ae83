<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gizmoball">
    <file>editor-window.ui</file>
    <file>editor.css</file>
  </gresource>
</gresources>
