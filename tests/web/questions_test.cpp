// Answering the questions of the queue, in a real browser.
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

TEST_F(Browser, AnItemAsksOneQuestionLeadsWithTheLikeliestAnswerAndStepsThroughTheMoves) {
  workshop.import("table.trf", trf({{"Alder, Ann", "2 w 0"}, {"Birch, Ben", "1 b 1"}}));
  workshop.import("games.pgn", pgn({{.white = "Ålder, Ann",
                                     .result = "0-1",
                                     .moves = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#",
                                     .tags = {{"WhiteElo", "1800"}, {"BlackElo", "1800"}}}}));
  visit("/");
  follow("#questions a.main");
  EXPECT_THAT(browser.texts("h1"), ElementsAre("Which result stands?"));
  EXPECT_THAT(browser.texts(".said"), ElementsAre(AllOf(HasSubstr("The table says that Black won."),
                                                        HasSubstr("The game ends with White giving mate."))));
  EXPECT_THAT(browser.texts("fieldset > .choice"),
              ElementsAre(AllOf(HasSubstr("White won the game"), HasSubstr("Likeliest"), HasSubstr("1810 (+10.0)")),
                          HasSubstr("Black won the game")));
  // An accent is no difference, and the rule's id is folded away.
  EXPECT_THAT(browser.texts(".records th"), ElementsAre("File", "Says"));
  const std::string rule = workshop.lines("SELECT rule FROM chess.games").at(0);
  EXPECT_THAT(shown(), Not(HasSubstr(rule)));
  browser.click(".details summary");
  EXPECT_THAT(shown(), HasSubstr(rule));

  const auto piece_on = [&](int square) {
    return browser.evaluate(fmt::format("return document.querySelectorAll('.board text')[{}].textContent", square));
  };
  EXPECT_EQ(piece_on(53), "♛");
  browser.press({"\uE012"});
  EXPECT_EQ(piece_on(39), "♛");
  browser.click("[data-step=first]");
  EXPECT_EQ(piece_on(3), "♛");

  browser.set_width(360);
  EXPECT_EQ(browser.evaluate("return document.querySelector('.choice').getBoundingClientRect().top + scrollY < 700 && "
                             "document.querySelector('.top').offsetHeight < 70"),
            "true");
  answer({"white_wins"});
  EXPECT_THAT(verdicts(), ElementsAre("1-0|yes"));
}

TEST_F(Browser, ACauseCanBeGivenAndIsKeptAndSoIsAResultForRating) {
  import_disputes(2);
  const auto ruled = [&] {
    return workshop.lines("SELECT result, rating_result, cause FROM chess.games ORDER BY round");
  };
  visit("/games/" + game_of_round(1));
  fill("[name=cause]", "illness");
  answer({"white_by_forfeit"});
  answer({"black_by_forfeit"});
  visit("/games/" + game_of_round(2));
  fill("[name=cause]", "ineligible");
  fill("[name=rating_result]", "1-0");
  answer({"black_wins"});
  EXPECT_THAT(ruled(), ElementsAre("-/+||illness", "0-1|1-0|ineligible"));
}

TEST_F(Browser, AResultForRatingStaysInViewWhenTheAnswerChanges) {
  import_disputes(1);
  visit("/review/next");
  browser.press({"1"});
  fill("[name=rating_result]", "0-1");
  browser.press({"4"});
  EXPECT_THAT(browser.texts(".record"), ElementsAre("Record: White won by forfeit"));
  EXPECT_THAT(shown(), HasSubstr("Rate it as"));
  fill("[name=rating_result]", "");
  EXPECT_THAT(shown(), Not(HasSubstr("Rate it as")));
}

