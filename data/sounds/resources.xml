<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gizmoball/sounds">
    <file>music.flac</file>
    <file>noises.flac</file>
  </gresource>
</gresources>
