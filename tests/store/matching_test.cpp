// Doubts, the check against rating a game twice, namesakes, and the weights. Every run of a Workshop also checks that
// the audit finds no game rated twice.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "pipeline/decisions.hpp"
#include "pipeline/rematch.hpp"
#include "pipeline/removal.hpp"
#include "pipeline/rulings.hpp"
#include "store/read/listings.hpp"
#include "store/read/review.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string long_game =
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7 11. Nbd2 "
    "Bb7 "
    "12. Bc2 Re8 13. Nf1 Bf8";

const std::vector<TrfRow> two_rounds = {{"Alder, Ann", "2 w 1 | 3 b 1"},
                                        {"Birch, Ben", "1 b 0 | 4 w 1"},
                                        {"Cedar, Cat", "4 w = | 1 w 0"},
                                        {"Damson, Dev", "3 b = | 2 b 0"}};

std::int64_t rated_count(const Workshop& workshop) {
  return workshop.number("SELECT count(*) FROM chess.games WHERE rated = 'yes'");
}

/// For each item to review, the commands that settle it.
Lines settling_commands(const Workshop& workshop) {
  Database database = workshop.database().open();
  Transaction transaction(database, Access::read);
  Lines commands;
  for (const QueryRow& row : open_findings(transaction, {})) {
    commands.push_back(fmt::format("{} / {} / {}", row.text(13), row.text(14), row.text(15)));
  }
  return commands;
}

/// Weights under which no two events and no two games are ever the same or doubtful.
void turn_matcher_off(Workshop& workshop) {
  Database database = workshop.database().open();
  const std::string never = "{same_from: 1000, different_below: 1000}";
  walkover::Run run(database, {.weights = match::Weights({"off.yaml", fmt::format("event: {0}\ngame: {0}\n", never)})});
  run.commit();
}

TEST(PartialTable, HoldsNoGameThatItLacksWhetherItIsNewOrStored) {
  const std::string page =
      "<html><head><meta content=www.vegachess.com><title>Thornfield Open</title></head><body>"
      "<h3>Summary by Federations</h3><h5>Pairing of round 1</h5><h2>RUR</h2><table>"
      "<tr><td>Bo.<td>White Player<td>Result<td>Black Player<tr><td>1<td>Alder, Ann<td>1 - 0<td>Birch, Ben</table>";
  const std::string games = pgn({{"Alder, Ann", "Birch, Ben"}, {"Cedar, Cat", "Damson, Dev"}});
  for (const bool page_first : {true, false}) {
    Workshop workshop;
    workshop.import(page_first ? "a.html" : "b.pgn", page_first ? page : games);
    workshop.import(page_first ? "b.pgn" : "a.html", page_first ? games : page);
    EXPECT_THAT(workshop.lines("SELECT event_id, round, rated FROM chess.games"), ElementsAre("1|1|yes", "1|1|yes"));
  }
}

TEST(Matching, AMisdatedFileFindsItsTableAmongPlayersWhoHaveMetVeryOften) {
  const std::vector<std::string> names = {"Alder, Ann", "Birch, Ben", "Cedar, Cat", "Damson, Dev"};
  const std::vector<std::array<std::size_t, 2>> round_robin = {{0, 1}, {2, 3}, {2, 0}, {3, 1}, {0, 3}, {1, 2}};
  std::vector<Record> earlier;
  std::vector<Record> misdated;
  std::string results = "Event;Date;Round;White;Black;Result\n";
  for (std::size_t game = 0; game < round_robin.size(); ++game) {
    const auto [white, black] = round_robin[game];
    const std::string round = std::to_string(game / 2 + 1);
    results += fmt::format("Heron Cup;2024-03-0{0};{0};{1};{2};1-0\n", round, names[white], names[black]);
    misdated.push_back({names[white], names[black], "1-0", round, long_game, "Heron Cup", "2025.01.15"});
    misdated.back().moves.resize(long_game.find(fmt::format(" {}. ", game + 3)));
    for (int year = 1950; year < 2020; ++year) {
      earlier.push_back({names[black], names[white], "1/2-1/2", round, "1. d4 d5", fmt::format("Masters {}", year),
                         fmt::format("{}.06.01", year)});
    }
  }
  for (const bool table_first : {true, false}) {
    Workshop workshop;
    workshop.import("earlier.pgn", pgn(earlier));
    workshop.import(table_first ? "cup.csv" : "cup.pgn", table_first ? results : pgn(misdated));
    workshop.import(table_first ? "cup.pgn" : "cup.csv", table_first ? pgn(misdated) : results);
    const std::string rated = "SELECT count(*) FROM chess.games WHERE rated = 'yes' AND event = 'Heron Cup'";
    EXPECT_EQ(workshop.number(rated), 6);
    workshop.run(rematch_all);
    EXPECT_EQ(workshop.number(rated), 6);
  }
}

