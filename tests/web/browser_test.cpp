// The site's main jobs, done in a real browser. Any message in its console fails a test.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "web/chromium.hpp"
#include "web/served.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Browser : public Served {
 protected:
  void SetUp() override {
    serve();
    browser.open(origin() + "/?token=" + token);
  }
  void TearDown() override { EXPECT_THAT(browser.take_errors(), IsEmpty()); }

  void visit(const std::string& path) { browser.open(origin() + path); }
  std::string shown() { return browser.texts("main").at(0); }
  void decide(const std::string& choice) {
    browser.type("[name=why]:not([type=hidden])", "asked the arbiter");
    browser.click("button[value='" + choice + "']");
  }
  void said(const std::vector<std::string>& arguments) {
    const Finished finished = walkover(arguments);
    ASSERT_EQ(finished.status, 0) << finished.err;
  }
  /// Follows every link of the site once, and returns the addresses. `look` sees each page.
  std::vector<std::string> visit_all(const std::function<void(const std::string&)>& look) {
    std::vector<std::string> paths = {"/"};
    for (std::size_t next = 0; next < paths.size(); ++next) {
      visit(paths[next]);
      look(paths[next]);
      for (const std::string path :
           nlohmann::json::parse(browser.evaluate("return [...document.links].map(a => a.pathname + a.search)"))) {
        if (path.find("/export") == std::string::npos && std::ranges::count(paths, path) == 0) {
          paths.push_back(path);
        }
      }
    }
    return paths;
  }

  Chromium browser;
};

TEST_F(Browser, AnItemShowsItsSourcesAndEffectsAndOneClickDecidesIt) {
  EXPECT_THAT(shown(), HasSubstr("Nothing has been imported yet"));
  EXPECT_EQ(browser.evaluate("return location.search + document.cookie"), "");
  import_disputes(2);
  browser.reload();
  browser.click("a.main");
  browser.wait_for_text(".steps", "Item 1 of 2");
  EXPECT_THAT(browser.texts(".card h3"),
              ElementsAre(HasSubstr("boards.pgn, line 1"), HasSubstr("scoresheets.pgn, line 1")));
  EXPECT_THAT(browser.texts(".card dd mark"), AllOf(Contains("4"), Contains("6"), Not(Contains("Alder, Ann"))));
  EXPECT_THAT(browser.texts(".moves mark"), ElementsAre("3.a3 h6"));
  EXPECT_EQ(browser.evaluate("return document.querySelectorAll('svg.board text').length"), "64");
  EXPECT_THAT(browser.texts("tr:has([value=white_wins]) td"), ElementsAre("1810 (+10.0)", "1790 (-10.0)"));
  EXPECT_THAT(browser.texts("tr:has([value=white_by_forfeit]) td"), ElementsAre("1800", "1800"));
  EXPECT_THAT(browser.texts("h2"), Contains("The rules that decided"));

  decide("black_wins");
  browser.wait_for_text("h1", "Cedar, Cat");
  EXPECT_THAT(verdicts(), ElementsAre("0-1|yes", HasSubstr("hold")));
  browser.reload();
  browser.back();
  browser.reload();
  EXPECT_THAT(workshop.lines("SELECT who, why FROM walkover.rulings"), ElementsAre("Rita|asked the arbiter"));

  visit("/decisions");
  browser.click(".items button");
  browser.wait_for_text(".tag", "undone");
  EXPECT_THAT(verdicts(), ElementsAre(HasSubstr("hold"), HasSubstr("hold")));
}

TEST_F(Browser, TheQueueWorksByKeyboardAndDecidesSeveralTogether) {
  import_disputes(4);
  visit("/review");
  browser.press({"j", "j", "j", "k", enter_key});
  browser.wait_for_text(".steps", "Item 2 of 4");
  browser.press({"p"});
  browser.wait_for_text(".steps", "Item 1 of 4");
  // Without a choice, Enter decides nothing.
  browser.type("[name=why]", "x" + enter_key + "\uE00C");
  browser.press({"2", "o", "k", enter_key});
  browser.wait_for_text(".steps", "Item 1 of 3");
  EXPECT_EQ(verdicts().at(0), "1/2-1/2|yes");
  browser.press({"u"});
  browser.wait_for_text(".steps", "of 4");

  visit("/review");
  browser.click(".kind a");
  browser.wait_for_text("h2", "Decide the ticked items together");
  browser.press({"j", "x", "j", "j", "x"});
  decide("not_rated");
  browser.wait_for_text("a.main", "first of 2");
  EXPECT_THAT(verdicts(), ElementsAre(HasSubstr("|no"), HasSubstr("hold"), HasSubstr("|no"), HasSubstr("hold")));
  browser.click("#tick-all");
  decide("unplayed");
  browser.wait_for_text(".empty", "Nothing");
}

TEST_F(Browser, ADecisionWaitsForAnImportAndIsRefusedIfTheGameHasChanged) {
  import_disputes(2);
  workshop.run([&](walkover::Run&) {
    visit("/review/next");
    decide("white_wins");
    browser.wait_for_text("h1", "This must wait");
  });
  EXPECT_THAT(browser.take_errors(), ElementsAre(HasSubstr("503")));
  browser.click("button.main");
  browser.wait_for_text("h1", "Cedar, Cat");

  ASSERT_EQ(post("/review", ruling_form(game_of_round(2), "draw")).status, 303);
  decide("white_wins");
  browser.wait_for_text("[role=alert]", "has changed since the page was drawn");
  EXPECT_THAT(browser.take_errors(), ElementsAre(HasSubstr("409")));
  EXPECT_THAT(shown(), HasSubstr("asked the arbiter"));
  EXPECT_THAT(verdicts(), ElementsAre("1-0|yes", "1/2-1/2|yes"));
  browser.click("#back");
  browser.wait_for_text(".steps", "No longer in the queue");
}

