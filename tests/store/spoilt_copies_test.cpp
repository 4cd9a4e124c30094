// A list of results beside a PGN copy that has several faults at once. The list may be one table, a table for each
// round, or PGN without moves. Each case is imported in both orders, since a stored copy is searched for differently.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "support/files.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using Files = std::map<std::string, std::string>;

const std::vector<std::string> cup_players = {"Alder, Ann", "Birch, Ben", "Cedar, Cat", "Damson, Dev", "Elm, Eve",
                                              "Fir, Fay",   "Gorse, Gus", "Hazel, Hal", "Larch, Lee",  "Maple, Max"};

/// Results with no pattern, one letter a game: White wins, Black wins or a draw.
std::string result_of_game(std::size_t game) {
  constexpr std::string_view results = "wdbbwddwbwwbdbdwdbbwwdwbddbwbwdwwbdbbdwdbwdbw";
  const char result = results[game % results.size()];
  return result == 'w' ? "1-0" : result == 'b' ? "0-1" : "1/2-1/2";
}

/// A round robin of ten players, with a round on each day from 1 March. It has no moves.
std::vector<Record> cup_games() {
  const std::size_t last = cup_players.size() - 1;
  std::vector<Record> games;
  for (std::size_t round = 0; round < last; ++round) {
    for (std::size_t board = 0; board * 2 < last; ++board) {
      games.push_back({cup_players[(round + board) % last],
                       cup_players[board == 0 ? last : (round + last - board) % last], result_of_game(games.size()),
                       std::to_string(round + 1), "", "Heron Cup", fmt::format("2026.03.{:02}", round + 1)});
    }
  }
  return games;
}

/// A match of Alder and Birch on one day, with a round for each game. It has no moves.
std::vector<Record> match_games(std::size_t count) {
  std::vector<Record> games;
  games.reserve(count);
  for (std::size_t game = 0; game < count; ++game) {
    games.push_back({cup_players[game % 2], cup_players[1 - game % 2], result_of_game(game), std::to_string(game + 1),
                     "", "Heron Match", "2026.03.01"});
  }
  return games;
}

Files as_tables(const std::vector<Record>& games, bool by_round) {
  Files files;
  for (const Record& game : games) {
    const auto file = files.try_emplace(fmt::format("list{}.csv", by_round ? game.round : ""),
                                        "Event;Date;Round;White;Black;Result\n");
    file.first->second +=
        fmt::format("{};{};{};{};{};{}\n", game.event, game.date, game.round, game.white, game.black, game.result);
  }
  return files;
}

std::vector<Files> in_every_form(const std::vector<Record>& games) {
  return {as_tables(games, false), as_tables(games, true), {{"list.pgn", pgn(games)}}};
}

/// Every `step`th game, with moves and the day of an export in the next January.
std::vector<Record> exported(const std::vector<Record>& games, std::size_t step) {
  std::vector<Record> copies;
  for (std::size_t game = 0; game < games.size(); game += step) {
    copies.push_back(games[game]);
    copies.back().date = "2027.01.15";
    copies.back().moves = fmt::format("1. {}3 {}6", "abcdefgh"[game % 8], "abcdefgh"[game / 8 % 8]);
  }
  return copies;
}

void add_one_to_rounds(std::vector<Record>& games) {
  for (Record& game : games) {
    game.round = std::to_string(std::stoi(game.round) + 1);
  }
}

/// The number of rated games once the lists and the copies are imported, if it is the same in both orders.
std::optional<std::int64_t> rated_of(const Files& lists, const std::vector<Record>& copies) {
  std::set<std::int64_t> counts;
  for (const bool lists_first : {true, false}) {
    Workshop workshop;
    for (const bool of_lists : {lists_first, !lists_first}) {
      std::vector<std::string> paths;
      for (const auto& [name, text] : of_lists ? lists : Files{{"copy.pgn", pgn(copies)}}) {
        paths.push_back(workshop.folder().write(name, text));
      }
      workshop.import_paths(paths);
    }
    counts.insert(workshop.number("SELECT count(*) FROM chess.games WHERE rated = 'yes'"));
  }
  return counts.size() == 1 ? std::optional(*counts.begin()) : std::nullopt;
}

TEST(SpoiltCopies, OneGameOfEachRoundUnderAnotherNameAndDayIsNotRatedAgain) {
  std::vector<Record> copies = exported(cup_games(), 6);
  std::ranges::for_each(copies, [](Record& game) { game.event = "Live games"; });
  for (const Files& lists : in_every_form(cup_games())) {
    EXPECT_EQ(rated_of(lists, copies), 45) << lists.begin()->first;
  }
}

