// The search, and the pages of events, players, files, rejects and the audit.
#include <fmt/format.h>
#include <algorithm>

#include "input/text.hpp"
#include "report/page/audit_page.hpp"
#include "report/page/crosstable.hpp"
#include "report/page/markup.hpp"
#include "report/page/rating_graph.hpp"
#include "store/lists/list_reports.hpp"
#include "store/lists/lists.hpp"
#include "store/read/audit.hpp"
#include "store/read/history.hpp"
#include "store/read/listings.hpp"
#include "store/register/members.hpp"
#include "web/tables.hpp"
#include "web/visit.hpp"

namespace walkover::web {
namespace {

constexpr int found_shown = 50;
constexpr int games_shown = 500;
constexpr int largest_crosstable = 5000;
constexpr std::size_t reject_bytes_shown = 4000;

/// The last two columns of `rows` are a month and a rating.
void add_graph(std::vector<Values>& graphs, const QueryRows& rows, const std::string& caption,
               const std::string& statement) {
  std::vector<RatingPoint> points;
  const std::size_t columns = rows.columns.size();
  for (const QueryRow& row : rows) {
    points.push_back(
        {static_cast<rating::Month>(row.integer(columns - 2)), static_cast<int>(row.integer(columns - 1))});
  }
  if (!points.empty()) {
    graphs.push_back({{"caption", caption},
                      {"latest", points.back().rating},
                      {"statement", statement},
                      {"graph", rating_graph(points, points.front().period, points.back().period, true)}});
  }
}

/// One graph for each list that rates the player, or else one of the ratings that the sources give.
std::vector<Values> graphs_of(Transaction& transaction, std::int32_t player) {
  std::vector<Values> graphs;
  for (const rating::List& list : load_lists(transaction)) {
    add_graph(graphs, rating_histories(transaction, list, latest_period(transaction, list), true, player), list.name,
              fmt::format("/lists/{}/statement?player={}", list.id, player));
  }
  if (graphs.empty()) {
    add_graph(graphs, stated_ratings(transaction, player), "As the sources give it", "");
  }
  return graphs;
}

}  // namespace

Answer search_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  const std::string asked(trim(visit.request.field("q")));
  Page page{.title = asked.empty() ? "Browse" : "Search",
            .tab = "/search",
            .layout = "search",
            .values = {{"q_value", escaped_exactly(asked)}}};
  if (asked.empty()) {
    page.values["sections"] = table_section("Latest events", latest_events(transaction, found_shown + 1),
                                            "No event is stored yet. Upload a file to begin.", found_shown);
    return page;
  }
  const Filter filter{.text = asked, .limit = found_shown + 1};
  page.values["sections"] = std::vector{
      table_section("Players", list_players(transaction, filter, false),
                    "No player has these words in a name, or this FIDE id.", found_shown),
      table_section("Events", list_events(transaction, filter), "No event has these words in its name.", found_shown),
      table_section("Files", list_sources(transaction, filter), "", found_shown)};
  if (const auto game = whole_number(asked)) {
    page.values["links"] = link_to(fmt::format("Game {}", *game), fmt::format("/games/{}", *game));
  }
  return page;
}

Answer event_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  const EventId id = small_id(visit.id);
  const ResultTable event = the_one(list_events(transaction, {.events = {id}}), "event", id);
  Page page{.title = event.text(0, "name"), .tab = "/search", .layout = "event", .values = row_values(event, 0)};
  if (std::stoll(event.text(0, "games")) <= largest_crosstable) {
    const ResultTable table = table_of(run_audit(transaction, "crosstable", AuditScope{.selection = {.events = {id}}}));
    page.values["crosstable"] = table.rows.empty() ? "" : crosstable_markup(table, "/players/");
  } else {
    page.values["too_large"] = largest_crosstable;
  }
  page.values["sections"] = std::vector{table_section("Games and byes", event_games(transaction, id, games_shown + 1),
                                                      "This event has no games.", games_shown),
                                        table_section("As the sources name it", event_headings(transaction, id))};
  return page;
}

