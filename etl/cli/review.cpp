#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored.hpp"
#include "report/finding_words.hpp"
#include "report/printable.hpp"
#include "store/read/review.hpp"

namespace walkover {
namespace {

/// Each finding is printed on two lines, because a table with paths and sentences would be too wide for a terminal.
std::string as_text(const QueryRows& findings) {
  std::string text;
  std::string heading;
  for (const QueryRow& row : findings) {
    const auto get = [&](std::string_view name) {
      const auto column = std::find_if(findings.columns.begin(), findings.columns.end(),
                                       [&](const QueryColumn& one) { return one.name == name; });
      return std::string(row.text(static_cast<std::size_t>(column - findings.columns.begin())));
    };
    const auto after = [&](std::string_view label, std::string_view name) {
      return get(name).empty() ? "" : std::string(label) + get(name);
    };
    const bool of_game = !get("game_id").empty();
    const std::string now = (of_game ? get("event") + after(", event ", "event_id") : "Files") +
                            (get("severity") == "advice" ? " (advice)" : "");
    if (now != heading) {
      text += (text.empty() ? "" : "\n") + printable(heading = now) + '\n';
    }
    const std::string what = of_game ? (get("black").empty() ? "bye " : "game ") + get("game_id") +
                                           after(", round ", "round") + ": " + get("white") + after(" - ", "black") +
                                           after("  ", "result")
                                     : "finding " + get("finding_id");
    text += fmt::format("  {}  [{}]\n    {}\n", printable(what), get("code"),
                        printable(get("path") + after(":", "line") + ": " + get("message")));
    if (!get("sides").empty()) {
      text += fmt::format("    {}\n", printable(get("sides")));
    }
    if (get("if_same").empty() && get("held_games").find(' ') != std::string::npos) {
      text += fmt::format("    games held: {}\n", get("held_games"));
    }
    if (!get("if_same").empty()) {
      text += fmt::format("    {}\n    if the same: {}\n    if not:      {}\n", printable(get("other")), get("if_same"),
                          get("if_different"));
    }
  }
  std::set<std::string_view> codes;
  for (const QueryRow& row : findings) {
    if (const FindingWords* words = words_for_code(row.text("code"));
        words != nullptr && codes.insert(words->code).second) {
      text += fmt::format("{}{}: {}\n", codes.size() == 1 ? "\n" : "", words->code, words->sentence);
    }
  }
  return text;
}

/// Adds the column `seen` with each game's version, so that `decide --file` can refuse a game that has changed since.
ResultTable with_versions(Transaction& transaction, const QueryRows& findings) {
  ResultTable table = table_of(findings);
  std::vector<GameId> games(table.rows.size());
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    games[row] = std::stoll("0" + table.text(row, "game_id"));
  }
  const std::map<GameId, std::string> versions = game_versions(transaction, games);
  table.columns.emplace_back("seen");
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    table.rows[row].push_back(versions.contains(games[row]) ? ResultTable::Cell(versions.at(games[row]))
                                                            : ResultTable::Cell());
  }
  return table;
}

int run_review_command(const Arguments& arguments) {
  Filter filter = filter_of(arguments);
  filter.code = arguments.value("code");
  filter.advice = arguments.has("all");
  return show(arguments, [&](Transaction& transaction, OutputFormat format) {
    filter.events = selection_of(arguments, transaction).events;
    const QueryRows findings = open_findings(transaction, filter);
    if (findings.empty()) {
      say(filter.advice || filter.code ? "No finding is open." : "Nothing needs review; --all lists advice too.");
    }
    return format == OutputFormat::table ? as_text(findings) : render(with_versions(transaction, findings), format);
  });
}

}  // namespace

Command review_command() {
  return {.name = "review",
          .summary = "List what waits for a person's decision, by event",
          .example = "walkover review\nwalkover review --all --event 3 --format csv",
          .options = {{"all", "", "List advice too, which holds no game"},
                      {"event", "EVENT", "Only this event's, by id or name", true},
                      {"code", "CODE", "Only findings of this code"},
                      limit_option,
                      format_option,
                      db_option},
          .run = run_review_command};
}

}  // namespace walkover
