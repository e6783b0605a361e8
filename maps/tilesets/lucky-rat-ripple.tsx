<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lucky-rat-ripple" tilewidth="40" tileheight="16" tilecount="12" columns="4">
 <image source="../../assets/tiles/lucky-rat/animated/ripple.png" width="160" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="70"/>
   <frame tileid="1" duration="70"/>
   <frame tileid="2" duration="70"/>
   <frame tileid="3" duration="70"/>
   <frame tileid="4" duration="70"/>
   <frame tileid="5" duration="70"/>
   <frame tileid="6" duration="70"/>
   <frame tileid="7" duration="70"/>
   <frame tileid="8" duration="70"/>
   <frame tileid="9" duration="70"/>
   <frame tileid="10" duration="70"/>
   <frame tileid="11" duration="70"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="70"/>
   <frame tileid="4" duration="70"/>
   <frame tileid="5" duration="70"/>
   <frame tileid="6" duration="70"/>
   <frame tileid="7" duration="70"/>
   <frame tileid="8" duration="70"/>
   <frame tileid="9" duration="70"/>
   <frame tileid="10" duration="70"/>
   <frame tileid="11" duration="70"/>
   <frame tileid="0" duration="70"/>
   <frame tileid="1" duration="70"/>
   <frame tileid="2" duration="70"/>
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="70"/>
   <frame tileid="7" duration="70"/>
   <frame tileid="8" duration="70"/>
   <frame tileid="9" duration="70"/>
   <frame tileid="10" duration="70"/>
   <frame tileid="11" duration="70"/>
   <frame tileid="0" duration="70"/>
   <frame tileid="1" duration="70"/>
   <frame tileid="2" duration="70"/>
   <frame tileid="3" duration="70"/>
   <frame tileid="4" duration="70"/>
   <frame tileid="5" duration="70"/>
  </animation>
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="70"/>
   <frame tileid="10" duration="70"/>
   <frame tileid="11" duration="70"/>
   <frame tileid="0" duration="70"/>
   <frame tileid="1" duration="70"/>
   <frame tileid="2" duration="70"/>
   <frame tileid="3" duration="70"/>
   <frame tileid="4" duration="70"/>
   <frame tileid="5" duration="70"/>
   <frame tileid="6" duration="70"/>
   <frame tileid="7" duration="70"/>
   <frame tileid="8" duration="70"/>
  </animation>
 </tile>
</tileset>
