<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fruit-jam-pelican" tilewidth="320" tileheight="160" tilecount="6" columns="6" objectalignment="center">
 <image source="../../assets/tiles/fruit-jam/pelican.png" width="1920" height="160"/>
 <tile id="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="12" width="312" height="136">
    <ellipse/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="110"/>
   <frame tileid="1" duration="110"/>
   <frame tileid="2" duration="110"/>
   <frame tileid="3" duration="110"/>
   <frame tileid="4" duration="110"/>
   <frame tileid="5" duration="110"/>
  </animation>
 </tile>
</tileset>
