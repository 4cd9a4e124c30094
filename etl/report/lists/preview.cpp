#include "report/lists/preview.hpp"

#include <fmt/format.h>

#include "input/sha256.hpp"
#include "pipeline/lists/list_games.hpp"
#include "pipeline/run.hpp"
#include "report/suggestions.hpp"
#include "store/lists/list_reports.hpp"
#include "store/lists/lists.hpp"
#include "store/lists/periods.hpp"
#include "store/read/rating_games.hpp"
#include "store/register/members.hpp"

namespace walkover {
namespace {

constexpr std::size_t largest_moves_shown = 10;

void add_held_games(Transaction& transaction, const std::vector<JudgedGame>& games, ListPreview& preview) {
  std::map<std::int64_t, std::int32_t> events;
  std::vector<std::int64_t> ids;
  for (const auto& [game, left_out] : games) {
    if (left_out == LeftOut::held) {
      ids.push_back(game.id);
      events[game.id] = game.event;
    }
  }
  preview.held = static_cast<int>(ids.size());
  for (const QueryRow& row : named_games(transaction, ids)) {
    preview.obstacles.add({"held_game",
                           true,
                           row.integer(0),
                           events.at(row.integer(0)),
                           {},
                           fmt::format("{} - {} {} in {} is on hold ({})", row.text(3), row.text(4), row.text(5),
                                       row.text(1), row.text(6))});
  }
}

void add_doubtful_players(Transaction& transaction, const rating::List& list, const std::vector<std::int32_t>& events,
                          ResultTable& obstacles) {
  const bool has_register = !list_members(transaction, {.limit = 1}).empty();
  std::set<std::string> playing;
  for (const QueryRow& row : players_of_events(transaction, events)) {
    playing.emplace(row.text(0));
    if (has_register && row.is_null(2) && !row.boolean(3)) {
      obstacles.add({"no_member",
                     false,
                     {},
                     {},
                     row.integer(0),
                     fmt::format("'{}' is no member, and {}; see `walkover members unmatched`", row.text(1),
                                 list.members_only ? "their games are left out" : "is rated as a guest")});
    }
  }
  for (const auto& pair : suggest_players(transaction, 0, match::Likeness::shortened).table.rows) {
    if (playing.contains(*pair[0].text) || playing.contains(*pair[2].text)) {
      obstacles.add({"like_names",
                     false,
                     {},
                     {},
                     pair[0],
                     fmt::format("'{}' may be '{}'; if so, run `walkover players merge {} {}`", *pair[1].text,
                                 *pair[3].text, *pair[0].text, *pair[2].text)});
    }
  }
  for (const QueryRow& row :
       far_apart_ratings(transaction, events, weights_of(stored_settings(transaction)).limits().ratings_apart)) {
    obstacles.add(
        {"ratings_differ",
         false,
         {},
         {},
         row.integer(0),
         fmt::format("the sources rate '{}' both {} and {}; if those are two people, use `walkover players split`",
                     row.text(1), row.text(2), row.text(3))});
  }
}

}  // namespace

Report ListPreview::report() const {
  Report report;
  report.add_record("period", period);
  report.add_table("obstacles", "Before publishing", obstacles);
  report.add_table("largest_moves", "Largest moves", largest_moves);
  report.add_table("ratings", "Ratings", ratings);
  return report;
}

ListPreview preview_list(Transaction& transaction, const rating::List& list, rating::Month period) {
  ListPreview preview;
  ListReader reader(transaction, list);
  std::vector<std::int32_t> events = events_in_periods(transaction, list, period, period);
  std::ranges::copy(events_around(transaction, rating::month_date(period - list.months), rating::month_date(period)),
                    std::back_inserter(events));
  sort_unique(events);
  std::vector<JudgedGame> games = reader.read(events);
  std::erase_if(games, [&](const JudgedGame& one) { return one.game.period != period; });
  add_held_games(transaction, games, preview);

  std::map<LeftOut, int> counts;
  events.clear();
  for (const auto& [game, left_out] : games) {
    ++counts[left_out];
    if (left_out == LeftOut::counts || left_out == LeftOut::held || left_out == LeftOut::not_a_member) {
      events.push_back(game.event);
    }
  }
  sort_unique(events);
  for (const QueryRow& row : undated_events(transaction, list)) {
    preview.obstacles.add({"undated_event",
                           false,
                           {},
                           row.integer(0),
                           {},
                           fmt::format("{} has games with no month, or a year far ahead, which count in no period: {}; "
                                       "run `walkover events set {} --from DAY`",
                                       row.text(1), row.text(2), row.text(0))});
  }
  for (const std::string& doubt : reader.players().doubts()) {
    preview.obstacles.add({"doubtful_opening", false, {}, {}, {}, doubt});
  }
  add_doubtful_players(transaction, list, events, preview.obstacles);

  preview.ratings = table_of(period_rows(transaction, list, period, false))
                        .with_columns({"rank", "player_id", "member_id", "name", "rating", "change", "games",
                                       "provisional", "deviation"});
  preview.largest_moves = preview.ratings.with_columns({"player_id", "name", "rating", "change", "games"});
  auto& moves = preview.largest_moves.rows;
  const auto size_of = [](const std::vector<ResultTable::Cell>& row) {
    return std::abs(std::stoi(row[3].text.value_or("0")));
  };
  std::erase_if(moves, [&](const auto& row) { return size_of(row) == 0; });
  std::ranges::stable_sort(moves, std::greater(), size_of);
  moves.resize(std::min(moves.size(), largest_moves_shown));

  std::vector<std::string> left_out;
  for (const auto& [why, count] : counts) {
    if (why != LeftOut::counts && why != LeftOut::held) {
      left_out.push_back(fmt::format("{} {}", count, word(why)));
    }
  }
  preview.period = {{"list", "period", "published", "players", "games", "held", "left_out"},
                    {{list.name, rating::month_text(period), period <= list.last_published, preview.ratings.rows.size(),
                      counts[LeftOut::counts], preview.held,
                      left_out.empty() ? ResultTable::Cell() : fmt::format("{}", fmt::join(left_out, ", "))}}};
  return preview;
}

std::string period_version(Transaction& transaction, const rating::List& list, rating::Month period) {
  return sha256(render(table_of(period_rows(transaction, list, period, false)), OutputFormat::csv) +
                std::to_string(held_in_period(transaction, list, period)));
}

ResultTable list_states(Transaction& transaction) {
  ResultTable table{{"list_id", "list", "system", "last_published", "next", "state"}};
  for (const rating::List& list : load_lists(transaction)) {
    const rating::Month next = list.next_to_publish();
    const int held = held_in_period(transaction, list, next);
    table.add({list.id, list.name, list.system, list.last_published == 0 ? "" : rating::month_text(list.last_published),
               rating::month_text(next),
               next >= rating::month_number(today()) ? "the period has not ended"
               : !is_up_to_date(transaction, list)   ? "to be rated again"
               : held > 0                            ? fmt::format("games on hold: {}", held)
                                                     : "ready to publish"});
  }
  return table;
}

}  // namespace walkover
