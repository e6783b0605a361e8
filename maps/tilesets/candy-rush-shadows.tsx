<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="candy-rush-shadows" tilewidth="40" tileheight="40" tilecount="16" columns="4">
 <image source="../../assets/tiles/candy-rush/shadows.png" width="160" height="160"/>
</tileset>
