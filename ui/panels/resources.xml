<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gizmoball">
    <file>list-page.ui</file>
    <file>panels.css</file>
    <file>property-table.ui</file>
    <file>reference-menu.ui</file>
    <file>resource-dialog.ui</file>
    <file>step-list.ui</file>
    <file>value-row.ui</file>
    <file>wire-row.ui</file>
  </gresource>
</gresources>
