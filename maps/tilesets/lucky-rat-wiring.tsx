<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lucky-rat-wiring" tilewidth="72" tileheight="56" tilecount="5" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="72" height="48" source="../../assets/tiles/lucky-rat/switches/switch.png"/>
 </tile>
 <tile id="1">
  <image width="56" height="56" source="../../assets/tiles/lucky-rat/switches/key.png"/>
 </tile>
 <tile id="2">
  <image width="56" height="56" source="../../assets/tiles/lucky-rat/pickups/umbrella.png"/>
 </tile>
 <tile id="3">
  <image width="56" height="56" source="../../assets/tiles/lucky-rat/pickups/skates.png"/>
 </tile>
 <tile id="4">
  <image width="56" height="56" source="../../assets/tiles/lucky-rat/pickups/oven.png"/>
 </tile>
</tileset>
