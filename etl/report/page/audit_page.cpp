#include "report/page/audit_page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "model/error.hpp"
#include "report/audit_overview.hpp"
#include "report/page/chart.hpp"
#include "report/page/crosstable.hpp"
#include "report/wording.hpp"

namespace walkover {
namespace {

constexpr std::size_t most_bars = 18;
constexpr std::array<std::string_view, 7> listed_reports = {
    "repeat-no-shows", "withdrawals", "hidden-forfeits", "forfeits-with-moves",
    "team-matches",    "no-forfeits", "conflicts"};

std::vector<Values> summary_rows(const ResultTable& summary) {
  std::vector<Values> rows;
  for (const auto& row : summary.rows) {
    const std::string label = row.front().text.value_or("");
    Values& values = rows.emplace_back(Values{{"label", label}, {"part", label.starts_with(' ')}});
    for (auto cell = row.begin() + 1; cell != row.end(); ++cell) {
      const std::string text = cell->text.value_or("");
      const std::size_t interval = std::min(text.find('('), text.size());
      values["cells"].items.push_back({{"text", text.substr(0, interval)}, {"interval", text.substr(interval)}});
    }
  }
  return rows;
}

std::string reason_label(const AuditRow& row) {
  std::vector<std::string> parts = {row.text("outcome") == "held" ? "on hold" : "", plain_word(row.text("reason")),
                                    plain_word(row.text("cause"))};
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, ": "));
}

std::string group_label(const AuditRow& row, std::string_view group) {
  return group == "reason" ? reason_label(row) : row.text(group).empty() ? "unknown" : row.text(group);
}

class AuditPage {
 public:
  AuditPage(Transaction& transaction, const AuditAnswers& answers, const AuditScope& scope, std::size_t most_rows,
            const AuditAddresses* addresses)
      : transaction_(transaction), scope_(scope), most_rows_(most_rows), addresses_(addresses), overview_(answers) {
    for (const auto& [name, rows] : answers) {
      answers_[name] = rows_for_page(name, table_of(rows));
    }
  }

  Values values() {
    Values page = {{"day", date_in_words(audit_day(transaction_, scope_))},
                   {"scope", scope_parts()},
                   {"any_pairings", !overview_.pairings.rows.empty()}};
    if (overview_.pairings.rows.empty()) {
      return page;
    }
    add_headlines(page);
    page["charts"] = charts(has_tables());
    page["pgn_charts"] = has_tables() ? charts(false) : std::vector<Values>();
    const ResultTable summary = overview_.summary();
    for (const std::string& column : summary.columns) {
      page["summary_columns"].items.push_back({{"label", column}});
    }
    page["summary"] = summary_rows(summary);
    for (const std::string_view name : listed_reports) {
      page[answer(name).rows.empty() ? "empty_cases" : "cases"].items.push_back(report_values(name));
    }
    if (const std::string defaults = overview_.team_defaults(); !defaults.empty()) {
      answers_["team-defaults"] = overview_.defaulting_teams();
      Values teams = report_values("team-defaults");
      teams["sentence"] = defaults;
      page["teams"] = std::move(teams);
    }
    // The site has a page of its own for the queue.
    page["queue"] = addresses_ == nullptr ? Value(report_values("review-queue")) : Value();
    page["crosstables"] = crosstables();
    return page;
  }

 private:
  const ResultTable& answer(std::string_view name) const { return answers_.at(name); }
  bool has_tables() const { return !audit_rows(overview_.pairings, true).empty(); }
  Links links() const { return addresses_ != nullptr ? Links::to_site : Links::none; }
  std::string address_of(const BarGames& bar) const { return addresses_ != nullptr ? addresses_->of_games(bar) : ""; }
  std::string address_of(std::string_view report) const {
    return addresses_ != nullptr ? addresses_->of_report(report) : "";
  }

  std::vector<Values> scope_parts() {
    const Selection& selection = scope_.selection;
    std::vector<Values> parts;
    const auto add = [&](std::string text) { parts.push_back({{"text", std::move(text)}}); };
    for (const std::int32_t event : selection.events) {
      add(events_called(transaction_, std::to_string(event)).at(0).label);
    }
    for (const std::int32_t player : selection.players) {
      add(players_with_id(transaction_, std::to_string(player)).at(0).label);
    }
    for (const std::string& federation : selection.federations) {
      add("Federation " + federation);
    }
    if (!selection.kinds.empty()) {
      add(fmt::format("Kind: {}", fmt::join(selection.kinds, ", ")));
    }
    for (const Category category : selection.categories) {
      add("Category: " + plain_word(word(category)));
    }
    const std::string from = date_in_words(selection.from.text());
    const std::string to = date_in_words(selection.to.text());
    if (!from.empty() || !to.empty()) {
      add(from == to ? from : from.empty() ? "Up to " + to : "From " + from + (to.empty() ? "" : " to " + to));
    }
    if (parts.empty()) {
      add("All events");
    }
    return parts;
  }