TEST_F(Browser, DoubtfulEventsAreComparedAndAPlayerIsAssignedToAMember) {
  import_doubtful_event();
  visit("/review/next");
  EXPECT_THAT(shown(), AllOf(HasSubstr("The match weighs"), HasSubstr("which may be the same game")));
  visit("/doubts");
  browser.click("a.item");
  browser.wait_for_text("h1", "One event or two?");
  EXPECT_THAT(browser.texts("table.list tbody tr"), ElementsAre(AllOf(HasSubstr("Alder, Ann"), HasSubstr("Birch"))));
  decide("same");
  browser.wait_for_text(".empty", "No game is held");
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.events"), 2);
  browser.press({"u"});
  browser.wait_for_text("a.item", "Cup");
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.events"), 3);

  said({"members", "import", write("members.csv", "id,name\n7,\"Fir, Frances\"\n")});
  visit("/search?q=fay");
  browser.click("td.of-name a");
  browser.wait_for_text("h1", "Fir, Fay");
  EXPECT_THAT(shown(), HasSubstr("forfeit loss"));
  browser.click("a[href$=member]");
  browser.wait_for_text(".items", "Fir, Frances");
  decide("7");
  browser.wait_for_text(".done", "Fir, Fay is member 7");
}

TEST_F(Browser, AListIsRatedPreviewedPublishedAndComparedAfterACorrection) {
  import_disputes(2);
  said({"lists", "create", "club", "--system", "elo", "--from", "2026-03"});
  ASSERT_EQ(post("/review", ruling_form(game_of_round(1), "white_wins")).status, 303);
  visit("/");
  browser.click("td.of-list a");
  browser.wait_for_text("form.notice", "has not been rated");
  browser.click("form.notice button");
  browser.wait_for_text("h2", "Publish 2026-03");
  EXPECT_THAT(shown(), HasSubstr("held game"));
  browser.type("[name=why]", "monthly list");
  browser.click("[name=leave_out_held]");
  browser.click("#publish");
  browser.wait_for_text(".done", "published");
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.list_periods WHERE published_at IS NOT NULL"), 1);

  ASSERT_EQ(post("/review", ruling_form(game_of_round(1), "black_by_forfeit")).status, 303);
  said({"lists", "rate", "club"});
  browser.click("a[href$=diff]");
  browser.wait_for_text("table", "Birch, Ben");
}

TEST_F(Browser, DroppedFilesAreCheckedFirstAndImportedOnRequest) {
  visit("/upload");
  const std::string text = pgn({{}, {.black = "Cedar, Cat", .result = "+/-", .round = "2", .moves = ""}});
  browser.evaluate(
      "const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File([" + nlohmann::json(text).dump() +
      "], 'round.pgn')); document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}))");
  browser.wait_for_text("h1", "Checked, not yet imported");
  EXPECT_THAT(shown(), HasSubstr("forfeit"));
  EXPECT_THAT(verdicts(), IsEmpty());
  workshop.run([&](walkover::Run&) {
    browser.click("#import");
    browser.wait_for_text("label:has(progress)", "Waiting for another import");
  });
  browser.wait_for_text("h1", "Imported");
  EXPECT_THAT(verdicts(), ElementsAre("1-0|yes", "+/-|no"));

  visit("/upload");
  browser.type("#files", write("notes.pgn", "These are no games."));
  browser.click("#check");
  browser.wait_for_text("td", "upload:notes.pgn");
}

TEST_F(Browser, EveryPageKeepsHostileTextAsTextFitsAPhoneAndLabelsItsControls) {
  const std::string hostile = "<img src=x onerror=alert(1)>'&amp;{{title}}";
  import_disputes(1, hostile);
  workshop.import("<i>.pgn", pgn({{.white = "ليلى حداد",
                                   .black = hostile,
                                   .event = "</title><script>alert(2)</script>",
                                   .date = "2026.03.20"}}) +
                                 "[White \"<img src=y>\n\n1. e4 <img> *\n");
  said({"lists", "create", "club", "--system", "elo", "--from", "2026-03"});
  said({"lists", "rate", "club"});
  browser.set_width(360);
  const std::vector<std::string> paths = visit_all([&](const std::string& path) {
    EXPECT_EQ(browser.evaluate(R"(
      const faults = [...document.querySelectorAll('img, main script, h1 i, td.of-path i')].map(each => each.outerHTML);
      for (const control of document.querySelectorAll('input:not([type=hidden]), select')) {
        if (!control.labels.length && !control.ariaLabel) faults.push('no label: ' + control.outerHTML);
      }
      if (document.documentElement.scrollWidth > innerWidth) faults.push('too wide');
      if (document.querySelectorAll('h1').length != 1) faults.push('not one h1');
      return faults.join('\n'))"),
              "")
        << path;
  });
  for (const char* kind :
       {"/games/", "/events/", "/players/", "/sources/", "/runs/", "/statement", "/audit?event", "/member"}) {
    EXPECT_THAT(paths, Contains(HasSubstr(kind)));
  }
  visit("/search");
  browser.type("main [name=q]", "حداد" + enter_key);
  browser.wait_for_text("td.of-name", "ليلى حداد");
  visit("/games/" + workshop.lines("SELECT game_id FROM chess.games WHERE rated = 'hold'").at(0));
  EXPECT_THAT(browser.texts("h1 bdi"), ElementsAre(hostile, "Birch, Ben"));
}

}  // namespace
}  // namespace walkover
