<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="7">
<general><mode>real</mode><gametype>Holdem NL $0.50/$1</gametype><currency>USD</currency><nickname>wren</nickname></general>
<game gamecode="41">
<general><players>
<player seat="1" name="wren" chips="$100" dealer="1" win="$0" bet="$100"/>
<player seat="2" name="otter" chips="$100" dealer="0" win="$0" bet="$0.50"/>
<player seat="3" name="heron" chips="$40" dealer="0" win="$78" bet="$40"/>
</players></general>
<round no="0">
<action no="1" player="otter" type="1" sum="$0.50"/>
<action no="2" player="heron" type="2" sum="$1"/>
</round>
<round no="1">
<cards type="Pocket" player="wren">HA HK</cards>
<cards type="Pocket" player="otter">X X</cards>
<cards type="Pocket" player="heron">C7 D7</cards>
<action no="3" player="wren" type="23" sum="$3"/>
<action no="4" player="otter" type="0" sum="$0"/>
<action no="5" player="heron" type="3" sum="$2"/>
</round>
<round no="2">
<cards type="Flop" player="">DK H7 H2</cards>
<action no="7" player="wren" type="5" sum="$4"/>
<action no="9" player="wren" type="23" sum="$97"/>
<action no="6" player="heron" type="4" sum="$0"/>
<action no="8" player="heron" type="23" sum="$12"/>
<action no="10" player="heron" type="7" sum="$25"/>
</round>
<round no="3"><cards type="Turn" player="">S10</cards></round>
<round no="4"><cards type="River" player="">C4</cards></round>
</game>
</session>
