<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lucky-rat-props" tilewidth="400" tileheight="460" tilecount="42" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="96" height="50" source="../../assets/tiles/lucky-rat/props/bench.png"/>
 </tile>
 <tile id="1">
  <image width="96" height="50" source="../../assets/tiles/lucky-rat/props/bench-snow.png"/>
 </tile>
 <tile id="2">
  <image width="150" height="92" source="../../assets/tiles/lucky-rat/props/billboard.png"/>
 </tile>
 <tile id="3">
  <image width="150" height="92" source="../../assets/tiles/lucky-rat/props/billboard-lit.png"/>
 </tile>
 <tile id="4">
  <image width="84" height="74" source="../../assets/tiles/lucky-rat/props/bins.png"/>
 </tile>
 <tile id="5">
  <image width="240" height="64" source="../../assets/tiles/lucky-rat/props/dapple.png"/>
 </tile>
 <tile id="6">
  <image width="400" height="400" source="../../assets/tiles/lucky-rat/props/drizzle.png"/>
 </tile>
 <tile id="7">
  <image width="169" height="260" source="../../assets/tiles/lucky-rat/props/fir.png"/>
 </tile>
 <tile id="8">
  <image width="169" height="260" source="../../assets/tiles/lucky-rat/props/fir-lit.png"/>
 </tile>
 <tile id="9">
  <image width="200" height="44" source="../../assets/tiles/lucky-rat/props/hopscotch.png"/>
 </tile>
 <tile id="10">
  <image width="120" height="120" source="../../assets/tiles/lucky-rat/props/hot-dog-cart.png"/>
 </tile>
 <tile id="11">
  <image width="36" height="48" source="../../assets/tiles/lucky-rat/props/hydrant.png"/>
 </tile>
 <tile id="12">
  <image width="36" height="48" source="../../assets/tiles/lucky-rat/props/hydrant-snow.png"/>
 </tile>
 <tile id="13">
  <image width="140" height="230" source="../../assets/tiles/lucky-rat/props/lamp.png"/>
 </tile>
 <tile id="14">
  <image width="140" height="230" source="../../assets/tiles/lucky-rat/props/lamp-lit.png"/>
 </tile>
 <tile id="15">
  <image width="300" height="76" source="../../assets/tiles/lucky-rat/props/lanterns.png"/>
 </tile>
 <tile id="16">
  <image width="165" height="42" source="../../assets/tiles/lucky-rat/props/lanterns-small.png"/>
 </tile>
 <tile id="17">
  <image width="40" height="58" source="../../assets/tiles/lucky-rat/props/mailbox.png"/>
 </tile>
 <tile id="18">
  <image width="40" height="58" source="../../assets/tiles/lucky-rat/props/mailbox-snow.png"/>
 </tile>
 <tile id="19">
  <image width="240" height="64" source="../../assets/tiles/lucky-rat/props/pool-of-light.png"/>
 </tile>
 <tile id="20">
  <image width="120" height="22" source="../../assets/tiles/lucky-rat/props/puddle.png"/>
 </tile>
 <tile id="21">
  <image width="360" height="460" source="../../assets/tiles/lucky-rat/props/searchlight.png"/>
 </tile>
 <tile id="22">
  <image width="100" height="16" source="../../assets/tiles/lucky-rat/props/shadow.png"/>
 </tile>
 <tile id="23">
  <image width="240" height="120" source="../../assets/tiles/lucky-rat/props/snowbanks.png"/>
 </tile>
 <tile id="24">
  <image width="260" height="90" source="../../assets/tiles/lucky-rat/props/snowdrift.png"/>
 </tile>
 <tile id="25">
  <image width="80" height="96" source="../../assets/tiles/lucky-rat/props/snowman.png"/>
 </tile>
 <tile id="26">
  <image width="170" height="140" source="../../assets/tiles/lucky-rat/props/subway.png"/>
 </tile>
 <tile id="27">
  <image width="170" height="140" source="../../assets/tiles/lucky-rat/props/subway-lit.png"/>
 </tile>
 <tile id="28">
  <image width="170" height="140" source="../../assets/tiles/lucky-rat/props/subway-snow.png"/>
 </tile>
 <tile id="29">
  <image width="110" height="92" source="../../assets/tiles/lucky-rat/props/taxi.png"/>
 </tile>
 <tile id="30">
  <image width="110" height="92" source="../../assets/tiles/lucky-rat/props/taxi-lit.png"/>
 </tile>
 <tile id="31">
  <image width="90" height="190" source="../../assets/tiles/lucky-rat/props/traffic-light.png"/>
 </tile>
 <tile id="32">
  <image width="90" height="190" source="../../assets/tiles/lucky-rat/props/traffic-light-lit.png"/>
 </tile>
 <tile id="33">
  <image width="190" height="240" source="../../assets/tiles/lucky-rat/props/tree.png"/>
 </tile>
 <tile id="34">
  <image width="190" height="240" source="../../assets/tiles/lucky-rat/props/tree-autumn.png"/>
 </tile>
 <tile id="35">
  <image width="190" height="240" source="../../assets/tiles/lucky-rat/props/tree-blossom.png"/>
 </tile>
 <tile id="36">
  <image width="133" height="168" source="../../assets/tiles/lucky-rat/props/tree-blossom-small.png"/>
 </tile>
 <tile id="37">
  <image width="133" height="168" source="../../assets/tiles/lucky-rat/props/tree-small.png"/>
 </tile>
 <tile id="38">
  <image width="130" height="56" source="../../assets/tiles/lucky-rat/props/washing.png"/>
 </tile>
 <tile id="39">
  <image width="64" height="100" source="../../assets/tiles/lucky-rat/props/water-tower.png"/>
 </tile>
 <tile id="40">
  <image width="51" height="80" source="../../assets/tiles/lucky-rat/props/water-tower-small.png"/>
 </tile>
 <tile id="41">
  <image width="220" height="110" source="../../assets/tiles/lucky-rat/props/works.png"/>
 </tile>
</tileset>
