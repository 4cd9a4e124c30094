#include <fmt/format.h>
#include <gmock/gmock.h>

#include <fstream>

#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string table =
    trf({{"Alder, Ann", "2 w + | 3 b 1"}, {"Birch, Ben", "1 b - | 0 - U"}, {"Cedar, Cat", "0 - H | 1 w 0"}});
const std::string two_games =
    pgn({{.moves = "1. e4"}, {.white = "Cedar,C", .black = "Alder,A", .result = "0-1", .round = "2"}});

std::string counts(const Summary& summary) {
  return fmt::format("{} new, {} merged, {} unchanged, {} rejected", summary.new_records, summary.merged_records,
                     summary.unchanged_records, summary.rejected_records);
}

/// Games of a server: no rounds, and an address each.
std::string online_games(int first, int count) {
  std::vector<Record> records;
  for (int i = first; i < first + count; ++i) {
    records.push_back({fmt::format("owl{}", i % 211),
                       fmt::format("wren{}", i % 97),
                       "1-0",
                       "-",
                       "1. e4 e5",
                       "Rated game",
                       fmt::format("2026.03.{:02}", i % 28 + 1),
                       {{"Site", fmt::format("https://example.org/{}", i)}}});
  }
  return pgn(records);
}

constexpr std::string_view keys_and_indexes =
    "SELECT indexdef FROM pg_indexes WHERE schemaname = 'walkover' UNION ALL "
    "SELECT conname || convalidated || pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = "
    "'walkover'::regnamespace ORDER BY 1";

TEST(Import, APgnAndItsTableAreOneSetOfGamesInEitherOrder) {
  Workshop one;
  EXPECT_EQ(counts(one.import("a.pgn", two_games)), "2 new, 0 merged, 0 unchanged, 0 rejected");
  const Lines ids = one.lines("SELECT game_id FROM chess.games ORDER BY round");
  const Summary second = one.import("a.trf", table);
  EXPECT_EQ(counts(second), "2 new, 4 merged, 0 unchanged, 0 rejected");
  ASSERT_EQ(second.changes.size(), 1U);
  EXPECT_EQ(describe(second.changes[0].before), "1-0, play unknown, on hold, suspected_forfeit");
  EXPECT_THAT(one.games(),
              ElementsAre("1|Alder, Ann|Birch, Ben|+/-|f|no|forfeit", "2|Cedar, Cat|Alder, Ann|0-1|t|yes|unspecified"));
  EXPECT_EQ(one.lines("SELECT game_id FROM chess.games ORDER BY round"), ids);
  EXPECT_THAT(one.players(), ElementsAre("Alder, Ann", "Birch, Ben", "Cedar, Cat"));

  Workshop other;
  other.import("a.trf", table);
  other.import("a.pgn", two_games);
  EXPECT_EQ(other.state(), one.state());
}

TEST(Import, TheSameContentAgainChangesNothingUnderAnyName) {
  Workshop workshop;
  workshop.import("a.pgn", two_games);
  const std::string rows =
      "SELECT xmin, game_id FROM walkover.pairings UNION ALL SELECT xmin, source_id FROM walkover.sources";
  const Lines before = workshop.lines(rows);
  EXPECT_EQ(counts(workshop.import("a.pgn", two_games)), "0 new, 0 merged, 2 unchanged, 0 rejected");
  EXPECT_EQ(counts(workshop.import("copy.pgn", two_games)), "0 new, 0 merged, 2 unchanged, 0 rejected");
  EXPECT_EQ(workshop.lines(rows), before);
}

TEST(Import, AGameSentTwiceIsOneGameWithItsLongerMoves) {
  Workshop workshop;
  workshop.import("live.pgn", pgn({{.result = "*", .moves = "1. e4 e5"}}));
  workshop.import("final.pgn", pgn({{}, {}}));
  EXPECT_THAT(workshop.lines("SELECT result, moves FROM chess.games"), ElementsAre("1-0|e4 e5 Nf3 Nc6"));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.claims"), 3);
}

TEST(Import, TheSameMovesBetweenOtherPlayersOrInAnotherRoundAreOtherGames) {
  Workshop workshop;
  workshop.import("a.pgn", pgn({{},
                                {.round = "2"},
                                {.white = "Cedar, Cat", .black = "Damson, Dev"},
                                {.result = "+/-", .round = "?", .moves = ""},
                                {.result = "+/-", .round = "?", .moves = ""}}));
  EXPECT_EQ(workshop.games().size(), 5U);
}

TEST(Import, AForfeitAndAGameOnAnotherDayThatShareARoundAreBothHeld) {
  Workshop workshop;
  workshop.import("a.pgn", pgn({{.moves = "", .date = "2026.03.04"}}), {.event = "Cup"});
  workshop.import("b.pgn", pgn({{}}), {.event = "Cup"});
  EXPECT_THAT(workshop.lines("SELECT rated FROM chess.games ORDER BY played_on"), ElementsAre("hold", "hold"));
  EXPECT_THAT(workshop.findings(), testing::Contains("review possible_duplicate"));
}

