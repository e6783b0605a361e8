<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fruit-jam-pieces" tilewidth="220" tileheight="156" tilecount="5" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="220" height="156" source="../../assets/tiles/fruit-jam/thrower-1.png"/>
 </tile>
 <tile id="1">
  <image width="220" height="156" source="../../assets/tiles/fruit-jam/thrower-2.png"/>
 </tile>
 <tile id="2">
  <image width="110" height="80" source="../../assets/tiles/fruit-jam/basket-1.png"/>
 </tile>
 <tile id="3">
  <image width="110" height="80" source="../../assets/tiles/fruit-jam/basket-2.png"/>
 </tile>
 <tile id="4">
  <image width="80" height="80" source="../../assets/tiles/fruit-jam/obstacle.png"/>
 </tile>
</tileset>