Answer player_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  const std::int32_t id = small_id(visit.id);
  const ResultTable player = the_one(player_details(transaction, id), "player", id);
  Page page{.title = player.text(0, "name"), .tab = "/search", .layout = "player", .values = row_values(player, 0)};
  page.values["graphs"] = graphs_of(transaction, id);

  const ResultTable rounds = table_of(player_rounds(transaction, id, games_shown + 1));
  ResultTable played{rounds.columns};
  ResultTable unplayed{rounds.columns};
  for (std::size_t row = 0; row < std::min<std::size_t>(rounds.rows.size(), games_shown); ++row) {
    (rounds.text(row, "status") == "played" ? played : unplayed).add(rounds.rows[row]);
  }
  page.values["more_rounds"] = rounds.rows.size() > games_shown ? Value(games_shown) : Value();
  page.values["sections"] =
      std::vector{table_section("Unplayed and doubtful rounds", unplayed, "There are none.", games_shown),
                  table_section("Games", played, "No played game is stored.", games_shown),
                  table_section("Names in the sources", player_names(transaction, id))};
  return page;
}

Answer source_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  const std::int32_t id = small_id(visit.id);
  const ResultTable source = the_one(source_details(transaction, id), "source", id);
  const std::string path = source.text(0, "path");
  Page page{.title = path.substr(path.rfind('/', path.size() - 2) + 1), .tab = "/search"};
  page.values["details"] = Values{{"facts", compared_facts(source, 0, source.columns)}};
  if (!list_rejects(transaction, RejectFilter{.source = id}, 1).empty()) {
    page.values["links"] = link_to("Its rejected records", fmt::format("/rejects?source={}", id));
  }
  page.values["sections"] = std::vector{table_section("Events", source_events(transaction, id), "It names no event."),
                                        table_section("Findings", source_findings(transaction, id), "There are none.")};
  return page;
}

Answer rejects_page(const Visit& visit) {
  RejectFilter filter;
  if (const std::int32_t source = visit.request.number("source"); source != 0) {
    filter.source = source;
  }
  const ResultTable rejects = table_of(list_rejects(visit.transaction, filter, found_shown + 1));
  Page page{.title = "Rejects", .tab = "/rejects", .layout = "rejects"};
  for (std::size_t row = 0; row < std::min<std::size_t>(rejects.rows.size(), found_shown); ++row) {
    Values reject = row_values(rejects, row);
    const RejectFilter one{.ids = {std::stoi(rejects.text(row, "reject_id"))}};
    for_each_rejected_record(visit.transaction, one, [&](const RejectedRecord& record) {
      // Cutting at a line's end keeps the last character whole.
      const std::string_view bytes = record.bytes;
      const bool cut = bytes.size() > reject_bytes_shown;
      reject["lines"] = source_lines(
          cut ? bytes.substr(0, std::min(bytes.rfind('\n', reject_bytes_shown), reject_bytes_shown)) : bytes);
      reject["quoted"] = !bytes.empty();
      reject["cut"] = cut;
    });
    page.values["rejects"].items.push_back(std::move(reject));
  }
  page.values["more"] = rejects.rows.size() > found_shown
                            ? fmt::format("Only the first {} are shown. A file's page leads to its own.", found_shown)
                            : "";
  return page;
}

Answer whole_audit_page(const Visit& visit) {
  AuditScope scope;
  if (const std::int32_t event = visit.request.number("event"); event != 0) {
    the_one(list_events(visit.transaction, {.events = {event}}), "event", event);
    scope.selection.events = {event};
  }
  return Page{.title = "Audit",
              .tab = "/audit",
              .layout = "audit",
              .values = {{"audit", audit_markup(visit.transaction, visit.url, scope, rows_shown)}}};
}

}  // namespace walkover::web
