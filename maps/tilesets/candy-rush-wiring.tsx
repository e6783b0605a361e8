<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="candy-rush-wiring" tilewidth="80" tileheight="80" tilecount="7" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="56" height="56" source="../../assets/tiles/candy-rush/switches/switch.png"/>
 </tile>
 <tile id="1">
  <image width="56" height="56" source="../../assets/tiles/candy-rush/switches/key.png"/>
 </tile>
 <tile id="2">
  <image width="56" height="56" source="../../assets/tiles/candy-rush/pickups/magnet.png"/>
 </tile>
 <tile id="3">
  <image width="56" height="56" source="../../assets/tiles/candy-rush/pickups/shield.png"/>
 </tile>
 <tile id="4">
  <image width="56" height="56" source="../../assets/tiles/candy-rush/pickups/boots.png"/>
 </tile>
 <tile id="5">
  <image width="80" height="40" source="../../assets/tiles/candy-rush/doors/door.png"/>
 </tile>
 <tile id="6">
  <image width="40" height="80" source="../../assets/tiles/candy-rush/doors/door-upright.png"/>
 </tile>
</tileset>
