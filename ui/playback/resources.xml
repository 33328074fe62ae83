<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gizmoball">
    <file>playback.css</file>
  </gresource>
</gresources>
