#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/run_walkover.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class HouseRules : public testing::Test {
 protected:
  std::string command(std::vector<std::string> words) const {
    words.insert(words.end(), {"--db", workshop.database().url("walkover")});
    const Finished finished = run_walkover(words);
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
  }

  void follow_the_example() {
    workshop.run([](auto&) {}, WALKOVER_ROOT "/config/rules/club.yaml");
  }

  /// Follows FIDE's rules, but leaves the games unrated that fit `when`.
  void leave_unrated(const std::string& when) {
    const std::string rule = "{id: mine, says: Not rated., when: {" + when + "}, then: {rated: no}}";
    workshop.run([](auto&) {}, workshop.folder().write("mine.yaml", "extends: fide\nchecks: " + rule));
  }

  Lines unrated() const { return workshop.lines("SELECT white FROM chess.games WHERE rated = 'no' ORDER BY 1"); }

  Lines games_with(const std::string& code) const {
    return workshop.lines("SELECT round, white FROM chess.games JOIN chess.findings USING (game_id) WHERE code = '" +
                          code + "' ORDER BY 1, 2");
  }

  Workshop workshop;
};

/// A legal game of so many plies, in which the knights go out and back.
std::string knight_moves(std::size_t plies) {
  const std::string_view moves[] = {"Nf3 ", "Nf6 ", "Ng1 ", "Ng8 "};
  std::string text;
  for (std::size_t ply = 0; ply < plies; ++ply) {
    text += moves[ply % std::size(moves)];
  }
  return text;
}

TEST_F(HouseRules, AShortDrawIsNotRatedAndExplainSaysWhy) {
  follow_the_example();
  workshop.import("games.pgn", pgn({{"Alder", "Birch", "1/2-1/2", "1", knight_moves(58)},
                                    {"Cedar", "Damson", "1/2-1/2", "1", knight_moves(59)},
                                    {"Elm", "Fir", "1-0", "1", knight_moves(6)}}));
  workshop.import("other.trf", trf({{"Gorse", "2 w ="}, {"Hazel", "1 b ="}}, {.event = "Larch Cup"}));
  EXPECT_THAT(unrated(), ElementsAre("Alder"));
  const auto explained = [&](const std::string& white) {
    return command({"explain", workshop.lines("SELECT game_id FROM chess.games WHERE white = '" + white + "'").at(0)});
  };
  EXPECT_THAT(explained("Alder"),
              AllOf(HasSubstr("short-draw"), ContainsRegex("rounds_left +0"), ContainsRegex("date +2026-03-06"),
                    ContainsRegex("event_name +Thornfield Open"), ContainsRegex("team +unknown")));
  EXPECT_THAT(explained("Gorse"),
              AllOf(Not(HasSubstr("short-draw")), ContainsRegex("plies +unknown"), ContainsRegex("date +2026-03-15")));
}

TEST_F(HouseRules, TheLastRoundMovesWhenAFileAddsOneAndBackWhenItGoes) {
  const std::string first = pgn({{"Alder", "Birch", "+/-", "1", ""}, {"Cedar", "Damson", "1-0", "1", "1. d4 d5"}});
  const std::string second = pgn({{"Damson", "Alder", "-/+", "2", "", "Thornfield Open", "2026.03.07"},
                                  {"Birch", "Cedar", "1-0", "2", "1. c4 c5", "Thornfield Open", "2026.03.07"}});
  follow_the_example();
  workshop.import("1.pgn", first);
  EXPECT_THAT(games_with("last_round_forfeit"), ElementsAre("1|Alder"));
  workshop.import("2.pgn", second);
  EXPECT_THAT(games_with("last_round_forfeit"), ElementsAre("2|Damson"));

  Workshop reversed;
  reversed.import("2.pgn", second);
  reversed.import("1.pgn", first);
  reversed.run([](auto&) {}, "club");
  EXPECT_EQ(reversed.state(), workshop.state());

  command({"sources", "remove", workshop.lines("SELECT max(source_id) FROM chess.sources").at(0)});
  EXPECT_THAT(games_with("last_round_forfeit"), ElementsAre("1|Alder"));
}

TEST_F(HouseRules, ThePlannedRoundsOutrankThoseThatWerePlayed) {
  const std::vector<TrfRow> rows = {{"Alder", "2 w 1 | 3 b +"}, {"Birch", "1 b 0 | 0 - H"}, {"Cedar", "0 - H | 1 w -"}};
  const auto byes = [&] {
    return workshop.lines("SELECT round, points FROM chess.player_rounds WHERE game_id IS NULL ORDER BY 1");
  };
  follow_the_example();
  workshop.import("open.trf", trf(rows, {.more = "XXR 3\n"}));
  EXPECT_THAT(games_with("last_round_forfeit"), ElementsAre());
  EXPECT_THAT(byes(), ElementsAre("1|0.5", ContainsRegex(R"(2\|0(\.0)?$)")));
  workshop.import("open.trf", trf(rows, {.more = "XXR 2\n"}));
  EXPECT_THAT(games_with("last_round_forfeit"), ElementsAre("2|Cedar"));
}

