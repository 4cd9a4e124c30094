#include "support/lists.hpp"

#include <gmock/gmock.h>

#include "pipeline/decisions.hpp"
#include "pipeline/removal.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr unsigned ann = 99000001;
constexpr unsigned ben = 99000002;

Lines ratings(const Workshop& workshop) {
  return workshop.lines(
      "SELECT p.name, period, kind, rating FROM chess.player_ratings JOIN chess.players p USING (player_id) "
      "ORDER BY 1, 2, 3");
}

std::string anns_game() {
  return pgn({{.white = "Alder, A.", .tags = {{"WhiteFideId", std::to_string(ann)}}}});
}

void remove(Workshop& workshop, std::int32_t source) {
  workshop.run([&](Run& run) { remove_sources(run, {source}); });
}

TEST(Lists, KeepsRatingsByMonthAndKindAndReadsAListOnce) {
  Workshop workshop;
  const std::string march = combined_list({{.blitz = 1750}, {ben, "Birch, Ben", 0}});
  EXPECT_EQ(workshop.import("players_2026-03.txt", march).new_records, 2);
  workshop.import("rapid.txt", monthly_list("APR26", {{.rating = 1810}}));
  EXPECT_EQ(workshop.import("again_2026-05.txt", march).unchanged_records, 2);
  EXPECT_THAT(ratings(workshop), ElementsAre("Alder, Ann|2026-03-01|blitz|1750", "Alder, Ann|2026-03-01|standard|1900",
                                             "Alder, Ann|2026-04-01|rapid|1810", "Birch, Ben|2026-03-01|standard|"));
  EXPECT_THAT(
      workshop.lines(
          "SELECT fide_id, federation, birth_year, games, k, line FROM chess.player_ratings WHERE kind = 'rapid'"),
      ElementsAre("99000001|WLS|1990|0|20|2"));
}

TEST(Lists, AListOfNoKnownMonthGivesItsPlayersAndAFindingUntilItComesUnderABetterName) {
  Workshop workshop;
  workshop.import("players_list.txt", combined_list({{}}));
  EXPECT_THAT(ratings(workshop), ElementsAre("Alder, Ann||standard|1900"));
  EXPECT_THAT(workshop.findings(), ElementsAre("review list_month_unknown"));
  workshop.import("players_list_2026-03.txt", combined_list({{}}));
  EXPECT_THAT(ratings(workshop), ElementsAre("Alder, Ann|2026-03-01|standard|1900"));
  EXPECT_THAT(workshop.findings(), ElementsAre());
}

TEST(Lists, EveryOrderOfListsAndGamesEndsTheSame) {
  std::vector<std::pair<std::string, std::string>> files = {
      {"a.pgn", anns_game()},
      {"standard_1.txt", monthly_list("MAR26", {{}, {ben, "Birch, Benjamin"}})},
      {"standard_2.txt", monthly_list("APR26", {{.rating = 1913}, {ben, "Beech, Ben"}})}};
  do {
    Workshop workshop;
    for (const auto& [name, text] : files) {
      workshop.import(name, text);
    }
    EXPECT_THAT(workshop.lines("SELECT name, fide_id, has_events FROM chess.players ORDER BY 1"),
                ElementsAre("Alder, A.|99000001|t", "Beech, Ben|99000002|f", "Birch, Ben||t"));
    EXPECT_THAT(workshop.lines(
                    "SELECT rating FROM chess.player_ratings JOIN chess.games ON white_id = player_id ORDER BY period"),
                ElementsAre("1900", "1913"));
  } while (std::next_permutation(files.begin(), files.end()));
}

TEST(Lists, APlayerKeepsOneIdAsGamesAndListsComeAndGo) {
  Workshop workshop;
  const auto anns = [&] {
    return workshop.lines("SELECT player_id, name FROM chess.players WHERE fide_id = 99000001");
  };
  workshop.import("standard.txt", monthly_list("MAR26", {{}}));
  EXPECT_THAT(anns(), ElementsAre("1|Alder, Ann"));
  workshop.import("a.pgn", anns_game());
  EXPECT_THAT(anns(), ElementsAre("1|Alder, A."));
  remove(workshop, 2);
  EXPECT_THAT(anns(), ElementsAre("1|Alder, Ann"));
  workshop.import("a.pgn", anns_game());
  remove(workshop, 1);
  EXPECT_THAT(anns(), ElementsAre("1|Alder, A."));
  remove(workshop, 3);
  EXPECT_THAT(workshop.players(), ElementsAre());
}

