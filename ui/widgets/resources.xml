<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gizmoball">
    <file>board-view.ui</file>
    <file>score-bar.ui</file>
    <file>widgets.css</file>
  </gresource>
</gresources>