TEST(Matching, ALongMatchWithoutRoundsOrRightDaysIsNotRatedBesideItsTable) {
  for (const auto& [games, event, date] :
       {std::tuple(90, "Live games", "2026.??.??"), {24, "Bullet Match", "2026.11.20"}}) {
    std::vector<Record> records;
    std::string results = "Event;Date;Round;White;Black;Result\n";
    for (int game = 0; game < games; ++game) {
      Record record{.result = game % 3 == 0 ? "0-1" : "1-0", .round = "?", .event = event, .date = date};
      if (game % 2 == 1) {
        std::swap(record.white, record.black);
      }
      results +=
          fmt::format("Bullet Match;2026-03-06;{};{};{};{}\n", game + 1, record.white, record.black, record.result);
      records.push_back(record);
    }
    // The two have met so often that their names alone lead from one event only to those of the next months.
    std::vector<Record> earlier;
    for (int year = 1950; year < 2020; ++year) {
      earlier.push_back({.event = fmt::format("Masters {}", year), .date = fmt::format("{}.06.01", year)});
    }
    Workshop workshop;
    workshop.import("earlier.pgn", pgn(earlier));
    workshop.import("match.csv", results);
    workshop.import("match.pgn", pgn(records));
    EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.games WHERE rated = 'yes' AND plies IS NOT NULL"),
              std::ssize(earlier))
        << games;
    EXPECT_LE(rated_count(workshop) - std::ssize(earlier), games);
  }
}

TEST(Matching, ABareSurnameIsNotGivenToOneBrotherIfTheOtherHasMetOneOfItsOpponents) {
  Workshop workshop;
  workshop.import("open.csv",
                  "Event;Date;Round;White;Black;Result\n"
                  "Thornfield Open;2026-03-06;1;Alder, Dan;Birch, Ben;1-0\n"
                  "Thornfield Open;2026-03-07;2;Alder, Dan;Cedar, Cat;1-0\n"
                  "Thornfield Open;2026-03-08;3;Alder, Max;Damson, Dev;0-1\n"
                  "Thornfield Open;2026-03-08;3;Birch, Ben;Cedar, Cat;1-0\n");
  std::vector<Record> records = {
      {"Alder", "Birch, Ben"}, {"Alder", "Cedar, Cat"}, {"Alder", "Damson"}, {"Birch, Ben", "Cedar, Cat"}};
  for (Record& record : records) {
    record.round = "?";
    record.date = "2026.??.??";
  }
  workshop.import("games.pgn", pgn(records));
  EXPECT_THAT(workshop.lines("SELECT black FROM chess.games WHERE white = 'Alder, Dan' ORDER BY 1"),
              ElementsAre("Birch, Ben", "Cedar, Cat"));
  EXPECT_LE(rated_count(workshop), 4);
}

TEST(Matching, AMisdatedFileFindsItsTableWhenSurnamesOfSeveralWordsComeLast) {
  const std::vector<std::string> listed = {"De la Fir, Ann", "Birch Rowan, Ben", "Van Cedar, Cat", "Damson, Dev"};
  const std::vector<std::string> written = {"Ann De la Fir", "Ben Birch Rowan", "Cat Van Cedar", "Dev Damson"};
  std::string results = "Event;Date;Round;White;Black;Result\n";
  std::vector<Record> records;
  for (const auto& [white, black] : {std::pair(0U, 1U), {2U, 3U}, {2U, 0U}, {3U, 1U}, {0U, 3U}, {1U, 2U}}) {
    const std::string round = std::to_string(records.size() / 2 + 1);
    results += fmt::format("Heron Cup;2025-03-0{0};{0};{1};{2};1-0\n", round, listed[white], listed[black]);
    records.push_back({written[white], written[black], "1-0", round, "1. d4 d5", "Live games", "2026.01.15"});
  }
  Workshop workshop;
  workshop.import("cup.csv", results);
  workshop.import("cup.pgn", pgn(records));
  EXPECT_EQ(rated_count(workshop), 6);
}

TEST(Matching, AnUndatedRecordOfALaterRoundIsHeldWhileItMayBeATablesGame) {
  for (const auto& [date, rated] : {std::pair("2026.??.??", "hold"), {"2026.03.09", "yes"}}) {
    Workshop workshop;
    workshop.import("open.csv",
                    "Event;Date;Round;White;Black;Result\n"
                    "Thornfield Open;2026-03-06;1;Alder, Ann;Birch, Ben;1-0\n"
                    "Thornfield Open;2026-03-06;1;Cedar, Cat;Damson, Dev;1-0\n");
    workshop.import("games.pgn",
                    pgn({{}, {.white = "Damson, Dev", .black = "Cedar, Cat", .round = "2", .date = date}}));
    EXPECT_THAT(workshop.lines("SELECT rated FROM chess.games WHERE round = 2"), ElementsAre(rated)) << date;
  }
}

