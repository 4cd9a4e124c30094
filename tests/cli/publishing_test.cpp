// A list takes the right games with the right ratings, and says what it leaves out before it is published.

#include <fmt/core.h>

#include "cli/keeper.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Publishing : public Keeper {
 protected:
  void create(const std::string& name, const std::string& system, const std::string& from,
              const std::string& kind = "standard") const {
    said({"lists", "create", name, "--system", system, "--from", from, "--kind", kind, "--opening",
          write("opening.csv", opening)});
  }
  Lines ratings(const std::string& period) const {
    return workshop.lines(
        fmt::format("SELECT round(rating) FROM chess.list_ratings WHERE period = '{}-01' ORDER BY player", period));
  }
  std::int64_t games_in(const std::string& list) const {
    return workshop.number(fmt::format("SELECT sum(games) FROM chess.list_periods WHERE list = '{}'", list));
  }

  std::string opening = "name;rating\nAlder, Ann;1600\nBirch, Ben;1600\n";
};

TEST_F(Publishing, APeriodThatHasNotEndedNeedsEarly) {
  create("club", "elo", "current");
  EXPECT_THAT(refusal({"lists", "publish", "club", "--period", "current"}), HasSubstr("has not ended"));
  said({"lists", "publish", "club", "--period", "current", "--early"});
}

TEST_F(Publishing, ThroughPublishesAllThePeriodsOrNone) {
  import_list("Moss Cup", {"2026-02-10;1;Alder, Ann;Birch, Ben;*"});
  create("club", "elo", "2026-01");
  const std::string published = "SELECT count(published_at) FROM chess.list_periods";
  EXPECT_THAT(refusal({"lists", "publish", "club", "--through", "2026-03"}), HasSubstr("games of 2026-02"));
  EXPECT_THAT(said({"lists", "preview", "club", "--period", "2026-02"}), HasSubstr("is on hold (no_result)"));
  said({"decide", "1", "--result", "1-0", "--why", "the scoresheet"});
  EXPECT_THAT(said({"lists", "publish", "club", "--through", "2026-03", "--dry-run"}), HasSubstr("2026-01 to 2026-03"));
  EXPECT_EQ(workshop.number(published), 0);
  said({"lists", "publish", "club", "--through", "2026-03"});
  EXPECT_EQ(workshop.number(published), 3);
}

TEST_F(Publishing, ThePreviewNamesWhatIsLeftOutOrAssumed) {
  load_register("id;name\n1;Alder, Ann\n2;Birch, Ben\n");
  create("club", "fide", "2026-01");
  said({"lists", "publish", "club", "--through", "2026-04"});
  import_list("Late Cup", {"2026-01-10;1;Alder, Ann;Birch, Ben;1-0"});
  import_list("May Open", {"2026-05-02;1;Alder, Ann;Cedar, Cat;1-0", "2026-05-02;1;Damson, Dev;Birch, Ben;1-0"});
  import_list("May Sprint", {"2026-05-09;1;Birch, Ben;Alder, Ann;1-0;5 min"}, ";Time control");
  import_list("May Training", {"2026-05-20;1;Elm, Eve;Fir, Finn;1-0"});
  said({"events", "exclude", "training"});
  const std::string preview = said({"lists", "preview", "club"});
  EXPECT_THAT(preview,
              AllOf(HasSubstr("Late Cup has games that came too late"), HasSubstr("May Open states no time control"),
                    HasSubstr("May Sprint has games that are left out: 1"), HasSubstr("May Training was excluded"),
                    HasSubstr("not counted, as the opponent is unrated: 2"),
                    HasSubstr("rated as guests: 2 ('Cedar, Cat', 'Damson, Dev')")));
  EXPECT_THAT(said({"lists", "publish", "club", "--period", "2026-05"}), HasSubstr("too late"));
}

TEST_F(Publishing, PublishedGamesStayInTheirListWhenTheirFileIsRemovedAndImportedAgain) {
  create("club", "fide", "2026-01");
  const std::vector<std::string> rows = {"2026-01-10;1;Alder, Ann;Birch, Ben;1-0"};
  import_list("Moss Cup", rows);
  said({"lists", "publish", "club", "--through", "2026-04"});
  said({"sources", "remove", "1"});
  said({"lists", "rate", "club"});
  import_list("Moss Cup", rows);
  said({"lists", "publish", "club", "--period", "2026-05"});
  EXPECT_THAT(ratings("2026-05"), ElementsAre("1610", "1590"));
}

