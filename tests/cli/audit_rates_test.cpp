#include <gmock/gmock.h>

#include "cli/audit_sample.hpp"
#include "support/lists.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;

class AuditRates : public testing::Test {
 protected:
  AuditRates() { desk.import_open(); }

  /// Five games of another event: played, forfeited by its tag, suspected, unfinished, and mated by the loser.
  void import_cup() {
    const auto game = [](const char* round, const char* result, const char* moves) {
      return Record{"Hazel, Hal", "Ivy, Ida",
                    result,       round,
                    moves,        "Winter Cup",
                    "2025.12.??", {{"TimeControl", "900+10"}, {"WhiteTeam", "Oaks"}, {"BlackTeam", "Pines"}}};
    };
    std::vector<Record> games = {game("1", "1-0", "1. e4 e5"), game("2", "1-0", ""), game("3", "1-0", "1. d4"),
                                 game("4", "*", "1. c4 c5"), game("5", "1-0", "1. f3 e5 2. g4 Qh4#")};
    games[1].tags.emplace_back("Termination", "forfeit");
    desk.import("cup.pgn", pgn(games));
  }

  AuditDesk desk;
};

TEST_F(AuditRates, ADoubleForfeitIsOnePairingAndTwoNoShows) {
  EXPECT_THAT(desk.rows({"--report", "pairings"}, "in_table events forfeits pairings percent double_forfeits byes"),
              ElementsAre("true|1|4|11|36.36|1|3"));
  EXPECT_THAT(desk.rows({"--report", "player-rounds"}, "no_shows paired percent forfeit_wins byes"),
              ElementsAre("5|22|22.73|3|3"));
  EXPECT_THAT(desk.rows({"--by", "outcome"}, "outcome rounds all_rounds"),
              ElementsAre("played|14|28", "no_show|5|28", "forfeit_win|3|28", "allocated_bye|2|28", "withdrawn|2|28",
                          "half_point_bye|1|28", "zero_point_bye|1|28"));
}

TEST_F(AuditRates, TheIntervalIsWilsons) {
  EXPECT_THAT(desk.lines("SELECT r.* FROM (VALUES (81, 263), (15, 148), (0, 20), (1, 29), (1, 1), (0, 0)) n (a, b), "
                         "chess.rate(a, b) r"),
              ElementsAre("30.80|25.53|36.62", "10.14|6.24|16.05", "0.00|0.00|16.11", "3.45|0.61|17.18",
                          "100.00|20.65|100.00", "||"));
}

TEST_F(AuditRates, GamesKnownOnlyFromPgnAndDoubtfulOnesAreApart) {
  import_cup();
  EXPECT_THAT(desk.rows({"--by", "event"}, "in_table event forfeits pairings suspected held pending"),
              ElementsAre("true|Thornfield Open|4|11|0|0|0", "false|Winter Cup|1|5|1|1|1"));
  EXPECT_THAT(
      desk.rows({"--by", "reason"}, "in_table outcome reason games pairings"),
      ElementsAre("true|forfeit|forfeit|3|11", "true|double_forfeit|double_forfeit|1|11",
                  "true|played|unspecified|7|11", "false|forfeit|forfeit|1|5", "false|suspected|suspected_forfeit|1|5",
                  "false|held|disputed|1|5", "false|pending|pending|1|5", "false|played|unspecified|1|5"));
  EXPECT_THAT(desk.rows({"--by", "team"}, "in_table team no_shows paired forfeit_wins suspected held pending"),
              ElementsAre("true||5|22|3|0|0|0", "false|Pines|1|5|0|1|1|1", "false|Oaks|0|5|1|0|2|1"));
  EXPECT_THAT(desk.rows({"--by", "month"}, "month forfeits pairings"),
              ElementsAre("2026-02|2|6", "2026-03|2|5", "2025-12|1|5"));
  EXPECT_THAT(desk.rows({"--by", "time-control"}, "time_control forfeits pairings"),
              ElementsAre("90+30|4|11", "900+10|1|5"));
  EXPECT_THAT(desk.rows({"--by", "arbiter"}, "arbiter forfeits pairings"), ElementsAre("Rowan Hale|4|11", "|1|5"));
  EXPECT_THAT(desk.rows({"--by", "rating-band", "--event", "cup"}, "rating_band paired"), ElementsAre("|10"));
}

