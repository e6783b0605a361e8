<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lucky-rat-pavement" tilewidth="40" tileheight="40" tilecount="48" columns="16">
 <image source="../../assets/tiles/lucky-rat/pavement.png" width="640" height="120"/>
</tileset>
