<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gizmoball">
    <file>command-search.ui</file>
    <file>editor-window.ui</file>
    <file>editor.css</file>
    <file>templates/classic.gb</file>
    <file>templates/empty.gb</file>
    <file>templates/marble-run.gb</file>
    <file>templates/pinball.gb</file>
  </gresource>
</gresources>
