#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <set>

#include "store/generated/paperwork.hpp"
#include "support/workshop.hpp"

namespace walkover::generated {
namespace {

struct Score {
  std::size_t pairings = 0;
  Lines wrong;      ///< Stored games that hold claims of two true ones.
  Lines unmatched;  ///< True pairings whose claims are not all in one game.
  Lines forfeits_rated;
  Lines rated_twice;
  Lines events_fused;
};

Score measure(const Workshop& workshop, const std::vector<Tournament>& events, const Paperwork& paperwork) {
  std::map<std::int64_t, std::set<GameKey>> truths_of_game;
  std::map<std::int64_t, std::set<std::size_t>> truths_of_event;
  std::map<GameKey, std::map<std::int64_t, bool>> games_of_truth;
  std::map<GameKey, std::string> places;
  Database database = workshop.database().open();
  Transaction transaction(database, Access::read);
  for (const QueryRow& row : transaction.query(
           "SELECT regexp_replace(s.path, '.*/', ''), c.line, CASE WHEN s.format = 'pgn' THEN 0 ELSE c.round END, "
           "c.game_id, "
           "g.rated = 'yes', c.event_id, s.format = 'pgn' FROM chess.claims c JOIN chess.sources s USING (source_id) "
           "JOIN chess.games g USING (event_id, game_id)")) {
    const GameKey truth = paperwork.claims.at({std::string(row.text(0)), row.get<int>(1), row.get<int>(2)});
    truths_of_game[row.integer(3)].insert(truth);
    games_of_truth[truth][row.integer(3)] = row.boolean(4);
    places[truth] += fmt::format("{}:{} in game {}; ", row.text(0), row.text(1), row.text(3));
    if (!row.boolean(6)) {
      truths_of_event[row.integer(5)].insert(truth.first);
    }
  }
  Score score{.pairings = games_of_truth.size()};
  for (const auto& [game, truths] : truths_of_game) {
    if (truths.size() > 1) {
      score.wrong.push_back(places[*truths.begin()] + "and " + places[*truths.rbegin()]);
    }
  }
  for (const auto& [event, truths] : truths_of_event) {
    if (truths.size() > 1) {
      score.events_fused.push_back(fmt::format("events {}", fmt::join(truths, ", ")));
    }
  }
  for (const auto& [truth, games] : games_of_truth) {
    const auto rated = std::count_if(games.begin(), games.end(), [](const auto& game) { return game.second; });
    const bool unplayed = events[truth.first].games[truth.second].moves.empty();
    for (const auto& [list, applies] :
         {std::pair(&score.unmatched, games.size() > 1), std::pair(&score.rated_twice, rated > 1),
          std::pair(&score.forfeits_rated, unplayed && rated > 0)}) {
      if (applies) {
        list->push_back(places[truth]);
      }
    }
  }
  return score;
}

std::string listed(const Lines& lines) {
  return fmt::format("{}", fmt::join(lines, "\n"));
}

Lines difference(const Lines& a, const Lines& b) {
  const std::multiset<std::string> x(a.begin(), a.end());
  const std::multiset<std::string> y(b.begin(), b.end());
  Lines lines;
  std::set_symmetric_difference(x.begin(), x.end(), y.begin(), y.end(), std::back_inserter(lines));
  return lines;
}

/// WALKOVER_SEED tries other events, and WALKOVER_ONE_ORDER then skips the slow second half.
/// WALKOVER_KEEP names a folder that gets a copy of the files.
TEST(GeneratedEvents, MatchTheTruthInEveryOrder) {
  const char* seed = std::getenv("WALKOVER_SEED");
  Dice dice(seed != nullptr ? std::stoull(seed) : 1);
  const std::vector<Tournament> events = invent_events(dice, 10'500);
  const Paperwork paperwork = write_up(dice, events);
  Workshop at_once;
  std::vector<std::string> paths;
  paths.reserve(paperwork.files.size());
  for (const auto& [name, text] : paperwork.files) {
    paths.push_back(at_once.folder().write(name, text));
  }
  if (const char* keep = std::getenv("WALKOVER_KEEP")) {
    std::filesystem::copy(at_once.folder().path(), keep);
  }
  ASSERT_EQ(at_once.import_paths(paths).files_refused, 0U);

  const Score score = measure(at_once, events, paperwork);
  fmt::print("{} pairings in {} events and {} files: {} matched wrongly, {} unmatched, {} forfeits rated\n",
             score.pairings, events.size(), paths.size(), score.wrong.size(), score.unmatched.size(),
             score.forfeits_rated.size());
  EXPECT_GE(score.pairings, 10'000U);
  EXPECT_EQ(listed(score.wrong), "");
  EXPECT_EQ(listed(score.forfeits_rated), "");
  EXPECT_EQ(listed(score.rated_twice), "");
  EXPECT_EQ(listed(score.events_fused), "");
  EXPECT_LE(score.unmatched.size() * 200, score.pairings) << listed(score.unmatched);

  if (seed != nullptr && std::getenv("WALKOVER_ONE_ORDER") != nullptr) {
    return;
  }
  Workshop on_threads;
  on_threads.import_paths(paths, {.read = {.jobs = 4}});
  for (const char* rows : {"SELECT g FROM walkover.pairings g ORDER BY game_id",
                           "SELECT p FROM walkover.player_names p ORDER BY name_id"}) {
    EXPECT_EQ(listed(difference(on_threads.lines(rows), at_once.lines(rows))), "") << "even the ids are the same";
  }
  // Small batches look their relatives up in the indexes, and large ones scan for them.
  for (const std::size_t largest_batch : {6, 80}) {
    dice.shuffle(paths);
    Workshop in_parts;
    for (auto first = paths.begin(); first != paths.end();) {
      const auto last = first + std::min<std::ptrdiff_t>(1 + dice.below(largest_batch), paths.end() - first);
      in_parts.import_paths({first, last});
      first = last;
    }
    EXPECT_EQ(listed(difference(in_parts.state(), at_once.state())), "") << "in batches of up to " << largest_batch;
  }
}

}  // namespace
}  // namespace walkover::generated
