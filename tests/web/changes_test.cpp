// Uploads, lists, the register and the changes to events and players, in a real browser.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "web/browser.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string two_games(const std::string& event, const std::string& date, const std::string& opening,
                      const std::string& result = "1-0") {
  return pgn({{.result = result, .moves = opening, .event = event, .date = date},
              {.white = "Birch, Ben",
               .black = "Alder, Ann",
               .round = "2",
               .moves = opening + " 3. a3 a6",
               .event = event,
               .date = date}});
}

TEST_F(Browser, TwoEventsFilesOfOneNameBothStandAndACorrectionAndAnUndoSayWhatGoes) {
  const std::string spring = two_games("Spring Cup", "2026.03.06", "1. e4 e5 2. Nf3 Nc6");
  const auto stored = [&] {
    return workshop.lines("SELECT event, result, rated FROM chess.games ORDER BY event, round");
  };
  upload("games.pgn", spring);
  EXPECT_THAT(stored(), IsEmpty());
  import_upload();
  EXPECT_THAT(browser.texts("td.of-event a"), ElementsAre("Spring Cup"));
  upload("games.pgn", two_games("Autumn Cup", "2026.09.04", "1. d4 d5 2. c4 e6"));
  EXPECT_THAT(browser.texts("#namesake"), ElementsAre(HasSubstr("replaces nothing")));
  import_upload();
  upload("games.pgn", spring);
  EXPECT_THAT(shown(), AllOf(HasSubstr("stored already"), Not(HasSubstr("Import these"))));

  upload("games.pgn", two_games("Autumn Cup", "2026.09.04", "1. d4 d5 2. c4 e6", "0-1"));
  EXPECT_THAT(shown(), AllOf(HasSubstr("It replaces games.pgn"), HasSubstr("changes or removes 1 rated game")));
  import_upload();
  const Lines corrected = {"Autumn Cup|0-1|yes", "Autumn Cup|1-0|yes", "Spring Cup|1-0|yes", "Spring Cup|1-0|yes"};
  EXPECT_EQ(stored(), corrected);

  visit("/runs");
  EXPECT_THAT(browser.texts("td.of-first_file"), ElementsAre("games.pgn", "games.pgn", "games.pgn"));
  follow("tbody tr:last-child a");
  follow("#remove button");
  EXPECT_THAT(browser.texts("td.of-after"), ElementsAre("removed", "removed"));
  EXPECT_EQ(stored(), corrected);
  follow("#confirm");
  EXPECT_THAT(stored(), ElementsAre(corrected[0], corrected[1]));
  follow(".done button");
  EXPECT_EQ(stored(), corrected);
}

TEST_F(Browser, DroppedFilesWaitForAnotherImportAndRefusedOnesOfferNoImport) {
  upload("notes.pgn", "These are no games.");
  EXPECT_THAT(shown(),
              AllOf(HasSubstr("There is nothing to import"), HasSubstr("notes.pgn"), Not(HasSubstr("Import these"))));
  visit("/upload");
  workshop.run([&](walkover::Run&) {
    browser.evaluate(
        "const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File([" +
        nlohmann::json(pgn({{}})).dump() +
        "], 'round.pgn')); document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}))");
    browser.wait_for_text("label:has(progress)", "Waiting for another import");
  });
  browser.wait_for_text("h1", "Checked, not yet imported");
  import_upload();
  EXPECT_THAT(verdicts(), ElementsAre("1-0|yes"));
}

