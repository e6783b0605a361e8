<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="candy-rush-props" tilewidth="280" tileheight="320" tilecount="33" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="90" height="68" source="../../assets/tiles/candy-rush/props/adit.png"/>
 </tile>
 <tile id="1">
  <image width="40" height="60" source="../../assets/tiles/candy-rush/props/banner-ninja.png"/>
 </tile>
 <tile id="2">
  <image width="40" height="60" source="../../assets/tiles/candy-rush/props/banner-warrior.png"/>
 </tile>
 <tile id="3">
  <image width="80" height="80" source="../../assets/tiles/candy-rush/props/boulders-cocoa.png"/>
 </tile>
 <tile id="4">
  <image width="80" height="80" source="../../assets/tiles/candy-rush/props/boulders-frost.png"/>
 </tile>
 <tile id="5">
  <image width="80" height="80" source="../../assets/tiles/candy-rush/props/boulders-mauve.png"/>
 </tile>
 <tile id="6">
  <image width="80" height="80" source="../../assets/tiles/candy-rush/props/boulders-mossy.png"/>
 </tile>
 <tile id="7">
  <image width="80" height="80" source="../../assets/tiles/candy-rush/props/boulders-sandstone.png"/>
 </tile>
 <tile id="8">
  <image width="80" height="80" source="../../assets/tiles/candy-rush/props/crystals-amber.png"/>
 </tile>
 <tile id="9">
  <image width="80" height="80" source="../../assets/tiles/candy-rush/props/crystals-ice.png"/>
 </tile>
 <tile id="10">
  <image width="80" height="80" source="../../assets/tiles/candy-rush/props/crystals-pink.png"/>
 </tile>
 <tile id="11">
  <image width="80" height="80" source="../../assets/tiles/candy-rush/props/crystals-violet.png"/>
 </tile>
 <tile id="12">
  <image width="160" height="100" source="../../assets/tiles/candy-rush/props/drift-frost.png"/>
 </tile>
 <tile id="13">
  <image width="160" height="100" source="../../assets/tiles/candy-rush/props/drift-sand.png"/>
 </tile>
 <tile id="14">
  <image width="160" height="100" source="../../assets/tiles/candy-rush/props/drift-sugar.png"/>
 </tile>
 <tile id="15">
  <image width="60" height="44" source="../../assets/tiles/candy-rush/props/fern.png"/>
 </tile>
 <tile id="16">
  <image width="100" height="50" source="../../assets/tiles/candy-rush/props/fossil.png"/>
 </tile>
 <tile id="17">
  <image width="200" height="200" source="../../assets/tiles/candy-rush/props/glow.png"/>
 </tile>
 <tile id="18">
  <image width="120" height="50" source="../../assets/tiles/candy-rush/props/icicles.png"/>
 </tile>
 <tile id="19">
  <image width="40" height="80" source="../../assets/tiles/candy-rush/props/ladder.png"/>
 </tile>
 <tile id="20">
  <image width="280" height="200" source="../../assets/tiles/candy-rush/props/mosaic-cocoa.png"/>
 </tile>
 <tile id="21">
  <image width="280" height="200" source="../../assets/tiles/candy-rush/props/mosaic-mauve.png"/>
 </tile>
 <tile id="22">
  <image width="160" height="100" source="../../assets/tiles/candy-rush/props/moss.png"/>
 </tile>
 <tile id="23">
  <image width="48" height="56" source="../../assets/tiles/candy-rush/props/pickaxe.png"/>
 </tile>
 <tile id="24">
  <image width="88" height="104" source="../../assets/tiles/candy-rush/props/pillar.png"/>
 </tile>
 <tile id="25">
  <image width="120" height="80" source="../../assets/tiles/candy-rush/props/pit-prop.png"/>
 </tile>
 <tile id="26">
  <image width="140" height="80" source="../../assets/tiles/candy-rush/props/puddle.png"/>
 </tile>
 <tile id="27">
  <image width="70" height="56" source="../../assets/tiles/candy-rush/props/sacks.png"/>
 </tile>
 <tile id="28">
  <image width="200" height="320" source="../../assets/tiles/candy-rush/props/sunbeam.png"/>
 </tile>
 <tile id="29">
  <image width="80" height="80" source="../../assets/tiles/candy-rush/props/toadstools-pink.png"/>
 </tile>
 <tile id="30">
  <image width="80" height="80" source="../../assets/tiles/candy-rush/props/toadstools-violet.png"/>
 </tile>
 <tile id="31">
  <image width="160" height="140" source="../../assets/tiles/candy-rush/props/vat.png"/>
 </tile>
 <tile id="32">
  <image width="80" height="80" source="../../assets/tiles/candy-rush/props/vines.png"/>
 </tile>
</tileset>