TEST_F(HouseRules, FollowWhatIsSetForAnEvent) {
  follow_the_example();
  workshop.import("games.pgn", pgn({{.event = "Thornfield Cup"}}));
  const std::string event = workshop.lines("SELECT event_id FROM chess.events").at(0);
  const auto unrated_after = [&](std::vector<std::string> options) {
    options.insert(options.begin(), {"events", "set", event});
    command(options);
    return unrated().size();
  };
  EXPECT_EQ(unrated_after({"--name", "Thornfield Junior Cup", "--kind", "blitz"}), 0U);
  EXPECT_EQ(unrated_after({"--from", "2026-09-05", "--to", "2026-09-06"}), 1U);
  EXPECT_THAT(command({"explain", workshop.lines("SELECT game_id FROM chess.games").at(0)}),
              AllOf(HasSubstr("junior-blitz"), ContainsRegex("date +2026-09-06")));
  EXPECT_EQ(unrated_after({"--kind", "rapid"}), 0U);
  EXPECT_EQ(unrated_after({"--kind", "blitz"}), 1U);
  EXPECT_EQ(unrated_after({"--name", "Thornfield Cup"}), 0U);
}

TEST_F(HouseRules, AskForEitherPlayersTeam) {
  follow_the_example();
  workshop.import("league.csv",
                  "Event,Date,Round,Board,White,White Team,Black,Black Team,Result\n"
                  "Fen League,2026-03-03,1,1,Alder,Oakwell,Birch,Thornfield B,+/-\n"
                  "Fen League,2026-03-03,1,2,Cedar,Thornfield B,Damson,Oakwell,1-0\n"
                  "Fen League,2026-03-03,1,3,Elm,Oakwell,Fir,Thornfield B,+/-\n"
                  "Fen League,2026-03-03,1,1,Gorse,Mossgate,Hazel,Old Thornfield,+/-\n");
  EXPECT_THAT(games_with("top_board_default"), ElementsAre("1|Alder"));
}

TEST_F(HouseRules, ReachEveryGameOfAnEventThatIsLoadedInPart) {
  leave_unrated("date: {at_least: 2026-03-08}");
  command({"reconcile", "--matching", workshop.folder().write("weights.yaml", "limits: {roundless_games: 3}")});
  const auto on = [](const std::string& day, const std::string& white, const std::string& black,
                     const std::string& moves) {
    return Record{white, black, "1-0", "?", moves, "Thornfield Ladder", day};
  };
  workshop.import("1.pgn",
                  pgn({on("2026.03.06", "Alder", "Birch", "1. e4 e5"), on("2026.03.06", "Cedar", "Damson", "1. d4 d5"),
                       on("2026.03.??", "Elm", "Fir", "1. c4 c5"), on("2026.03.06", "Birch", "Elm", "1. f4 f5")}));
  EXPECT_THAT(unrated(), ElementsAre());
  workshop.import(
      "2.pgn", pgn({on("2026.04.02", "Damson", "Alder", "1. b3 b6"), on("2026.04.02", "Birch", "Cedar", "1. g3 g6")}));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.events"), 1);
  EXPECT_THAT(unrated(), ElementsAre("Birch", "Damson", "Elm"));
}

class AwardedPoint : public HouseRules {
 protected:
  void import_card_and_record(const std::string& rules) {
    workshop.run([](auto&) {}, rules);
    workshop.import("card.csv",
                    "Event,Date,White,Black,Result,Reason\nThornfield Open,2026-03-06,Alder,Birch,0-1,ineligible\n");
    workshop.import("games.pgn", pgn({{.white = "Alder", .black = "Birch"}}));
  }

  Lines verdict() const { return workshop.lines("SELECT result, rating_result, rated FROM chess.games"); }
};

TEST_F(AwardedPoint, IsRatedWithTheBoardsResultOnceARulingReleasesIt) {
  import_card_and_record("fide");
  command({"decide", workshop.lines("SELECT game_id FROM chess.games").at(0), "--rated", "yes", "--why",
           "the league's rule"});
  EXPECT_THAT(verdict(), ElementsAre("0-1|1-0|yes"));
}

TEST_F(AwardedPoint, StaysAsItIsWhenItsOwnExportIsImported) {
  import_card_and_record("ecf");
  workshop.import("export.pgn", command({"export"}));
  EXPECT_THAT(verdict(), ElementsAre("0-1|1-0|yes"));
}

}  // namespace
}  // namespace walkover
