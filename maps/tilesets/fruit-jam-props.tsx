<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fruit-jam-props" tilewidth="540" tileheight="660" tilecount="27" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="24" height="400" source="../../assets/tiles/fruit-jam/bamboo.png"/>
 </tile>
 <tile id="1">
  <image width="170" height="72" source="../../assets/tiles/fruit-jam/boulders.png"/>
 </tile>
 <tile id="2">
  <image width="220" height="144" source="../../assets/tiles/fruit-jam/bush.png"/>
 </tile>
 <tile id="3">
  <image width="204" height="156" source="../../assets/tiles/fruit-jam/canoe.png"/>
 </tile>
 <tile id="4">
  <image width="120" height="84" source="../../assets/tiles/fruit-jam/deckchair.png"/>
 </tile>
 <tile id="5">
  <image width="160" height="56" source="../../assets/tiles/fruit-jam/driftwood.png"/>
 </tile>
 <tile id="6">
  <image width="92" height="56" source="../../assets/tiles/fruit-jam/drums.png"/>
 </tile>
 <tile id="7">
  <image width="540" height="70" source="../../assets/tiles/fruit-jam/fairy-lights.png"/>
 </tile>
 <tile id="8">
  <image width="380" height="184" source="../../assets/tiles/fruit-jam/fire-pit.png"/>
 </tile>
 <tile id="9">
  <image width="200" height="40" source="../../assets/tiles/fruit-jam/footprints.png"/>
 </tile>
 <tile id="10">
  <image width="80" height="64" source="../../assets/tiles/fruit-jam/grass.png"/>
 </tile>
 <tile id="11">
  <image width="124" height="120" source="../../assets/tiles/fruit-jam/hut-pink.png"/>
 </tile>
 <tile id="12">
  <image width="124" height="120" source="../../assets/tiles/fruit-jam/hut-teal.png"/>
 </tile>
 <tile id="13">
  <image width="124" height="120" source="../../assets/tiles/fruit-jam/hut-yellow.png"/>
 </tile>
 <tile id="14">
  <image width="150" height="172" source="../../assets/tiles/fruit-jam/lifeguard-tower.png"/>
 </tile>
 <tile id="15">
  <image width="300" height="60" source="../../assets/tiles/fruit-jam/palm-shadow.png"/>
 </tile>
 <tile id="16">
  <image width="260" height="330" source="../../assets/tiles/fruit-jam/palm-short.png"/>
 </tile>
 <tile id="17">
  <image width="400" height="660" source="../../assets/tiles/fruit-jam/palm-tall.png"/>
 </tile>
 <tile id="18">
  <image width="176" height="120" source="../../assets/tiles/fruit-jam/parasol.png"/>
 </tile>
 <tile id="19">
  <image width="180" height="116" source="../../assets/tiles/fruit-jam/sandcastle.png"/>
 </tile>
 <tile id="20">
  <image width="30" height="22" source="../../assets/tiles/fruit-jam/shell.png"/>
 </tile>
 <tile id="21">
  <image width="40" height="24" source="../../assets/tiles/fruit-jam/starfish.png"/>
 </tile>
 <tile id="22">
  <image width="400" height="510" source="../../assets/tiles/fruit-jam/stone-head.png"/>
 </tile>
 <tile id="23">
  <image width="48" height="300" source="../../assets/tiles/fruit-jam/surfboard.png"/>
 </tile>
 <tile id="24">
  <image width="80" height="120" source="../../assets/tiles/fruit-jam/tiki.png"/>
 </tile>
 <tile id="25">
  <image width="140" height="220" source="../../assets/tiles/fruit-jam/torch.png"/>
 </tile>
 <tile id="26">
  <image width="110" height="72" source="../../assets/tiles/fruit-jam/treasure.png"/>
 </tile>
</tileset>
