<worksheet><row r="1"><c t="inlineStr"><is><t>White</t></is></c><c t="inlineStr"><is><t>Black</t></is></c><c t="inlineStr"><is><t>Result</t></is></c><c t="inlineStr"><is><t>Date</t></is></c><c t="inlineStr"><is><t>Round</t></is></c></row><row r="3"><c r="A3" t="s"><v>0</v></c><c r="B3" t="str"><v>Birch</v></c><c t="s"><v>1</v></c><c s="1"><v>46082</v></c><c><v>2.0000000000000001</v></c></row></worksheet>
===
<sst><si><r><t>Al</t></r><r><t>der</t></r><rPh><t>x</t></rPh></si><si><t>1-0</t></si></sst>
===
<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-409]d&quot;.&quot;m"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>