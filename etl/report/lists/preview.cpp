#include "report/lists/preview.hpp"

#include <fmt/format.h>

#include "input/sha256.hpp"
#include "pipeline/lists/rate_list.hpp"
#include "report/lists/obstacles.hpp"
#include "store/decisions/rulings.hpp"
#include "store/lists/lists.hpp"
#include "store/lists/periods.hpp"
#include "store/read/rating_games.hpp"

namespace walkover {
namespace {

constexpr std::size_t largest_moves_shown = 10;

}  // namespace

Report ListPreview::report() const {
  Report report;
  report.add_record("period", period);
  report.add_table("obstacles", "Before publishing", obstacles);
  report.add_table("largest_moves", "Largest moves", largest_moves);
  report.add_table("ratings", "Ratings", ratings);
  return report;
}

ListPreview preview_list(Transaction& transaction, const rating::List& list, rating::Month first,
                         rating::Month period) {
  ListPreview preview;
  ListReader reader(transaction, list);
  std::vector<std::int32_t> events = events_in_periods(transaction, list, first, period);
  std::ranges::copy(events_around(transaction, rating::month_date(first - list.months), rating::month_date(period)),
                    std::back_inserter(events));
  sort_unique(events);
  std::vector<JudgedGame> games = reader.read(events);
  std::erase_if(games, [&](const JudgedGame& one) { return one.game.period < first || one.game.period > period; });

  std::map<LeftOut, int> counts;
  events.clear();
  for (const JudgedGame& one : games) {
    ++counts[one.left_out];
    if (one.left_out == LeftOut::counts || one.left_out == LeftOut::held || one.left_out == LeftOut::not_a_member) {
      events.push_back(one.game.event);
    }
  }
  sort_unique(events);
  Obstacles obstacles(transaction, list, preview.obstacles);
  preview.held = obstacles.add_held_games(games);
  obstacles.add_games_without_period();
  obstacles.add_left_out(
      games, events_around(transaction, rating::month_date(first - list.months + 1), rating::month_date(period)));
  for (rating::Month each = first; each <= period; each += list.months) {
    obstacles.add_uncounted(reader, games, each);
  }
  obstacles.add_open_findings(events);
  obstacles.add_doubtful_players(events, reader.players().doubts());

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

}  // namespace walkover
