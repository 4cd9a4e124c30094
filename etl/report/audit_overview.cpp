#include "report/audit_overview.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "report/audit_figures.hpp"
#include "report/report.hpp"
#include "report/wording.hpp"

namespace walkover {
namespace {

using RowText = std::function<std::string(const AuditRow&)>;

RowText count_of(std::string_view column) {
  return [=](const AuditRow& row) { return with_commas(row.count(column)); };
}

RowText share_of(std::string_view part, std::string_view whole) {
  return [=](const AuditRow& row) {
    const Share share(row, part, whole);
    return share.whole == 0 ? ""
                            : fmt::format("{}/{} = {} ({})", with_commas(share.part), with_commas(share.whole),
                                          share.percentage(), share.interval());
  };
}

/// The forfeit rate, from the row that has this value.
RowText rate_where(std::string_view column, std::string_view value) {
  return [=](const AuditRow& row) { return row.text(column) == value ? share_of("forfeits", "pairings")(row) : ""; };
}

std::string as_text(const AuditOverview& overview, const ResultTable& lists) {
  if (overview.pairings.rows.empty()) {
    return "There are no pairings to audit.\n";
  }
  std::string text = render(overview.summary(), OutputFormat::table) + '\n';
  if (const std::string defaults = overview.team_defaults(); !defaults.empty()) {
    constexpr std::size_t teams_named = 5;
    ResultTable most = overview.defaulting_teams().with_columns({"team", "defaults", "boards", "event"});
    const bool has_more = most.rows.size() > teams_named;
    most.rows.resize(std::min(most.rows.size(), teams_named));
    text += fmt::format("{}\n{}{}\n", defaults, most.rows.empty() ? "" : render(most, OutputFormat::table),
                        has_more ? "--report team-defaults has the other teams.\n" : "");
  }
  for (const AuditRow& list : audit_rows(lists)) {
    text += fmt::format("{}: {} (--report {})\n", audit_query(list.text("report")).title,
                        with_commas(list.count("rows")), list.text("report"));
  }
  if (overview.kinds_differ(true) || overview.kinds_differ(false)) {
    text += "\nThe kinds of game differ, so the overall rate describes none; use --kind.";
  }
  text += "\nThe ranges are 95% intervals.";
  return text + (audit_rows(overview.pairings, false).empty() ? "\n" : " PGN files leave out most forfeits.\n");
}

}  // namespace

AuditOverview::AuditOverview(const AuditAnswers& answers)
    : pairings(table_of(answers.at("pairings"))),
      player_rounds(table_of(answers.at("player-rounds"))),
      last_round(table_of(answers.at("last-round"))),
      kinds(table_of(answers.at("by-kind"))),
      teams(table_of(answers.at("team-defaults"))) {}

std::string AuditOverview::team_defaults() const {
  std::int64_t defaults = 0;
  std::int64_t boards = 0;
  std::int64_t whole_matches = 0;
  for (const AuditRow& team : audit_rows(teams)) {
    defaults += team.count("defaults");
    boards += team.count("boards");
    whole_matches += team.count("whole_matches");
  }
  return boards == 0
             ? ""
             : fmt::format(
                   "Teams defaulted {} of their {} boards ({:.1f}%){}.", with_commas(defaults), with_commas(boards),
                   100.0 * static_cast<double>(defaults) / static_cast<double>(boards),
                   whole_matches == 0 ? "" : ", with " + counted(whole_matches, "whole match", "whole matches"));
}

ResultTable AuditOverview::defaulting_teams() const {
  ResultTable some{teams.columns};
  for (std::size_t row = 0; row < teams.rows.size() && teams.text(row, "defaults") != "0"; ++row) {
    some.add(teams.rows[row]);
  }
  return some;
}

bool AuditOverview::kinds_differ(bool in_table) const {
  double highest_low = 0;
  double lowest_high = 100;
  for (const AuditRow& row : audit_rows(kinds, in_table)) {
    if (const Share share(row, "forfeits", "pairings"); share.whole > 0) {
      highest_low = std::max(highest_low, share.low);
      lowest_high = std::min(lowest_high, share.high);
    }
  }
  return highest_low > lowest_high;
}

ResultTable AuditOverview::summary() const {
  ResultTable summary{{""}};
  std::vector<bool> sides;
  for (const AuditRow& row : audit_rows(pairings)) {
    sides.push_back(row.text("in_table") == "true");
    summary.columns.emplace_back(sides.back() ? "In a table" : "Only in PGN");
  }
  const auto add = [&](std::string_view label, const ResultTable& table, const RowText& wording) {
    std::vector<ResultTable::Cell> cells{label};
    for (const bool in_table : sides) {
      std::string words;
      for (const AuditRow& row : audit_rows(table, in_table)) {
        words += wording(row);
      }
      cells.emplace_back(std::move(words));
    }
    if (std::any_of(cells.begin() + 1, cells.end(), [](const auto& cell) { return cell.text != ""; })) {
      summary.add(std::move(cells));
    }
  };
  add("Events", pairings, count_of("events"));
  add("Forfeited pairings", pairings, share_of("forfeits", "pairings"));
  if (kinds_differ(true) || kinds_differ(false)) {
    add("  in standard games", kinds, rate_where("kind", "standard"));
    add("  in rapid games", kinds, rate_where("kind", "rapid"));
    add("  in blitz games", kinds, rate_where("kind", "blitz"));
    add("  of unknown kind", kinds, rate_where("kind", ""));
  }
  add("  in first rounds", last_round, rate_where("stage", "first"));
  add("  in middle rounds", last_round, rate_where("stage", "middle"));
  add("  in last rounds", last_round, rate_where("stage", "last"));
  add("  by both players", pairings, count_of("double_forfeits"));
  add("Otherwise unplayed", pairings, count_of("other_unplayed"));
  add("Suspected forfeits", pairings, count_of("suspected"));
  add("Otherwise on hold", pairings, count_of("held"));
  add("No result yet", pairings, count_of("pending"));
  add("Players' no-shows", player_rounds, share_of("no_shows", "paired"));
  add("  excused", player_rounds, count_of("excused"));
  add("Lone forfeits", pairings, count_of("lone_forfeits"));
  add("Byes with points", pairings, count_of("byes"));
  return summary;
}

std::string overview_report(Transaction& transaction, const std::string& url, const AuditScope& scope,
                            OutputFormat format) {
  const AuditAnswers answers = run_audits(transaction, url,
                                          {"last-round", "player-rounds", "pairings", "by-kind", "team-defaults",
                                           "hidden-forfeits", "repeat-no-shows", "review-queue"},
                                          scope);
  const AuditOverview overview(answers);
  ResultTable lists{{"report", "rows"}};
  for (const std::string_view name : {"hidden-forfeits", "repeat-no-shows", "review-queue"}) {
    lists.add({name, answers.at(name).size()});
  }
  if (format == OutputFormat::table) {
    return as_text(overview, lists);
  }
  Report report;
  report.add_table("pairings", "", overview.pairings);
  report.add_table("player_rounds", "", overview.player_rounds);
  report.add_table("last_round", "", overview.last_round);
  report.add_table("reports", "", lists);
  report.add_table("kinds", "", overview.kinds);
  report.add_table("team_defaults", "", overview.teams);
  return report.render(format);
}

}  // namespace walkover
