<?xml version="1.0"?>
<playerslist>
<player><fideid>99000001</fideid><name>Alder &amp; Elm</name><country>WLS</country><sex>F</sex><title>WC</title><w_title/><o_title>IA</o_title>
<rating>1900</rating><games>0</games><k>20</k><rapid_rating>1700</rapid_rating><blitz_k/><birthday>2010</birthday><flag>w</flag></player>
<!-- older --><player FIDEID="99000002"><name><![CDATA[Birch]]></name><birthday>1970-05-01</birthday></player>
</playerslist>
