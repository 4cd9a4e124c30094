#include <fmt/core.h>
#include <gmock/gmock.h>

#include "cli/audit_sample.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;

class AuditLists : public testing::Test {
 protected:
  /// An event of one game, which Fay forfeits to Ben.
  void fay_stays_away(const std::string& event, const std::string& day) {
    desk.import(event + ".trf", trf({{"Birch, Ben", "2 w +"}, {"Fir, Fay", "1 b -"}}, {event, day, day}));
  }
  void decide(const std::string& game, std::vector<std::string> options) const {
    options.insert(options.begin(), {"decide", desk.game_id(game), "--why", "a letter"});
    const Finished decided = desk.walkover(options);
    ASSERT_EQ(decided.status, 0) << decided.err;
  }

  AuditDesk desk;
};

TEST_F(AuditLists, RepeatNoShowsAreCountedInTwelveMonthsWithoutTheExcused) {
  desk.import_open();  // Fay misses 21 and 28 February 2026.
  fay_stays_away("Ash", "2025/02/28");
  fay_stays_away("Beech", "2025/06/01");
  const std::string fields = "player no_shows events first_on last_on forfeit_losses excused";
  EXPECT_THAT(desk.rows({"--report", "repeat-no-shows"}, fields),
              ElementsAre("Fir, Fay|3|2|2025-06-01|2026-02-28|4|0"));
  EXPECT_THAT(desk.rows({"--report", "repeat-no-shows", "--at-least", "4"}, fields), ElementsAre());
  EXPECT_THAT(desk.rows({"--report", "repeat-forfeit-wins"}, "player opponent forfeit_wins events"),
              ElementsAre("Birch, Ben|Fir, Fay|3|3"));

  decide("black = 'Fir, Fay' AND round = 2", {"--cause", "excused"});
  EXPECT_THAT(desk.rows({"--report", "repeat-no-shows"}, fields),
              ElementsAre("Fir, Fay|3|3|2025-02-28|2026-02-21|4|1"));
  EXPECT_THAT(desk.rows({"--by", "player", "--player", "Fay"}, "no_shows excused"), ElementsAre("4|1"));
}

TEST_F(AuditLists, LeavingARoundRobinCountsOnce) {
  // Dev misses round 1, plays round 2 and leaves. The table does not say that all play all.
  desk.import("closed.trf", trf({{"Alder, Ann", "4 w + | 2 w 1 | 3 w 1 | 5 w 1 | 0 - Z"},
                                 {"Birch, Ben", "5 w 1 | 1 b 0 | 4 w + | 0 - Z | 3 w 1"},
                                 {"Cedar, Cy", "0 - Z | 4 w 1 | 1 b 0 | 0 - Z | 2 b 0 | 5 w 1"},
                                 {"Damson, Dev", "1 b - | 3 b 0 | 2 b - | 0 - Z | 5 w -"},
                                 {"Elm, Eve", "2 b 0 | 0 - Z | 0 - Z | 1 b 0 | 4 b + | 3 b 0"}}));
  EXPECT_THAT(desk.rows({"--report", "repeat-no-shows"}, "player no_shows forfeit_losses"),
              ElementsAre("Damson, Dev|2|3"));
}

TEST_F(AuditLists, WithdrawalsAreWithOrWithoutNoticeAndMissingTheLastRoundIsNeither) {
  desk.import_open();
  const std::string fields = "player notice last_round rounds no_shows";
  EXPECT_THAT(desk.rows({"--report", "withdrawals"}, fields),
              ElementsAre("Fir, Fay|false||4|2", "Gorse, Gus|true|3|4|0"));
  EXPECT_THAT(desk.rows({"--report", "withdrawals", "--federation", "EGY"}, "player"), ElementsAre("Fir, Fay"));
}

TEST_F(AuditLists, AForfeitIsHiddenOnlyWhereAFileGivesNoHintOfIt) {
  desk.import_open();
  desk.import("frank.pgn", pgn({{"Damson, Dev",
                                 "Fir, Fay",
                                 "1-0",
                                 "2",
                                 "",
                                 "Thornfield Open",
                                 "2026.02.28",
                                 {{"Termination", "forfeit"}}}}));
  EXPECT_THAT(desk.rows({"--report", "hidden-forfeits"}, "round white black result plies line"),
              ElementsAre("1|Birch, Ben|Fir, Fay|+/-|1|10"));
  EXPECT_THAT(desk.rows({"--report", "hidden-forfeits", "--player", "Ann"}, "round"), ElementsAre());
}

