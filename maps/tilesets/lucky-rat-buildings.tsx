<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lucky-rat-buildings" tilewidth="332" tileheight="400" tilecount="46" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="212" height="260" source="../../assets/tiles/lucky-rat/buildings/bakery.png"/>
 </tile>
 <tile id="1">
  <image width="212" height="260" source="../../assets/tiles/lucky-rat/buildings/bakery-lit.png"/>
 </tile>
 <tile id="2">
  <image width="212" height="260" source="../../assets/tiles/lucky-rat/buildings/bakery-snow.png"/>
 </tile>
 <tile id="3">
  <image width="172" height="322" source="../../assets/tiles/lucky-rat/buildings/books.png"/>
 </tile>
 <tile id="4">
  <image width="172" height="322" source="../../assets/tiles/lucky-rat/buildings/books-lit.png"/>
 </tile>
 <tile id="5">
  <image width="172" height="322" source="../../assets/tiles/lucky-rat/buildings/books-snow.png"/>
 </tile>
 <tile id="6">
  <image width="172" height="322" source="../../assets/tiles/lucky-rat/buildings/brownstone.png"/>
 </tile>
 <tile id="7">
  <image width="172" height="322" source="../../assets/tiles/lucky-rat/buildings/brownstone-lit.png"/>
 </tile>
 <tile id="8">
  <image width="172" height="322" source="../../assets/tiles/lucky-rat/buildings/brownstone-snow.png"/>
 </tile>
 <tile id="9">
  <image width="292" height="400" source="../../assets/tiles/lucky-rat/buildings/building-site.png"/>
 </tile>
 <tile id="10">
  <image width="212" height="322" source="../../assets/tiles/lucky-rat/buildings/deli.png"/>
 </tile>
 <tile id="11">
  <image width="212" height="322" source="../../assets/tiles/lucky-rat/buildings/deli-lit.png"/>
 </tile>
 <tile id="12">
  <image width="212" height="322" source="../../assets/tiles/lucky-rat/buildings/deli-snow.png"/>
 </tile>
 <tile id="13">
  <image width="292" height="230" source="../../assets/tiles/lucky-rat/buildings/diner.png"/>
 </tile>
 <tile id="14">
  <image width="292" height="230" source="../../assets/tiles/lucky-rat/buildings/diner-lit.png"/>
 </tile>
 <tile id="15">
  <image width="292" height="230" source="../../assets/tiles/lucky-rat/buildings/diner-snow.png"/>
 </tile>
 <tile id="16">
  <image width="212" height="260" source="../../assets/tiles/lucky-rat/buildings/firehouse.png"/>
 </tile>
 <tile id="17">
  <image width="212" height="260" source="../../assets/tiles/lucky-rat/buildings/firehouse-lit.png"/>
 </tile>
 <tile id="18">
  <image width="212" height="260" source="../../assets/tiles/lucky-rat/buildings/firehouse-snow.png"/>
 </tile>
 <tile id="19">
  <image width="212" height="322" source="../../assets/tiles/lucky-rat/buildings/florist.png"/>
 </tile>
 <tile id="20">
  <image width="212" height="322" source="../../assets/tiles/lucky-rat/buildings/florist-lit.png"/>
 </tile>
 <tile id="21">
  <image width="212" height="322" source="../../assets/tiles/lucky-rat/buildings/florist-snow.png"/>
 </tile>
 <tile id="22">
  <image width="212" height="384" source="../../assets/tiles/lucky-rat/buildings/hotel.png"/>
 </tile>
 <tile id="23">
  <image width="212" height="384" source="../../assets/tiles/lucky-rat/buildings/hotel-lit.png"/>
 </tile>
 <tile id="24">
  <image width="212" height="384" source="../../assets/tiles/lucky-rat/buildings/hotel-snow.png"/>
 </tile>
 <tile id="25">
  <image width="212" height="322" source="../../assets/tiles/lucky-rat/buildings/jazz-club.png"/>
 </tile>
 <tile id="26">
  <image width="212" height="322" source="../../assets/tiles/lucky-rat/buildings/jazz-club-lit.png"/>
 </tile>
 <tile id="27">
  <image width="212" height="322" source="../../assets/tiles/lucky-rat/buildings/jazz-club-snow.png"/>
 </tile>
 <tile id="28">
  <image width="212" height="260" source="../../assets/tiles/lucky-rat/buildings/laundry.png"/>
 </tile>
 <tile id="29">
  <image width="212" height="260" source="../../assets/tiles/lucky-rat/buildings/laundry-lit.png"/>
 </tile>
 <tile id="30">
  <image width="212" height="260" source="../../assets/tiles/lucky-rat/buildings/laundry-snow.png"/>
 </tile>
 <tile id="31">
  <image width="252" height="322" source="../../assets/tiles/lucky-rat/buildings/noodles.png"/>
 </tile>
 <tile id="32">
  <image width="252" height="322" source="../../assets/tiles/lucky-rat/buildings/noodles-lit.png"/>
 </tile>
 <tile id="33">
  <image width="252" height="322" source="../../assets/tiles/lucky-rat/buildings/noodles-snow.png"/>
 </tile>
 <tile id="34">
  <image width="292" height="322" source="../../assets/tiles/lucky-rat/buildings/pizzeria.png"/>
 </tile>
 <tile id="35">
  <image width="292" height="322" source="../../assets/tiles/lucky-rat/buildings/pizzeria-lit.png"/>
 </tile>
 <tile id="36">
  <image width="292" height="322" source="../../assets/tiles/lucky-rat/buildings/pizzeria-snow.png"/>
 </tile>
 <tile id="37">
  <image width="172" height="260" source="../../assets/tiles/lucky-rat/buildings/tea-house.png"/>
 </tile>
 <tile id="38">
  <image width="172" height="260" source="../../assets/tiles/lucky-rat/buildings/tea-house-lit.png"/>
 </tile>
 <tile id="39">
  <image width="172" height="260" source="../../assets/tiles/lucky-rat/buildings/tea-house-snow.png"/>
 </tile>
 <tile id="40">
  <image width="332" height="330" source="../../assets/tiles/lucky-rat/buildings/theater.png"/>
 </tile>
 <tile id="41">
  <image width="332" height="330" source="../../assets/tiles/lucky-rat/buildings/theater-lit.png"/>
 </tile>
 <tile id="42">
  <image width="332" height="330" source="../../assets/tiles/lucky-rat/buildings/theater-snow.png"/>
 </tile>
 <tile id="43">
  <image width="172" height="284" source="../../assets/tiles/lucky-rat/buildings/townhouse.png"/>
 </tile>
 <tile id="44">
  <image width="172" height="284" source="../../assets/tiles/lucky-rat/buildings/townhouse-lit.png"/>
 </tile>
 <tile id="45">
  <image width="172" height="284" source="../../assets/tiles/lucky-rat/buildings/townhouse-snow.png"/>
 </tile>
</tileset>
