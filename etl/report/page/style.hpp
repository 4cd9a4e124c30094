#pragma once

#include <string_view>

namespace walkover {

inline constexpr std::string_view page_style = R"css(
:root {
  color-scheme: light dark;
  --paper: #fff; --panel: #f5f4f0; --ink: #1d2228; --faint: #5b646e; --rule: #dcdcd6; --bar: #d9704a; --grey: #a9b1ba;
  --forfeit: #fbdccf; --held: #fdf0b8; --bye: #d9e8f7;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #15181c; --panel: #20252b; --ink: #e8eaec; --faint: #a2abb5; --rule: #353c44; --bar: #c9633f; --grey: #5d6874;
    --forfeit: #6b2f1b; --held: #574a12; --bye: #1f3f5e;
  }
}
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
html { font: 15px/1.45 system-ui, sans-serif; background: var(--paper); color: var(--ink); }
body { max-width: 74rem; margin: 0 auto; padding: 1.5rem 1.5rem 3rem; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 1.9rem; }
h2 { margin: 2.4rem 0 .6rem; padding-bottom: .25rem; border-bottom: 2px solid var(--ink); font-size: 1.3rem; }
h3 { margin: 0; font-size: 1.05rem; }
h2, h3, h2 + p, h3 + p { break-after: avoid; }
p { margin: .15rem 0 .6rem; max-width: 54rem; color: var(--faint); }
a { color: inherit; }
small { color: var(--faint); font-size: .87em; }
nav { display: flex; flex-wrap: wrap; gap: .2rem 1.2rem; color: var(--faint); }
article { margin-top: 1.6rem; }
footer { margin-top: 2.5rem; padding-top: .6rem; border-top: 1px solid var(--rule); font-size: .9rem; }

.headlines { display: grid; grid-template-columns: repeat(4, 1fr); gap: .7rem; margin: 1.1rem 0; }
.headlines div { padding: .7rem .9rem; border-radius: .4rem; background: var(--panel); }
.headlines strong { display: block; font-size: 2rem; line-height: 1.2; }
.headlines small { display: block; }

table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .55rem; text-align: left; vertical-align: baseline; font-weight: normal; }
thead th { color: var(--faint); font-size: .87em; vertical-align: bottom; }
tr, figure { break-inside: avoid; }
.wide { overflow-x: auto; }
.number { text-align: right; }
td.number, td.of-result, td[class$=_on], td.of-third_list { white-space: nowrap; }
td.of-result { font-weight: 600; }
td.of-path, td.of-message { color: var(--faint); font-size: .87em; overflow-wrap: anywhere; min-width: 10em; }
td.of-message { width: 28%; min-width: 17em; }
.summary { width: auto; }
.summary td, .summary th { padding-right: 2.5rem; }
.summary small { white-space: nowrap; }
.summary .part { padding-left: 1.6rem; color: var(--faint); }
.list, .grid { width: auto; font-size: .92rem; }
.list .number { padding-right: 1rem; }
.summary tr, .list tr, .grid tr { border-bottom: 1px solid var(--rule); }

.charts { columns: 2 26rem; column-gap: 2.5rem; }
figure { margin: 0; padding: .6rem 0; }
figure p { font-size: .9rem; }
.chart { font-size: .92rem; }
.chart th, .chart td { padding: .1rem .6rem .1rem 0; vertical-align: middle; white-space: nowrap; }
.plot { width: 100%; min-width: 4rem; }
.track { position: relative; height: 1rem; background: var(--panel); }
.track b { position: absolute; inset: 0 auto 0 0; background: var(--bar); }
.track.doubtful b { background: var(--grey); }
.track i { position: absolute; top: 30%; height: 40%; border: solid var(--ink); border-width: 0 1px; }
.track i::before { content: ""; position: absolute; inset: calc(50% - .5px) 0 auto; border-top: 1px solid var(--ink); }
.track.beyond i { border-right: 0; }
.track.beyond::after {
  content: ""; position: absolute; right: -5px; top: calc(50% - 3px); border: 3px solid transparent;
  border-left: 5px solid var(--ink); border-right: 0;
}
.axis { display: flex; justify-content: space-between; color: var(--faint); font-size: .8em; }

.grid th, .grid td { padding: .15rem .4rem; }
.grid td:not(.number), .grid th[scope=col] { text-align: right; }
.grid .name { position: sticky; left: 0; min-width: 9rem; background: var(--paper); }
.cell { padding: .05em .25em; border: 1px solid transparent; border-radius: .25em; color: var(--ink); white-space: nowrap; }
.cell.forfeit { background: var(--forfeit); border-color: var(--bar); font-weight: 700; }
.cell.held { background: var(--held); border: 1px dashed var(--faint); }
.cell.bye { background: var(--bye); }
.cell.away { color: var(--faint); }
.key { display: flex; flex-wrap: wrap; gap: .3rem 1.1rem; max-width: none; font-size: .87rem; }

@media screen and (max-width: 46rem) {
  body { padding: 1rem .8rem 2rem; }
  .headlines { grid-template-columns: 1fr 1fr; }
  .summary { font-size: .87rem; }
  .summary th, .summary td { padding-inline: 0 .5rem; }
  .summary .part { padding-left: .7rem; }
  .chart th { white-space: normal; }
  .grid { font-size: .8rem; }
  .grid tr > * { padding-inline: .15rem; }
  .grid .name { min-width: 6rem; }
  .grid tr > :nth-child(3) { display: none; }
  .list, .list tbody { display: block; }
  .list thead, .list td:empty { display: none; }
  .list tr { display: flex; flex-wrap: wrap; gap: 0 .9rem; padding: .45rem 0; }
  .list tr td[class] { width: auto; min-width: 0; padding: 0; }
  .list td::before { content: attr(data-label) " "; color: var(--faint); font-size: .8rem; font-weight: normal; }
}
@page { margin: 14mm; }
@media print {
  html { font-size: 8.5pt; }
  body { max-width: none; padding: 0; }
  nav { display: none; }
  .wide { overflow: visible; }
  .list th[class], .list td[class] { padding-inline: .3rem; }
  .grid .name { position: static; }
  .grid.dense { font-size: .7rem; }
  .grid.dense th, .grid.dense td { padding-inline: .05rem; }
}
)css";

}  // namespace walkover