TEST(Lists, ANameInAListMatchesNobody) {
  Workshop workshop;
  workshop.import("standard.txt", monthly_list("MAR26", {{}, {ben, "Birch, Ben"}, {ben + 1, "Alder, Ann"}}));
  workshop.import("a.pgn", pgn({{.tags = {{"WhiteFideId", std::to_string(ann)}}},
                                {.event = "Elmstead Open", .date = "2025.01.01"}}));
  EXPECT_THAT(
      workshop.lines("SELECT w.fide_id, b.fide_id FROM chess.games JOIN chess.players w ON w.player_id = white_id "
                     "JOIN chess.players b ON b.player_id = black_id"),
      ElementsAre("99000001|", "99000001|"));
  EXPECT_THAT(failure_of([&] { workshop.run([](walkover::Run& run) {
                                 merge_players(run, {1, 2});
                               }); }),
              HasSubstr("only rating lists name player 2"));
}

TEST(Lists, RemovingAListBringsBackWhatItOutranked) {
  Workshop workshop;
  workshop.import("standard.txt", monthly_list("MAR26", {{}, {ben, "Birch, Ben"}}));
  const Lines before = ratings(workshop);
  workshop.import("standard.txt", monthly_list("MAR26", {{ann, "Ash, Ann", 1950}, {ben + 1, "Cedar, Cy"}}));
  EXPECT_THAT(ratings(workshop), ElementsAre("Ash, Ann|2026-03-01|standard|1950", "Birch, Ben|2026-03-01|standard|1900",
                                             "Cedar, Cy|2026-03-01|standard|1900"));
  EXPECT_THAT(workshop.findings(), ElementsAre());
  remove(workshop, 2);
  EXPECT_EQ(ratings(workshop), before);
  EXPECT_THAT(workshop.players(), ElementsAre("Alder, Ann", "Birch, Ben"));
}

TEST(Lists, AMonthlyListOutranksACombinedOneAndTheDifferenceIsReported) {
  Workshop workshop;
  workshop.import("standard.txt", monthly_list("MAR26", {{}}));
  workshop.import("z_2026-03.txt", combined_list({{.rating = 1905, .rapid = 1800}}));
  EXPECT_THAT(ratings(workshop),
              ElementsAre("Alder, Ann|2026-03-01|rapid|1800", "Alder, Ann|2026-03-01|standard|1900"));
  EXPECT_THAT(workshop.findings(), ElementsAre("advice lists_differ"));
}

TEST(Lists, ABadRowIsKeptAndADamagedListLeavesNothing) {
  Workshop workshop;
  workshop.folder().write("a.pgn", pgn({{}}));
  workshop.folder().write("b_standard_mar26.xml",
                          "<playerslist><player><fideid>7</fideid><name>Elm</name></player><pl");
  workshop.folder().write("c_standard.txt", monthly_list("MAR26", {{ben, "Cedar, Cy"}}) + "no row\n");
  workshop.folder().write("d.pgn", pgn({{.round = "2", .moves = "1. d4 d5"}}));
  const Summary summary = workshop.import_paths({workshop.folder().path()});
  EXPECT_EQ(summary.files_refused, 1);
  EXPECT_EQ(summary.rejected_records, 1);
  EXPECT_EQ(workshop.games().size(), 2);
  EXPECT_THAT(workshop.lines("SELECT name FROM walkover.list_rows"), ElementsAre("Cedar, Cy"));
  EXPECT_THAT(workshop.lines("SELECT line, code, encode(bytes, 'escape') FROM chess.rejects ORDER BY 1"),
              ElementsAre("1|damaged_list|", "3|bad_list_row|no row"));
}

}  // namespace
}  // namespace walkover
