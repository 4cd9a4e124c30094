// The register, lists and decisions about events, as a keeper uses them.

#include "cli/keeper.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST_F(Keeper, ARegisterReadsTheSameHoweverItIsSavedAndALaterOneUpdatesIt) {
  load_register(
      "id,name,other_names,birth,sex\n701,\"Alder, Ann\",Annie Alder|A. Aldér,1990-03-25,F\n702,\"Birch, "
      "Ben\",,1961,M\n");
  EXPECT_THAT(said({"members", "import",
                    write("excel.csv",
                          "Our members\r\n\r\nNo.;ID;Surname;First Name;Aliases;Date of Birth;Gender;Phone\r\n"
                          "1;0701;Alder;Ann;Annie Alder | A. "
                          "Aldér;25.03.1990;female;1\r\n;;;;;;;\r\n2;702.0;Birch;Ben;;1961.0;m;2\r\n")}),
              AllOf(HasSubstr("added: 0, changed: 0, unchanged: 2"), HasSubstr("not used: No., Phone")));
  load_register("id,name,club\n701,\"Yew, Ann\",Thornfield\n");
  EXPECT_THAT(workshop.lines("SELECT member_id, name, born_on, club FROM chess.members ORDER BY 1"),
              ElementsAre("701|Yew, Ann|1990-03-25|Thornfield", "702|Birch, Ben||"));
  EXPECT_THAT(said({"members", "show", "701"}), testing::ContainsRegex("name +Alder, Ann +Yew, Ann"));
  workshop.import("a.pgn", pgn({{}}));
  EXPECT_THAT(members(), ElementsAre("Alder, Ann|701", "Birch, Ben|702"));
}

TEST_F(Keeper, ARowThatWouldMakeAMemberAnotherPersonIsRefused) {
  load_register("id;name;birth\nENG:101;Larch, Lena;1990\n");
  for (const char* row : {"WLS:101;Quince, Quentin;;", "101;Larch, Oscar;;", "101;Poplar, Lena;2011;"}) {
    EXPECT_THAT(refusal({"members", "import", write("later.csv", std::string("id;name;birth;other_names\n") + row)}),
                HasSubstr("later.csv:2: member ENG:101 is Larch, Lena"))
        << row;
  }
  load_register("id;name;other_names\n101;Poplar, Helena;Larch, Lena\n");
  EXPECT_THAT(workshop.lines("SELECT name FROM chess.members"), ElementsAre("Poplar, Helena"));
}

TEST_F(Keeper, ARegisterMayNameItsEncodingAndHaveASpreadsheetsSerialDates) {
  said({"members", "import", "--encoding", "windows-1250",
        write("old.csv",
              "id;name;birth\n1;D\xb9"
              "b, \xa3ucja;32957\n")});
  EXPECT_THAT(workshop.lines("SELECT name, born_on FROM chess.members"), ElementsAre("Dąb, Łucja|1990-03-25"));
}

TEST_F(Keeper, ADraftOfTheRegisterMakesEveryPlayerAMember) {
  load_register("id,name\n1,Ann Alder\n");
  workshop.import("a.csv",
                  "Spring Cup\nNo.;Name;Member No;1.Rd\n1;Alder, Ann;;2w1\n2;Birch, Ben;;1b0\n3;Cedar, "
                  "Cat;2;4w1\n4;Damson, Dev;;3b0\n");
  said({"members", "draft", "--output", path("draft.csv")});
  said({"members", "import", path("draft.csv")});
  EXPECT_THAT(members(), ElementsAre("Alder, Ann|1", "Birch, Ben|3", "Cedar, Cat|2", "Damson, Dev|4"));
}

TEST_F(Keeper, OnlyNamesThatLookAlikeAreSuggested) {
  import_list("Spring Cup", {"2026-03-03;1;Bell, Tim;Yusupov, Artur;1-0"});
  import_list("Autumn Cup", {"2026-10-03;1;Paul, Tom;Jussupow, Artur;1-0"});
  EXPECT_THAT(said({"players", "suggest"}), AllOf(HasSubstr("Jussupow"), Not(HasSubstr("Bell"))));
}

TEST_F(Keeper, AFileOfParametersPastTheLimitIsRefused) {
  EXPECT_THAT(refusal({"lists", "create", "club", "--system", "elo", "--from", "2026-01", "--parameters",
                       write("large.yaml", std::string(3 << 20, '#'))}),
              HasSubstr("larger than 2 MB"));
}

