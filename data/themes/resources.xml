<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gizmoball/themes">
    <file>contrast.theme</file>
    <file>dark.theme</file>
    <file>light.theme</file>
    <file>neon.theme</file>
  </gresource>
</gresources>
