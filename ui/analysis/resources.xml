<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gizmoball">
    <file>analysis.css</file>
    <file>forecast-button.ui</file>
    <file>survey-controls.ui</file>
  </gresource>
  <gresource prefix="/gizmoball/icons/scalable/actions">
    <file alias="gb-checks-symbolic.svg">icons/gb-checks-symbolic.svg</file>
    <file alias="gb-forecast-symbolic.svg">icons/gb-forecast-symbolic.svg</file>
    <file alias="gb-survey-symbolic.svg">icons/gb-survey-symbolic.svg</file>
  </gresource>
</gresources>