TEST_F(AuditLists, MovesAndForfeitsThatDoNotGoTogether) {
  desk.import_open();
  EXPECT_THAT(desk.rows({"--report", "forfeits-with-moves"}, "round"), ElementsAre());
  desk.import("more.pgn", pgn({{"Birch, Ben", "Elm, Eve", "0-1", "4", "1. e4 e5", "Thornfield Open", "2026.03.14"},
                               {"Alder, Ann", "Cedar, Cy", "1-0", "3", "1. e4", "Thornfield Open", "2026.03.07"}}));
  EXPECT_THAT(desk.rows({"--report", "forfeits-with-moves"}, "round white plies rated"),
              ElementsAre("4|Birch, Ben|2|hold"));

  decide("white = 'Birch, Ben' AND round = 4", {"--result", "0-1"});
  decide("white = 'Alder, Ann' AND round = 3", {"--result", "1-0"});
  EXPECT_THAT(desk.rows({"--report", "rated-without-play"}, "round white plies marked_forfeit"),
              ElementsAre("3|Alder, Ann|1|false", "4|Birch, Ben|2|true"));
}

TEST_F(AuditLists, EventsWithNoForfeitAndRepeatedByes) {
  desk.import_open();
  desk.import("clean.trf", trf({{"Oak, Oz", "2 w 1 | 2 b = | 3 w 1"},
                                {"Pine, Pat", "1 b 0 | 1 w = | 0 - U"},
                                {"Quince, Quin", "0 - U | 0 - + | 1 b 0"}},
                               {.event = "Clean"}));
  EXPECT_THAT(desk.rows({"--report", "no-forfeits", "--at-least", "3"}, "event pairings high"),
              ElementsAre("Clean|3|56.15"));
  EXPECT_THAT(desk.rows({"--report", "no-forfeits"}, "event"), ElementsAre());
  EXPECT_THAT(desk.rows({"--report", "repeat-byes"}, "player byes assumed rounds"),
              ElementsAre("Quince, Quin|2|1|1, 2"));
}

TEST_F(AuditLists, TeamsDefaultBoardsByAbsenceOrByLeavingThemEmpty) {
  desk.import("league.trf", trf({{"Alder, Ann", "3 w 1 | 3 b + | 3 w 1 | 0 - +"},
                                 {"Birch, Ben", "4 b + | 4 w + | 0 - + | 0 - +"},
                                 {"Cedar, Cy", "1 b 0 | 1 w - | 1 b 0"},
                                 {"Damson, Dev", "2 w - | 2 b -"}},
                                {.more = fmt::format("013 {:32}   1    2\n013 {:32}   3    4\n", "Oaks", "Pines")}));
  EXPECT_THAT(desk.rows({"--report", "team-matches"}, "round team opponents defaulted boards whole_match"),
              ElementsAre("2|Pines|Oaks|2|2|true", "4|Pines|Oaks|2|2|true", "1|Pines|Oaks|1|2|false",
                          "3|Pines|Oaks|1|2|false"));
  EXPECT_THAT(desk.rows({"--report", "withdrawals"}, "player"), ElementsAre());
  // TRF numbers no boards.
  EXPECT_THAT(desk.rows({"--report", "team-boards"}, "team board no_shows paired"), ElementsAre("Pines||6|8"));
}