TEST_F(Keeper, JsonHasNoControlCharacterThatATerminalWouldActOn) {
  load_register("id,name\n1,Ann\u009bAlder\n");
  EXPECT_THAT(said({"members", "list", "--format", "json"}), HasSubstr("Ann\\u009bAlder"));
}

TEST_F(Keeper, ABadRowIsNamedAndNothingOfItsFileIsStored) {
  for (const char* row : {",Cedar,", "3,,", "1,Cedar,", "3,Cedar,31.02.1990", "3,Cedar, Cat,1990"}) {
    EXPECT_THAT(refusal({"members", "import", write("bad.csv", std::string("id,name,birth\n1,Alder,1990\n") + row)}),
                HasSubstr("bad.csv:3: "))
        << row;
  }
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.members"), 0);
  load_register("id,name\n1,Ann Alder\n2,Ben Birch");
  for (const char* row : {"2,,strong", "9,,1500", ",Alder Ann,1500", "2,Cat Cedar,1500", ",,1500", "2,,\"1,850\""}) {
    EXPECT_THAT(refusal({"lists", "create", "club", "--system", "elo", "--from", "2026-01", "--opening",
                         write("bad.csv", std::string("id,name,rating\n1,,1500\n") + row)}),
                HasSubstr("bad.csv:3: "))
        << row;
  }
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.lists"), 0);
}

TEST_F(Keeper, AnIdJoinsPlayersOnlyIfNameAndBirthAgree) {
  const std::string head = "No.;Name;Member No;born;1.Rd\n";
  workshop.import("a.csv", "Spring Cup\n" + head + "1;A. Alder;701;;2w1\n2;Birch, Ben;702;2015;1b0\n");
  workshop.import("b.csv", "Autumn Shield\n" + head + "1;Ann Alder;;;2w0\n2;Cedar, Cat;703;;1b1\n");
  load_register("id;name;birth\n701;Alder, Ann;1990\n702;Birch, Ben;1961\n703;Damson, Dev;\n");
  EXPECT_THAT(members(), ElementsAre("Ann Alder|701", "Birch, Ben|", "Cedar, Cat|"));
  EXPECT_THAT(said({"members", "unmatched"}),
              AllOf(HasSubstr("another year of birth"), HasSubstr("the same id, but another name")));
}

TEST_F(Keeper, AnAssignmentHoldsForOneEventOrAllAndOutlastsImports) {
  load_register("id,name\n1,Ann Alder\n2,Amy Alder\n3,Ben Birch\n4,Cat Cedar");
  workshop.import("a.pgn", pgn({{.white = "Alder, A."}}));
  workshop.import("b.pgn",
                  pgn({{.white = "Alder, A.", .black = "Cedar, Cat", .event = "Junior Cup", .date = "2026.05.01"}}));
  EXPECT_THAT(refusal({"players", "assign", id_of("Alder, A."), "3"}), HasSubstr("is the opponent of member 3"));
  said({"players", "assign", id_of("Alder, A."), "2", "--event", "2"});
  said({"players", "assign", workshop.lines("SELECT white_id FROM chess.games WHERE event_id = 1").at(0), "1"});
  workshop.import(
      "c.pgn", pgn({{.white = "Alder, Ann", .black = "Cedar, Cat", .event = "Summer Shield", .date = "2026.07.01"}}));
  said({"reconcile"});
  const char* const whites =
      "SELECT member_id FROM chess.games JOIN chess.players ON player_id = white_id ORDER BY event_id";
  EXPECT_THAT(workshop.lines(whites), ElementsAre("1", "2", "1"));
  said({"players", "assign", id_of("Alder, Ann"), "--withdraw"});
  EXPECT_THAT(workshop.lines(whites), ElementsAre("", "2", "1"));
}

