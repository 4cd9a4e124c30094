<o><styles><style name="h"><table-properties display="false"/></style></styles><body><spreadsheet><table>
<table-row><table-cell><p>Date</p></table-cell><table-cell><p>White</p></table-cell><table-cell><p>Black</p></table-cell><table-cell><p>Result</p></table-cell><table-cell number-columns-repeated="9"/></table-row>
<table-row><table-cell value-type="date" date-value="2026-03-06" number-rows-spanned="2"/><table-cell><p>Alder<s/>Ann</p></table-cell><table-cell><p>Birch</p></table-cell><table-cell><p>1-0</p></table-cell></table-row>
<table-row><covered-table-cell/><table-cell><p>Cedar</p></table-cell><table-cell><p>Elm</p></table-cell><table-cell><p>0-1</p></table-cell><table-cell value-type="float" value="0.5"/></table-row>
</table><table style-name="h"><table-row number-rows-repeated="2"><table-cell><p>Sample</p></table-cell></table-row></table></spreadsheet></body></o>
