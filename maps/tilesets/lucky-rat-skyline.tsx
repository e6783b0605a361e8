<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lucky-rat-skyline" tilewidth="1200" tileheight="530" tilecount="10" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="90" height="500" source="../../assets/tiles/lucky-rat/skyline/crowned-tower.png"/>
 </tile>
 <tile id="1">
  <image width="90" height="500" source="../../assets/tiles/lucky-rat/skyline/crowned-tower-lit.png"/>
 </tile>
 <tile id="2">
  <image width="1200" height="416" source="../../assets/tiles/lucky-rat/skyline/far-towers.png"/>
 </tile>
 <tile id="3">
  <image width="1200" height="416" source="../../assets/tiles/lucky-rat/skyline/far-towers-lit.png"/>
 </tile>
 <tile id="4">
  <image width="90" height="520" source="../../assets/tiles/lucky-rat/skyline/glass-tower.png"/>
 </tile>
 <tile id="5">
  <image width="90" height="520" source="../../assets/tiles/lucky-rat/skyline/glass-tower-lit.png"/>
 </tile>
 <tile id="6">
  <image width="1200" height="356" source="../../assets/tiles/lucky-rat/skyline/near-towers.png"/>
 </tile>
 <tile id="7">
  <image width="1200" height="356" source="../../assets/tiles/lucky-rat/skyline/near-towers-lit.png"/>
 </tile>
 <tile id="8">
  <image width="110" height="530" source="../../assets/tiles/lucky-rat/skyline/stepped-tower.png"/>
 </tile>
 <tile id="9">
  <image width="110" height="530" source="../../assets/tiles/lucky-rat/skyline/stepped-tower-lit.png"/>
 </tile>
</tileset>
