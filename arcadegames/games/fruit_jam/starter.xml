<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" class="Beach" orientation="orthogonal" renderorder="right-down" width="30" height="20" tilewidth="40" tileheight="40" infinite="0" nextlayerid="5" nextobjectid="15">
 <properties>
  <property name="game" propertytype="Game" value="fruit-jam"/>
  <property name="guided_throws" type="int" value="3"/>
  <property name="max_force" type="float" value="1400"/>
  <property name="space_throws_both" type="bool" value="false"/>
  <property name="target" type="int" value="100"/>
  <property name="title" value="Starter"/>
  <property name="wind" type="float" value="0"/>
 </properties>
 <tileset firstgid="1" source="../../../maps/tilesets/fruit-jam-pieces.tsx"/>
 <tileset firstgid="6" source="../../../maps/tilesets/fruit-jam-props.tsx"/>
 <tileset firstgid="33" source="../../../maps/tilesets/fruit-jam-ground.tsx"/>
 <tileset firstgid="41" source="../../../maps/tilesets/fruit-jam-throwers.tsx"/>
 <imagelayer id="1" name="Backdrop" locked="1">
  <image source="../../../assets/backdrops/fruit-jam/default.png" width="1200" height="800"/>
 </imagelayer>
 <objectgroup id="2" name="Scenery" locked="1" draworder="index">
  <object id="5" gid="23" x="40" y="740" width="380" height="627"/>
  <object id="6" gid="2147483671" x="1160" y="740" width="380" height="627"/>
  <object id="7" gid="8" x="10" y="764" width="176" height="115"/>
  <object id="8" gid="2147483656" x="1190" y="764" width="176" height="115"/>
  <object id="9" gid="24" x="470" y="730" width="176" height="120"/>
  <object id="10" gid="10" x="500" y="742" width="96" height="67"/>
  <object id="11" gid="25" x="730" y="742" width="126" height="81"/>
  <object id="12" gid="27" x="620" y="750" width="40" height="24"/>
 </objectgroup>
 <layer id="3" name="Ground" width="30" height="20">
  <data encoding="csv">
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
33,34,37,40,37,34,33,40,33,34,37,40,37,34,33,40,33,34,37,40,37,34,33,40,33,34,37,40,37,34
</data>
 </layer>
 <objectgroup id="4" name="Gameplay">
  <object id="1" template="../../../maps/templates/fruit-jam/thrower-1.tx" x="220" y="690"/>
  <object id="2" template="../../../maps/templates/fruit-jam/thrower-2.tx" x="980" y="690"/>
  <object id="13" template="../../../maps/templates/fruit-jam/thrower-3.tx" x="370" y="690"/>
  <object id="14" template="../../../maps/templates/fruit-jam/thrower-4.tx" x="830" y="690"/>
  <object id="3" template="../../../maps/templates/fruit-jam/basket-1.tx" x="120" y="460">
   <properties>
    <property name="hop" type="float" value="100"/>
   </properties>
  </object>
  <object id="4" template="../../../maps/templates/fruit-jam/basket-2.tx" x="1080" y="460">
   <properties>
    <property name="hop" type="float" value="100"/>
   </properties>
  </object>
 </objectgroup>
</map>
