<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gizmoball">
    <file>command-search.ui</file>
    <file>editor-window.ui</file>
    <file>editor.css</file>
    <file>style.css</file>
    <file>templates/classic.gb</file>
    <file>templates/empty.gb</file>
    <file>templates/marble-run.gb</file>
    <file>templates/pinball.gb</file>
  </gresource>
  <gresource prefix="/gizmoball/icons/scalable/apps">
    <file alias="gb-editor.svg">desktop/editor.svg</file>
  </gresource>
</gresources>