TEST_F(Keeper, PublishingWaitsForHeldGamesAndAMergeLeavesThePublishedFigures) {
  workshop.import("a.pgn", pgn({{}, {.black = "Cedar, Cat", .round = "2", .moves = "1. e4"}}));
  workshop.import("b.pgn",
                  pgn({{.white = "Alder, A", .black = "Damson, Dev", .event = "Spring Cup", .date = "2026.03.20"},
                       {.white = "Elm, Eva", .black = "Fir, Fay", .event = "Lost Cup", .date = "????.??.??"}}));
  said({"lists", "create", "club", "--system", "elo", "--from", "2026-03"});
  EXPECT_THAT(said({"lists", "preview", "club"}),
              AllOf(HasSubstr("held_game"), HasSubstr("undated_event"), HasSubstr("like_names")));
  EXPECT_THAT(refusal({"lists", "publish", "club", "--period", "2026-03"}), HasSubstr("on hold: 1"));
  EXPECT_THAT(refusal({"lists", "publish", "club", "--period", "2026-04"}), HasSubstr("publish 2026-03 first"));
  said({"lists", "publish", "club", "--period", "2026-03", "--leave-out-held"});
  EXPECT_THAT(refusal({"lists", "publish", "club", "--period", "2026-03"}), HasSubstr("published already"));
  const std::string published = walkover({"lists", "export", "club", "--format", "fide"}).out;

  said({"players", "merge", id_of("Alder, Ann"), id_of("Alder, A")});
  EXPECT_THAT(said({"lists", "diff", "club"}), HasSubstr("run `walkover lists rate` first"));
  said({"lists", "rate", "club"});
  EXPECT_THAT(
      workshop.lines(
          "SELECT round(rating), published_rating FROM chess.list_ratings WHERE player LIKE 'Alder%' ORDER BY 1"),
      ElementsAre("1520|1510", "|1510"));
  EXPECT_THAT(said({"lists", "diff", "club"}), HasSubstr("against Damson, Dev now counts"));
  EXPECT_THAT(said({"lists", "statement", "club", "alder"}),
              AllOf(testing::ContainsRegex("Birch, Ben +1500 +1500 +1 +0.50 +10.00"),
                    testing::ContainsRegex("Cedar, Cat +1-0 +held")));
  EXPECT_EQ(walkover({"lists", "export", "club", "--format", "fide"}).out, published);

  // Without its mark, the file reads as one of FIDE's own, which shows that the layout is right.
  said({"import", write("standard.txt", std::string(published).erase(published.find(" walkover"), 9))});
  EXPECT_THAT(workshop.lines("SELECT period, rating FROM chess.player_ratings WHERE name = 'Birch, Ben'"),
              ElementsAre("2026-04-01|1490"));
  EXPECT_THAT(refusal({"lists", "remove", "club"}), HasSubstr("--force"));
}

TEST_F(Keeper, AListTakesItsKindItsCategoriesAndItsMembersAndTheJobRatesIt) {
  load_register("id,name\n1,Ann Alder\n2,Ben Birch");
  said({"lists", "create", "rapid", "--system", "elo", "--from", "2026-03", "--kind", "rapid", "--members-only"});
  const std::vector<std::pair<std::string, std::string>> rapid = {{"TimeControl", "900+10"}};
  write("inbox/a.pgn", pgn({{.tags = rapid},
                            {.black = "Guest, Gil", .round = "2", .tags = rapid},
                            {.event = "Slow Cup", .date = "2026.03.20"}}));
  said(job("sources: inbox\nlists: [{list: rapid, file: out/rapid.html}, {list: rapid, file: out/rapid.csv}]"));
  EXPECT_THAT(workshop.lines("SELECT member_id, round(rating), games FROM chess.list_ratings ORDER BY 1"),
              ElementsAre("1|1510|1", "2|1490|1"));
  EXPECT_THAT(content_of(path("out/rapid.csv")), HasSubstr(",Ann Alder,1510,"));
  EXPECT_THAT(content_of(path("out/rapid.html")), HasSubstr("<svg"));
  EXPECT_THAT(said({"lists", "statement", "rapid", "member:1"}),
              AllOf(HasSubstr("not_a_member"), HasSubstr("other_kind")));
  EXPECT_THAT(refusal(job("sources: inbox\nlists: blitz")), HasSubstr("job.yaml:2: there is no list 'blitz'"));
}

