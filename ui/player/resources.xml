<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gizmoball">
    <file>board-card.ui</file>
    <file>player-window.ui</file>
    <file>player.css</file>
    <file>score-bar.ui</file>
  </gresource>
</gresources>
