<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fruit-jam-throwers" tilewidth="220" tileheight="156" tilecount="2" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="220" height="156" source="../../assets/tiles/fruit-jam/thrower-3.png"/>
 </tile>
 <tile id="1">
  <image width="220" height="156" source="../../assets/tiles/fruit-jam/thrower-4.png"/>
 </tile>
</tileset>