TEST(Matching, AnUndatedRecordOfALaterRoundIsHeldIfANameMayBeThatOfATablesPlayer) {
  Workshop workshop;
  workshop.import("open.csv",
                  "Event;Date;Round;White;Black;Result\n"
                  "Thornfield Open;2026-03-06;1;Alder, Ann;Birch, Ben;1-0\n"
                  "Thornfield Open;2026-03-06;1;Cedar, Cat;Damson, Dev;1-0\n");
  workshop.import("games.pgn",
                  pgn({{.date = "2026.??.??"},
                       {.white = "Cedar", .black = "Damson", .result = "0-1", .round = "2", .date = "2026.??.??"}}));
  EXPECT_EQ(rated_count(workshop), 2);
}

TEST(RatedOnce, TheSameCopyIsHeldInEitherOrderWhateverTheWeightsAndReleasedWhenTheFirstGoes) {
  const std::vector<std::string> files = {pgn({{.moves = long_game}}),
                                          pgn({{.moves = long_game, .event = "Other", .date = "2026.11.01"}})};
  for (const std::size_t first : {0, 1}) {
    Workshop workshop;
    turn_matcher_off(workshop);
    workshop.import("a.pgn", files[first]);
    const Summary summary = workshop.import("b.pgn", files[1 - first]);
    EXPECT_THAT(workshop.lines("SELECT event, rated FROM chess.games ORDER BY 1"),
                ElementsAre("Other|hold", "Thornfield Open|yes"));
    EXPECT_THAT(workshop.findings(), ElementsAre("review second_copy"));
    EXPECT_EQ(summary.changes.size(), first);
    EXPECT_THAT(workshop.run(rematch_all).changes, testing::IsEmpty());
    workshop.run([&](walkover::Run& run) { remove_sources(run, {static_cast<std::int32_t>(first + 1)}); });
    EXPECT_THAT(workshop.lines("SELECT event, rated FROM chess.games"), ElementsAre("Other|yes"));
    EXPECT_THAT(workshop.findings(), ElementsAre());
  }
}

