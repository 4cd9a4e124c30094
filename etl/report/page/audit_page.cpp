#include "report/page/audit_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "report/audit_overview.hpp"
#include "report/page/chart.hpp"
#include "report/page/crosstable.hpp"
#include "report/page/markup.hpp"
#include "report/page/style.hpp"

namespace walkover {
namespace {

constexpr std::size_t most_bars = 18;

constexpr std::array<std::string_view, 7> listed_reports = {
    "repeat-no-shows", "withdrawals", "hidden-forfeits", "forfeits-with-moves",
    "team-matches",    "no-forfeits", "conflicts"};

// The Content-Security-Policy is a second guard: even a name that escaped as markup could run and fetch nothing.
constexpr std::string_view frame = R"(<!DOCTYPE html>
<html lang="en" dir="ltr">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Unplayed games, {day}</title>
<style>{style}</style>
</head>
<body>
<main>
{content}</main>
</body>
</html>
)";

constexpr std::string_view content_frame = R"(<header>
<h1>Unplayed games</h1>
<p>{scope} · as of {day}</p>
<nav>{links}</nav>
</header>
{body}<footer><p>The forfeit rate is forfeited pairings out of all pairings of two players; a double forfeit is one. The
no-show rate is forfeit losses out of the rounds in which a player was paired; a double forfeit is two. A lone forfeit
names no opponent, so it is in the second rate only. Byes are in neither. Suspected forfeits and other games on hold
are not counted as forfeits. Ranges, and the thin lines in the charts, are 95% intervals. Made by walkover.</p></footer>
)";

std::string headline(std::string_view label, std::string_view figure, std::string_view detail) {
  return fmt::format("<div>{}<strong>{}</strong><small>{}</small></div>\n", label, escaped(figure), detail);
}

std::string headline(std::string_view label, const Share& share, std::string_view unit) {
  if (share.whole == 0) {
    return "";
  }
  return headline(label, share.percentage(), fmt::format("{} {}<br>range {}%", share.counts(), unit, share.interval()));
}

std::string summary_markup(const ResultTable& summary) {
  std::string markup = "<table class=\"summary\">\n<thead><tr>";
  for (const std::string& column : summary.columns) {
    markup += fmt::format(R"(<th scope="col">{}</th>)", column);
  }
  markup += "</tr></thead>\n";
  for (const auto& row : summary.rows) {
    const std::string label = row.front().text.value_or("");
    markup += fmt::format(R"(<tr><th scope="row"{}>{}</th>)", label.starts_with(' ') ? R"( class="part")" : "", label);
    for (auto cell = row.begin() + 1; cell != row.end(); ++cell) {
      const std::string text = cell->text.value_or("");
      const std::size_t interval = std::min(text.find('('), text.size());
      markup += fmt::format("<td>{}<small>{}</small></td>", escaped(text.substr(0, interval)),
                            escaped(text.substr(interval)));
    }
    markup += "</tr>\n";
  }
  return markup + "</table>\n";
}

std::string reason_label(const AuditRow& row) {
  const std::string outcome = row.text("outcome");
  const std::string cause = row.text("cause");
  return spaced((outcome == "held" ? "on hold: " : "") + row.text("reason") + (cause.empty() ? "" : ": " + cause));
}

class AuditPage {
 public:
  AuditPage(Transaction& transaction, const AuditAnswers& answers, const AuditScope& scope, std::size_t most_rows)
      : transaction_(transaction), scope_(scope), most_rows_(most_rows), overview_(answers) {
    for (const auto& [name, rows] : answers) {
      answers_[name] = table_of(rows);
    }
  }

  std::string markup() {
    if (overview_.pairings.rows.empty()) {
      body_ = "<p>There are no pairings to audit.</p>\n";
    } else {
      add_headlines();
      add_charts(has_tables());
      add_section("figures", "All figures", summary_markup(overview_.summary()));
      add_lists();
      if (has_tables()) {
        add_charts(false);
      }
      add_crosstables();
    }
    return fmt::format(content_frame, fmt::arg("day", audit_day(transaction_, scope_)),
                       fmt::arg("scope", scope_markup()), fmt::arg("links", links_), fmt::arg("body", body_));
  }