  void add_headlines(Values& page) {
    const bool in_table = has_tables();
    const auto add = [&](std::string_view row, const std::string& label, const Share& share, std::string_view unit,
                         std::string href) {
      if (share.whole > 0) {
        page[std::string(row)].items.push_back({{"label", label},
                                                {"figure", share.percentage()},
                                                {"href", std::move(href)},
                                                {"detail", fmt::format("{} {}", share.counts(), unit)},
                                                {"range", share.interval()}});
      }
    };
    for (const AuditRow& row : audit_rows(overview_.pairings, in_table)) {
      add("headlines", "Forfeit rate", Share(row, "forfeits", "pairings"), "pairings", address_of(BarGames{in_table}));
    }
    for (const AuditRow& row : audit_rows(overview_.player_rounds, in_table)) {
      add("headlines", "No-show rate", Share(row, "no_shows", "paired"), "rounds paired",
          address_of(BarGames{in_table, "rating_band"}));
    }
    page["headlines"].items.push_back({{"label", "Hidden forfeits"},
                                       {"figure", with_commas(std::ssize(answer("hidden-forfeits").rows))},
                                       {"detail", "that a file had as played"},
                                       {"href", address_of("hidden-forfeits")}});
    page["headlines"].items.push_back({{"label", "To review"},
                                       {"figure", with_commas(std::ssize(answer("review-queue").rows))},
                                       {"detail", "questions still open"},
                                       {"href", addresses_ != nullptr ? "/review" : ""}});
    page["kinds_differ"] = overview_.kinds_differ(in_table);
    for (const AuditRow& row : audit_rows(overview_.kinds, in_table)) {
      add("kinds", row.text("kind").empty() ? "Kind not stated" : capitalized(row.text("kind")) + " games",
          Share(row, "forfeits", "pairings"), "pairings",
          address_of(BarGames{in_table, "kind", group_label(row, "kind")}));
    }
    const std::int64_t lone = AuditRow(overview_.pairings, 0).count("lone_forfeits");
    page.insert({{"only_pgn", !in_table},
                 {"pgn_apart", in_table && overview_.pairings.rows.size() > 1},
                 {"lone_forfeits", lone > 0 ? with_commas(lone) : ""}});
  }

  std::vector<ChartBar> bars(std::string_view report, bool in_table, const std::string& group,
                             std::string_view part = "forfeits", std::string_view whole = "pairings") const {
    std::vector<ChartBar> found;
    for (const AuditRow& row : audit_rows(answer(report), in_table)) {
      if (row.count(whole) > 0 && (group != "reason" || row.text("outcome") != "played")) {
        const std::string label = group_label(row, group);
        found.push_back({label, Share(row, part, whole), group == "reason" && !row.text("outcome").ends_with("forfeit"),
                         address_of(BarGames{in_table, group, label})});
      }
    }
    return found;
  }

  std::vector<Values> charts(bool in_table) const {
    std::vector<Values> drawn;
    const auto add = [&](std::string_view title, std::string_view note, const std::vector<ChartBar>& some,
                         std::size_t least = 1) {
      if (some.size() >= least) {
        drawn.push_back(chart_values(title, note, some));
      }
    };
    const std::string of_pairings = "Forfeited pairings out of all pairings.";
    std::vector<ChartBar> rounds = bars("by-round", in_table, "round");
    const bool more_rounds = rounds.size() > most_bars;
    rounds.erase(more_rounds ? rounds.begin() + most_bars : rounds.end(), rounds.end());
    std::vector<ChartBar> months = bars("by-month", in_table, "month");
    const bool more_months = months.size() > most_bars;
    months.erase(months.begin(), more_months ? months.end() - most_bars : months.begin());
    add("By kind of game", of_pairings, bars("by-kind", in_table, "kind"), 2);
    add("First, middle and last rounds", "Forfeited pairings in events of three rounds or more.",
        bars("last-round", in_table, "stage"));
    add("By round", of_pairings + (more_rounds ? " Later rounds are left out." : ""), rounds);
    add("By reason", "Pairings not known to be played and settled. Grey ones are not counted as forfeits.",
        bars("by-reason", in_table, "reason", "games"));
    add("By year", of_pairings, bars("by-year", in_table, "year"), 2);
    add("By month", of_pairings + (more_months ? " Earlier months are left out." : ""), months);
    add("By rating band", "No-shows out of rounds paired, by the rating at the time.",
        bars("by-rating-band", in_table, "rating_band", "no_shows", "paired"));
    return drawn;
  }