TEST_F(AuditLists, AnOpponentsForfeitLeavesAPlayerAGameShort) {
  // Una, who is unrated, plays four and is given one. Nora plays eight, five of them against masters, and is given one.
  std::vector<Entrant> entrants = {{"Ulmus, Una"}, {"Nutmeg, Nora", "", "2300"}};
  const std::vector<std::string> names = {"Ash", "Box", "Cork", "Date", "Ebony", "Fig", "Gum", "Holly", "Ilex"};
  for (int round = 1; round <= 9; ++round) {
    entrants[1].cells += fmt::format("{} w {}|", round + 2, round == 9 ? '+' : '1');
    entrants[0].cells += round > 5 ? "0 - Z|" : fmt::format("{} w {}|", round + 3, round == 5 ? '+' : '0');
    std::string cells;
    for (int other = 1; other <= 9; ++other) {
      cells += other == round                     ? (round == 9 ? "2 b -|" : "2 b 0|")
               : other == round - 1 && other <= 5 ? (other == 5 ? "1 b -|" : "1 b 1|")
                                                  : "0 - Z|";
    }
    entrants.push_back({names.at(entrants.size() - 2) + ", Tom", cells, "2450", "", "", round <= 5 ? "GM" : ""});
  }
  desk.import("masters.trf", full_trf(entrants));
  EXPECT_THAT(desk.rows({"--report", "short-of-games"}, "aim player played forfeit_wins needed"),
              ElementsAre("first_rating|Ulmus, Una|4|1|5", "norm|Nutmeg, Nora|8|1|9"));
}

TEST_F(AuditLists, ConflictsComeOldestFirstAndGoWhenDecided) {
  const std::string mate = "1. f3 e5 2. g4 Qh4#";
  desk.import("new.pgn", pgn({{.moves = mate, .event = "Ash"}, {.round = "2", .moves = "1. e4", .event = "Ash"}}));
  desk.import("old.pgn", pgn({{.white = "Cedar, Cy", .moves = mate, .event = "Beech"}}));
  desk.lines(
      "UPDATE walkover.runs SET started_at = CASE WHEN run_id = 1 THEN timestamptz '2026-03-30' ELSE '2026-03-01' END");
  const auto open = [&](const std::string& report) {
    return desk.rows({"--report", report, "--as-of", "2026-04-01"}, "days_open event code");
  };
  EXPECT_THAT(open("conflicts"), ElementsAre("31|Beech|result_contradicts_board", "2|Ash|result_contradicts_board"));
  decide("event = 'Beech'", {"--result", "0-1"});
  EXPECT_THAT(open("review-queue"), ElementsAre("2|Ash|result_contradicts_board", "2|Ash|suspected_forfeit"));
}

TEST_F(AuditLists, TotalsThatDoNotAddUp) {
  desk.import("a.trf", full_trf({{.name = "Alder, Ann", .cells = "2 w 1", .total = "1.0"},
                                 {.name = "Birch, Ben", .cells = "1 b 0", .total = "0.5"}}));
  EXPECT_THAT(desk.rows({"--report", "totals"}, "player total line"), ElementsAre("Birch, Ben|0.5|5"));
  EXPECT_THAT(desk.rows({"--report", "totals", "--player", "Ann"}, "player"), ElementsAre());
}

TEST_F(AuditLists, AnEventThatEndsAfterAListClosesHasAMonthMore) {
  fay_stays_away("Ash", "2026/03/29");  // The day on which April's list closes.
  desk.import("b.pgn", pgn({{.black = "Oak, Oz", .event = "Beech", .date = "2026.03.30"}}));
  fay_stays_away("Cork", "2025/12/01");
  EXPECT_THAT(desk.rows({"--report", "deadlines", "--as-of", "2026-05-30"}, "event third_list closes_on days_left"),
              ElementsAre("Ash|2026-06|2026-05-29|-1", "Beech|2026-07|2026-06-28|29"));
}

TEST_F(AuditLists, TheCrosstableNumbersThePlayersByTheirPoints) {
  desk.import_open();
  EXPECT_THAT(desk.rows({"--report", "crosstable", "--event", "Thorn", "--limit", "8"},
                        "number player total round opponent colour outcome"),
              ElementsAre("1|Cedar, Cy|3|1|6|white|played", "1|Cedar, Cy|3|2|4|white|played",
                          "1|Cedar, Cy|3|3|3|black|played", "1|Cedar, Cy|3|4|||allocated_bye",
                          "2|Damson, Dev|3|1|||allocated_bye", "2|Damson, Dev|3|2|7|white|forfeit_win",
                          "2|Damson, Dev|3|3|5|black|played", "2|Damson, Dev|3|4|3|black|no_show"));
}

}  // namespace
}  // namespace walkover
