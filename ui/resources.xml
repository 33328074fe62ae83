<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gizmoball">
    <file>board-card.ui</file>
    <file>board-view.ui</file>
    <file>canvas.ui</file>
    <file>editor-window.ui</file>
    <file>play-view.ui</file>
    <file>player-window.ui</file>
    <file>property-table.ui</file>
    <file>reference-menu.ui</file>
    <file>resource-dialog.ui</file>
    <file>score-bar.ui</file>
    <file>step-list.ui</file>
    <file>value-row.ui</file>
    <file>warnings-dialog.ui</file>
    <file>wire-row.ui</file>
    <file>style.css</file>
    <file>boards/adder.gb</file>
    <file>boards/breakout.gb</file>
    <file>boards/demo.gb</file>
    <file>boards/repulsor.gb</file>
    <file>boards/table.gb</file>
  </gresource>
  <gresource prefix="/gizmoball/icons/scalable/actions">
    <file alias="gb-key-symbolic.svg">icons/gb-key-symbolic.svg</file>
    <file alias="gb-select-symbolic.svg">icons/gb-select-symbolic.svg</file>
    <file alias="gb-step-symbolic.svg">icons/gb-step-symbolic.svg</file>
    <file alias="gb-wire-symbolic.svg">icons/gb-wire-symbolic.svg</file>
    <file alias="gizmoball.svg">icons/gizmoball.svg</file>
  </gresource>
</gresources>