TEST_F(Browser, TheAnswersStayInViewBesideALongItem) {
  import_disputes(1);
  visit("/review/next");
  EXPECT_EQ(browser.evaluate(R"(
    document.querySelectorAll('.fold').forEach(each => each.open = true);
    scrollTo(0, 500);
    const button = document.querySelector('.record').getBoundingClientRect();
    return [scrollY, document.querySelector('.choice').getBoundingClientRect().top > 0, button.bottom < innerHeight])"),
            "[500,true,true]");
}

TEST_F(Browser, AGuessedReadingOfATableIsAcceptedForAllItsGames) {
  upload("night.csv", "Alder,1-0,Birch,\nCedar,½-½,Damson,\nElm,0-1,Fir,x\nGorse,1-0,Hazel,\n");
  import_upload();
  EXPECT_THAT(verdicts(), AllOf(testing::SizeIs(4), testing::Each(HasSubstr("hold"))));
  visit("/");
  follow("#questions a.main");
  EXPECT_THAT(browser.texts("h1"), ElementsAre("Was this table read correctly?"));
  EXPECT_THAT(browser.texts("td.of-white"), testing::UnorderedElementsAre("Alder", "Cedar", "Elm", "Gorse"));
  answer({"release"});
  EXPECT_THAT(verdicts(), AllOf(testing::SizeIs(4), testing::Each(HasSubstr("yes"))));
}

TEST_F(Browser, AQuestionNamesBothEventsThatItIsAbout) {
  import_doubtful_event();
  visit("/review/next");
  EXPECT_THAT(browser.texts(".said"), ElementsAre(testing::ContainsRegex("They are 'c' and '(Spring|Autumn) Cup'")));
}

TEST_F(Browser, AQuestionStatesEveryProblemThatItsAnswerCloses) {
  workshop.import(
      "early.trf",
      trf({{"Alder, Ann", "0 - U"}, {"Birch, Ben", "0 - Z"}, {"Cedar, Cat", "4 w 1"}, {"Damson, Dev", "3 b 0"}}));
  workshop.import(
      "late.trf",
      trf({{"Alder, Ann", "2 w 1"}, {"New Player", "1 b 0"}, {"Cedar, Cat", "4 w 1"}, {"Damson, Dev", "3 b 0"}}));
  visit("/review/next");
  EXPECT_THAT(browser.texts(".said"),
              ElementsAre(AllOf(HasSubstr("A player has no name yet."), HasSubstr("Two tables disagree"),
                                HasSubstr("But early.trf gives Alder, Ann no opponent."))));
}

TEST_F(Browser, KeysPickAndChangeAChoiceAndUndoTakesOnlyTheLatestDecisionUnderTheRememberedName) {
  import_disputes(3);
  visit("/review");
  browser.press({"j", "j", "j", "k", enter_key});
  browser.wait_for_text(".position", "Question 2 of 3");
  browser.press({"p"});
  browser.wait_for_text(".position", "Question 1 of 3");
  fill(".answer [name=who]", "Sam");
  browser.press({"1", "4"});
  EXPECT_THAT(browser.texts(".record"), ElementsAre("Record: White won by forfeit"));
  browser.press({"n", "o", enter_key});
  browser.wait_for_text(".position", "Question 1 of 2");
  EXPECT_THAT(workshop.lines("SELECT result, who, why FROM chess.rulings"), ElementsAre("+/-|Sam|no"));

  answer({"draw"});
  browser.back();
  browser.wait_for_text(".position", "No longer in the queue");
  EXPECT_THAT(browser.texts(".done"), IsEmpty());
  browser.press({"u"});
  EXPECT_THAT(verdicts(), ElementsAre("+/-|no", "1/2-1/2|yes", HasSubstr("hold")));

  browser.new_tab();
  visit("/decisions?q=cedar");
  EXPECT_THAT(browser.texts(".items .links a"), ElementsAre("Alder, Ann – Cedar, Cat"));
  follow(".items button");
  EXPECT_THAT(verdicts(), ElementsAre("+/-|no", HasSubstr("hold"), HasSubstr("hold")));
  EXPECT_THAT(workshop.lines("SELECT DISTINCT who FROM walkover.decisions"), ElementsAre("Sam"));
}

