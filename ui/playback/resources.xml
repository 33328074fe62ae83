<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gizmoball">
    <file>events-page.ui</file>
    <file>playback.css</file>
    <file>plot-page.ui</file>
    <file>scrub-bar.ui</file>
  </gresource>
  <gresource prefix="/gizmoball/icons/scalable/actions">
    <file alias="gb-events-symbolic.svg">icons/gb-events-symbolic.svg</file>
    <file alias="gb-plot-symbolic.svg">icons/gb-plot-symbolic.svg</file>
    <file alias="gb-step-back-symbolic.svg">icons/gb-step-back-symbolic.svg</file>
    <file alias="gb-step-symbolic.svg">icons/gb-step-symbolic.svg</file>
  </gresource>
</gresources>