TEST_F(Publishing, AGamesKindFollowsItsOwnRowAndTheListsSystem) {
  import_list("Quad",
              {"2026-03-07;1;Alder, Ann;Birch, Ben;1-0;G/15;", "2026-03-07;2;Birch, Ben;Alder, Ann;1-0;G/25 d5;",
               "2026-03-07;3;Alder, Ann;Cedar, Cat;1-0;5|5;"},
              ";Time control;");
  import_list("Evening", {"2026-03-20;1;Elm, Eve;Fir, Finn;1-0"});
  EXPECT_THAT(workshop.lines("SELECT kind FROM chess.games ORDER BY game_id"),
              ElementsAre("rapid", "rapid", "blitz", ""));
  said({"events", "exclude", "evening"});
  for (const auto& [system, kind, games] : {std::tuple("elo", "standard", 0),
                                            {"elo", "rapid", 2},
                                            {"uschess", "standard", 3},
                                            {"uschess", "rapid", 3},
                                            {"uschess", "blitz", 0}}) {
    const std::string name = fmt::format("{} {}", system, kind);
    create(name, system, "2026-03", kind);
    EXPECT_EQ(games_in(name), games) << name;
  }
}

TEST_F(Publishing, ATablesDatesOutrankTheDayOnWhichAStudyWasTyped) {
  import_list("Moss Cup", {"2026-03-03;1;Alder, Ann;Birch, Ben;1-0", "2026-03-10;2;Alder, Ann;Cedar, Cat;1-0",
                           "2026-03-17;3;Alder, Ann;Damson, Dev;1-0"});
  const auto typed = [](const char* black, const char* round) {
    return Record{
        .black = black, .round = round, .event = "Moss Cup", .date = "????.??.??", .tags = {{"UTCDate", "2026.04.02"}}};
  };
  workshop.import("study.pgn", pgn({typed("Birch, Ben", "1"), typed("Cedar, Cat", "2"), typed("Damson, Dev", "3")}));
  EXPECT_THAT(
      workshop.lines("SELECT played_on, ends_on, plies FROM chess.games JOIN chess.events USING (event_id) ORDER BY 1"),
      ElementsAre("2026-03-03|2026-03-17|4", "2026-03-10|2026-03-17|4", "2026-03-17|2026-03-17|4"));
}

TEST_F(Publishing, ASpreadsheetsNumberForADayIsADate) {
  import_list("Moss Cup", {"46082;1;Alder, Ann;Birch, Ben;1-0"});
  EXPECT_THAT(workshop.lines("SELECT played_on FROM chess.games"), ElementsAre("2026-03-01"));
}

TEST_F(Publishing, APlainRatingIsNotFidesWhenAnotherTableSaysOtherwise) {
  workshop.import("cross.csv", "Moss Cup\nNo.;Name;Rtg;1.Rd\n1;Alder, Ann;1780;2w1\n2;Birch, Ben;1550;1b0\n");
  const std::string query = "SELECT white_rating, black_rating, black_national_rating FROM walkover.pairings";
  EXPECT_THAT(workshop.lines(query), ElementsAre("1780|1550|"));
  workshop.import("players.csv",
                  "Moss Cup\nNo.;Name;Rtg;RtgF;RtgN\n1;Alder, Ann;1780;1915;1780\n2;Birch, Ben;1550;0;1550\n");
  EXPECT_THAT(workshop.lines(query), ElementsAre("1915||1550"));
}

TEST_F(Publishing, FidesRiseOfMarch2024ReachesThoseWhoDidNotPlay) {
  opening = "name;rating\nAlder, Ann;1300\nBirch, Ben;1350\nCedar, Cat;1900\nDamson, Dev;2100\n";
  create("club", "fide", "2024-01");
  said({"lists", "publish", "club", "--through", "2024-03"});
  EXPECT_THAT(ratings("2024-01"), ElementsAre("1300", "1350", "1900", "2100"));
  EXPECT_THAT(ratings("2024-02"), ElementsAre("1580", "1610", "1940", "2100"));
  import_list("Moss Cup", {"2024-04-10;1;Alder, Ann;Birch, Ben;1-0"});
  said({"lists", "rate", "club"});
  EXPECT_THAT(ratings("2024-04"), ElementsAre("1591", "1599", "1940", "2100"));
}

