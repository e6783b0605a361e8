<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="candy-rush-more-pieces" tilewidth="96" tileheight="96" tilecount="8" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="56" height="56" source="../../assets/tiles/candy-rush/pieces/hero-3.png"/>
 </tile>
 <tile id="1">
  <image width="56" height="56" source="../../assets/tiles/candy-rush/pieces/hero-4.png"/>
 </tile>
 <tile id="2">
  <image width="96" height="96" source="../../assets/tiles/candy-rush/pieces/cart.png"/>
 </tile>
 <tile id="3">
  <image width="72" height="72" source="../../assets/tiles/candy-rush/pieces/tunnel.png"/>
 </tile>
 <tile id="4">
  <image width="40" height="40" source="../../assets/tiles/candy-rush/pieces/conveyor-up.png"/>
 </tile>
 <tile id="5">
  <image width="40" height="40" source="../../assets/tiles/candy-rush/pieces/conveyor-right.png"/>
 </tile>
 <tile id="6">
  <image width="40" height="40" source="../../assets/tiles/candy-rush/pieces/conveyor-down.png"/>
 </tile>
 <tile id="7">
  <image width="40" height="40" source="../../assets/tiles/candy-rush/pieces/conveyor-left.png"/>
 </tile>
</tileset>