TEST(SpoiltCopies, TwoGamesWithTheEventsNameButNoRoundAndAnotherDayAreNotRatedAgain) {
  std::vector<Record> copies = exported(cup_games(), 30);
  std::ranges::for_each(copies, [](Record& game) { game.round = "?"; });
  EXPECT_EQ(rated_of(as_tables(cup_games(), false), copies), 45);
}

TEST(SpoiltCopies, NextYearsGamesUnderTheSameNameAreRated) {
  std::vector<Record> next_year = exported(cup_games(), 4);
  for (std::size_t game = 0; game < next_year.size(); ++game) {
    next_year[game].result = result_of_game(game + 7);
    next_year[game].round = std::to_string(game / 2 + 3);
    if (game % 2 == 0) {
      std::swap(next_year[game].white, next_year[game].black);
    }
  }
  EXPECT_EQ(rated_of(as_tables(cup_games(), false), next_year), 45 + 12);
}

TEST(SpoiltCopies, ACopyThatCountsItsRoundsFromTwoChangesNoRoundOfTablesOfSingleRounds) {
  // The last table has only one game, which is too little to show a shift by itself.
  std::vector<Record> games = cup_games();
  games.resize(41);
  std::vector<Record> copies = exported(games, 1);
  add_one_to_rounds(copies);
  std::ranges::for_each(copies, [](Record& game) { game.date = "2026.03.01"; });
  Workshop workshop;
  workshop.import("copy.pgn", pgn(copies));
  for (const auto& [name, text] : as_tables(games, true)) {
    workshop.import(name, text);
  }
  EXPECT_THAT(
      workshop.lines("SELECT count(*), count(plies), min(round), max(round) FROM chess.games WHERE rated = 'yes'"),
      testing::ElementsAre("41|41|1|9"));
}

TEST(SpoiltCopies, TwoTablesThatEachCountFromRoundOneShareAFileThatCountsOn) {
  std::vector<Record> games = exported(cup_games(), 1);
  games.resize(25);
  std::array<std::vector<Record>, 2> halves;
  for (Record& game : games) {
    const int round = std::stoi(game.round);
    game.event = "Heron Cup 2026";
    game.date = fmt::format("2026.{:02}.{:02}", round <= 3 ? 3 : 4, (round - 1) % 3 * 10 + 5);
    halves.at(round <= 3 ? 0 : 1).emplace_back(game).round = std::to_string((round - 1) % 3 + 1);
  }
  const Files lists = {{"march.csv", as_tables(halves[0], false).at("list.csv")},
                       {"april.csv", as_tables(halves[1], false).at("list.csv")}};
  EXPECT_EQ(rated_of(lists, games), 25);
  std::ranges::for_each(games, [](Record& game) { game.moves.clear(); });
  EXPECT_EQ(rated_of(lists, games), 25);
}

TEST(SpoiltCopies, ScatteredGamesOfALongMatchAreFoundByTheirShiftedRounds) {
  std::vector<Record> copies = exported(match_games(88), 3);
  add_one_to_rounds(copies);
  std::ranges::for_each(copies, [](Record& game) { game.event = "Live games"; });
  EXPECT_EQ(rated_of(as_tables(match_games(88), false), copies), 88);
}

TEST(SpoiltCopies, AMatchThatLacksSomeGamesIsFoundByTheOrderOfItsResults) {
  std::vector<Record> copies = exported(match_games(24), 1);
  copies.erase(copies.begin() + 12, copies.begin() + 14);
  copies.erase(copies.begin() + 2);
  for (Record& game : copies) {
    game.event = "Live games";
    game.round = "?";
  }
  const auto rated = rated_of(as_tables(match_games(24), false), copies);
  EXPECT_THAT(rated, testing::Optional(testing::Le(24)));
}

TEST(SpoiltCopies, TwoPgnFilesThatNumberOneDaysRoundsDifferentlyAreNotRatedTwice) {
  std::vector<Record> games = cup_games();
  games.resize(5);
  std::vector<Record> copies = exported(games, 3);
  add_one_to_rounds(copies);
  std::ranges::for_each(copies, [](Record& game) { game.date = "2026.03.01"; });
  EXPECT_EQ(rated_of({{"list.pgn", pgn(games)}}, copies), 5);
}

