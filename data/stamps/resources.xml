<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/gizmoball/stamps">
    <file>bottom.gb</file>
    <file>lane.gb</file>
    <file>targets.gb</file>
  </gresource>
</gresources>
