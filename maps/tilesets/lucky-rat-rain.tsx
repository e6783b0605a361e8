<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lucky-rat-rain" tilewidth="24" tileheight="200" tilecount="12" columns="4">
 <image source="../../assets/tiles/lucky-rat/animated/rain.png" width="96" height="600"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="40"/>
   <frame tileid="1" duration="40"/>
   <frame tileid="2" duration="40"/>
   <frame tileid="3" duration="40"/>
   <frame tileid="4" duration="40"/>
   <frame tileid="5" duration="40"/>
   <frame tileid="6" duration="40"/>
   <frame tileid="7" duration="40"/>
   <frame tileid="8" duration="40"/>
   <frame tileid="9" duration="40"/>
   <frame tileid="10" duration="40"/>
   <frame tileid="11" duration="40"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="40"/>
   <frame tileid="4" duration="40"/>
   <frame tileid="5" duration="40"/>
   <frame tileid="6" duration="40"/>
   <frame tileid="7" duration="40"/>
   <frame tileid="8" duration="40"/>
   <frame tileid="9" duration="40"/>
   <frame tileid="10" duration="40"/>
   <frame tileid="11" duration="40"/>
   <frame tileid="0" duration="40"/>
   <frame tileid="1" duration="40"/>
   <frame tileid="2" duration="40"/>
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="40"/>
   <frame tileid="7" duration="40"/>
   <frame tileid="8" duration="40"/>
   <frame tileid="9" duration="40"/>
   <frame tileid="10" duration="40"/>
   <frame tileid="11" duration="40"/>
   <frame tileid="0" duration="40"/>
   <frame tileid="1" duration="40"/>
   <frame tileid="2" duration="40"/>
   <frame tileid="3" duration="40"/>
   <frame tileid="4" duration="40"/>
   <frame tileid="5" duration="40"/>
  </animation>
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="40"/>
   <frame tileid="10" duration="40"/>
   <frame tileid="11" duration="40"/>
   <frame tileid="0" duration="40"/>
   <frame tileid="1" duration="40"/>
   <frame tileid="2" duration="40"/>
   <frame tileid="3" duration="40"/>
   <frame tileid="4" duration="40"/>
   <frame tileid="5" duration="40"/>
   <frame tileid="6" duration="40"/>
   <frame tileid="7" duration="40"/>
   <frame tileid="8" duration="40"/>
  </animation>
 </tile>
</tileset>