TEST_F(Publishing, AListAndTheRatingsCommandAgreeUnderFide) {
  opening = "name;rating\nAlder, Ann;1500\nBirch, Ben;1980\nCedar, Cat;1710\n";
  import_list(
      "Moss Cup",
      {"2026-03-03;1;Alder, Ann;Birch, Ben;1-0;1500;1980", "2026-03-04;2;Cedar, Cat;Alder, Ann;1/2-1/2;1710;1500",
       "2026-03-05;3;Birch, Ben;Cedar, Cat;1-0;1980;1710"},
      ";White Elo;Black Elo");
  create("club", "fide", "2026-03");
  const std::string changes = said({"ratings", "--period", "2026-03", "--part", "changes", "--format", "json"});
  ASSERT_THAT(ratings("2026-03"), ElementsAre("1524", "1965", "1701"));
  for (const std::string& rating : ratings("2026-03")) {
    EXPECT_THAT(changes, HasSubstr("\"new_rating\": " + rating));
  }
}

TEST_F(Publishing, UsChessKeepsFloorsAndLimitsMatches) {
  opening =
      "name;rating;games;peak;floor\nAlder, Ann;1800;400;2034;\nBirch, Ben;1500;60;;\nCedar, "
      "Cat;1700;90;;1700\nDamson, Dev;1400;60;;\nElm, Eve;2000;60;;\nFir, Finn;1500;60;;\n";
  const auto six_wins = [](const std::string& players) {
    std::vector<std::string> rows;
    for (int round = 1; round <= 6; ++round) {
      rows.push_back(fmt::format("2026-03-0{0};{0};{1};1-0", round, players));
    }
    return rows;
  };
  import_list("First Match", six_wins("Birch, Ben;Alder, Ann"));
  import_list("Second Duel", six_wins("Damson, Dev;Cedar, Cat"));
  import_list("Too Far Apart", six_wins("Fir, Finn;Elm, Eve"));
  create("club", "uschess", "2026-03");
  EXPECT_THAT(ratings("2026-03"), ElementsAre("1800", "1550", "1700", "1450", "2000", "1500"));
}

TEST_F(Publishing, FidesLayoutIsInAsciiAndIsNeverTakenForFidesOwn) {
  opening = "name;rating\nDąb, Łucja;1510\nIdle, Ida;1400\n";
  import_list("Moss Cup", {"2026-01-10;1;Dąb, Łucja;Birch, Ben;1/2-1/2"});
  create("club", "elo", "2026-01");
  const std::string file = path("club.txt");
  said({"lists", "export", "club", "--period", "2026-01", "--active", "--output", file});
  const std::string text = content_of(file);
  EXPECT_THAT(text, AllOf(HasSubstr("Dab, Lucja"), Not(HasSubstr("Idle"))));
  EXPECT_EQ(text.substr(text.find('\n') + 1 + 113, 4), "1510");
  const Finished imported = walkover({"import", file});
  EXPECT_EQ(imported.status, 3);
  EXPECT_THAT(imported.err, HasSubstr("not one of FIDE's"));
}

TEST_F(Publishing, TheCsvExportGivesAnotherDatabaseTheSameVerdicts) {
  workshop.import("a.pgn", pgn({{},
                                {.result = "+/-", .round = "2", .moves = ""},
                                {.round = "3", .moves = ""},
                                {.result = "0-1", .round = "4", .moves = "1. f3 e5 2. g4 Qh4#"}}));
  const std::string query = "SELECT round, played_on, white, result, rated FROM chess.games ORDER BY 1";
  Workshop other;
  other.import("export.csv", walkover({"export", "--format", "csv"}).out);
  EXPECT_EQ(other.lines(query), workshop.lines(query));
  EXPECT_EQ(other.number("SELECT count(*) FROM chess.games WHERE rated = 'yes'"), 2);
}

}  // namespace
}  // namespace walkover
