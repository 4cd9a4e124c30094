// Plays invented seasons file by file, and compares what is rated at the end with what was played.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <fstream>
#include <map>
#include <set>

#include "input/sha256.hpp"
#include "store/generated/season.hpp"
#include "support/workshop.hpp"

namespace walkover::generated {
namespace {

/// The games of each content that was imported, by its hash.
using RowsByContent = std::map<std::string, std::vector<std::size_t>>;

RowsByContent play(Workshop& workshop, const Season& season) {
  RowsByContent rows;
  for (const Step& step : season.steps) {
    if (!step.moved_from.empty()) {
      std::filesystem::remove(workshop.folder().path() / step.moved_from);
    }
    if (const char* keep = std::getenv("WALKOVER_KEEP")) {
      const auto file = std::filesystem::path(keep) / fmt::format("{:02}", &step - season.steps.data()) / step.path;
      std::filesystem::create_directories(file.parent_path());
      std::ofstream(file) << step.text;
    }
    Sha256 hash;
    hash.add(step.text);
    rows[hash.finish()] = step.rows;
    EXPECT_EQ(workshop.import(step.path, step.text).files_refused, 0U);
  }
  return rows;
}

/// A game of the database.
struct StoredGame {
  /// What its tables' rows are about, or else its records. A misdated record that joins a like game adds no game.
  std::set<std::size_t> truths;
  bool in_table = false;
  std::string rated;
  std::string result;
  std::string records;
};

std::map<std::int64_t, StoredGame> stored_games(const Workshop& workshop, const RowsByContent& rows) {
  std::map<std::int64_t, StoredGame> games;
  Database database = workshop.database().open();
  for (const QueryRow& row : Transaction(database, Access::read).query(R"(
         SELECT game_id, sha256, ordinal, rated, result, regexp_replace(path, '.*/(.*/)', '\1') || ':' || line, plies IS NULL
         FROM walkover.claims JOIN walkover.sources USING (source_id) JOIN walkover.pairings USING (event_id, game_id)
         WHERE NOT superseded ORDER BY plies NULLS FIRST)")) {
    StoredGame& game = games[row.integer(0)];
    game.in_table = game.in_table || row.boolean(6);
    if (game.in_table == row.boolean(6)) {
      game.truths.insert(rows.at(std::string(row.text(1))).at(row.get<std::size_t>(2) - 1));
    }
    game.rated = row.text(3);
    game.result = row.text(4);
    game.records += fmt::format("{} ", row.text(5));
  }
  return games;
}

struct Tally {
  std::size_t undisputed = 0;  ///< Played games of which no source gives another result.
  std::size_t not_rated = 0;   ///< Those of them that are held.
};

void compare_with_truth(const Season& season, const std::map<std::int64_t, StoredGame>& stored, Tally& tally) {
  std::map<std::size_t, std::string> rated;
  std::set<std::size_t> known;
  for (const auto& [id, game] : stored) {
    known.insert(game.truths.begin(), game.truths.end());
    if (game.rated == "hold") {
      continue;
    }
    const std::size_t truth = *game.truths.rbegin();
    EXPECT_EQ(game.truths.size(), 1U) << "two games are taken for one: " << game.records;
    EXPECT_TRUE(truth != no_such_game || game.rated == "no") << "a corrected pairing is rated: " << game.records;
    if (truth != no_such_game && game.rated == "yes") {
      EXPECT_TRUE(!game.in_table || game.result == word(season.games[truth].game.result))
          << "another result: " << game.records;
      EXPECT_TRUE(rated.try_emplace(truth, game.records).second)
          << "rated twice: " << game.records << "and " << rated[truth];
    }
  }
  for (std::size_t place = 0; place < season.games.size(); ++place) {
    EXPECT_TRUE(known.contains(place)) << "game " << place << " is lost";
    if (!season.games[place].disputed && !season.games[place].game.moves.empty()) {
      ++tally.undisputed;
      tally.not_rated += rated.contains(place) ? 0 : 1;
    }
  }
}

/// WALKOVER_SEED is the first seed and WALKOVER_SEEDS their number. WALKOVER_KEEP names a folder for each step's file.
TEST(Seasons, EndWithEachGameRatedOnceOrHeld) {
  const auto setting = [](const char* name, std::uint64_t otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr ? std::stoull(value) : otherwise;
  };
  const std::uint64_t first = setting("WALKOVER_SEED", 1);
  Tally tally;
  for (std::uint64_t seed = first; seed < first + setting("WALKOVER_SEEDS", 8); ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    Dice dice(seed);
    const Season season = invent_season(dice);
    Workshop workshop;
    compare_with_truth(season, stored_games(workshop, play(workshop, season)), tally);
  }
  fmt::print("{} of {} undisputed games are held\n", tally.not_rated, tally.undisputed);
  EXPECT_LE(tally.not_rated * 100, tally.undisputed * 3) << "holding must stay the exception";
}

}  // namespace
}  // namespace walkover::generated
