<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gizmoball">
    <file>list-page.ui</file>
    <file>palette.ui</file>
    <file>panels.css</file>
    <file>property-table.ui</file>
    <file>reference-menu.ui</file>
    <file>resource-dialog.ui</file>
    <file>series-menu.ui</file>
    <file>step-list.ui</file>
    <file>value-row.ui</file>
    <file>wire-row.ui</file>
  </gresource>
  <gresource prefix="/gizmoball/icons/scalable/actions">
    <file alias="gb-align-bottom-symbolic.svg">icons/gb-align-bottom-symbolic.svg</file>
    <file alias="gb-align-centre-symbolic.svg">icons/gb-align-centre-symbolic.svg</file>
    <file alias="gb-align-left-symbolic.svg">icons/gb-align-left-symbolic.svg</file>
    <file alias="gb-align-middle-symbolic.svg">icons/gb-align-middle-symbolic.svg</file>
    <file alias="gb-align-right-symbolic.svg">icons/gb-align-right-symbolic.svg</file>
    <file alias="gb-align-top-symbolic.svg">icons/gb-align-top-symbolic.svg</file>
    <file alias="gb-distribute-across-symbolic.svg">icons/gb-distribute-across-symbolic.svg</file>
    <file alias="gb-distribute-down-symbolic.svg">icons/gb-distribute-down-symbolic.svg</file>
    <file alias="gb-erase-symbolic.svg">icons/gb-erase-symbolic.svg</file>
    <file alias="gb-group-symbolic.svg">icons/gb-group-symbolic.svg</file>
    <file alias="gb-key-symbolic.svg">icons/gb-key-symbolic.svg</file>
    <file alias="gb-select-symbolic.svg">icons/gb-select-symbolic.svg</file>
    <file alias="gb-wire-symbolic.svg">icons/gb-wire-symbolic.svg</file>
  </gresource>
</gresources>
