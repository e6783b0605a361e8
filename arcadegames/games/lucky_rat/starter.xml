<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" class="Block" orientation="orthogonal" renderorder="right-down" width="30" height="20" tilewidth="40" tileheight="40" infinite="0" nextlayerid="6" nextobjectid="14">
 <properties>
  <property name="duration" type="float" value="20"/>
  <property name="game" propertytype="Game" value="lucky-rat"/>
  <property name="rivalry" type="bool" value="true"/>
  <property name="title" value="Starter"/>
 </properties>
 <tileset firstgid="1" source="../../../maps/tilesets/lucky-rat-pieces.tsx"/>
 <tileset firstgid="5" source="../../../maps/tilesets/lucky-rat-buildings.tsx"/>
 <tileset firstgid="51" source="../../../maps/tilesets/lucky-rat-props.tsx"/>
 <tileset firstgid="93" source="../../../maps/tilesets/lucky-rat-skyline.tsx"/>
 <tileset firstgid="103" source="../../../maps/tilesets/lucky-rat-pavement.tsx"/>
 <imagelayer id="1" name="Sky" locked="1">
  <image source="../../../assets/backdrops/lucky-rat/morning.png" width="1200" height="680"/>
 </imagelayer>
 <objectgroup id="2" name="Skyline" locked="1" tintcolor="#b4cdee" draworder="index">
  <object id="3" gid="95" x="0" y="684" width="1200" height="416"/>
 </objectgroup>
 <layer id="3" name="Pavement" width="30" height="20" locked="1">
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
103,104,105,106,103,104,107,108,103,104,103,104,105,106,103,104,107,108,103,104,103,104,105,106,103,104,107,108,103,104,
119,120,121,122,119,120,123,124,119,120,119,120,121,122,119,120,123,124,119,120,119,120,121,122,119,120,123,124,119,120,
135,136,137,138,135,136,139,140,135,136,135,136,137,138,135,136,139,140,135,136,135,136,137,138,135,136,139,140,135,136
</data>
 </layer>
 <objectgroup id="4" name="Buildings" locked="1" draworder="index">
  <object id="4" gid="48" x="-66" y="684" width="172" height="284"/>
  <object id="5" gid="24" x="94" y="684" width="212" height="322"/>
  <object id="6" gid="39" x="294" y="684" width="292" height="322"/>
  <object id="7" gid="8" x="574" y="684" width="172" height="322"/>
  <object id="8" gid="5" x="734" y="684" width="212" height="260"/>
  <object id="9" gid="11" x="934" y="684" width="172" height="322"/>
  <object id="10" gid="15" x="1094" y="684" width="212" height="322"/>
  <object id="11" gid="64" x="230" y="701" width="140" height="230"/>
  <object id="12" gid="64" x="710" y="701" width="140" height="230"/>
  <object id="13" gid="62" x="1000" y="701" width="36" height="48"/>
 </objectgroup>
 <objectgroup id="5" name="Gameplay">
  <object id="1" template="../../../maps/templates/lucky-rat/rat.tx" x="600" y="728"/>
  <object id="2" template="../../../maps/templates/lucky-rat/pigeon.tx" x="160" y="200">
   <properties>
    <property name="drop_count" type="int" value="2"/>
    <property name="drop_every" type="float" value="0.6"/>
    <property name="speed" type="float" value="200"/>
   </properties>
  </object>
 </objectgroup>
</map>
