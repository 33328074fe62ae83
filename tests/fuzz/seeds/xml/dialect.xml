<board xGravity="3" yGravity="20">
  <ball name="B" x="1.5" y="2.5" xVelocity="-3" yVelocity="4"/>
  <gizmos>
    <leftFlipper name="L" x="7" y="8" orientation="90" delay="250"/>
    <absorber name="L" x="0" y="19" width="20" height="1"/>
  </gizmos>
  <connections>
    <connect sourceGizmo="OuterWalls" targetGizmo="L"/>
    <keyConnect key="32" keyDirection="down" targetGizmo="L"/>
  </connections>
</board>
