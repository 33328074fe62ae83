<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gizmoball">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/gizmoball/icons/scalable/actions">
    <file alias="gb-key-symbolic.svg">icons/gb-key-symbolic.svg</file>
    <file alias="gb-select-symbolic.svg">icons/gb-select-symbolic.svg</file>
    <file alias="gb-step-symbolic.svg">icons/gb-step-symbolic.svg</file>
    <file alias="gb-wire-symbolic.svg">icons/gb-wire-symbolic.svg</file>
  </gresource>
</gresources>
