#include "report/page/list_page.hpp"

#include <fmt/format.h>

#include <map>

#include "report/page/markup.hpp"
#include "report/page/rating_graph.hpp"
#include "report/page/style.hpp"

namespace walkover {
namespace {

constexpr std::string_view list_page_style = R"css(
body { max-width: 54rem; }
input { font: inherit; width: min(100%, 22rem); padding: .4rem .6rem; margin: .2rem .6rem .8rem 0; }
.ratings tr { border-bottom: 1px solid var(--rule); }
.ratings th, .ratings td { vertical-align: middle; }
.ratings summary { cursor: pointer; }
.ratings details p { margin: .3rem 0; font-size: .87rem; }
.ratings .rating { font-weight: 600; }
@media screen and (max-width: 46rem) {
  .ratings th, .ratings td { padding-inline: .25rem; }
  .ratings .wide-only { display: none; }
  .graph { width: 4.5rem; }
}
@media print { label, input { display: none; } }
)css";

/// Every word typed must be in the row's name, id or club, in any order and with or without accents.
constexpr std::string_view list_page_script = R"js(
const plain = text => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const rows = [...document.querySelectorAll('tbody tr')].map(row => [row, plain(row.dataset.words)]);
document.querySelector('input').addEventListener('input', event => {
  const words = plain(event.target.value).split(/[\s,]+/);
  for (const [row, text] of rows) row.hidden = !words.every(word => text.includes(word));
  document.querySelector('output').value = `${rows.filter(([row]) => !row.hidden).length} of ${rows.length}`;
});
)js";

}  // namespace

std::string list_page(const rating::List& list, rating::Month period, bool published, const ResultTable& rows,
                      const QueryRows& histories) {
  std::map<std::string, std::vector<RatingPoint>> points;
  for (const QueryRow& row : histories) {
    points[row.get<std::string>(0)].push_back({row.get<int>(1), row.get<int>(2)});
  }
  const rating::Month opening = list.first_period() - list.months;
  std::string body;
  for (std::size_t row = 0; row < rows.rows.size(); ++row) {
    const auto get = [&](std::string_view column) { return rows.text(row, column); };
    const std::vector<RatingPoint>& history = points[get("list_player_id")];
    std::vector<std::string> steps;
    steps.reserve(history.size());
    for (const RatingPoint& point : history) {
      steps.push_back(fmt::format("{}&nbsp;{}", point.period == opening ? "opening" : rating::month_text(point.period),
                                  point.rating));
    }
    const std::string change = get("change");
    body += fmt::format(
        R"(<tr data-words="{}"><td class="number">{}</td><td><details><summary>{}</summary><p>{}</p></details></td>)"
        R"(<td class="wide-only">{}</td><td class="wide-only">{}</td><td class="number rating">{}{}</td><td class="number">{}</td>)"
        R"(<td class="number wide-only">{}</td><td>{}</td></tr>)"
        "\n",
        escaped(fmt::format("{} {} {}", get("name"), get("member_id"), get("club"))), get("rank"),
        isolated(get("name")), fmt::join(steps, ", "), isolated(get("member_id")), isolated(get("club")), get("rating"),
        get("provisional") == "true" ? R"(<abbr title="provisional">?</abbr>)" : "",
        change.empty()            ? "new"
        : change == "0"           ? ""
        : change.starts_with('-') ? "−" + change.substr(1)
                                  : '+' + change,
        get("games"), rating_graph(history, opening, period, false));
  }
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{0}, {1}</title>
<style>{2}{3}{4}</style>
<header><h1>{5}</h1><p>Ratings after the games of {1}, {6}. A question mark means that a rating rests on few games.</p></header>
<label for="search">Find a name, an id or a club</label><br><input id="search" type="search"><output for="search"></output>
<table class="ratings"><thead><tr><th class="number">no.</th><th>player</th><th class="wide-only">id</th><th class="wide-only">club</th>
<th class="number">rating</th><th class="number">change</th><th class="number wide-only">games</th><th>history</th></tr></thead>
<tbody>
{7}</tbody></table>{8}
<script>{9}</script>
</html>
)",
                     escaped(list.name), rating::month_text(period), page_style, graph_style, list_page_style,
                     isolated(list.name), published ? "as published" : "as they stand now, and not published", body,
                     body.empty() ? "<p>Nobody has a rating yet.</p>" : "", list_page_script);
}

}  // namespace walkover