TEST(Import, TagsAndAnnotationsAreKeptAndTextStaysText) {
  Workshop workshop;
  workshop.import("a.pgn", pgn({{.white = "O'Alder'); DROP TABLE x; --",
                                 .moves = "1. e4 $1 {best} (1. d4) e5",
                                 .tags = {{"Annotator", "Hale \\\\ R."}}}}));
  EXPECT_THAT(workshop.lines("SELECT player, raw, moves FROM chess.claims"),
              ElementsAre("O'Alder'); DROP TABLE x; --|1. e4 $1 {best} (1. d4) e5 1-0|e4 e5"));
  EXPECT_THAT(workshop.lines("SELECT name, value FROM chess.tags"), ElementsAre("Annotator|Hale \\ R."));
}

TEST(Import, ABadRecordOrFileIsKeptAsARejectAndTheRestLoads) {
  Workshop workshop;
  const Summary summary =
      workshop.import_paths({workshop.folder().write("a.pgn", pgn({{.white = std::string(3000, 'x')}, {}})),
                             workshop.folder().write("b.txt", "Dear arbiter,\nsee you on Friday.\n")});
  EXPECT_EQ(counts(summary), "1 new, 0 merged, 0 unchanged, 1 rejected");
  EXPECT_EQ(summary.files_refused, 1U);
  EXPECT_THAT(workshop.lines("SELECT right(path, 5), length(bytes) > 3000 FROM chess.rejects ORDER BY 1"),
              ElementsAre("a.pgn|t", "b.txt|"));
  EXPECT_EQ(workshop.number("SELECT records FROM chess.sources"), 2);
}