TEST_F(Keeper, DecisionsAboutAnEventAndAByeOutlastItsFiles) {
  const std::vector<TrfRow> table = {{"Alder, Ann", "2 w 1"}, {"Birch, Ben", "1 b 0"}, {"Cedar, Cat", "0 - Z"}};
  workshop.import("a.trf", trf(table, {.first_day = "2926/03/06", .last_day = "2926/03/08"}));
  EXPECT_THAT(workshop.findings(), ElementsAre("advice future_date"));
  said(
      {"events", "set", "1", "--name", "Spring Open", "--from", "2026-03-06", "--to", "2026-03-08", "--kind", "rapid"});
  said({"events", "exclude", "1"});
  const std::string bye = workshop.lines("SELECT pairing_id FROM chess.player_rounds WHERE game_id IS NULL").at(0);
  EXPECT_THAT(refusal({"decide", bye, "--result", "1-0", "--why", "x"}), HasSubstr("give its status"));
  said({"decide", bye, "--status", "half_point_bye", "--why", "asked in time"});

  workshop.import("a.trf", trf(table, {.first_day = "2926/03/06", .last_day = "2926/03/08", .more = "102 R. Hale\n"}));
  said({"sources", "remove", "1"});
  EXPECT_THAT(
      workshop.lines("SELECT event, starts_on, rated, rule FROM chess.games JOIN chess.events USING (event_id)"),
      ElementsAre("Spring Open|2026-03-06|no|excluded_event"));
  EXPECT_THAT(workshop.lines("SELECT status, points FROM chess.player_rounds WHERE game_id IS NULL"),
              ElementsAre("half_point_bye|0.5"));
  said({"events", "include", "1"});
  said({"lists", "create", "rapid", "--system", "elo", "--from", "2026-03", "--kind", "rapid"});
  EXPECT_THAT(workshop.lines("SELECT period, games FROM chess.list_periods"), ElementsAre("2026-03-01|1"));
}

TEST_F(Keeper, CheckTellsAnArbiterWhatWouldBlockRating) {
  const std::string members = write("register.csv", "id,name\n1,Ann Alder\n2,Benjamin Birch");
  const std::string sound = write("a.pgn", pgn({{}}));
  EXPECT_THAT(said({"check", "--for-rating", sound}), HasSubstr("Nothing would block"));
  const Finished blocked =
      walkover({"check", "--for-rating", "--members", members,
                write("b.pgn", pgn({{.date = "2026.??.??"}, {.round = "2", .moves = "1. e4", .date = "2026.??.??"}}))});
  EXPECT_EQ(blocked.status, 4);
  EXPECT_THAT(blocked.out, AllOf(HasSubstr("held_games"), HasSubstr("undated"), HasSubstr("if it is 2, Benjamin Birch"),
                                 Not(HasSubstr("'Alder, Ann' is not"))));
}

TEST_F(Keeper, TwoFarApartRatingsInAMonthAreAFindingAndAnObstacle) {
  workshop.import("a.csv",
                  "Event;Date;White;White Elo;Result;Black\nSpring Cup;2026-03-06;Alder, Ann;1980;1-0;Birch, Ben\n");
  workshop.import("b.csv",
                  "Event;Date;White;White Elo;Result;Black\nHill Quad;2026-03-20;Alder, Ann;1480;1-0;Cedar, Cat\n");
  EXPECT_THAT(workshop.findings(), ElementsAre("advice ratings_differ"));
  said({"lists", "create", "club", "--system", "elo", "--from", "2026-03"});
  EXPECT_THAT(said({"lists", "preview", "club"}), HasSubstr("both 1480 and 1980"));
}

TEST_F(Keeper, AnEventThatEndsAfterTheClosingDayWaitsUnlessItsPeriodIsSet) {
  workshop.import("a.pgn", pgn({{.date = "2026.03.30", .tags = {{"WhiteElo", "1900"}, {"BlackElo", "1900"}}}}));
  const auto rated_in = [&](const char* month) {
    return walkover({"ratings", "--period", month, "--part", "changes"}).out.find("1910") != std::string::npos;
  };
  EXPECT_THAT(said({"ratings", "--period", "2026-03"}), HasSubstr("after_closing"));
  EXPECT_TRUE(!rated_in("2026-03") && rated_in("2026-04"));
  said({"events", "set", "1", "--period", "2026-03"});
  EXPECT_TRUE(rated_in("2026-03") && !rated_in("2026-04"));
}

TEST_F(Keeper, TrfListsOnlyATeamEventsTeamsInBoardOrderAndSaysWhatItLacks) {
  const std::vector<TrfRow> table = {{"Alder, Ann", "2 - +"}, {"Birch, Ben", "1 - -"}};
  workshop.import("a.trf", trf(table, {.more = "092 Team Swiss\n013 Rooks                              2    1\n"}));
  EXPECT_THAT(said({"export", "--format", "trf"}),
              AllOf(testing::ContainsRegex("013 Rooks +2 +1\n"), HasSubstr("colours are missing"),
                    HasSubstr("the chief arbiter (102)")));
  workshop.import("b.csv", "Hill Cup\nNo.;Name;Club;1.Rd\n1;Cedar;Hilltop;2w1\n2;Damson;Lakeside;1b0\n");
  EXPECT_THAT(said({"export", "--format", "trf", "--event", "2"}), Not(HasSubstr("013 ")));
}

}  // namespace
}  // namespace walkover
