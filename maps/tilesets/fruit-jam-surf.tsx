<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fruit-jam-surf" tilewidth="40" tileheight="40" tilecount="160" columns="10">
 <image source="../../assets/tiles/fruit-jam/surf.png" width="400" height="640"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="220"/>
   <frame tileid="10" duration="220"/>
   <frame tileid="20" duration="220"/>
   <frame tileid="30" duration="220"/>
   <frame tileid="40" duration="220"/>
   <frame tileid="50" duration="220"/>
   <frame tileid="60" duration="220"/>
   <frame tileid="70" duration="220"/>
   <frame tileid="80" duration="220"/>
   <frame tileid="90" duration="220"/>
   <frame tileid="100" duration="220"/>
   <frame tileid="110" duration="220"/>
   <frame tileid="120" duration="220"/>
   <frame tileid="130" duration="220"/>
   <frame tileid="140" duration="220"/>
   <frame tileid="150" duration="220"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="220"/>
   <frame tileid="11" duration="220"/>
   <frame tileid="21" duration="220"/>
   <frame tileid="31" duration="220"/>
   <frame tileid="41" duration="220"/>
   <frame tileid="51" duration="220"/>
   <frame tileid="61" duration="220"/>
   <frame tileid="71" duration="220"/>
   <frame tileid="81" duration="220"/>
   <frame tileid="91" duration="220"/>
   <frame tileid="101" duration="220"/>
   <frame tileid="111" duration="220"/>
   <frame tileid="121" duration="220"/>
   <frame tileid="131" duration="220"/>
   <frame tileid="141" duration="220"/>
   <frame tileid="151" duration="220"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="220"/>
   <frame tileid="12" duration="220"/>
   <frame tileid="22" duration="220"/>
   <frame tileid="32" duration="220"/>
   <frame tileid="42" duration="220"/>
   <frame tileid="52" duration="220"/>
   <frame tileid="62" duration="220"/>
   <frame tileid="72" duration="220"/>
   <frame tileid="82" duration="220"/>
   <frame tileid="92" duration="220"/>
   <frame tileid="102" duration="220"/>
   <frame tileid="112" duration="220"/>
   <frame tileid="122" duration="220"/>
   <frame tileid="132" duration="220"/>
   <frame tileid="142" duration="220"/>
   <frame tileid="152" duration="220"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="220"/>
   <frame tileid="13" duration="220"/>
   <frame tileid="23" duration="220"/>
   <frame tileid="33" duration="220"/>
   <frame tileid="43" duration="220"/>
   <frame tileid="53" duration="220"/>
   <frame tileid="63" duration="220"/>
   <frame tileid="73" duration="220"/>
   <frame tileid="83" duration="220"/>
   <frame tileid="93" duration="220"/>
   <frame tileid="103" duration="220"/>
   <frame tileid="113" duration="220"/>
   <frame tileid="123" duration="220"/>
   <frame tileid="133" duration="220"/>
   <frame tileid="143" duration="220"/>
   <frame tileid="153" duration="220"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="220"/>
   <frame tileid="14" duration="220"/>
   <frame tileid="24" duration="220"/>
   <frame tileid="34" duration="220"/>
   <frame tileid="44" duration="220"/>
   <frame tileid="54" duration="220"/>
   <frame tileid="64" duration="220"/>
   <frame tileid="74" duration="220"/>
   <frame tileid="84" duration="220"/>
   <frame tileid="94" duration="220"/>
   <frame tileid="104" duration="220"/>
   <frame tileid="114" duration="220"/>
   <frame tileid="124" duration="220"/>
   <frame tileid="134" duration="220"/>
   <frame tileid="144" duration="220"/>
   <frame tileid="154" duration="220"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="220"/>
   <frame tileid="15" duration="220"/>
   <frame tileid="25" duration="220"/>
   <frame tileid="35" duration="220"/>
   <frame tileid="45" duration="220"/>
   <frame tileid="55" duration="220"/>
   <frame tileid="65" duration="220"/>
   <frame tileid="75" duration="220"/>
   <frame tileid="85" duration="220"/>
   <frame tileid="95" duration="220"/>
   <frame tileid="105" duration="220"/>
   <frame tileid="115" duration="220"/>
   <frame tileid="125" duration="220"/>
   <frame tileid="135" duration="220"/>
   <frame tileid="145" duration="220"/>
   <frame tileid="155" duration="220"/>
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="220"/>
   <frame tileid="16" duration="220"/>
   <frame tileid="26" duration="220"/>
   <frame tileid="36" duration="220"/>
   <frame tileid="46" duration="220"/>
   <frame tileid="56" duration="220"/>
   <frame tileid="66" duration="220"/>
   <frame tileid="76" duration="220"/>
   <frame tileid="86" duration="220"/>
   <frame tileid="96" duration="220"/>
   <frame tileid="106" duration="220"/>
   <frame tileid="116" duration="220"/>
   <frame tileid="126" duration="220"/>
   <frame tileid="136" duration="220"/>
   <frame tileid="146" duration="220"/>
   <frame tileid="156" duration="220"/>
  </animation>
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="220"/>
   <frame tileid="17" duration="220"/>
   <frame tileid="27" duration="220"/>
   <frame tileid="37" duration="220"/>
   <frame tileid="47" duration="220"/>
   <frame tileid="57" duration="220"/>
   <frame tileid="67" duration="220"/>
   <frame tileid="77" duration="220"/>
   <frame tileid="87" duration="220"/>
   <frame tileid="97" duration="220"/>
   <frame tileid="107" duration="220"/>
   <frame tileid="117" duration="220"/>
   <frame tileid="127" duration="220"/>
   <frame tileid="137" duration="220"/>
   <frame tileid="147" duration="220"/>
   <frame tileid="157" duration="220"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="220"/>
   <frame tileid="18" duration="220"/>
   <frame tileid="28" duration="220"/>
   <frame tileid="38" duration="220"/>
   <frame tileid="48" duration="220"/>
   <frame tileid="58" duration="220"/>
   <frame tileid="68" duration="220"/>
   <frame tileid="78" duration="220"/>
   <frame tileid="88" duration="220"/>
   <frame tileid="98" duration="220"/>
   <frame tileid="108" duration="220"/>
   <frame tileid="118" duration="220"/>
   <frame tileid="128" duration="220"/>
   <frame tileid="138" duration="220"/>
   <frame tileid="148" duration="220"/>
   <frame tileid="158" duration="220"/>
  </animation>
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="220"/>
   <frame tileid="19" duration="220"/>
   <frame tileid="29" duration="220"/>
   <frame tileid="39" duration="220"/>
   <frame tileid="49" duration="220"/>
   <frame tileid="59" duration="220"/>
   <frame tileid="69" duration="220"/>
   <frame tileid="79" duration="220"/>
   <frame tileid="89" duration="220"/>
   <frame tileid="99" duration="220"/>
   <frame tileid="109" duration="220"/>
   <frame tileid="119" duration="220"/>
   <frame tileid="129" duration="220"/>
   <frame tileid="139" duration="220"/>
   <frame tileid="149" duration="220"/>
   <frame tileid="159" duration="220"/>
  </animation>
 </tile>
</tileset>
