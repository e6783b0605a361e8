<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fruit-jam-wiring" tilewidth="128" tileheight="160" tilecount="7" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="72" height="72" source="../../assets/tiles/fruit-jam/switches/switch.png"/>
 </tile>
 <tile id="1">
  <image width="56" height="56" source="../../assets/tiles/fruit-jam/switches/key.png"/>
 </tile>
 <tile id="2">
  <image width="56" height="56" source="../../assets/tiles/fruit-jam/pickups/triple.png"/>
 </tile>
 <tile id="3">
  <image width="56" height="56" source="../../assets/tiles/fruit-jam/pickups/lid.png"/>
 </tile>
 <tile id="4">
  <image width="56" height="56" source="../../assets/tiles/fruit-jam/pickups/rapid.png"/>
 </tile>
 <tile id="5">
  <image width="40" height="160" source="../../assets/tiles/fruit-jam/doors/door.png"/>
 </tile>
 <tile id="6">
  <image width="128" height="32" source="../../assets/tiles/fruit-jam/doors/door-lid.png"/>
 </tile>
</tileset>