TEST_F(Browser, SeveralAreAnsweredTogetherButAMissingResultCannotStand) {
  import_disputes(3);
  visit("/review?code=records_disagree");
  EXPECT_THAT(browser.texts(".choice b"), ElementsAre("Leave it out of rating"));
  std::vector<FormPart> form = ruling_form(game_of_round(1), "as_recorded");
  EXPECT_THAT(post("/review", form).body, HasSubstr("has no result that could stand"));
  browser.press({"j", "x", "j", "j", "x"});
  answer({"not_rated"});
  EXPECT_THAT(verdicts(), ElementsAre("*|no", "*|hold", "*|no"));
  EXPECT_THAT(browser.texts(".done"), ElementsAre(HasSubstr("Alder, Ann – Birch, Ben, Alder, Ann – Damson, Dev")));
}

TEST_F(Browser, AGameThatTheTableLacksStandsBesideTheTablesGameAndCountsOnce) {
  workshop.import("table.trf", trf({{"Alder, Ann", "2 w 1 | 3 w 1"},
                                    {"Birch, Ben", "1 b 0 | 4 w ="},
                                    {"Cedar, Cat", "4 w 0 | 1 b 0"},
                                    {"Damson, Dev", "3 b 1 | 2 b ="}}));
  workshop.import("games.pgn", pgn({{},
                                    {.black = "Cedar, Cat", .round = "2", .moves = "1. d4 d5 2. c4 e6"},
                                    {.white = "Birch, Ben",
                                     .black = "Cedar, Cat",
                                     .result = "1/2-1/2",
                                     .round = "2",
                                     .moves = "1. c4 c5 2. g3 g6"}}));
  visit("/review/next");
  EXPECT_THAT(browser.texts(".pairing.other"),
              ElementsAre(AllOf(HasSubstr("the table has"), HasSubstr("Birch, Ben"), HasSubstr("Damson, Dev"))));
  visit("/review?code=not_in_table");
  EXPECT_THAT(browser.texts(".twin"), ElementsAre(HasSubstr("Birch, Ben – Damson, Dev")));
  EXPECT_THAT(browser.texts(".choice b"), ElementsAre("This is the same game", "Leave it out of rating"));
  browser.click("#tick-all");
  answer({"copy"});
  EXPECT_THAT(workshop.lines("SELECT rated, count(*) FROM chess.games GROUP BY 1 ORDER BY 1"),
              ElementsAre("no|1", "yes|4"));
}

TEST_F(Browser, AGameWithTwoQuestionsIsAskedBoth) {
  workshop.import("table.trf", trf({{"Alder, Ann", "2 w 1 | 3 w 1"},
                                    {"Birch, Ben", "1 b 0 | 4 w ="},
                                    {"Cedar, Cat", "4 w 0 | 1 b 0"},
                                    {"Damson, Dev", "3 b 1 | 2 b ="}}));
  workshop.import("games.pgn", pgn({{},
                                    {.black = "Cedar, Cat", .round = "2", .moves = "1. d4 d5 2. c4 e6"},
                                    {.white = "Birch, Ben",
                                     .black = "Cedar, Cat",
                                     .result = "+/-",
                                     .round = "2",
                                     .moves = "1. c4 c5 2. g3 g6"}}));
  const std::string game = workshop.lines("SELECT game_id FROM chess.games WHERE rated = 'hold'").at(0);
  for (const char* one_answer : {"own_game", "white_wins"}) {
    EXPECT_EQ(post("/review", ruling_form(game, one_answer)).status, 409) << one_answer;
  }
  visit("/games/" + game);
  EXPECT_THAT(browser.texts("legend"), ElementsAre("Is this one of the table's games?", "Was it a forfeit or a game?"));
  answer({"copy", "white_wins"});
  EXPECT_THAT(workshop.lines("SELECT result, rated FROM chess.games WHERE game_id = " + game), ElementsAre("1-0|no"));
}