TEST(Import, NothingIsKeptFromARunThatFails) {
  Workshop workshop;
  const std::string path = workshop.folder().write("a.pgn", online_games(0, 6'000));
  const Lines keys = workshop.lines(keys_and_indexes);
  EXPECT_EQ(failure_of([&] {
              workshop.run([&](auto& run) {
                import_files(run, {{{path}}});
                throw Failure("stopped");
              });
            }),
            "stopped");
  EXPECT_THAT(workshop.state(), ElementsAre());
  EXPECT_EQ(workshop.lines(keys_and_indexes), keys);
}

TEST(Import, ALargeLoadLeavesEveryKeyAndIndexStanding) {
  Workshop workshop;
  const Lines keys = workshop.lines(keys_and_indexes);
  workshop.import("a.pgn", online_games(0, 6'000));
  EXPECT_EQ(counts(workshop.import("b.pgn", online_games(3'000, 6'000))),
            "3000 new, 3000 merged, 0 unchanged, 0 rejected");
  EXPECT_EQ(workshop.lines(keys_and_indexes), keys);
}

TEST(Import, ALargeLoadRevisesStoredGamesInPublishedTables) {
  if (on_citus()) {
    GTEST_SKIP() << "no keys are taken off there";
  }
  for (const char* tables : {"ALL TABLES", "TABLE walkover.pairings, walkover.claims"}) {
    Workshop workshop;
    workshop.import("games.pgn", two_games);
    workshop.lines(fmt::format("CREATE PUBLICATION everything FOR {}", tables));
    workshop.import_paths(
        {workshop.folder().write("table.trf", table), workshop.folder().write("a.pgn", online_games(0, 6'000))});
    EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.games WHERE result = '+/-'"), 1) << tables;
    EXPECT_EQ(workshop.lines(keys_and_indexes), Workshop().lines(keys_and_indexes));
  }
}

TEST(Import, ALargeLoadGoesOnBesideAReader) {
  if (on_citus()) {
    GTEST_SKIP() << "a commit waits for readers there";
  }
  Workshop workshop;
  Database database = workshop.database().open();
  Transaction reader(database, Access::read);
  EXPECT_EQ(reader.value<int>("SELECT count(*) FROM chess.games"), 0);
  workshop.import("a.pgn", online_games(0, 6'000));
  EXPECT_EQ(reader.value<int>("SELECT count(*) FROM chess.games"), 0);
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.games"), 6'000);
}

TEST(Import, BatchesAndThreadsDoNotChangeTheResult) {
  const std::string text = online_games(0, 22'000) + online_games(0, 2'000) + two_games;
  Workshop whole;
  whole.import("a.pgn", text);
  Workshop in_batches;
  const Summary summary = in_batches.import("a.pgn", text, {.read = {.jobs = 3}, .batch_bytes = 1'400'000});
  EXPECT_EQ(counts(summary), "22002 new, 2000 merged, 0 unchanged, 0 rejected");
  EXPECT_EQ(in_batches.state(), whole.state());
  EXPECT_EQ(in_batches.lines(keys_and_indexes), Workshop().lines(keys_and_indexes));
  EXPECT_THAT(in_batches.lines("SELECT records FROM chess.sources"), ElementsAre("24002"));
}

TEST(Import, ACheckInSeveralBatchesSaysSoOnce) {
  const TemporaryFolder folder;
  const std::string path = folder.write("a.pgn", online_games(0, 22'000));
  const auto notices = [&](const ImportOptions& options) {
    walkover::Run run({});
    import_files(run, {{{path}, options}});
    return std::ranges::count(run.summary().notices, "checked_in_parts", &Notice::code);
  };
  EXPECT_EQ(notices({}), 0);
  EXPECT_EQ(notices({.batch_bytes = 1'400'000}), 1);
}

TEST(Import, AFileSavedWhileItIsReadIsRefusedOrLeftForAJobsNextRun) {
  Workshop workshop;
  for (const bool unattended : {false, true}) {
    const std::string path = workshop.folder().write("a.pgn", online_games(0, 60'000));
    const Watcher saving{.progress = [&](auto&&...) { std::ofstream(path, std::ios::app) << '\n'; }};
    const Summary summary = workshop.run([&](walkover::Run& run) {
      import_files(run, {{{path}, {.read = {.jobs = 1}, .unattended = unattended}}}, saving);
    });
    ASSERT_EQ(summary.notices.size(), 1U);
    EXPECT_EQ(summary.notices[0].code, unattended ? "unfinished_file" : "file_changed");
    EXPECT_EQ(summary.files_refused, unattended ? 0U : 1U);
    EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.games"), 0);
  }
}

TEST(Import, APoolIsMatchedAPairAtATimeUntilItGetsARound) {
  Workshop workshop;
  workshop.import("a.pgn", online_games(0, 21'000));
  EXPECT_THAT(workshop.lines("SELECT roundless FROM walkover.events"), ElementsAre("t"));
  EXPECT_EQ(counts(workshop.import("b.pgn", online_games(20'990, 30))), "20 new, 10 merged, 0 unchanged, 0 rejected");
  workshop.import("c.pgn", pgn({{.event = "Rated game"}}));
  EXPECT_THAT(workshop.lines("SELECT roundless, (SELECT count(*) FROM chess.games) FROM walkover.events"),
              ElementsAre("f|21021"));
}

TEST(Import, AFewWinsWithoutMovesAreNoFileOfResults) {
  std::vector<Record> records;
  for (const char* round : {"1", "2", "3", "4"}) {
    records.push_back({.round = round, .moves = ""});
  }
  Workshop few;
  few.import("a.pgn", pgn(records));
  EXPECT_THAT(few.lines("SELECT DISTINCT reason FROM chess.games"), ElementsAre("suspected_forfeit"));
  records.push_back({.round = "5", .moves = ""});
  Workshop many;
  many.import("a.pgn", pgn(records));
  EXPECT_THAT(many.lines("SELECT DISTINCT rated FROM chess.games"), ElementsAre("yes"));
  EXPECT_THAT(many.findings(), ElementsAre("advice results_only"));
}

TEST(Import, WhateverColumnOrNameTellsOfAForfeitItIsNotRated) {
  Workshop workshop;
  workshop.import(
      "a.csv",
      "Round,White,Black,Result,Forfeit,Played,Rated,Reason\n"
      "1,Alder,Birch,1-0,no,yes,yes,\n2,Alder,Birch,1-0,yes,,no,\n3,Alder,Birch,0-1,,No,,\n4,Alder,Birch,1-0,,,no,\n"
      "5,Alder,Birch,1-0,perhaps,,,\n6,Alder,Birch,1-0,,,,ill\n7,Alder,Birch,1-0,,,,missed the ferry\n"
      "8,Alder,Default,1-0,,,,\n9,w/o,Birch,0-1,,,,\n");
  workshop.import("a.pgn", pgn({{"Cedar", "Vacant", "1-0", "10", "", "Cup"}}));
  EXPECT_THAT(workshop.lines("SELECT result, rated FROM chess.games ORDER BY round"),
              ElementsAre("1-0|yes", "+/-|no", "-/+|no", "1-0|no", "1-0|hold", "1-0|hold", "1-0|hold"));
  EXPECT_THAT(workshop.lines("SELECT player, status FROM chess.player_rounds WHERE round > 7 ORDER BY round"),
              ElementsAre("Alder|forfeit_win", "Birch|forfeit_win", "Cedar|forfeit_win"));
  EXPECT_THAT(workshop.players(), ElementsAre("Alder", "Birch", "Cedar"));
}

TEST(Import, OtherRulesApplyToWhatIsStoredAndThenStay) {
  Workshop workshop;
  workshop.import("a.pgn", two_games);
  const std::string rules = workshop.folder().write(
      "club.yaml",
      "extends: fide\ngames:\n- id: win-without-play\n"
      "  then: {result: as_forfeit, played: no, rated: no, reason: forfeit}\n  finding: none\n");
  EXPECT_EQ(workshop.run([](auto&) {}, rules).changes.size(), 1U);
  std::filesystem::remove(rules);
  workshop.import("b.pgn", pgn({{.round = "3", .moves = "1. d4"}}));
  EXPECT_THAT(workshop.lines("SELECT result FROM chess.games ORDER BY round"), ElementsAre("+/-", "0-1", "+/-"));
  EXPECT_THAT(workshop.findings(), ElementsAre());
  EXPECT_THAT(workshop.lines("SELECT verdict_before FROM chess.changes"),
              ElementsAre(HasSubstr("suspected_forfeit [win-without-play]")));
}

}  // namespace
}  // namespace walkover
