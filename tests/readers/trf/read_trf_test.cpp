#include "readers/trf/read_trf.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "model/error.hpp"

namespace walkover::trf {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string player(int number, std::string_view name, std::string_view total, std::string_view cells,
                   std::string_view id = "") {
  return fmt::format("001 {:4} w wm {:33} 2105 NOR {:>11} 1990/00/00 {:>4} {:4}  {}\n", number, name, id, total, number,
                     cells);
}

std::string pair(std::string_view ann_total, std::string_view ann, std::string_view ben_total, std::string_view ben) {
  return player(1, "Alder, Ann", ann_total, ann) + player(2, "Birch, Ben", ben_total, ben);
}

std::string one_game() {
  return pair("1.0", "   2 w 1", "0.0", "   1 b 0");
}

Reading read(const std::string& text) {
  static const Vocabulary vocabulary;
  return read_trf(text, vocabulary);
}

std::vector<std::string_view> marks_of(const Reading& reading, Index player_name) {
  std::vector<std::string_view> marks;
  for (const Claim& claim : reading.claims) {
    if (claim.player == player_name) {
      marks.push_back(word(claim.mark));
    }
  }
  return marks;
}

std::vector<std::string> codes_of(const Reading& reading) {
  std::vector<std::string> codes(reading.findings.size());
  std::ranges::transform(reading.findings, codes.begin(), &Finding::code);
  return codes;
}

std::string refusal_of(const std::string& text) {
  try {
    read(text);
  } catch (const BadFile& fault) {
    return fault.code();
  }
  return "";
}

TEST(Trf, ReadsTheEventItsPlayersAndOneClaimACell) {
  const Reading reading =
      read("012 Grove Open\r022 Elmton\r032 NOR\r042 2026/03/01\r052 2026/03/02\rXXR 5\r" +
           fmt::format("{:91}26/03/02\r", "132") + player(1, "Alder, Ann", "1.0", "   2 w 1", "990001") +
           player(2, "Birch, Ben", "0.0", "   1 b 0", "4191"));
  EXPECT_THAT(reading.headings, ElementsAre(Heading{Origin::table,
                                                    "Grove Open",
                                                    "",
                                                    "Elmton",
                                                    {2026, 3, 1},
                                                    {2026, 3, 2},
                                                    5,
                                                    false,
                                                    false,
                                                    {{"federation", "NOR"}}}));
  EXPECT_THAT(reading.player_names,
              ElementsAre(PlayerName{"Alder, Ann", 990001}, PlayerName{"Birch, Ben", 0, "NOR:4191"}));
  const Entry& entry = reading.entries.at(0);
  EXPECT_EQ(std::tuple(entry.title, entry.federation, entry.total, entry.birth_year),
            std::tuple("WIM", "NOR", "1", 1990));
  EXPECT_EQ(reading.claims.at(1), (Claim{.player = 1,
                                         .opponent = 0,
                                         .line = 9,
                                         .round = 1,
                                         .date = {2026, 3, 2},
                                         .player_rating = 2105,
                                         .opponent_rating = 2105,
                                         .colour = Colour::black,
                                         .mark = Mark::loss}));
  EXPECT_EQ(reading.wordings[1].raw, "1 b 0");
  EXPECT_THAT(codes_of(reading), IsEmpty());
}

TEST(Trf, KnowsEveryResultAgainstAnOpponent) {
  const Reading reading = read(pair("3.0", "   2 w =     2 - +     2 b -     2 w W     2 w d     2 w Z     2 w", "1.0",
                                    "   1 b =     1 - -     1 w -     1 b L     1 b d     1 b Z     1 b"));
  EXPECT_THAT(marks_of(reading, 0),
              ElementsAre("draw", "forfeit_win", "forfeit_loss", "unrated_win", "unrated_draw", "pending", "pending"));
  EXPECT_EQ(reading.claims[3].ending, Ending::before_moves);
  EXPECT_THAT(codes_of(reading), IsEmpty());
}

TEST(Trf, KnowsEveryRoundWithoutOne) {
  const Reading reading =
      read(pair("5.0", "0000 - U  0000 - F         H  0000 - Z  0000 - +  0000 - =  0000 - -     2 w 1  0000 - -",
                "0.5", std::string(70, ' ') + "   1 b 0            0000 - H"));
  EXPECT_THAT(marks_of(reading, 0), ElementsAre("allocated_bye", "full_point_bye", "half_point_bye", "zero_point_bye",
                                                "unplayed_win", "half_point_bye", "not_paired", "win"));
  EXPECT_EQ(marks_of(reading, 1).size(), 9U);
  EXPECT_EQ(reading.claims.back().round, 10U);
  EXPECT_THAT(codes_of(reading), IsEmpty());
}

TEST(Trf, AByeMayBeBookedInItsOwnRecord) {
  EXPECT_THAT(marks_of(read(one_game() + "240 Z   3    2\n"), 1), ElementsAre("loss", "zero_point_bye"));
}

TEST(Trf, TotalsAndByesFollowTheEventsScoring) {
  const std::string rows = pair("4.0", "   2 w 1  0000 - U", "0.0", "   1 b 0");
  for (const std::string scoring :
       {"162  W 3.0    D 1.0    P 1.0\n", "XXS W=3 D=1 PAB=1\n", "BBW 3\nBBD 1\nBBU 1.0\n"}) {
    const Reading reading = read(scoring + rows);
    EXPECT_THAT(codes_of(reading), IsEmpty());
    EXPECT_EQ(reading.claims.at(1).award, Points::half);
  }
  EXPECT_THAT(codes_of(read(rows)), ElementsAre("total_differs"));
  EXPECT_THAT(codes_of(read("XXS W=three\n" + rows)), ElementsAre("unreadable_scoring"));
}

TEST(Trf, TeamsAndNationalRecordsAddToPlayers) {
  const Reading reading = read(pair("1.0", "0000 - +", "0.0", "") + fmt::format("013 {:32}{:4}\n", "Grove 1", 1) +
                               fmt::format("{:57}{:>11}\n", "FRA    2", "Y00001"));
  EXPECT_TRUE(reading.headings.at(0).teams);
  EXPECT_EQ(reading.entries.at(0).team, "Grove 1");
  EXPECT_EQ(reading.player_names.at(1).national_id, "FRA:Y00001");
  EXPECT_THAT(marks_of(reading, 0), ElementsAre("forfeit_win"));
  EXPECT_EQ(read(one_game() + fmt::format("310   1 {:65}{:4} {:4}\n", "Elmton", 1, 2)).entries.at(1).team, "Elmton");
}

TEST(Trf, ColumnsThatDriftAreFoundAgain) {
  std::string by_bytes = one_game();
  by_bytes.replace(by_bytes.find("Alder, Ann"), 10, "Åldér, A");
  EXPECT_EQ(read(by_bytes).claims, read(one_game()).claims);
  const std::string name = "Alder-Hawthorn of Juniper Hollow, Annabel";
  const Reading late = read(player(1, name, "1.0", "   2 w 1") + player(2, "Birch, Ben", "0.0", "   1 b 0"));
  EXPECT_EQ(late.player_names.at(0).name, name);
  EXPECT_EQ(late.claims, read(one_game()).claims);
  EXPECT_THAT(codes_of(late), ElementsAre("shifted_columns"));
}

TEST(Trf, AFaultyCellIsHeldForReview) {
  for (const std::string_view cell : {"   2 w 7", "   2 w U", "  2  w1"}) {
    const Reading reading = read(pair("1.0", cell, "0.0", "   1 b 0"));
    EXPECT_EQ(reading.claims.at(0).mark, Mark::unreadable) << cell;
    EXPECT_TRUE(reading.claims.at(0).doubtful);
  }
}

TEST(Trf, RulersAreSkippedAndOtherTextIsReported) {
  EXPECT_THAT(codes_of(read("### players\n1234567890\nDDD SSSS sTTT\n" + one_game())), IsEmpty());
  EXPECT_THAT(codes_of(read(one_game() + "regards\n112 w 1\n")), ElementsAre("unknown_line", "unknown_line"));
}

TEST(Trf, RefusesWhatItWouldMisread) {
  EXPECT_EQ(refusal_of("001 1 | m | f | ALDER Ann | 2105 | 2\n"), "vega_report");
  EXPECT_EQ(refusal_of("012 A\n" + one_game() + "012 B\n" + one_game()), "several_events");
  EXPECT_EQ(refusal_of("001    1 w wm Alder, Ann 2105 NOR 990001 1990/00/00 1.0 1 2 w 1 3 b 0\n"), "misaligned_row");
}

TEST(Trf, IsToldByItsContent) {
  EXPECT_TRUE(is_trf("012 Grove Open\n" + one_game()));
  EXPECT_FALSE(is_trf("001 Alder, Ann      2105  4.5\n"));
}

TEST(Trf, AFileWhoseRowsWereWrappedIsRefusedAtAnyWidth) {
  const std::string first = player(1, "Alder, Ann", "1.5", "   2 w 1     2 b =", "99887766");
  for (std::size_t width = 52; width + 1 < first.size(); ++width) {
    const std::string wrapped =
        std::string(first).insert(width, "\n") + player(2, "Birch, Ben", "0.5", "   1 b 0     1 w =");
    EXPECT_EQ(refusal_of(wrapped), "wrapped_lines") << width;
  }
}

TEST(Trf, AnAdjournedGameCountsInTheTotalsAsRecord162Says) {
  const Reading reading = read("162  W 1.0    X 0.5\n" + pair("0.5", "   2 w ?", "0.5", "   1 b ?"));
  EXPECT_THAT(marks_of(reading, 0), ElementsAre("pending"));
  EXPECT_THAT(codes_of(reading), IsEmpty());
}

TEST(Trf, LichessWroteThePairingsByeAsF) {
  const std::string rows = pair("2.0", "   2 w 1         F", "0.0", "   1 b 0");
  EXPECT_THAT(marks_of(read("032 Lichess\n" + rows), 0), ElementsAre("win", "allocated_bye"));
  EXPECT_THAT(marks_of(read("032 NOR\n" + rows), 0), ElementsAre("win", "full_point_bye"));
}

TEST(Trf, Record299ChangesTotalsAndTheValueOfByes) {
  const std::string records = "299          -0.5        1\n299 H         1.0    2    2\n";
  const Reading reading = read(records + pair("0.5", "   2 w 1", "1.0", "   1 b 0  0000 - H"));
  EXPECT_THAT(codes_of(reading), IsEmpty());
  EXPECT_EQ(reading.claims.back().award, Points::one);
  EXPECT_THAT(codes_of(read(records + one_game())), ElementsAre("total_differs"));
}

std::string two_teams() {
  return fmt::format("310   1 {:65}{:4}\n310   2 {:65}{:4}\n", "Rooks", 1, "Pawns", 2);
}

TEST(Trf, ACellThatContradictsItsTeamsRecordIsHeld) {
  for (const std::string record :
       {"330 +- 001 001 002\n", "320  1.0  1.0   1\n", "300   1   1   2 0000    7\n", "300   1   1   3    1\n"}) {
    const Reading reading = read(one_game() + two_teams() + record);
    EXPECT_THAT(codes_of(reading), testing::Contains("team_record_differs")) << record;
    EXPECT_TRUE(reading.claims.at(0).doubtful) << record;
  }
  EXPECT_TRUE(
      read(pair("1.0", "   2 w +", "0.0", "   1 b -") + two_teams() + "330 -+   1   1   2\n").claims.at(0).doubtful);
  EXPECT_THAT(codes_of(read(one_game() + two_teams() + "330 ?!   1   1   2\n")), ElementsAre("unreadable_record"));
}

TEST(Trf, TeamRecordsGiveBoardsForfeitsAndByes) {
  const Reading reading = read(pair("", "   2 w    0000 - +", "", "   1 b  ") + two_teams() +
                               "300   1   1   2 0000    1\n330 -+   1   1   2\n320  1.0  1.0       1\n");
  EXPECT_THAT(codes_of(reading), IsEmpty());
  EXPECT_EQ(reading.claims.at(0).board, 2);
  EXPECT_THAT(marks_of(reading, 0), ElementsAre("forfeit_loss", "allocated_bye"));
  EXPECT_THAT(marks_of(reading, 1), ElementsAre("forfeit_win"));
}

TEST(Trf, ARowNamedAsAByeIsOneDespiteAnIdIfItHasNoRatingAndNoPoint) {
  const std::string ann = player(1, "Alder, Ann", "1.0", "   2 w 1");
  std::string dummy = player(2, "No player2", "0.0", "   1 b 0", "99000002");
  EXPECT_TRUE(read(ann + dummy).claims.at(0).doubtful);
  const Reading reading = read(ann + dummy.replace(dummy.find("2105"), 4, "    "));
  EXPECT_THAT(marks_of(reading, 0), ElementsAre("forfeit_win"));
  EXPECT_THAT(codes_of(reading), ElementsAre("placeholder_player"));
}

}  // namespace
}  // namespace walkover::trf
