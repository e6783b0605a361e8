<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="candy-rush-pieces" tilewidth="168" tileheight="88" tilecount="7" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="56" height="56" source="../../assets/tiles/candy-rush/pieces/hero-1.png"/>
 </tile>
 <tile id="1">
  <image width="56" height="56" source="../../assets/tiles/candy-rush/pieces/hero-2.png"/>
 </tile>
 <tile id="2">
  <image width="40" height="40" source="../../assets/tiles/candy-rush/pieces/candy.png"/>
 </tile>
 <tile id="3">
  <image width="96" height="88" source="../../assets/tiles/candy-rush/pieces/cave.png"/>
 </tile>
 <tile id="4">
  <image width="40" height="40" source="../../assets/tiles/candy-rush/pieces/candy-field.png"/>
 </tile>
 <tile id="5">
  <image width="168" height="72" source="../../assets/tiles/candy-rush/pieces/indicator.png"/>
 </tile>
 <tile id="6">
  <image width="40" height="40" source="../../assets/tiles/candy-rush/pieces/wall.png"/>
 </tile>
</tileset>
