<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gizmoball">
    <file>backglass.ui</file>
    <file>board-card.ui</file>
    <file>board-screen.ui</file>
    <file>game-over-screen.ui</file>
    <file>library-screen.ui</file>
    <file>notice-screen.ui</file>
    <file>options-screen.ui</file>
    <file>pause-screen.ui</file>
    <file>player-window.ui</file>
    <file>player.css</file>
    <file>rebind-screen.ui</file>
    <file>score-row.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