TEST_F(AuditRates, ByRound) {
  EXPECT_THAT(desk.rows({"--by", "round"}, "round forfeits pairings byes"),
              ElementsAre("1|1|3|1", "2|1|3|1", "3|0|3|0", "4|2|2|1"));
  EXPECT_THAT(desk.rows({"--report", "last-round"}, "stage forfeits pairings against_middle"),
              ElementsAre("first|1|3|unclear", "middle|1|6|", "last|2|2|unclear"));
  // The last round that is selected is not the event's last.
  EXPECT_THAT(desk.rows({"--report", "last-round", "--to", "2026-03-07"}, "stage pairings"),
              ElementsAre("first|3", "middle|6"));
}

TEST_F(AuditRates, ARoundIsCalledWorseOnlyWhenTheIntervalsAreApart) {
  // 0 of 6 reaches up to 39%, and 3 of 3 down to 44%.
  desk.import("club.trf", trf({{"Oak, Oz", "2 w 1 | 3 w 1 | 4 w 1 | 5 w +"},
                               {"Pine, Pat", "1 b 0 | 5 w 1 | 6 w 1 | 3 w +"},
                               {"Quince, Quin", "4 w 1 | 1 b 0 | 5 w 1 | 2 b -"},
                               {"Rowan, Rex", "3 b 0 | 6 w 1 | 1 b 0 | 6 b +"},
                               {"Sorrel, Sam", "6 w 1 | 2 b 0 | 3 b 0 | 1 b -"},
                               {"Teak, Tess", "5 b 0 | 4 b 0 | 2 b 0 | 4 w -"}},
                              {.event = "Club"}));
  EXPECT_THAT(desk.rows({"--report", "last-round", "--event", "Club"}, "stage forfeits pairings against_middle"),
              ElementsAre("first|0|3|unclear", "middle|0|6|", "last|3|3|higher"));
}

TEST_F(AuditRates, AnUnplayedDrawIsNoForfeit) {
  const std::string game = desk.game_id("result = '1/2-1/2'");
  ASSERT_EQ(desk.walkover({"decide", game, "--played", "no", "--reason", "unplayed", "--why", "snow"}).status, 0);
  EXPECT_THAT(desk.rows({"--report", "pairings"}, "forfeits pairings other_unplayed"), ElementsAre("4|11|1"));
  EXPECT_THAT(desk.rows({"--report", "player-rounds"}, "no_shows paired"), ElementsAre("5|22"));
}

TEST_F(AuditRates, ByWhoThePlayerWasAtTheTime) {
  EXPECT_THAT(desk.rows({"--by", "federation"}, "federation no_shows paired"),
              ElementsAre("ENG|2|8", "EGY|2|2", "IND|1|7", "WLS|0|3", "|0|2"));
  EXPECT_THAT(desk.rows({"--by", "rating-band"}, "rating_band no_shows paired"),
              ElementsAre("unrated|2|4", "under 1400|0|4", "1800-1999|1|3", "2200-2399|1|7", "2400-2599|1|4"));
  EXPECT_THAT(
      desk.rows({"--by", "age-group"}, "age_group no_shows paired"),
      ElementsAre("up to 12|2|2", "13-18|0|4", "19-29|1|3", "30-49|0|3", "50-64|1|4", "65 and over|1|4", "|0|2"));
  EXPECT_THAT(
      desk.rows({"--by", "player", "--limit", "5"}, "player no_shows paired forfeit_wins"),
      ElementsAre("Fir, Fay|2|2|0", "Alder, Ann|1|4|0", "Birch, Ben|1|4|1", "Damson, Dev|1|3|1", "Elm, Eve|0|4|1"));
}