TEST(RatedOnce, ACopyIsFoundByIndexByAScanAndInALaterBatchOfALargeLoad) {
  const auto others = [](int first, int count) {
    std::vector<Record> records;
    for (int i = first; i < first + count; ++i) {
      records.push_back({.white = fmt::format("owl{}", i % 211),
                         .black = fmt::format("wren{}", i % 97),
                         .round = "-",
                         .event = "Rated game",
                         .tags = {{"Site", fmt::format("https://example.org/{}", i)}}});
    }
    return pgn(records);
  };
  const std::string first = pgn({{.moves = long_game}}) + others(0, 6'000);
  const std::string copy = pgn({{.moves = long_game, .event = "Other", .date = "2026.11.01"}});
  const std::vector<std::vector<std::string>> ways = {
      {first, copy}, {first, others(6'000, 500) + copy}, {first + others(6'000, 5'000) + copy}};
  for (const std::vector<std::string>& files : ways) {
    Workshop workshop;
    turn_matcher_off(workshop);
    for (const std::string& text : files) {
      workshop.import(fmt::format("{}.pgn", text.size()), text, {.batch_bytes = 1'700'000});
    }
    EXPECT_THAT(workshop.lines("SELECT event, rated FROM chess.games WHERE plies > 4 ORDER BY 1"),
                ElementsAre("Other|hold", "Thornfield Open|yes"));
  }
}

TEST(RatedOnce, ARulingOnTheHeldCopyReleasesItButAnEarlierRulingDoesNot) {
  Workshop workshop;
  turn_matcher_off(workshop);
  const auto rate = [&](GameId game) {
    workshop.run([&](walkover::Run& run) {
      Rulings rulings(run);
      rulings.rule(game, {.rated = Rated::yes}, {"R. Hale", "seen"});
      rulings.apply();
    });
  };
  workshop.import("a.pgn", pgn({{.date = "2026.03.07"}}));
  rate(1);
  workshop.import("b.trf", trf({{"Alder, Ann", "2 w 1"}, {"Birch, Ben", "1 b 0"}}));
  EXPECT_THAT(settling_commands(workshop),
              ElementsAre(HasSubstr("game 2 may be a copy of game 1 / walkover decide 2 --rated no")));
  rate(2);
  EXPECT_EQ(rated_count(workshop), 2);
}

TEST(RatedOnce, TheAuditFindsWhatTheCheckHolds) {
  Workshop workshop;
  turn_matcher_off(workshop);
  workshop.import("a.pgn", pgn({{.moves = long_game}, {"Cedar, Cat", "Damson, Dev"}}));
  workshop.import("b.pgn", pgn({{.round = "5", .moves = long_game, .event = "Other"},
                                {"Cedar, Cat", "Damson, Dev", "1-0", "1", "1. e4 e5", "Other"}}));
  EXPECT_EQ(rated_count(workshop), 2);
  workshop.is_damaged = true;
  workshop.lines("UPDATE walkover.pairings SET rated = 'yes', first_copy_id = NULL");
  EXPECT_EQ(workshop.rated_twice().size(), 2U);
}

TEST(RatedOnce, ARepeatedDrawOtherOpeningsAndOtherStartTimesAreNoCopies) {
  Workshop workshop;
  turn_matcher_off(workshop);
  const auto at = [](const char* time) {
    return Record{"Elm, Eve", "Fir, Fay", "1-0", "?", long_game, "Blitz", "2026.03.06", {{"UTCTime", time}}};
  };
  workshop.import("a.pgn", pgn({{.result = "1/2-1/2", .round = "2", .moves = long_game},
                                {.result = "1/2-1/2", .round = "4", .moves = long_game},
                                {},
                                at("10:00:00")}));
  workshop.import("b.pgn", pgn({{.moves = "1. d4 d5"}, at("11:00:00")}));
  EXPECT_EQ(rated_count(workshop), 6);
}

TEST(RatedOnce, BareSurnamesOnOneDayAreCopiesAndBothAreHeldIfTheirResultsDiffer) {
  for (const auto& [result, rated] : {std::pair("1-0", 1), std::pair("0-1", 0)}) {
    Workshop workshop;
    turn_matcher_off(workshop);
    workshop.import("a.pgn", pgn({{}}));
    workshop.import("b.pgn",
                    pgn({{.white = "Alder", .black = "Birch", .result = result, .round = "?", .event = "Study"}}));
    EXPECT_EQ(rated_count(workshop), rated) << result;
  }
}

TEST(RatedOnce, ABareSurnameOfTwoWordsFitsItsPlayerButNoOtherWithOneOfTheWords) {
  for (const auto& [name, rated] : {std::pair("Fir Larch", 1), {"Larch, Ann", 1}, {"Larch, Max", 2}}) {
    Workshop workshop;
    turn_matcher_off(workshop);
    workshop.import("a.pgn", pgn({{.white = "Fir Larch, Ann"}}));
    workshop.import("b.pgn", pgn({{.white = name, .round = "?", .event = "Study"}}));
    EXPECT_EQ(rated_count(workshop), rated) << name;
  }
}

TEST(RatedOnce, OneGameInCommonIsNoSignBetweenTwoSizeableEvents) {
  const auto list = [](const std::string& event, const std::vector<std::string>& pairs) {
    std::string text = "Event,Date,Round,White,Black,Result\n";
    for (const std::string& pair : pairs) {
      text += fmt::format("{},2026-03-06,1,{},1-0\n", event, pair);
    }
    return text;
  };
  Workshop workshop;
  workshop.import("a.csv",
                  list("Cup", {"Alder,Birch", "Cedar,Damson", "Elm,Fir", "Gorse,Hazel", "Ivy,Juniper", "Larch,Maple"}));
  workshop.import(
      "b.csv", list("Juniors", {"Alder,Birch", "Oak,Pine", "Quince,Rowan", "Sloe,Teak", "Vine,Walnut", "Yew,Zinnia"}));
  EXPECT_EQ(rated_count(workshop), 12);
}

TEST(RatedOnce, ARecordThatItsOwnEventsTableLacksIsACopyHoweverLargeTheTwoEventsAre) {
  const auto list = [](const std::string& event, const std::string& day, const std::vector<std::string>& pairs) {
    std::string text = "Event,Date,Round,White,Black,Result\n";
    for (const std::string& pair : pairs) {
      text += fmt::format("{},{},1,{},1-0\n", event, day, pair);
    }
    return text;
  };
  Workshop workshop;
  workshop.import("a.csv",
                  list("Cup", "2026-03-06",
                       {"Alder,Birch", "Cedar,Damson", "Elm,Fir", "Gorse,Hazel", "Ivy,Juniper", "Larch,Maple"}));
  workshop.import("b.csv", list("Shield", "2025-03-05",
                                {"Alder,Oak", "Birch,Pine", "Quince,Rowan", "Sloe,Teak", "Vine,Walnut", "Yew,Zinnia"}));
  workshop.import("b.pgn",
                  pgn({{.white = "Alder", .black = "Birch", .round = "2", .event = "Shield", .date = "2025.03.06"}}));
  EXPECT_EQ(rated_count(workshop), 12);
  EXPECT_THAT(workshop.findings(), testing::Contains("review second_copy"));
}

TEST(RatedOnce, MergingTwoPlayersHoldsTheirCopies) {
  Workshop workshop;
  turn_matcher_off(workshop);
  workshop.import("a.pgn", pgn({{.moves = long_game}, {.white = "knight77", .moves = long_game, .event = "Other"}}));
  EXPECT_EQ(rated_count(workshop), 2);
  const auto other =
      static_cast<std::int32_t>(workshop.number("SELECT player_id FROM chess.players WHERE name = 'knight77'"));
  const auto own =
      static_cast<std::int32_t>(workshop.number("SELECT player_id FROM chess.players WHERE name = 'Alder, Ann'"));
  workshop.run([&](walkover::Run& run) { merge_players(run, {own, other}); });
  EXPECT_EQ(rated_count(workshop), 1);
}

TEST(RatedOnce, ItAlsoRunsWithoutADatabase) {
  const TemporaryFolder folder;
  walkover::Run run({.weights = match::Weights({"off.yaml", "event: {same_from: 1000, different_below: 1000}"})});
  import_files(run, {{{folder.write("a.pgn", pgn({{.moves = long_game}, {.moves = long_game, .event = "Other"}}))}}});
  ASSERT_EQ(run.summary().notices.size(), 1U);
  EXPECT_EQ(run.summary().notices[0].code, "second_copy");
  EXPECT_EQ(run.summary().outcomes.size(), 2U);
}

TEST(Doubts, TwoEventsAreOneItemWhichAMergeOrASeparationSettles) {
  for (const bool same : {true, false}) {
    Workshop workshop;
    workshop.import("b.trf", trf(two_rounds, {"Club Blitz", "2026/03/10", "2026/03/10"}));
    workshop.import("a.trf", trf(two_rounds, {"Club Blitz", "2026/03/03", "2026/03/03"}));
    EXPECT_THAT(workshop.lines("SELECT event_id, rated, count(*) FROM chess.games GROUP BY 1, 2 ORDER BY 1"),
                ElementsAre("1|hold|4", "2|yes|4"));
    EXPECT_THAT(
        settling_commands(workshop),
        ElementsAre(
            "event 1 may be event 2; games held: 4 / walkover events merge 2 1 / walkover events separate 2 1"));
    const Summary summary = workshop.run([&](walkover::Run& run) {
      same ? void(merge_events(run, {2, 1})) : separate_events(run, {2, 1});
    });
    EXPECT_EQ(summary.events_joined, same ? 1U : 0U);
    EXPECT_EQ(summary.games_joined, same ? 4U : 0U);
    EXPECT_EQ(rated_count(workshop), same ? 4 : 8);
    EXPECT_THAT(workshop.findings(), ElementsAre());
  }
}

TEST(Doubts, TwoPlayersAreOneItemWhichASeparationSettles) {
  Workshop workshop;
  workshop.import("a.pgn", pgn({{}, {.black = "Cedar, Cat", .round = "2"}, {.black = "Elm, Eve", .round = "3"}}));
  workshop.import("b.pgn", pgn({{.white = "knight77"}, {.white = "knight77", .black = "Cedar, Cat", .round = "2"}}));
  EXPECT_EQ(rated_count(workshop), 3);
  EXPECT_THAT(settling_commands(workshop), ElementsAre(HasSubstr("games held: 2 / walkover players merge")));
  const auto id = [&](const std::string& name) {
    return static_cast<std::int32_t>(
        workshop.number("SELECT player_id FROM chess.players WHERE name = '" + name + "'"));
  };
  workshop.run([&](walkover::Run& run) { separate_players(run, {id("Alder, Ann"), id("knight77")}); });
  EXPECT_EQ(rated_count(workshop), 5);
}

TEST(Doubts, TheGamesOfTwoTablesAreNeverMergedBecauseAllTheirNamesSoundAlike) {
  const auto list_of = [](std::string_view event, char vowel) {
    return fmt::format(
        "Event,Date,Round,White,Black,Result\n"
        "{0},2026-03-03,1,T{1}m Alder,D{1}n Birch,1-0\n"
        "{0},2026-03-03,1,J{1}n Cedar,R{1}b Damson,0-1\n"
        "{0},2026-03-03,1,K{1}t Elm,S{1}l Hazel,1-0\n",
        event, vowel);
  };
  for (const auto& [event, finding] :
       {std::pair("West League", "review possible_same_event"), {"East League", "review possible_same_player"}}) {
    Workshop workshop;
    workshop.import("one.csv", list_of("East League", 'i'));
    workshop.import("other.csv", list_of(event, 'o'));
    EXPECT_EQ(workshop.games().size(), 6U) << event;
    EXPECT_EQ(workshop.players().size(), 12U) << event;
    EXPECT_EQ(rated_count(workshop), 3) << event;
    EXPECT_THAT(workshop.findings(), testing::Contains(finding));
  }
}

TEST(Doubts, ALongGameThatOneFileRepeatsUnderAnAccountsNameIsRatedOnce) {
  Workshop workshop;
  workshop.import("games.pgn", pgn({{.moves = long_game}, {.white = "knight77", .moves = long_game}}));
  EXPECT_EQ(rated_count(workshop), 1);
  EXPECT_THAT(workshop.findings(), testing::Contains("review possible_same_player"));
}

TEST(Doubts, OneGameInVeryManyFilesIsRatedOnceWithoutTheMatcher) {
  Workshop workshop;
  const auto file = [&](int number) {
    return workshop.folder().write(
        fmt::format("{}.pgn", number),
        pgn({{.round = "?", .event = fmt::format("Match {}", number), .tags = {{"Annotator", "x"}}}}));
  };
  turn_matcher_off(workshop);
  std::vector<std::string> paths;
  paths.reserve(64);
  for (int number = 0; number < 64; ++number) {
    paths.push_back(file(number));
  }
  workshop.import_paths(paths);
  EXPECT_EQ(rated_count(workshop), 1);
  workshop.import_paths({file(64)});
  EXPECT_EQ(rated_count(workshop), 1);
}

TEST(Namesakes, YearsOfBirthOrFarRatingsOnTheSameDaysKeepTwoPeopleApartInEitherOrder) {
  const auto game = [](const char* place, const char* opponent, const char* rating) {
    return pgn(
        {{.black = opponent, .event = std::string(place) + " Cup", .tags = {{"Site", place}, {"WhiteElo", rating}}}});
  };
  const auto list = [](const char* event, const char* opponent, const char* born) {
    return fmt::format(
        "012 {}\n001    1      {:33} 1500 {:15} {}/01/01  1.0    1     2 w 1\n001    2      {:33} 1500 {:27} 0.0    2  "
        "   1 b 0\n",
        event, "Alder, Ann", "", born, opponent, "");
  };
  for (std::vector<std::string> files :
       {std::vector{game("Ashby", "Birch, Ben", "2105"), game("Oakwell", "Cedar, Cat", "1420")},
        std::vector{list("Veterans", "Birch, Ben", "1961"), list("Juniors", "Cedar, Cat", "2015")}}) {
    for (int turn = 0; turn < 2; ++turn, std::swap(files[0], files[1])) {
      Workshop workshop;
      workshop.import("a.txt", files[0]);
      workshop.import("b.txt", files[1]);
      EXPECT_THAT(workshop.players(), ElementsAre("Alder, Ann", "Alder, Ann", "Birch, Ben", "Cedar, Cat")) << files[0];
    }
  }
}

TEST(Namesakes, ASplitByEventOutlastsACorrectionAndCanBeUndone) {
  Workshop workshop;
  workshop.import("a.pgn", pgn({{.event = "Oakwell Cup", .date = "2025.01.01"}}));
  workshop.import("b.trf", trf(two_rounds));
  const auto in_event = [&](int event) {
    return static_cast<std::int32_t>(workshop.number(
        fmt::format("SELECT white_id FROM chess.games WHERE white = 'Alder, Ann' AND event_id = {}", event)));
  };
  const std::int32_t before = in_event(1);
  workshop.run([&](walkover::Run& run) { split_player_by_event(run, before, {2}); });
  workshop.import("b.trf", trf(two_rounds, {.last_day = "2026/03/16"}));
  EXPECT_EQ(in_event(1), before);
  EXPECT_NE(in_event(2), before);
  workshop.run([&](walkover::Run& run) { split_player(run, in_event(2), {}); });
  EXPECT_EQ(in_event(2), before);
}

TEST(Corrections, ACorrectedNameIdOrYearEndsAsIfOnlyTheLastVersionHadComeAndKeepsTheIds) {
  std::vector<TrfRow> renamed = two_rounds;
  renamed[1] = {"Yew, Yan", "1 b 0 | 4 w 1", 990000001};
  std::vector<TrfRow> other_id = renamed;
  other_id[1].fide_id = 990000002;
  const std::vector<std::string> versions = {trf(two_rounds), trf(renamed), trf(other_id),
                                             trf(other_id, {.first_day = "2027/03/06", .last_day = "2027/03/15"})};
  Workshop workshop;
  Lines ids;
  for (const std::string& version : versions) {
    workshop.import("table.trf", version);
    Workshop alone;
    alone.import("table.trf", version);
    EXPECT_EQ(workshop.state(), alone.state());
    const Lines now = workshop.lines("SELECT event_id, game_id FROM chess.games ORDER BY 2");
    EXPECT_EQ(now, ids = ids.empty() ? now : ids);
  }
}

TEST(Corrections, AMergeOfEventsOutlastsANewVersionOfTheirTable) {
  Workshop workshop;
  workshop.import("a.trf", trf(two_rounds));
  workshop.import("b.pgn", pgn({{"Elm, Eve", "Fir, Fay", "1-0", "9", "1. c4 c5", "Oakwell Cup"}}));
  workshop.run([](walkover::Run& run) { merge_events(run, {1, 2}); });
  workshop.import("a.trf", trf(two_rounds, {.last_day = "2026/03/16"}));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.events"), 1);
}

TEST(Reasons, ASecondCopyOfAFileLeavesTheStoredClaimsAsTheyAre) {
  // Which record is compared with which depends on the files' hashes, so both orders are tried.
  const std::array<std::string, 2> files = {pgn({{}}), "% A copy.\n" + pgn({{}})};
  for (const std::size_t first : {0U, 1U}) {
    Workshop workshop;
    workshop.import("first.pgn", files[first]);
    workshop.import("second.pgn", files[1 - first]);
    EXPECT_THAT(workshop.lines("SELECT source_id FROM walkover.claims WHERE score IS NOT NULL"), ElementsAre("2"));
  }
}

TEST(Reasons, EachMatchIsStoredWithItsLevelsWeightsAndTotal) {
  Workshop workshop;
  workshop.import("a.trf", trf(two_rounds));
  workshop.import("a.pgn", pgn({{.white = "Alder,A"}}));
  EXPECT_THAT(
      workshop.lines("SELECT score, weights FROM walkover.claims WHERE score IS NOT NULL"),
      ElementsAre("17|event same +4; players same +4; round same +5; colours same +2; result same +1; played same +1"));
  EXPECT_THAT(workshop.lines("SELECT outcome, score, weights FROM walkover.player_links"),
              ElementsAre("same|13|name compatible +8; games one +5"));
  EXPECT_THAT(workshop.lines("SELECT outcome, score, weights FROM walkover.event_links"),
              ElementsAre("same|16|name same +6; dates overlap +4; players most +2; games one +4"));
}

TEST(Weights, AFileStaysInForceAndAMistakeInItIsNamedWithItsLine) {
  Workshop workshop;
  workshop.import("a.trf", trf(two_rounds));
  workshop.import("a.pgn", pgn({{}}));
  turn_matcher_off(workshop);
  workshop.run(rematch_all);
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.events"), 2);
  EXPECT_THAT(workshop.lines("SELECT matching FROM chess.runs ORDER BY run_id"),
              ElementsAre("", "", "off.yaml", "off.yaml"));
  const auto fault = [](const char* text) { return failure_of([&] { match::Weights({"own.yaml", text}); }); };
  EXPECT_THAT(fault("game:\n  round: {sane: 3}\n"),
              HasSubstr("own.yaml:2: 'sane' is not known here; did you mean 'same'?"));
  EXPECT_THAT(fault("limits: {near_days: 0}\n"), HasSubstr("give a whole number from 1"));
  EXPECT_THAT(fault("event: {same_from: -9}\n"), HasSubstr("different_below is above same_from"));
}

TEST(Matching, ARecordWithNoRoundThatAListLacksOnOneOfItsDaysIsHeld) {
  Workshop workshop;
  workshop.import("a.csv",
                  "Event;Date;Round;White;Black;Result\nThornfield Open;2026-03-06;1;Alder, Ann;Birch, Ben;1-0\n"
                  "Thornfield Open;2026-03-07;2;Birch, Ben;Cedar, Cat;1-0\n");
  workshop.import("a.pgn", pgn({{.round = "?"},
                                {.black = "Cedar, Cat", .round = "?", .date = "2026.03.07"},
                                {.white = "Cedar, Cat", .black = "Alder, Ann", .round = "?", .date = "2026.03.08"}}));
  EXPECT_THAT(workshop.lines("SELECT played_on, rated FROM chess.games WHERE round IS NULL ORDER BY 1"),
              ElementsAre("2026-03-07|hold", "2026-03-08|yes"));
}

TEST(Matching, ARecordWithNoRoundThatAListLacksIsHeldIfItHasNoDayOrTheListLooksFinished) {
  for (const auto& [rounds, date, rated] :
       {std::tuple(2, "2026.03.20", "yes"), {2, "2026.??.??", "hold"}, {3, "2026.03.20", "hold"}}) {
    std::string list = "Event;Date;Round;White;Black;Result\n";
    for (int round = 1; round <= rounds; ++round) {
      list += fmt::format("Thornfield Open;2026-03-0{};{};Alder, Ann;{};1-0\n", round + 5, round,
                          std::array{"Birch, Ben", "Cedar, Cat", "Damson, Dev"}.at(round - 1));
    }
    Workshop workshop;
    workshop.import("a.csv", list);
    workshop.import("a.pgn", pgn({{}, {.white = "Birch, Ben", .black = "Cedar, Cat", .round = "?", .date = date}}));
    EXPECT_THAT(workshop.lines("SELECT rated FROM chess.games WHERE round IS NULL"), ElementsAre(rated))
        << rounds << ' ' << date;
  }
}

TEST(Matching, ACutCopyUnderAnotherNameAndAVagueDateIsFoundByItsOpening) {
  const std::string start = long_game.substr(0, long_game.find("10. d4"));
  Workshop workshop;
  workshop.import("a.pgn", pgn({{.moves = long_game}}));
  workshop.import("b.pgn", pgn({{.moves = start, .event = "Collected games", .date = "2026.??.??"}}));
  EXPECT_EQ(rated_count(workshop), 1);
  workshop.import("c.pgn", pgn({{.round = "5",
                                 .moves = "1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3 O-O 6. Nf3 h6 7. Bh4 b6",
                                 .event = "Larkmoor Cup",
                                 .date = "2026.??.??"}}));
  EXPECT_EQ(rated_count(workshop), 2);
}

/// Three matches of six games in two rounds. Each digit is White's half points in one game.
struct Matches {
  std::string event;
  std::string points;

  template <typename Visit>
  void for_each_game(Visit visit) const {
    const std::string players[][2] = {
        {"Alder, Ann", "Birch, Ben"}, {"Cedar, Cat", "Damson, Dev"}, {"Alder, Ann", "Cedar, Cat"}};
    for (std::size_t game = 0; game < points.size(); ++game) {
      const std::string result = points[game] == '2' ? "1-0" : points[game] == '1' ? "1/2-1/2" : "0-1";
      visit(game < 12 ? "1" : "2", players[game / 6][game % 2], players[game / 6][1 - game % 2], result);
    }
  }

  std::string list() const {
    std::string text = "Event;Date;Round;White;Black;Result\n";
    for_each_game(
        [&](const char* round, const std::string& white, const std::string& black, const std::string& result) {
          text += event + ";2026-03-06;" + round + ";" + white + ";" + black + ";" + result + "\n";
        });
    return text;
  }

  std::string records(const std::string& date) const {
    std::string text;
    for_each_game(
        [&](const char* /*round*/, const std::string& white, const std::string& black, const std::string& result) {
          text += pgn({{white, black, result, "?", "", event, date}});
        });
    return text;
  }
};

TEST(Matching, TwoListsOfMatchesOfTheSamePlayersOnOneDayAreNeverOneIfTheScoresDiffer) {
  Workshop workshop;
  workshop.import("a.csv", Matches{"Thornfield Blitz", "201202102210120021"}.list());
  workshop.import("b.csv", Matches{"Thornfield Bullet", "022110202012201200"}.list());
  EXPECT_THAT(workshop.lines("SELECT count(*) FROM chess.games GROUP BY event_id"), ElementsAre("18", "18"));
  workshop.run([](walkover::Run& run) { separate_events(run, {1, 2}); });
  EXPECT_EQ(rated_count(workshop), 36);
}

TEST(Matching, AMisdatedCopyOfMatchesUnderAnotherNameIsNotRatedAgain) {
  Workshop workshop;
  workshop.import("a.csv", Matches{"Thornfield Blitz", "201202102210120021"}.list());
  workshop.import("a.pgn", Matches{"Live games", "201202102210120020"}.records("2027.01.01"));
  EXPECT_LE(rated_count(workshop), 18);
}

TEST(Matching, TwoTablesAreNotJoinedByANameThatOnlyTheirRecordsShare) {
  Workshop workshop;
  for (const auto& [event, day, black] :
       {std::tuple("Thornfield Open", "06", "Birch, Ben"), {"Oakwell Cup", "08", "Cedar, Cat"}}) {
    const std::string date = std::string("2026.03.") + day;
    workshop.import(std::string(event) + ".csv", std::string("Event;Date;Round;White;Black;Result\n") + event + ";" +
                                                     date + (day[1] == '6' ? ";1;" : ";2;") + "Alder, Ann;" + black +
                                                     ";1-0\n");
    workshop.import(std::string(event) + ".pgn",
                    pgn({{.black = black, .round = "?", .event = "Live games", .date = date}}));
  }
  EXPECT_THAT(workshop.lines("SELECT event, rated FROM chess.games ORDER BY 1"),
              ElementsAre("Oakwell Cup|yes", "Thornfield Open|yes"));
}

/// Eight games of two players that all have one round, as in an online match. They differ only in their ninth move.
std::vector<Record> blitz_match(const std::string& event, const std::string& date, const std::string& round) {
  const std::string opening = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. ";
  const std::pair<const char*, const char*> games[] = {{"h3", "1-0"},  {"d4", "0-1"}, {"d3", "1/2-1/2"},
                                                       {"a4", "1-0"},  {"a3", "0-1"}, {"g3", "1/2-1/2"},
                                                       {"Bc2", "1-0"}, {"Qe2", "1-0"}};
  std::vector<Record> records;
  for (const auto& [move, result] : games) {
    Record& record = records.emplace_back(
        Record{.result = result, .round = round, .moves = opening + move, .event = event, .date = date});
    if (records.size() % 2 == 0) {
      std::swap(record.white, record.black);
    }
  }
  return records;
}

TEST(Matching, GamesOfAMatchThatOpenAlikeAreNeverOneGame) {
  Workshop workshop;
  workshop.import("match.pgn", pgn(blitz_match("Speed Match", "2026.03.06", "1")));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.games"), 8);
}

TEST(Matching, AMatchThatGoesTheSameWayGameForGameMayBeACopyWhateverItsNameRoundAndDay) {
  Workshop workshop;
  std::string list = "Event;Date;Round;White;Black;Result\n";
  for (const Record& game : blitz_match("", "", "")) {
    list += "Speed Match;2026-03-06;1;" + game.white + ';' + game.black + ';' + game.result + '\n';
  }
  workshop.import("match.csv", list);
  workshop.import("live.pgn", pgn(blitz_match("Live games", "2026.10.15", "2")));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.games WHERE rated = 'yes' AND plies > 0"), 0);
  EXPECT_THAT(workshop.findings(), testing::Contains("review possible_same_event"));
}

}  // namespace
}  // namespace walkover