TEST_F(Browser, FromARegisterAndOpeningRatingsToAPublishedListWhoseDownloadsAgreeWithIt) {
  import_disputes(2);
  workshop.import("april.pgn",
                  pgn({{.white = "Birch, Ben", .black = "Cedar, Cat", .event = "April Cup", .date = "2026.04.10"}}));
  ASSERT_EQ(post("/review", ruling_form(game_of_round(1), "white_wins")).status, 303);
  visit("/members");
  browser.type("[name=register]", write("members.csv", "id,name\n1,\"Alder, Ann\"\n2,\"Birch, Ben\"\n"));
  follow("#load button");
  visit("/members/unmatched");
  EXPECT_THAT(browser.texts(".items b"), ElementsAre("Cedar, Cat"));
  visit("/lists/new");
  fill("[name=name]", "Club");
  browser.type("[name=opening]", write("opening.csv", "id,rating\n1,1700\n2,1700\n"));
  follow("#create");
  EXPECT_THAT(browser.texts("h1"), ElementsAre("Club: March 2026"));
  EXPECT_THAT(browser.texts("#obstacles"), ElementsAre(HasSubstr("Games are on hold")));
  EXPECT_EQ(browser.evaluate("return document.querySelector('#publish').offsetTop > "
                             "document.querySelector('table').getBoundingClientRect().bottom"),
            "true");
  const auto download = [&](const std::string& format) {
    return get(browser.evaluate(fmt::format(
        "const a = document.querySelector('#downloads [href$={}]'); return a.pathname + a.search", format)));
  };
  EXPECT_THAT(download("csv").headers["Content-Disposition"], HasSubstr("unpublished-preview-2026-03.csv"));
  visit("/players/" + id_of_player("Alder, Ann"));
  EXPECT_THAT(browser.texts(".rating p"), ElementsAre("1710\nNot yet published"));
  EXPECT_THAT(browser.texts("tbody tr"), Contains(AllOf(HasSubstr("Cedar, Cat"), HasSubstr("on hold"))));

  visit("/");
  follow("#lists a.main");
  browser.click("[name=leave_out_held]");
  follow("#publish");
  EXPECT_THAT(browser.texts("h1"), ElementsAre("Club: March 2026"));
  EXPECT_THAT(browser.texts("td.of-rating"), ElementsAre("1710", "1690"));

  // A later ruling moves both ratings, and none of the published downloads.
  ASSERT_EQ(post("/review", ruling_form(game_of_round(1), "black_wins")).status, 303);
  EXPECT_THAT(download("csv").headers["Content-Disposition"], HasSubstr("ratings-2026-03.csv"));
  EXPECT_THAT(download("csv").body, AllOf(HasSubstr("\"Alder, Ann\",1710"), HasSubstr("\"Birch, Ben\",1690")));
  EXPECT_EQ(nlohmann::json::parse(download("json").body)[0]["rating"], 1710);
  EXPECT_THAT(download("fide").body, testing::ContainsRegex("Alder, Ann +1710"));
  EXPECT_THAT(download("\"active=1\"").body, AllOf(HasSubstr(">1710<"), HasSubstr(">1690<")));
  EXPECT_THAT(browser.texts("#terms"), ElementsAre("Elo, standard games, published every month."));
  const std::string page = write("list.html", download("html").body);
  follow("a[href$=diff]");
  EXPECT_THAT(browser.texts("td.of-player a"), testing::UnorderedElementsAre("Alder, Ann", "Birch, Ben"));
  browser.open("file://" + page);
  browser.type("#search", "birch");
  EXPECT_THAT(browser.texts("tr:not([hidden]) .of-rating"), ElementsAre("1690"));
}

TEST_F(Browser, ACorrectionMakesNoMonthDueButNewGamesDo) {
  workshop.import("a.pgn", two_games("Spring Cup", "2026.03.06", "1. e4 e5 2. Nf3 Nc6"));
  said({"lists", "create", "club", "--system", "elo", "--from", "2026-03"});
  said({"lists", "publish", "club", "--period", "2026-03"});
  said({"decide", game_of_round(1), "--result", "+/-", "--why", "did not come"});
  visit("/");
  EXPECT_THAT(browser.texts("#lists b"), ElementsAre("club: nothing is due"));
  workshop.import("b.pgn", two_games("April Cup", "2026.04.01", "1. d4 d5 2. c4 e6"));
  visit("/");
  EXPECT_THAT(browser.texts("#lists b"), ElementsAre("club: April 2026 is due"));
}

TEST_F(Browser, GivenNamesInAnotherOrderAreSimilar) {
  workshop.import("a.pgn", pgn({{.white = "Alder,Ann Marie"},
                                {.white = "Alder,Marie Ann",
                                 .black = "Cedar, Cat",
                                 .moves = "1. d4 d5",
                                 .event = "Autumn Cup",
                                 .date = "2026.09.04"}}));
  visit("/players/similar");
  EXPECT_THAT(browser.texts(".items b"), testing::UnorderedElementsAre("Alder,Ann Marie", "Alder,Marie Ann"));
  visit("/players?q=alder");
  EXPECT_THAT(browser.texts("td.of-name"), ElementsAre("Alder, Ann Marie", "Alder, Marie Ann"));
}

TEST_F(Browser, AnEventIsCorrectedExcludedAndSplitAndAFileIsReadAgain) {
  workshop.import("a.trf", trf({{"Alder, Ann", "2 w 1"}, {"Birch, Ben", "1 b 0"}}));
  workshop.import(
      "b.pgn",
      pgn({{.white = "Cedar, Cat", .black = "Damson, Dev", .round = "2", .event = "Moss Cup", .date = "2026.05.01"}}));
  said({"events", "merge", "1", "2"});
  visit("/events/1/change");
  browser.click("#split .tick:last-child input");
  follow("#split button");
  EXPECT_THAT(browser.texts("h1"), ElementsAre("Moss Cup"));
  follow("a[href$=change]");
  fill("[name=from]", "2026-06-02");
  fill("[name=kind]", "rapid");
  follow("#details button");
  EXPECT_THAT(browser.texts(".subtitle"), ElementsAre(AllOf(HasSubstr("2 June 2026"), HasSubstr("Rapid"))));
  follow("a[href$=change]");
  follow("#exclude button");
  EXPECT_THAT(verdicts(), ElementsAre("1-0|yes", "1-0|yes"));
  follow("#confirm");
  EXPECT_THAT(verdicts(), ElementsAre("1-0|yes", "1-0|no"));
  visit("/sources/1");
  fill("[name=event]", "Heath Open");
  follow("#reread button");
  EXPECT_THAT(workshop.lines("SELECT name FROM chess.events"), Contains("Heath Open"));
}

