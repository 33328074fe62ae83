board name=Seed gravity = 10 friction1=0.1 xSize=30 ySize=30
# a comment
style class=red color=ff0000
fire trigger=S action=S
ball name=B x=1.5 y=2.5 xVelocity=-3 yVelocity=4 radius=.25
squareBumper name=S x=1 y=5 class=red explode=true
circleBumper name=S x=3 y=4
leftFlipper name=L x=7 y=8 orientation=90
absorber name=A x=0 y=19 width=20 height=1
portal name=P x=1 y=1 otherBoard=Seed otherPortal=P
ballSpawner name=N x=9 y=9
=======
keydown key=8 action=L
keyup key=space action=A