TEST_F(AuditRates, TheRatingListInForceFillsInWhatNoTableSays) {
  const auto game = [](const char* event, const char* date) {
    return Record{
        .white = "Oak, Oz", .black = event, .event = event, .date = date, .tags = {{"WhiteFideId", "99000001"}}};
  };
  desk.import("oz.pgn", pgn({game("Ash", "2023.01.10"), game("Beech", "2024.05.31"), game("Cork", "2024.06.01")}));
  desk.import("march.txt", monthly_list("MAR24", {{.name = "Oak, Oz", .birth_year = 2011, .federation = "SCO"}}));
  desk.import("june.txt", monthly_list("JUN24", {{.name = "Oak, Oz", .birth_year = 2011, .federation = "IRL"}}));
  EXPECT_THAT(desk.rows({"--by", "federation", "--player", "Oz"}, "federation paired"), ElementsAre("SCO|2", "IRL|1"));
  EXPECT_THAT(desk.rows({"--by", "age-group", "--player", "Oz"}, "age_group paired"),
              ElementsAre("up to 12|1", "13-18|2"));

  desk.lines("UPDATE walkover.players SET fide_id = CASE name WHEN 'Cedar, Cy' THEN 99000001 END");
  EXPECT_THAT(desk.rows({"--by", "federation", "--player", "Cy"}, "federation"), ElementsAre("WLS"));
}

TEST_F(AuditRates, ByWhatWentBefore) {
  EXPECT_THAT(desk.rows({"--by", "previous-result"}, "previous_result no_shows paired"),
              ElementsAre("win|2|6", "draw|0|2", "loss|1|3", "no_show|1|1", "other|0|4"));
  EXPECT_THAT(desk.rows({"--by", "score"}, "score no_shows paired"), ElementsAre("plus|2|10", "even|1|1", "minus|1|5"));
}

TEST_F(AuditRates, AForfeitWithOneNameCountsOnlyForThePlayer) {
  desk.import("league.trf", trf({{"Oak, Oz", "0 - + | 2 w 1 | 2 b D"}, {"Pine, Pat", "0 - Z | 1 b 0 | 1 w D"}},
                                {.event = "League", .more = "092 Team Swiss\n"}));
  EXPECT_THAT(desk.rows({"--by", "event", "--event", "League"}, "forfeits pairings lone_forfeits"),
              ElementsAre("0|2|1"));
  EXPECT_THAT(desk.rows({"--report", "player-rounds", "--event", "League"}, "no_shows paired forfeit_wins"),
              ElementsAre("0|5|1"));
}

TEST_F(AuditRates, AFilterTakesEitherPlayersPairingsButOnlyTheirOwnRounds) {
  import_cup();
  const auto both = [&](const std::vector<std::string>& filter) {
    Lines lines;
    for (const auto& [report, fields] :
         {std::pair{"pairings", "forfeits pairings"}, {"player-rounds", "no_shows paired"}}) {
      std::vector<std::string> options = filter;
      options.insert(options.end(), {"--report", report});
      const Lines rows = desk.rows(options, fields);
      lines.insert(lines.end(), rows.begin(), rows.end());
    }
    return lines;
  };
  EXPECT_THAT(both({"--player", "birch"}), ElementsAre("2|4", "1|4"));
  EXPECT_THAT(both({"--player", "birch", "--player", "Fir, Fay"}), ElementsAre("3|5", "3|6"));
  EXPECT_THAT(both({"--federation", "ind"}), ElementsAre("3|7", "1|7"));
  EXPECT_THAT(both({"--federation", "IND", "--from", "2026-03"}), ElementsAre("2|4", "1|4"));
  EXPECT_THAT(both({"--to", "2025"}), ElementsAre("1|5", "1|10"));
  EXPECT_THAT(both({"--to", "2025-12-30"}), ElementsAre());
  EXPECT_THAT(desk.audit({"--to", "2025-12-30"}).err, testing::HasSubstr("too vague for this range: 5."));
}

}  // namespace
}  // namespace walkover
