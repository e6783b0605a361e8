<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fruit-jam-movers" tilewidth="480" tileheight="300" tilecount="7" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="208" height="160" source="../../assets/tiles/fruit-jam/flag.png"/>
 </tile>
 <tile id="1">
  <image width="480" height="72" source="../../assets/tiles/fruit-jam/paddle.png"/>
 </tile>
 <tile id="2">
  <image width="176" height="176" source="../../assets/tiles/fruit-jam/buoy.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="176" height="176">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="240" height="240" source="../../assets/tiles/fruit-jam/lantern.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="24" y="24" width="192" height="192">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="220" height="280" source="../../assets/tiles/fruit-jam/kite.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="110,0 220,100 110,280 0,100"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="240" height="168" source="../../assets/tiles/fruit-jam/barrel.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,28 60,4 180,4 240,28 240,140 180,164 60,164 0,140"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="48" height="300" source="../../assets/tiles/fruit-jam/surfboard.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="24,0 39,24 47,70 47,240 37,300 11,300 1,240 1,70 9,24"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
