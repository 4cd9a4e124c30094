#include <fmt/format.h>
#include <gmock/gmock.h>

#include "input/yaml.hpp"
#include "model/player.hpp"
#include "store/read/invariants.hpp"
#include "support/checked_in.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Schema, EveryTableViewTableColumnAndPublicColumnHasAComment) {
  if (on_citus()) {
    GTEST_SKIP() << "the catalogue has the shards too";
  }
  EXPECT_THAT(Workshop().lines(R"(
    SELECT relname FROM pg_class WHERE relnamespace IN ('walkover'::regnamespace, 'chess'::regnamespace)
      AND relkind IN ('r', 'v') AND obj_description(oid) IS NULL
    UNION ALL
    SELECT relname || '.' || attname FROM pg_class c JOIN pg_attribute ON attrelid = c.oid
    WHERE (relnamespace, relkind) IN (('walkover'::regnamespace, 'r'), ('chess'::regnamespace, 'v'))
      AND attnum > 0 AND NOT attisdropped AND col_description(c.oid, attnum) IS NULL)"),
              ElementsAre());
}

/// What would stop Citus from running schema/citus.sql. Its functions are stood in for by ones that take notes.
Lines obstacles_to_citus(const std::string& change) {
  const Workshop workshop;
  workshop.lines(R"(
    CREATE TABLE placed (place serial, rel regclass PRIMARY KEY, attnum smallint);
    CREATE FUNCTION create_reference_table(rel regclass) RETURNS void LANGUAGE sql AS 'INSERT INTO placed (rel) SELECT $1';
    CREATE FUNCTION create_distributed_function(regprocedure) RETURNS void LANGUAGE sql AS '';
    CREATE FUNCTION create_distributed_table(rel regclass, name text, colocate_with text = '') RETURNS void LANGUAGE sql
      AS 'INSERT INTO placed (rel, attnum) SELECT $1, attnum FROM pg_attribute WHERE attrelid = $1 AND attname = $2';)" +
                 read_config_file(WALKOVER_ROOT "/schema/citus.sql") + change);
  return workshop.lines(R"(
    SELECT 'not placed', relname FROM pg_class
    WHERE relnamespace = 'walkover'::regnamespace AND relkind = 'r' AND oid NOT IN (SELECT rel FROM placed)
    UNION ALL
    SELECT 'unique across shards', indexrelid::regclass::name FROM pg_index JOIN placed ON rel = indrelid
    WHERE (indisunique OR indisexclusion) AND attnum <> ALL (indkey)
    UNION ALL
    SELECT 'refers across shards', conname FROM pg_constraint, placed own, placed other
    WHERE (own.rel, other.rel) = (conrelid, confrelid) AND other.attnum IS NOT NULL
      AND conkey[array_position(confkey, other.attnum)] IS DISTINCT FROM coalesce(own.attnum, 0)
    UNION ALL
    SELECT 'refers to a table placed later', conname FROM pg_constraint, placed own, placed other
    WHERE (own.rel, other.rel) = (conrelid, confrelid) AND other.place > own.place
    UNION ALL
    SELECT 'trigger', tgname FROM pg_trigger WHERE NOT tgisinternal ORDER BY 1)");
}

TEST(Schema, EveryKeyAllowsCitusToDistributeItByEvent) {
  if (on_citus()) {
    GTEST_SKIP() << "the tables are distributed already";
  }
  EXPECT_THAT(obstacles_to_citus(""), ElementsAre());
  EXPECT_THAT(obstacles_to_citus("CREATE UNIQUE INDEX lone ON walkover.pairings (game_id); "
                                 "ALTER TABLE walkover.rulings ADD CONSTRAINT far FOREIGN KEY (game_id) "
                                 "REFERENCES walkover.pairings (game_id); CREATE TABLE walkover.extra ()"),
              ElementsAre("not placed|extra", "refers across shards|far", "unique across shards|walkover.lone"));
}

TEST(Schema, ItsEnumsHaveTheModelsWords) {
  const Workshop workshop;
  // Where the model's first word means "not known", the schema has NULL.
  const auto expect = [&](std::string_view type, Words words) {
    EXPECT_EQ(workshop.lines(fmt::format("SELECT unnest(enum_range(NULL::walkover.{}))", type)),
              Lines(words.begin(), words.end()));
  };
  expect("result", words_of(Result{}));
  expect("rated", words_of(Rated{}));
  expect("reason", words_of(Reason{}));
  expect("status", words_of(Status{}));
  expect("severity", words_of(Severity{}));
  expect("matched_by", words_of(MatchedBy{}));
  expect("cause", words_of(Cause{}).subspan(1));
  expect("mark", words_of(Mark{}).subspan(1));
  expect("ending", words_of(Ending{}).subspan(1));
  expect("points", words_of(Points{}).subspan(1));
  expect("replay", words_of(Replay{}).subspan(1));
  expect("final_position", words_of(FinalPosition{}).subspan(1));
  expect("variant", words_of(Variant{}).subspan(1));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.reasons"), words_of(Reason{}).size());
}