  Values report_values(std::string_view name) const {
    const ResultTable& all = answer(name);
    const auto count = static_cast<std::ptrdiff_t>(std::min(most_rows_, all.rows.size()));
    ResultTable shown = without_zero_columns({all.columns, {all.rows.begin(), all.rows.begin() + count}});
    Values report = table_values(addresses_ != nullptr ? with_ids_of_games(transaction_, shown) : shown, links());
    const AuditQuery& query = audit_query(name);
    report.insert({{"name", name},
                   {"title", query.title},
                   {"meaning", query.meaning},
                   {"more", all.rows.size() > most_rows_
                                ? fmt::format("The first {} of {}.", most_rows_, with_commas(std::ssize(all.rows)))
                                : ""},
                   {"all_href", address_of(name)}});
    return report;
  }

  std::vector<Values> crosstables() const {
    std::vector<Values> drawn;
    for (const std::int32_t event : scope_.selection.events) {
      // The other filters are ignored here, because a crosstable adds up only when it is whole.
      const ResultTable table = table_of(run_audit(transaction_, "crosstable", {.selection = {.events = {event}}}));
      if (!table.rows.empty()) {
        drawn.push_back(crosstable_values(table, links()));
        drawn.back().insert({{"event_id", event}, {"event", table.text(0, "event")}});
      }
    }
    return drawn;
  }

  Transaction& transaction_;
  const AuditScope& scope_;
  std::size_t most_rows_;
  const AuditAddresses* addresses_;
  AuditOverview overview_;
  std::map<std::string_view, ResultTable> answers_;
};

bool is_counted_by(const BarGames& bar, const AuditRow& row) {
  if (bar.group == "rating_band") {
    const std::string bands = row.text("rating_band");
    return !bands.empty() && bands.find(bar.value) != std::string::npos;
  }
  const std::string outcome = row.text("outcome");
  const bool counts =
      bar.group == "reason" ? outcome != "lone_forfeit" : outcome == "forfeit" || outcome == "double_forfeit";
  const bool has_group = bar.group != "stage" || !row.text("stage").empty();
  return counts && has_group && (bar.group.empty() || group_label(row, bar.group) == bar.value);
}

}  // namespace

Values audit_values(Transaction& transaction, const std::string& url, const AuditScope& scope, std::size_t most_rows,
                    const AuditAddresses* addresses) {
  std::vector<std::string_view> names = {"by-rating-band", "last-round", "player-rounds", "pairings",
                                         "by-kind",        "by-year",    "team-defaults", "by-round",
                                         "by-month",       "by-reason",  "review-queue"};
  names.insert(names.end(), listed_reports.begin(), listed_reports.end());
  return AuditPage(transaction, run_audits(transaction, url, names, scope), scope, most_rows, addresses).values();
}

std::string audit_page(Transaction& transaction, const std::string& url, const AuditScope& scope,
                       std::size_t most_rows) {
  return standalone_page("Unplayed games, " + audit_day(transaction, scope),
                         fill_template("_audit", audit_values(transaction, url, scope, most_rows, nullptr)));
}

ResultTable rows_for_page(std::string_view report, ResultTable rows) {
  if (report != "hidden-forfeits") {
    return rows;
  }
  ResultTable games{rows.columns};
  games.columns.emplace_back("other_files");
  for (std::size_t first = 0, end = 0; first < rows.rows.size(); first = end) {
    while (end < rows.rows.size() && rows.text(end, "game_id") == rows.text(first, "game_id")) {
      ++end;
    }
    games.rows.push_back(rows.rows[first]);
    games.rows.back().push_back(end - first > 1 ? ResultTable::Cell(end - first - 1) : ResultTable::Cell());
  }
  return games;
}

ResultTable games_of_bar(const ResultTable& unplayed, const BarGames& bar) {
  constexpr std::array<std::string_view, 8> groups = {"",       "kind", "stage", "round",
                                                      "reason", "year", "month", "rating_band"};
  if (std::ranges::count(groups, bar.group) == 0) {
    throw UsageError("the audit has no such chart");
  }
  ResultTable games{unplayed.columns};
  for (std::size_t row = 0; row < unplayed.rows.size(); ++row) {
    if ((unplayed.text(row, "in_table") == "true") == bar.in_table && is_counted_by(bar, AuditRow(unplayed, row))) {
      games.add(unplayed.rows[row]);
    }
  }
  return games.with_columns({"white", "black", "result", "outcome", "cause", "event", "round", "game_id", "event_id",
                             "white_id", "black_id"});
}

}  // namespace walkover
