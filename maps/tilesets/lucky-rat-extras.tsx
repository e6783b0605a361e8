<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lucky-rat-extras" tilewidth="220" tileheight="200" tilecount="3" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="56" height="56" source="../../assets/tiles/lucky-rat/pieces/topping.png"/>
 </tile>
 <tile id="1">
  <image width="200" height="200" source="../../assets/tiles/lucky-rat/pieces/boss.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="220" height="150" source="../../assets/tiles/lucky-rat/props/canopy.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="4" width="212" height="28"/>
  </objectgroup>
 </tile>
</tileset>