TEST(Schema, ItsCheckAndVerifyAllowTheSameVerdictsAsTheModel) {
  Workshop workshop;
  workshop.import("a.pgn", pgn({{}}));
  Database database = workshop.database().open();
  Transaction transaction(database);
  for (std::size_t i = 0; i < words_of(Result{}).size() * words_of(Reason{}).size() * 9; ++i) {
    const Verdict verdict{.result = static_cast<Result>(i / 9 % 10),
                          .played = static_cast<Played>(i % 3),
                          .rated = static_cast<Rated>(i / 3 % 3),
                          .reason = static_cast<Reason>(i / 90)};
    const std::string_view played = verdict.played == Played::unknown ? "NULL"
                                    : verdict.played == Played::yes   ? "true"
                                                                      : "false";
    const std::string refusal = failure_of([&] {
      transaction.attempt(
          fmt::format("UPDATE walkover.pairings SET (result, played, rated, reason) = ('{}', {}, '{}', '{}')",
                      word(verdict.result), played, word(verdict.rated), word(verdict.reason)));
    });
    const bool refused = refusal.find("check constraint") != std::string::npos;
    EXPECT_TRUE(refused || verdict.rated != Rated::yes || verdict.played == Played::yes) << describe(verdict);
    EXPECT_EQ(refused || !transaction.query(inconsistent_verdicts).empty(), !contradiction(verdict).empty())
        << describe(verdict);
  }
}

TEST(Schema, TheViewsGiveEachResultItsPointsAndItsNearestPgnToken) {
  Workshop workshop;
  std::vector<Record> records;
  for (const char* result : {"1-0", "0-1", "1/2-1/2", "+/-", "-/+", "-/-", "0-0", "1/2-0", "0-1/2", "*"}) {
    const bool forfeit = is_forfeit(*from_word<Result>(result));
    records.push_back(
        {.result = result, .round = std::to_string(records.size() + 1), .moves = forfeit ? "" : "1. e4 e5"});
  }
  workshop.import("a.pgn", pgn(records));
  EXPECT_THAT(
      workshop.lines(
          "SELECT result, white_points, black_points, pgn_result, plies, moves FROM chess.games ORDER BY round"),
      ElementsAre("1-0|1|0|1-0|2|e4 e5", "0-1|0|1|0-1|2|e4 e5", "1/2-1/2|0.5|0.5|1/2-1/2|2|e4 e5", "+/-|1|0|1-0|0|",
                  "-/+|0|1|0-1|0|", "-/-|0|0|*|0|", "0-0|0|0|*|2|e4 e5", "1/2-0|0.5|0|1-0|2|e4 e5",
                  "0-1/2|0|0.5|0-1|2|e4 e5", "*|||*|2|e4 e5"));
  EXPECT_THAT(workshop.lines("SELECT round, colour, points, status FROM chess.player_rounds WHERE player = 'Birch, "
                             "Ben' AND round IN (2, 4, 5, 6, 10) ORDER BY 1"),
              ElementsAre("2|black|1|played", "4|black|0|forfeit_loss", "5|black|1|forfeit_win",
                          "6|black|0|forfeit_loss", "10|black||played"));
}

TEST(Schema, AClaimHidesAForfeitOnlyByAPlainWinOrDraw) {
  const auto hidden = [](const Record& record) {
    Workshop workshop;
    workshop.import("a.trf", trf({{"Alder, Ann", "2 w +"}, {"Birch, Ben", "1 b -"}}));
    workshop.import("a.pgn", pgn({record}));
    EXPECT_THAT(workshop.lines("SELECT result FROM chess.games"), ElementsAre("+/-"));
    return workshop.lines("SELECT white_points FROM chess.audit_claims WHERE hides_forfeit");
  };
  EXPECT_THAT(hidden({.moves = "1. e4"}), ElementsAre("1"));
  EXPECT_THAT(hidden({.moves = "1. e4", .tags = {{"Termination", "time forfeit"}}}), ElementsAre());
  EXPECT_THAT(hidden({.result = "*", .moves = ""}), ElementsAre());
}

TEST(Schema, TheCheckedInFileIsWhatTheMigrationsMake) {
  if (on_citus()) {
    GTEST_SKIP() << "the catalogue has the shards too";
  }
  const std::string made =
      fmt::format("{}\n", fmt::join(Workshop().lines(read_config_file(WALKOVER_ROOT "/schema/describe.sql")), "\n"));
  EXPECT_THAT(made, HasSubstr("view chess.games"));
  expect_checked_in("schema/schema.txt", made);
}

}  // namespace
}  // namespace walkover
