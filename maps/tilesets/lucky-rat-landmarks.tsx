<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lucky-rat-landmarks" tilewidth="1200" tileheight="310" tilecount="18" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="1200" height="300" source="../../assets/tiles/lucky-rat/landmarks/bridge.png"/>
 </tile>
 <tile id="1">
  <image width="1200" height="300" source="../../assets/tiles/lucky-rat/landmarks/bridge-lit.png"/>
 </tile>
 <tile id="2">
  <image width="190" height="80" source="../../assets/tiles/lucky-rat/landmarks/ferry.png"/>
 </tile>
 <tile id="3">
  <image width="190" height="80" source="../../assets/tiles/lucky-rat/landmarks/ferry-lit.png"/>
 </tile>
 <tile id="4">
  <image width="220" height="290" source="../../assets/tiles/lucky-rat/landmarks/liberty.png"/>
 </tile>
 <tile id="5">
  <image width="1200" height="250" source="../../assets/tiles/lucky-rat/landmarks/park.png"/>
 </tile>
 <tile id="6">
  <image width="236" height="270" source="../../assets/tiles/lucky-rat/landmarks/park-arch.png"/>
 </tile>
 <tile id="7">
  <image width="240" height="72" source="../../assets/tiles/lucky-rat/landmarks/railing.png"/>
 </tile>
 <tile id="8">
  <image width="1200" height="310" source="../../assets/tiles/lucky-rat/landmarks/railway.png"/>
 </tile>
 <tile id="9">
  <image width="1200" height="310" source="../../assets/tiles/lucky-rat/landmarks/railway-lit.png"/>
 </tile>
 <tile id="10">
  <image width="1200" height="160" source="../../assets/tiles/lucky-rat/landmarks/river.png"/>
 </tile>
 <tile id="11">
  <image width="1200" height="160" source="../../assets/tiles/lucky-rat/landmarks/river-lit.png"/>
 </tile>
 <tile id="12">
  <image width="70" height="86" source="../../assets/tiles/lucky-rat/landmarks/sailboat.png"/>
 </tile>
 <tile id="13">
  <image width="46" height="56" source="../../assets/tiles/lucky-rat/landmarks/sailboat-small.png"/>
 </tile>
 <tile id="14">
  <image width="280" height="300" source="../../assets/tiles/lucky-rat/landmarks/side-street.png"/>
 </tile>
 <tile id="15">
  <image width="280" height="300" source="../../assets/tiles/lucky-rat/landmarks/side-street-lit.png"/>
 </tile>
 <tile id="16">
  <image width="240" height="130" source="../../assets/tiles/lucky-rat/landmarks/yard-wall.png"/>
 </tile>
 <tile id="17">
  <image width="240" height="130" source="../../assets/tiles/lucky-rat/landmarks/yard-wall-snow.png"/>
 </tile>
</tileset>
