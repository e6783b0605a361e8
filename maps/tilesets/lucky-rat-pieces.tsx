<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lucky-rat-pieces" tilewidth="160" tileheight="80" tilecount="4" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="Rat">
  <image width="112" height="72" source="../../assets/tiles/lucky-rat/pieces/rat.png"/>
 </tile>
 <tile id="1" type="Pigeon">
  <image width="88" height="80" source="../../assets/tiles/lucky-rat/pieces/pigeon.png"/>
 </tile>
 <tile id="2" type="Awning">
  <image width="160" height="40" source="../../assets/tiles/lucky-rat/pieces/awning.png"/>
 </tile>
 <tile id="3" type="Street">
  <image width="160" height="40" source="../../assets/tiles/lucky-rat/pieces/street.png"/>
 </tile>
</tileset>
