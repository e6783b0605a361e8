<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="Hero" color="#ff5fa2">
  <property name="name" type="string" default=""/>
  <property name="player" type="string" propertytype="Player" default="1"/>
  <property name="sheet" type="file" default=""/>
  <property name="sheet_character" type="int" default="1"/>
  <property name="sheet_frames" type="int" default="0"/>
  <property name="sheet_layout" type="string" propertytype="SheetLayout" default="classic"/>
  <property name="sheet_rows" type="string" default=""/>
  <property name="speed" type="float" default="300.0"/>
 </objecttype>
 <objecttype name="Candy" color="#ffb000"/>
 <objecttype name="Cave" color="#2ec4b6">
  <property name="appears_with" type="object" default="0"/>
  <property name="count" type="int" default="12"/>
  <property name="enter_at" type="float" default="0.0"/>
  <property name="interval" type="float" default="1.5"/>
  <property name="leave_at" type="float" default="600.0"/>
  <property name="repeat_every" type="float" default="0.0"/>
  <property name="vanishes_with" type="object" default="0"/>
 </objecttype>
 <objecttype name="CandyField" color="#9b6bff"/>
 <objecttype name="Indicator" color="#5aa9ff"/>
 <objecttype name="Wall" color="#8bd346">
  <property name="appears_with" type="object" default="0"/>
  <property name="draw" type="bool" default="true"/>
  <property name="enter_at" type="float" default="0.0"/>
  <property name="leave_at" type="float" default="600.0"/>
  <property name="repeat_every" type="float" default="0.0"/>
  <property name="vanishes_with" type="object" default="0"/>
 </objecttype>
 <objecttype name="Cart" color="#ff5fa2">
  <property name="appears_with" type="object" default="0"/>
  <property name="enter_at" type="float" default="0.0"/>
  <property name="leave_at" type="float" default="600.0"/>
  <property name="path" type="object" default="0"/>
  <property name="rails" type="bool" default="true"/>
  <property name="repeat_every" type="float" default="0.0"/>
  <property name="speed" type="float" default="240.0"/>
  <property name="vanishes_with" type="object" default="0"/>
 </objecttype>
 <objecttype name="Conveyor" color="#ffb000">
  <property name="appears_with" type="object" default="0"/>
  <property name="direction" type="string" propertytype="Direction" default="right"/>
  <property name="enter_at" type="float" default="0.0"/>
  <property name="leave_at" type="float" default="600.0"/>
  <property name="repeat_every" type="float" default="0.0"/>
  <property name="speed" type="float" default="160.0"/>
  <property name="vanishes_with" type="object" default="0"/>
 </objecttype>
 <objecttype name="Tunnel" color="#2ec4b6">
  <property name="appears_with" type="object" default="0"/>
  <property name="enter_at" type="float" default="0.0"/>
  <property name="leave_at" type="float" default="600.0"/>
  <property name="repeat_every" type="float" default="0.0"/>
  <property name="to" type="object" default="0"/>
  <property name="vanishes_with" type="object" default="0"/>
 </objecttype>
 <objecttype name="Switch" color="#9b6bff">
  <property name="appears_with" type="object" default="0"/>
  <property name="at_score" type="int" default="0"/>
  <property name="draw" type="bool" default="true"/>
  <property name="enter_at" type="float" default="0.0"/>
  <property name="kind" type="string" propertytype="SwitchKind" default="once"/>
  <property name="lasts" type="float" default="0.0"/>
  <property name="leave_at" type="float" default="600.0"/>
  <property name="presses" type="int" default="1"/>
  <property name="repeat_every" type="float" default="0.0"/>
  <property name="vanishes_with" type="object" default="0"/>
 </objecttype>
 <objecttype name="Pickup" color="#5aa9ff">
  <property name="appears_with" type="object" default="0"/>
  <property name="effect" type="string" propertytype="Effect" default=""/>
  <property name="enter_at" type="float" default="0.0"/>
  <property name="lasts" type="float" default="8.0"/>
  <property name="leave_at" type="float" default="600.0"/>
  <property name="repeat_every" type="float" default="0.0"/>
  <property name="returns_after" type="float" default="0.0"/>
  <property name="vanishes_with" type="object" default="0"/>
 </objecttype>
 <objecttype name="Thrower" color="#ff5fa2">
  <property name="player" type="string" propertytype="Player" default="1"/>
 </objecttype>
 <objecttype name="Basket" color="#ffb000">
  <property name="appears_with" type="object" default="0"/>
  <property name="enter_at" type="float" default="0.0"/>
  <property name="hop" type="float" default="0.0"/>
  <property name="leave_at" type="float" default="600.0"/>
  <property name="period" type="float" default="4.0"/>
  <property name="player" type="string" propertytype="Player" default="1"/>
  <property name="repeat_every" type="float" default="0.0"/>
  <property name="sway" type="float" default="0.0"/>
  <property name="vanishes_with" type="object" default="0"/>
 </objecttype>
 <objecttype name="Obstacle" color="#2ec4b6">
  <property name="appears_with" type="object" default="0"/>
  <property name="bounce" type="float" default="0.6"/>
  <property name="draw" type="bool" default="true"/>
  <property name="enter_at" type="float" default="0.0"/>
  <property name="leave_at" type="float" default="600.0"/>
  <property name="path" type="object" default="0"/>
  <property name="period" type="float" default="4.0"/>
  <property name="repeat_every" type="float" default="0.0"/>
  <property name="shaped" type="bool" default="false"/>
  <property name="speed" type="float" default="120.0"/>
  <property name="spin" type="float" default="0.0"/>
  <property name="sway" type="float" default="0.0"/>
  <property name="turns_round" type="bool" default="false"/>
  <property name="vanishes_with" type="object" default="0"/>
 </objecttype>
 <objecttype name="Flag" color="#9b6bff">
  <property name="appears_with" type="object" default="0"/>
  <property name="enter_at" type="float" default="0.0"/>
  <property name="leave_at" type="float" default="600.0"/>
  <property name="repeat_every" type="float" default="0.0"/>
  <property name="vanishes_with" type="object" default="0"/>
 </objecttype>
 <objecttype name="Rat" color="#ff5fa2">
  <property name="speed" type="float" default="360.0"/>
 </objecttype>
 <objecttype name="Street" color="#ffb000"/>
 <objecttype name="Pigeon" color="#2ec4b6">
  <property name="amplitude" type="float" default="30.0"/>
  <property name="appears_with" type="object" default="0"/>
  <property name="big" type="bool" default="false"/>
  <property name="drop_acceleration" type="float" default="300.0"/>
  <property name="drop_angle" type="float" default="0.0"/>
  <property name="drop_count" type="int" default="1"/>
  <property name="drop_every" type="float" default="1.5"/>
  <property name="drop_jitter" type="float" default="0.0"/>
  <property name="drop_speed" type="float" default="120.0"/>
  <property name="drop_spread" type="float" default="30.0"/>
  <property name="enter_at" type="float" default="0.0"/>
  <property name="leave_at" type="float" default="600.0"/>
  <property name="path" type="object" default="0"/>
  <property name="period" type="float" default="2.0"/>
  <property name="repeat_every" type="float" default="0.0"/>
  <property name="speed" type="float" default="140.0"/>
  <property name="vanishes_with" type="object" default="0"/>
 </objecttype>
 <objecttype name="Awning" color="#9b6bff">
  <property name="appears_with" type="object" default="0"/>
  <property name="draw" type="bool" default="true"/>
  <property name="enter_at" type="float" default="0.0"/>
  <property name="hits" type="int" default="3"/>
  <property name="leave_at" type="float" default="600.0"/>
  <property name="repeat_every" type="float" default="0.0"/>
  <property name="vanishes_with" type="object" default="0"/>
 </objecttype>
 <objecttype name="Topping" color="#5aa9ff">
  <property name="appears_with" type="object" default="0"/>
  <property name="enter_at" type="float" default="0.0"/>
  <property name="leave_at" type="float" default="600.0"/>
  <property name="repeat_every" type="float" default="0.0"/>
  <property name="stay" type="float" default="4.0"/>
  <property name="vanishes_with" type="object" default="0"/>
 </objecttype>
</objecttypes>