TEST(SpoiltCopies, ARecordWithNoRoundAndALaterDayMayBeAGameThatAnotherPgnFileHasInARound) {
  std::vector<Record> copies = exported(cup_games(), 30);
  for (Record& game : copies) {
    game.round = "?";
    game.date = "2026.03.11";
  }
  EXPECT_EQ(rated_of({{"list.pgn", pgn(cup_games())}}, copies), 45);
}

TEST(SpoiltCopies, ALaterRoundOnAnEarlierDayIsHeldWhileItMayBeATablesGame) {
  std::vector<Record> games = cup_games();
  games.resize(10);
  Record copy = exported(games, 1)[5];
  copy.round = "3";
  copy.date = "2026.03.01";
  EXPECT_EQ(rated_of(as_tables(games, false), {copy}), 10);
}

TEST(SpoiltCopies, AFileThatFitsTwoEventsEquallyWellIsHeldWhole) {
  std::vector<Record> games = cup_games();
  std::ranges::for_each(games, [](Record& game) { game.event = "Heron Cup 2"; });
  Files lists = as_tables(games, false);
  Record long_game = games[0];
  long_game.moves =
      "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 "
      "10. d4 Nbd7 11. Nbd2 Bb7 12. Bc2 Re8 13. Nf1 Bf8";
  lists["one.pgn"] = pgn({long_game});

  // Two misdated files have that long game too. One has the games of a player, and the other three games of its round.
  long_game.date = "2027.03.10";
  std::vector<Record> of_player = {long_game};
  std::ranges::copy_if(exported(games, 1), std::back_inserter(of_player),
                       [&](const Record& game) { return game.black == long_game.black && game.round != "1"; });
  of_player.resize(6);
  for (Record& game : of_player) {
    game.event = "Live games";
    game.date = long_game.date;
  }
  lists["player.pgn"] = pgn(of_player);
  std::vector<Record> of_round = {long_game, exported(games, 1)[1], exported(games, 1)[2]};
  for (Record& game : of_round) {
    game.round = "?";
    game.date = long_game.date;
  }
  EXPECT_EQ(rated_of(lists, of_round), 45);
}

TEST(Matching, TheRegularsOfALadderAreNotHeldForRepeatingOldOutcomes) {
  // In six months, each two of four players have had every result with both colours.
  std::vector<Record> ladder;
  for (std::size_t one = 0; one < 4; ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      for (std::size_t month = 0; month < 6; ++month) {
        ladder.push_back({cup_players[month % 2 == 0 ? one : other], cup_players[month % 2 == 0 ? other : one],
                          std::array{"1-0", "0-1", "1/2-1/2"}.at(month % 3), "", "", "Ladder",
                          fmt::format("2026.{:02}.03", month + 1)});
      }
    }
  }
  std::vector<Record> evening;
  for (std::size_t other = 1; other < 4; ++other) {
    evening.push_back({cup_players[0], cup_players[other], "1-0", "?", "1. e4 e5", "Friendly", "2026.07.07"});
  }
  EXPECT_EQ(rated_of(as_tables(ladder, false), evening), 39);
}

TEST(ListsInPgn, TheGamesOfAMatchInOneRoundAreNeverOneGame) {
  std::vector<Record> games = match_games(6);
  std::ranges::for_each(games, [](Record& game) { game.round = "1"; });
  Workshop workshop;
  workshop.import("match.pgn", pgn(games));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.games"), 6);
}

TEST(ListsInPgn, ARapidAndABlitzWithOneNameAndOneDrawLoseNoGame) {
  std::vector<Record> rapid = cup_games();
  std::vector<Record> blitz = cup_games();
  for (std::size_t game = 0; game < rapid.size(); ++game) {
    rapid[game].date = blitz[game].date = "2026.03.01";
    blitz[game].result = result_of_game(game + 7);
  }
  Workshop workshop;
  workshop.import("rapid.pgn", pgn(rapid));
  workshop.import("blitz.pgn", pgn(blitz));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.games"), 90);
}

TEST(Matching, TwoGamesOfAShortMatchThatOpenAlikeAreTwoGames) {
  const std::string opening = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O ";
  Workshop workshop;
  workshop.import("match.pgn", pgn({{.moves = opening + "9. h3 Nb8"},
                                    {.white = "Birch, Ben", .black = "Alder, Ann"},
                                    {.moves = opening + "9. d4 Bg4"}}));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.games"), 3);
}

}  // namespace
}  // namespace walkover