TEST_F(Browser, SimilarPlayersAreMergedFromTheirListAndSplitAndAnOldAddressOpensNoOtherGame) {
  workshop.import("a.pgn", two_games("Spring Cup", "2026.03.06", "1. e4 e5 2. Nf3 Nc6"));
  workshop.import("b.pgn",
                  pgn({{.white = "Alder, A.", .black = "Cedar, Cat", .event = "Autumn Cup", .date = "2026.09.04"},
                       {.white = "Bell, Tim",
                        .black = "Elm, Eve",
                        .moves = "1. d4 d5",
                        .event = "Autumn Cup",
                        .date = "2026.09.04"},
                       {.white = "Paul, Tom",
                        .black = "Fir, Fay",
                        .moves = "1. c4 c5",
                        .event = "Autumn Cup",
                        .date = "2026.09.04"}}));
  visit("/players/similar");
  EXPECT_THAT(browser.texts(".items b"), testing::UnorderedElementsAre("Alder, Ann", "Alder, A."));
  follow("a.item");
  EXPECT_THAT(shown(), HasSubstr("one player, called 'Alder, Ann'"));
  answer({"same"});
  EXPECT_THAT(browser.texts(".done, .tabs [aria-current]"),
              ElementsAre(HasSubstr("called 'Alder, Ann'"), "Similar names"));
  visit("/players/" + id_of_player("Alder, Ann") + "/change");
  browser.click("#by-event input[type=checkbox]");
  follow("#by-event button");
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.players WHERE name LIKE 'Alder%'"), 2);

  workshop.import("c.trf", trf({{"Gorse, Gus", "2 w 1"}, {"Hazel, Hal", "1 b 0"}}));
  workshop.import("c.pgn", pgn({{.white = "Ivy, Ida", .black = "Hazel, Hal", .moves = "1. g3 g6 2. b3 b6"}}));
  const std::string game = workshop.lines("SELECT game_id FROM chess.games WHERE white = 'Ivy, Ida'").at(0);
  visit(fmt::format("/compare/players?one={}&other={}", id_of_player("Gorse, Gus"), id_of_player("Ivy, Ida")));
  answer({"same"});
  EXPECT_EQ(get("/games/" + game).status, 303);
  follow(".done button");
  EXPECT_THAT(browser.texts(".done"), ElementsAre(HasSubstr("Undone")));
  const HttpReply old_address = get("/games/" + game);
  EXPECT_TRUE(old_address.status == 404 || old_address.body.find("<bdi>Ivy, Ida – Hazel, Hal") != std::string::npos)
      << old_address.status;
}

TEST_F(Browser, PublishingSeveralMonthsAtOnceShowsTheObstaclesOfAllOfThem) {
  import_disputes(1);
  workshop.import("april.pgn",
                  pgn({{.white = "Elm, Eve", .black = "Fir, Fay", .event = "April Cup", .date = "2026.04.10"}}));
  said({"lists", "create", "club", "--system", "elo", "--from", "2026-03"});
  visit("/lists/1");
  browser.evaluate("document.querySelector('select').selectedIndex = 0");
  follow("form.fields button");
  EXPECT_THAT(browser.texts("#publish"), ElementsAre("Publish March 2026 to April 2026"));
  EXPECT_THAT(browser.texts("#obstacles a"), Contains(HasSubstr("Alder, Ann - Birch, Ben")));
}

TEST_F(Browser, ARegisterFromTheGamesWarnsOfSimilarNamesFirst) {
  workshop.import("a.pgn", pgn({{},
                                {.white = "Alder, A.",
                                 .black = "Cedar, Cat",
                                 .moves = "1. d4 d5",
                                 .event = "Autumn Cup",
                                 .date = "2026.09.04"}}));
  EXPECT_THAT(get("/members/export").body, AllOf(HasSubstr("\"Alder, A.\""), HasSubstr("\"Cedar, Cat\"")));
  visit("/members");
  follow("#draft button");
  EXPECT_THAT(shown(), HasSubstr("1 pair of similar names counts as two people"));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.members"), 0);
  follow("#confirm");
  EXPECT_EQ(browser.texts("td.of-name").size(), 4U);
}

}  // namespace
}  // namespace walkover
