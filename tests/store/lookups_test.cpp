// What concerns one game, player or event must not cost more as the database grows.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "pipeline/explain.hpp"
#include "store/queries.hpp"
#include "store/read/audit.hpp"
#include "store/read/exported_games.hpp"
#include "store/read/listings.hpp"
#include "support/files.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

constexpr int game_count = 20'000;

/// Matches of two games, each between players of its own.
std::string matches() {
  std::vector<Record> records;
  records.reserve(game_count);
  for (int i = 0; i < game_count; ++i) {
    records.push_back({.white = fmt::format("owl{}", i / 2),
                       .black = fmt::format("wren{}", i / 2),
                       .round = std::to_string(i % 2 + 1),
                       .event = fmt::format("Match {}", i / 2)});
  }
  return pgn(records);
}

/// How many rows of all our tables the server reads for it.
std::int64_t rows_read(const Workshop& workshop, const std::function<void(Transaction&)>& look) {
  Database database = workshop.database().open();
  Transaction transaction(database, Access::read);
  transaction.execute("SET LOCAL max_parallel_workers_per_gather = 0");  // Their rows would not be counted.
  look(transaction);
  return transaction.value<std::int64_t>(
      "SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0)) FROM pg_stat_xact_user_tables");
}

TEST(Lookups, ReadFewRows) {
  if (on_citus()) {
    GTEST_SKIP() << "the rows are read on the workers";
  }
  Workshop workshop;
  workshop.import("matches.pgn", matches());
  const auto sql = [](const char* text) { return [=](Transaction& reader) { reader.query(text); }; };
  const auto exported = [](const Selection& selection) {
    return [=](Transaction& reader) { for_each_game(reader, selection, GameScope::all, [](const ExportedGame&) {}); };
  };
  const std::map<std::string, std::function<void(Transaction&)>> lookups = {
      {"explain", [](Transaction& reader) { explain(reader, 500); }},
      {"players show", [](Transaction& reader) { run_query(reader, "player_rounds", 500, std::nullopt); }},
      {"events show", [](Transaction& reader) { run_query(reader, "event_headings", 500); }},
      {"crosstable", [](Transaction& reader) { run_audit(reader, "crosstable", {{.events = {500}}}); }},
      {"an event's kinds",
       sql("SELECT kind, category, count(*) FROM chess.audit_pairings WHERE event_id = 500 GROUP BY 1, 2")},
      {"export --player", exported({.players = {500}})},
      {"export --event", exported({.events = {500}})},
      {"a player's rounds", sql("SELECT * FROM chess.player_rounds JOIN chess.games USING (event_id, game_id) "
                                "WHERE player_id = 500")},
      {"a player's games", sql("SELECT * FROM chess.games WHERE white_id = 500 OR black_id = 500")},
      {"an event's games", sql("SELECT * FROM chess.games WHERE event_id = 500")}};
  for (const auto& [name, look] : lookups) {
    EXPECT_LT(rows_read(workshop, look), 200) << name;
  }
  EXPECT_GE(rows_read(workshop, exported({})), game_count);
}

}  // namespace
}  // namespace walkover
