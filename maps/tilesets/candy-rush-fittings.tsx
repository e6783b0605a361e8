<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="candy-rush-fittings" tilewidth="40" tileheight="40" tilecount="60" columns="10">
 <image source="../../assets/tiles/candy-rush/fittings.png" width="400" height="240"/>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="80"/>
   <frame tileid="21" duration="80"/>
   <frame tileid="22" duration="80"/>
   <frame tileid="23" duration="80"/>
   <frame tileid="24" duration="80"/>
   <frame tileid="25" duration="80"/>
   <frame tileid="26" duration="80"/>
   <frame tileid="27" duration="80"/>
   <frame tileid="28" duration="80"/>
   <frame tileid="29" duration="80"/>
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="90"/>
   <frame tileid="25" duration="90"/>
   <frame tileid="26" duration="90"/>
   <frame tileid="27" duration="90"/>
   <frame tileid="28" duration="90"/>
   <frame tileid="29" duration="90"/>
   <frame tileid="20" duration="90"/>
   <frame tileid="21" duration="90"/>
   <frame tileid="22" duration="90"/>
   <frame tileid="23" duration="90"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="150"/>
   <frame tileid="31" duration="150"/>
   <frame tileid="32" duration="150"/>
   <frame tileid="33" duration="150"/>
   <frame tileid="34" duration="150"/>
   <frame tileid="35" duration="150"/>
   <frame tileid="36" duration="150"/>
   <frame tileid="37" duration="150"/>
   <frame tileid="38" duration="150"/>
   <frame tileid="39" duration="150"/>
  </animation>
 </tile>
 <tile id="35">
  <animation>
   <frame tileid="35" duration="190"/>
   <frame tileid="36" duration="190"/>
   <frame tileid="37" duration="190"/>
   <frame tileid="38" duration="190"/>
   <frame tileid="39" duration="190"/>
   <frame tileid="30" duration="190"/>
   <frame tileid="31" duration="190"/>
   <frame tileid="32" duration="190"/>
   <frame tileid="33" duration="190"/>
   <frame tileid="34" duration="190"/>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="70"/>
   <frame tileid="41" duration="70"/>
   <frame tileid="42" duration="70"/>
   <frame tileid="43" duration="70"/>
   <frame tileid="44" duration="70"/>
   <frame tileid="45" duration="70"/>
   <frame tileid="46" duration="70"/>
   <frame tileid="47" duration="70"/>
   <frame tileid="48" duration="70"/>
   <frame tileid="49" duration="70"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="70"/>
   <frame tileid="51" duration="70"/>
   <frame tileid="52" duration="70"/>
   <frame tileid="53" duration="70"/>
   <frame tileid="54" duration="70"/>
   <frame tileid="55" duration="70"/>
   <frame tileid="56" duration="70"/>
   <frame tileid="57" duration="70"/>
   <frame tileid="58" duration="70"/>
   <frame tileid="59" duration="70"/>
  </animation>
 </tile>
</tileset>