TEST_F(Browser, ADecisionWaitsForAnImportAndIsRefusedIfTheGameHasChanged) {
  import_disputes(2);
  workshop.run([&](walkover::Run&) {
    visit("/review/next");
    answer({"white_wins"});
    EXPECT_THAT(browser.texts("h1"), ElementsAre("This must wait"));
  });
  expect_status("503");
  follow("button.main");
  EXPECT_THAT(browser.texts(".pairing"), ElementsAre(HasSubstr("Cedar, Cat")));
  ASSERT_EQ(post("/review", ruling_form(game_of_round(2), "draw")).status, 303);
  answer({"white_wins"});
  expect_status("409");
  EXPECT_THAT(shown(), AllOf(HasSubstr("has changed since the page was drawn"), HasSubstr("by Rita"),
                             HasSubstr("The game was drawn")));
  EXPECT_THAT(verdicts(), ElementsAre("1-0|yes", "1/2-1/2|yes"));
}

TEST_F(Browser, WhileTheDatabaseStaysDownEachPageSaysSoAndNoAnswerIsLost) {
  import_disputes(1);
  visit("/review/next");
  const std::string alter = "ALTER DATABASE " + workshop.database().name() + " ALLOW_CONNECTIONS ";
  administer(alter + "false");
  answer({"draw"});
  expect_status("503");
  follow("button.main");
  expect_status("503");
  EXPECT_THAT(browser.texts("h1"), ElementsAre("The database cannot be reached"));
  for (const char* path : {"/", "/events", "/lists/1", "/audit"}) {
    EXPECT_THAT(get(path).body, HasSubstr("The database cannot be reached")) << path;
  }
  administer(alter + "true");
  follow("button.main");
  EXPECT_THAT(verdicts(), ElementsAre("1/2-1/2|yes"));
}

TEST_F(Browser, OfTwoTabsDecidingOnePairTheSecondIsToldWhoDecidedWhat) {
  import_doubtful_event();
  said({"members", "import", write("members.csv", "id,name\n7,\"Fir, Frances\"\n")});
  const std::string players =
      fmt::format("/compare/players?one={}&other={}", id_of_player("Cedar, Cat"), id_of_player("Elm, Eve"));
  browser.new_tab();
  for (const auto& [page, first, second, told] : std::vector<std::array<std::string, 4>>{
           {"/compare/events?one=1&other=3", "different", "same", "are two events"},
           {players, "different", "same", "are two players"},
           {"/players/" + id_of_player("Fir, Fay") + "/member", "none", "7", "is no member"}}) {
    visit(page);
    browser.to_tab(0);
    visit(page);
    answer({first});
    browser.to_tab(1);
    answer({second});
    expect_status("409");
    EXPECT_THAT(shown(), AllOf(HasSubstr("by Rita"), HasSubstr(told)));
  }
}

TEST_F(Browser, TheFirstPageCountsWhatTheQueueCountsAndARejectedPictureCanBeDismissed) {
  import_disputes(2);
  const std::string picture("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", 20);
  ASSERT_EQ(walkover({"import", write("photo.png", picture)}).status, 3);
  visit("/");
  EXPECT_THAT(browser.texts("#questions h2"), ElementsAre("3 questions need your answer"));
  EXPECT_THAT(browser.texts("#import"), ElementsAre(HasSubstr("1 file could not be read")));
  EXPECT_THAT(get("/review").body, HasSubstr("3 questions wait"));
  EXPECT_THAT(get("/audit").body, HasSubstr("To review<strong>3<"));
  follow("#questions li:last-child a");
  EXPECT_THAT(shown(), HasSubstr("photo.png"));
  answer({"accept"});
  EXPECT_THAT(browser.texts("#questions h2"), ElementsAre("2 questions need your answer"));
}

}  // namespace
}  // namespace walkover
