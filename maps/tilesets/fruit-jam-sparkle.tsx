<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fruit-jam-sparkle" tilewidth="40" tileheight="40" tilecount="6" columns="6">
 <image source="../../assets/tiles/fruit-jam/sparkle.png" width="240" height="40"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="150"/>
   <frame tileid="1" duration="150"/>
   <frame tileid="2" duration="150"/>
   <frame tileid="3" duration="150"/>
   <frame tileid="4" duration="150"/>
   <frame tileid="5" duration="150"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="170"/>
   <frame tileid="2" duration="170"/>
   <frame tileid="3" duration="170"/>
   <frame tileid="4" duration="170"/>
   <frame tileid="5" duration="170"/>
   <frame tileid="0" duration="170"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="190"/>
   <frame tileid="3" duration="190"/>
   <frame tileid="4" duration="190"/>
   <frame tileid="5" duration="190"/>
   <frame tileid="0" duration="190"/>
   <frame tileid="1" duration="190"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="210"/>
   <frame tileid="4" duration="210"/>
   <frame tileid="5" duration="210"/>
   <frame tileid="0" duration="210"/>
   <frame tileid="1" duration="210"/>
   <frame tileid="2" duration="210"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="230"/>
   <frame tileid="5" duration="230"/>
   <frame tileid="0" duration="230"/>
   <frame tileid="1" duration="230"/>
   <frame tileid="2" duration="230"/>
   <frame tileid="3" duration="230"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="250"/>
   <frame tileid="0" duration="250"/>
   <frame tileid="1" duration="250"/>
   <frame tileid="2" duration="250"/>
   <frame tileid="3" duration="250"/>
   <frame tileid="4" duration="250"/>
  </animation>
 </tile>
</tileset>
