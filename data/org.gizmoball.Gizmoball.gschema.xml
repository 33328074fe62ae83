<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="gizmoball">
  <schema id="org.gizmoball.Gizmoball" path="/org/gizmoball/Gizmoball/">
    <key name="theme" type="s">
      <default>'auto'</default>
      <summary>The theme that boards are drawn in</summary>
    </key>
    <key name="reduce-motion" type="b">
      <default>false</default>
      <summary>Keep effects calm, even if the desktop allows animations</summary>
    </key>
    <key name="follow-ball" type="b">
      <default>true</default>
      <summary>Follow the ball on a board too large to play whole</summary>
    </key>

    <key name="mute" type="b">
      <default>false</default>
      <summary>Play no sound</summary>
    </key>
    <key name="effects-volume" type="d">
      <range min="0" max="1"/>
      <default>0.8</default>
      <summary>The volume of sound effects</summary>
    </key>
    <key name="music-volume" type="d">
      <range min="0" max="1"/>
      <default>0.5</default>
      <summary>The volume of music</summary>
    </key>

    <key name="leftflipper" type="as">
      <default>['left', 'leftshift', 'pad:leftshoulder', 'pad:lefttrigger']</default>
      <summary>The keys and pad buttons of the left flipper</summary>
    </key>
    <key name="rightflipper" type="as">
      <default>['right', 'rightshift', 'pad:rightshoulder', 'pad:righttrigger']</default>
      <summary>The keys and pad buttons of the right flipper</summary>
    </key>
    <key name="launch" type="as">
      <default>['space', 'down', 'pad:a']</default>
      <summary>The keys and pad buttons that launch a ball</summary>
    </key>
    <key name="nudgeleft" type="as">
      <default>['z', 'pad:left']</default>
      <summary>The keys and pad buttons that nudge left</summary>
    </key>
    <key name="nudgeright" type="as">
      <default>['x', 'pad:right']</default>
      <summary>The keys and pad buttons that nudge right</summary>
    </key>
    <key name="nudgeup" type="as">
      <default>['up', 'pad:up']</default>
      <summary>The keys and pad buttons that nudge up</summary>
    </key>

    <key name="fullscreen" type="b">
      <default>false</default>
      <summary>Whether the player fills the screen</summary>
    </key>
    <key name="player-size" type="(ii)">
      <default>(1000, 760)</default>
      <summary>The width and height of the player’s window</summary>
    </key>
    <key name="initials" type="s">
      <default>''</default>
      <summary>The initials that were last entered for a score</summary>
    </key>
    <key name="own-boards" type="as">
      <default>[]</default>
      <summary>The URIs of the user’s boards in the player’s library, latest first</summary>
    </key>

    <key name="editor-size" type="(ii)">
      <default>(1024, 600)</default>
      <summary>The width and height of the editor’s window</summary>
    </key>
    <key name="editor-maximized" type="b">
      <default>false</default>
      <summary>Whether the editor’s window is maximized</summary>
    </key>
    <key name="recent-boards" type="as">
      <default>[]</default>
      <summary>The URIs of the boards that the editor last opened or saved, latest first</summary>
    </key>
    <key name="forecast" type="b">
      <default>true</default>
      <summary>Show where the balls will go while building</summary>
    </key>
    <key name="forecast-seconds" type="d">
      <range min="1" max="120"/>
      <default>10</default>
      <summary>How far ahead the forecast looks</summary>
    </key>
    <key name="snap-step" type="d">
      <range min="0" max="10"/>
      <default>1</default>
      <summary>The step that positions snap to, in L, or 0 for none</summary>
    </key>
    <key name="flash-wires" type="b">
      <default>true</default>
      <summary>Show each wire as it fires in the editor’s Play mode</summary>
    </key>
    <key name="velocity-arrows" type="b">
      <default>false</default>
      <summary>Draw each ball’s velocity in the editor’s Play mode</summary>
    </key>
    <key name="trails" type="b">
      <default>false</default>
      <summary>Draw each ball’s trail in the editor’s Play mode</summary>
    </key>
  </schema>
</schemalist>
