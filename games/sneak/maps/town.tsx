<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="town" tilewidth="160" tileheight="224" tilecount="80" columns="10">
 <tileoffset x="-16" y="16"/>
 <grid orientation="isometric" width="128" height="64"/>
 <properties>
  <property name="collision" value="solid"/>
  <property name="pixel_collision" type="bool" value="true"/>
 </properties>
 <image source="../art/town.png" width="1600" height="1792"/>
</tileset>