 private:
  const ResultTable& answer(std::string_view name) const { return answers_.at(name); }

  bool has_tables() const { return !audit_rows(overview_.pairings, true).empty(); }

  void add_section(std::string_view id, std::string_view title, std::string_view content) {
    links_ += fmt::format(R"(<a href="#{}">{}</a>)", id, title);
    body_ += fmt::format("<section id=\"{}\">\n<h2>{}</h2>\n{}</section>\n", id, title, content);
  }

  std::string scope_markup() {
    const Selection& selection = scope_.selection;
    std::vector<std::string> parts;
    parts.reserve(selection.events.size());
    for (const std::int32_t event : selection.events) {
      parts.push_back(isolated(events_called(transaction_, std::to_string(event)).at(0).label));
    }
    for (const std::int32_t player : selection.players) {
      parts.push_back(isolated(players_called(transaction_, std::to_string(player)).at(0).label));
    }
    for (const std::string& federation : selection.federations) {
      parts.push_back("Federation " + isolated(federation));
    }
    if (selection.from.known()) {
      parts.push_back("From " + selection.from.text() + (selection.to.known() ? " to " + selection.to.text() : ""));
    } else if (selection.to.known()) {
      parts.push_back("Up to " + selection.to.text());
    }
    return parts.empty() ? "All events" : fmt::format("{}", fmt::join(parts, " · "));
  }

  void add_headlines() {
    const bool in_table = has_tables();
    body_ += "<div class=\"headlines\">\n";
    for (const AuditRow& row : audit_rows(overview_.pairings, in_table)) {
      body_ += headline("Forfeit rate", Share(row, "forfeits", "pairings"), "pairings");
    }
    for (const AuditRow& row : audit_rows(overview_.player_rounds, in_table)) {
      body_ += headline("No-show rate", Share(row, "no_shows", "paired"), "rounds paired");
    }
    std::set<std::int64_t> hidden;
    for (const AuditRow& row : audit_rows(answer("hidden-forfeits"))) {
      hidden.insert(row.count("game_id"));
    }
    body_ += headline("Hidden forfeits", with_commas(std::ssize(hidden)), "that a file had as played");
    body_ += headline("To review", with_commas(std::ssize(answer("review-queue").rows)), "findings still open");
    body_ += "</div>\n";
    if (!in_table) {
      body_ +=
          "<p>No table lists these games, and PGN files leave out most forfeits, so the true rates are higher.</p>\n";
    } else if (overview_.pairings.rows.size() > 1) {
      body_ += "<p>The rates are for games that a table lists. Games known only from PGN are shown apart.</p>\n";
    }
    if (const std::int64_t lone = AuditRow(overview_.pairings, 0).count("lone_forfeits"); lone > 0) {
      body_ += fmt::format("<p>Forfeits that name no opponent, and so are missing from the forfeit rate: {}.</p>\n",
                           with_commas(lone));
    }
  }

  static std::vector<ChartBar> bars(const ResultTable& table, bool in_table, std::string_view key,
                                    std::string_view part, std::string_view whole) {
    std::vector<ChartBar> bars;
    for (const AuditRow& row : audit_rows(table, in_table)) {
      if (row.count(whole) > 0) {
        bars.push_back({row.text(key).empty() ? "unknown" : row.text(key), Share(row, part, whole)});
      }
    }
    return bars;
  }

  void add_charts(bool in_table) {
    if (audit_rows(overview_.pairings, in_table).empty()) {
      return;
    }
    const std::string of_pairings = "Forfeited pairings out of all pairings.";

    std::vector<ChartBar> rounds = bars(answer("by-round"), in_table, "round", "forfeits", "pairings");
    const bool more_rounds = rounds.size() > most_bars;
    rounds.erase(more_rounds ? rounds.begin() + most_bars : rounds.end(), rounds.end());

    std::vector<ChartBar> months = bars(answer("by-month"), in_table, "month", "forfeits", "pairings");
    const bool more_months = months.size() > most_bars;
    months.erase(months.begin(), more_months ? months.end() - most_bars : months.begin());

    std::vector<ChartBar> reasons;
    for (const AuditRow& row : audit_rows(answer("by-reason"), in_table)) {
      if (const std::string outcome = row.text("outcome"); outcome != "played") {
        reasons.push_back({reason_label(row), Share(row, "games", "pairings"), !outcome.ends_with("forfeit")});
      }
    }

    const std::string charts =
        chart_markup("First, middle and last rounds", "Forfeited pairings in events of three rounds or more.",
                     bars(overview_.last_round, in_table, "stage", "forfeits", "pairings")) +
        chart_markup("By round", of_pairings + (more_rounds ? " Later rounds are left out." : ""), rounds) +
        chart_markup("By reason", "Pairings not known to be played and settled. Grey ones are not counted as forfeits.",
                     reasons) +
        chart_markup("By month", of_pairings + (more_months ? " Earlier months are left out." : ""), months) +
        chart_markup("By rating band", "No-shows out of rounds paired, by the rating at the time.",
                     bars(answer("by-rating-band"), in_table, "rating_band", "no_shows", "paired"));
    add_section(
        in_table ? "tables" : "pgn", in_table ? "Where the forfeits are" : "Games known only from PGN",
        fmt::format("{}<div class=\"charts\">\n{}</div>\n",
                    in_table ? "" : "<p>PGN files leave out most forfeits, so these rates are too low.</p>\n", charts));
  }

  std::string rows_markup(const ResultTable& table) const {
    if (table.rows.empty()) {
      return "<div>None.</div>\n";
    }
    const std::string all = with_commas(std::ssize(table.rows));
    return list_markup(table, most_rows_) +
           (table.rows.size() > most_rows_ ? fmt::format("<p>The first {} of {}.</p>\n", most_rows_, all) : "");
  }

  void add_lists() {
    std::string lists;
    for (const std::string_view name : listed_reports) {
      const AuditQuery& query = audit_query(name);
      lists += fmt::format("<article id=\"{}\">\n<h3>{}</h3>\n<p>{}</p>\n{}</article>\n", name, escaped(query.title),
                           escaped(query.meaning), rows_markup(answer(name)));
    }
    add_section("cases", "Cases to look at", lists);
    const AuditQuery& queue = audit_query("review-queue");
    add_section(queue.name, queue.title,
                fmt::format("<p>{}</p>\n{}", escaped(queue.meaning), rows_markup(answer(queue.name))));
  }

  void add_crosstables() {
    for (const std::int32_t event : scope_.selection.events) {
      // The other filters are ignored here, because a crosstable adds up only when it is whole.
      const ResultTable table = table_of(run_audit(transaction_, "crosstable", {.selection = {.events = {event}}}));
      if (!table.rows.empty()) {
        add_section(fmt::format("event-{}", event), "Crosstable: " + isolated(AuditRow(table, 0).text("event")),
                    crosstable_markup(table));
      }
    }
  }

  Transaction& transaction_;
  const AuditScope& scope_;
  std::size_t most_rows_;
  AuditOverview overview_;
  std::map<std::string_view, ResultTable> answers_;
  std::string links_;
  std::string body_;
};

}  // namespace

std::string audit_markup(Transaction& transaction, const std::string& url, const AuditScope& scope,
                         std::size_t most_rows) {
  std::vector<std::string_view> names = {"by-rating-band", "last-round", "player-rounds", "pairings",
                                         "by-round",       "by-month",   "by-reason",     "review-queue"};
  names.insert(names.end(), listed_reports.begin(), listed_reports.end());
  return AuditPage(transaction, run_audits(transaction, url, names, scope), scope, most_rows).markup();
}

std::string audit_page(Transaction& transaction, const std::string& url, const AuditScope& scope,
                       std::size_t most_rows) {
  return fmt::format(frame, fmt::arg("day", audit_day(transaction, scope)), fmt::arg("style", page_style),
                     fmt::arg("content", audit_markup(transaction, url, scope, most_rows)));
}

}  // namespace walkover
