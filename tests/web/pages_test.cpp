// What the pages show and where they lead, in a real browser.
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <mutex>
#include <nlohmann/json.hpp>
#include <set>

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

TEST_F(Browser, AnotherServerOnThisMachineNeverGetsTheToken) {
  std::mutex mutex;
  std::vector<std::string> headers;
  const LoopbackServer other([&](const HttpCall& call) {
    const std::scoped_lock lock(mutex);
    for (const auto& header : call.headers) {
      headers.push_back(header.second);
    }
    return HttpReply{.body = "Another program", .headers = {{"Content-Type", "text/plain"}}};
  });
  EXPECT_EQ(browser.evaluate("return location.pathname + location.search + document.cookie"), base + "/");
  browser.evaluate(fmt::format("location = '{}'", other.url("/")));
  browser.wait_for_text("body", "Another program");
  {
    const std::scoped_lock lock(mutex);
    EXPECT_THAT(headers, AllOf(Not(IsEmpty()), testing::Each(AllOf(Not(HasSubstr(token)), Not(HasSubstr(base))))));
  }
  // Its own cookies, on the other hand, are sent to every port.
  browser.evaluate("for (const name of 'abc') document.cookie = name + '=' + 'x'.repeat(3000) + '; max-age=60'");
  browser.open(origin() + "/?token=" + token);
  EXPECT_THAT(browser.texts("h1"), ElementsAre("To do"));
  EXPECT_EQ(browser.evaluate("return location.hostname"), "localhost");
}

TEST_F(Browser, SearchFindsANameHoweverItIsWritten) {
  const std::vector<std::string> names = {"Weiß, Wim",    "Müller, Mia",   "Søndergård, Sif",
                                          "O’Brien, Oda", "Жуковен, Юрий", "Hawthorn, Hester"};
  std::vector<Record> records;
  for (std::size_t i = 0; i < names.size(); i += 2) {
    records.push_back({.white = names[i], .black = names[i + 1], .moves = fmt::format("1. {}4 e6", "cde"[i / 2])});
  }
  workshop.import("a.pgn", pgn(records));
  workshop.import("b.trf", trf({{"Quillfeather, Quentin", "2 w 1", 990000001}, {"Rowan, Ria", "1 b 0"}}, {"Moss Cup"}));
  workshop.import("b.pgn", pgn({{.white = "Qwillfeather, Quentin",
                                 .black = "Rowan, Ria",
                                 .moves = "1. f4 f5",
                                 .event = "Moss Cup",
                                 .tags = {{"WhiteFideId", "990000001"}}}}));
  for (const auto& [typed, found] :
       std::vector<std::pair<std::string, std::string>>{{"weiss", names[0]},
                                                        {"Mueller", names[1]},
                                                        {"soendergaard", names[2]},
                                                        {"OBrien", names[3]},
                                                        {"o%27brien", names[3]},
                                                        {"Zhukoven", names[4]},
                                                        {"жуков", names[4]},
                                                        {"hester+hawth", names[5]},
                                                        {"qwillf", "Quillfeather, Quentin"}}) {
    visit("/search?q=" + typed);
    EXPECT_THAT(browser.texts("td.of-name a"), ElementsAre(found)) << typed;
  }
}

TEST_F(Browser, ALongListHasAFilterATotalAndPages) {
  std::string table = "Round,White,Black,Result,Date\n";
  for (int i = 0; i < 30; ++i) {
    const std::string letters = {static_cast<char>('a' + i / 5), static_cast<char>('k' + i % 5)};
    table += fmt::format("1,Ash{0}ton Wyn{0},Yew{0}by Bo{0},1-0,2026-03-06\n", letters);
  }
  workshop.import("cup.csv", table);
  said({"members", "import", write("members.csv", "id,name\n1,\"Gorse, Gus\"\n")});
  said({"lists", "create", "club", "--system", "elo", "--from", "2026-03"});
  for (const auto& [page, rows] : {std::pair("/players", "td.of-name"),
                                   {"/members/unmatched", ".items b"},
                                   {"/lists/1", "section:not(.card) td.of-name"}}) {
    visit(page);
    EXPECT_THAT(browser.texts(".total-rows"), ElementsAre("60 players")) << page;
    follow("[data-key=n]");
    EXPECT_EQ(browser.texts(rows).size(), 10U) << page;
    fill(".filter [name=q]", "ashbl");
    follow(".filter button");
    EXPECT_THAT(browser.texts(rows), ElementsAre(HasSubstr("Ashblton"))) << page;
  }
}

TEST_F(Browser, TiedPlayersShareAPlaceUnlessTheTableRanksThem) {
  const std::string row = "001 {:4}      {:33} {:4}" + std::string(28, ' ') + " 0.5 {:>4}  {:4} {} =\n";
  const auto table = [&](const std::string& event, const std::string& first, const std::string& second) {
    return "012 " + event + "\n" + fmt::format(fmt::runtime(row), 1, event + "er, Ann", 2000, first, 2, 'w') +
           fmt::format(fmt::runtime(row), 2, "Bi" + event + ", Ben", 1500, second, 1, 'b');
  };
  workshop.import("ranked.trf", table("Moss", "2", "1"));
  workshop.import("unranked.trf", table("Heath", "", ""));
  visit("/events/1");
  EXPECT_THAT(browser.texts(".grid tbody .name"), ElementsAre("BiMoss, Ben", "Mosser, Ann"));
  visit("/events/2");
  EXPECT_THAT(browser.texts(".grid td.place"), ElementsAre("1=", "1="));
}

TEST_F(Browser, ATeamEventShowsItsTableMatchesAndDefaults) {
  workshop.import("league.csv",
                  "Date,Home Team,Away Team,Board,Home Player,Result,Away Player\n"
                  "2026-02-03,Ashby,Brill,1,Oak Oz,½-½,Pine Pia\n2026-02-03,Ashby,Brill,2,Rowan Ria,1-0,Default\n"
                  "2026-02-10,Brill,Crane,1,Pine Pia,1-0,Yew Yan\n");
  visit("/events/1");
  EXPECT_THAT(browser.texts("td.of-team"), ElementsAre("Ashby", "Brill", "Crane", "Brill"));
  EXPECT_THAT(browser.texts("tr:has(td.of-home) td"), ElementsAre("Ashby", "1½ – ½", "Brill", "3 February 2026",
                                                                  "Brill", "1 – 0", "Crane", "10 February 2026"));
  EXPECT_THAT(browser.texts(".figures dd"), ElementsAre("2", "2", "0", "0", "1"));
  EXPECT_EQ(browser.evaluate(
                "return [...document.querySelectorAll('.wide')].some(each => each.scrollWidth > each.clientWidth)"),
            "false");
  follow(".teams .of-result a");
  EXPECT_THAT(browser.texts("h1"), ElementsAre("Ashby 1½ – ½ Brill"));
  EXPECT_THAT(browser.texts("td.of-white, td.of-black, td.of-team"),
              testing::UnorderedElementsAre("Oak Oz", "Pine Pia", "Brill"));
}

TEST_F(Browser, EveryBarOfTheAuditFitsItsAxisAndLeadsToTheGamesThatItCounts) {
  workshop.import("a.trf", trf({{"Alder, Ann", "2 w + | 3 w 1 | 4 w -"},
                                {"Birch, Ben", "1 b - | 4 w = | 3 b 1"},
                                {"Cedar, Cat", "4 w 1 | 1 b 0 | 2 w 0"},
                                {"Damson, Dev", "3 b 0 | 2 b = | 1 b -"}}));
  workshop.import("b.trf",
                  trf({{"Elm, Eve", "2 w +"}, {"Fir, Fay", "1 b -"}}, {"Moss Cup", "2025/05/01", "2025/05/01"}));
  said({"events", "set", "2", "--kind", "blitz"});
  visit("/audit");
  const auto bars = nlohmann::json::parse(browser.evaluate(
      "return [...document.querySelectorAll('.chart small a')].map(a => [a.pathname + a.search, parseInt(a.text)])"));
  EXPECT_GE(bars.size(), 10U);
  for (const auto& bar : bars) {
    const std::string page = get(bar[0]).body;
    const auto count = [&](const std::string& text) {
      return std::ssize(std::vector<std::string>(absl::StrSplit(page, text))) - 1;
    };
    const bool counts_no_shows = page.find("A double forfeit is two no-shows") != std::string::npos;
    EXPECT_EQ(count(R"(<td class="of-result">)") + (counts_no_shows ? count(">-/-<") : 0), bar[1]) << bar[0];
  }
  // Each bar is as long as its rate on the chart's axis, which none of them passes.
  EXPECT_EQ(browser.evaluate(R"(return [...document.querySelectorAll('.chart tr:has(.track)')].filter(row => {
    const scale = parseFloat(row.closest('table').querySelector('.axis :last-child').textContent);
    const drawn = parseFloat(row.querySelector('b').style.width) * scale / 100;
    return !(Math.abs(drawn - parseFloat(row.querySelector('.number').textContent)) < 0.2);
  }).map(row => row.textContent))"),
            "[]");
  fill("[name=year]", "2025");
  fill("[name=kind]", "blitz");
  follow("header .fields button");
  EXPECT_THAT(browser.texts(".headline"), Contains(HasSubstr("1 of 1 pairings")));
  follow("a.track[href]");
  follow("td.of-black a");
  EXPECT_THAT(browser.texts("h1"), ElementsAre("Fir, Fay"));
}

TEST_F(Browser, AForfeitThatTwoFilesHideIsListedOnce) {
  import_disputes(1);
  said({"decide", game_of_round(1), "--result", "+/-", "--why", "did not come"});
  visit("/audit");
  EXPECT_THAT(browser.texts("#hidden-forfeits td.of-other_files"), ElementsAre("1"));
  follow("a.headline[href$=hidden-forfeits]");
  EXPECT_THAT(browser.texts("td.of-white"), ElementsAre("Alder, Ann"));
}

TEST_F(Browser, EveryPageSpeaksPlainlyKeepsHostileTextAsTextFitsAPhoneAndLabelsItsControls) {
  const std::string hostile = "<img src=x onerror=alert(1)>'&amp;{{title}}";
  import_disputes(2, hostile);
  workshop.import(
      "<i>.pgn",
      pgn({{.white = "ليلى حداد", .black = hostile, .event = "</title><script>alert(2)</script>", .date = "2026.03.20"},
           {.white = "Birch, B.", .black = "Elm, Eve", .round = "2", .moves = "1. e4", .event = "Moss Cup"}}) +
          "[White \"<img src=y>\n\n1. e4 <img> *\n");
  said({"members", "import", write("members.csv", "id,name\n1,\"Cedar, Cat\"\n")});
  said({"lists", "create", "club", "--system", "elo", "--from", "2026-03"});
  said({"players", "separate", id_of_player("Elm, Eve"), id_of_player("Cedar, Cat")});
  ASSERT_EQ(post("/review", ruling_form(game_of_round(1), "white_by_forfeit")).status, 303);
  browser.set_width(360);
  // One page of each sort is enough, so addresses that differ only in a number or a value count as one.
  std::vector<std::string> paths = {base + "/"};
  std::set<std::string> sorts;
  for (std::size_t next = 0; next < paths.size(); ++next) {
    browser.open(origin() + paths[next]);
    const auto seen = nlohmann::json::parse(browser.evaluate(R"(
      const faults = [...document.querySelectorAll('img, main script, bdi i')].map(each => each.outerHTML);
      for (const control of document.querySelectorAll('input:not([type=hidden]), select')) {
        if (!control.labels.length && !control.ariaLabel) faults.push('no label: ' + control.outerHTML);
      }
      if (document.documentElement.scrollWidth > innerWidth) faults.push('too wide');
      if (document.querySelectorAll('h1').length != 1) faults.push('not one h1');
      if ([...document.querySelectorAll('td')].some(cell => !['table-cell', 'none'].includes(getComputedStyle(cell).display))) faults.push('no table');
      document.querySelectorAll('details:not(.details)').forEach(each => each.open = true);
      faults.push(...document.body.innerText.match(/`|\s--[a-z]|[a-z]_[a-z]|plies|unspecified|superseded|upload:/g) ?? []);
      const sort = a => a.pathname.slice(33).replace(/\d+/, '#') + '?' + [...new URLSearchParams(a.search).keys()];
      return [faults, [...document.links].map(a => [sort(a), a.pathname + a.search])])"));
    EXPECT_THAT(seen[0].get<Lines>(), IsEmpty()) << paths[next];
    for (const auto& link : seen[1]) {
      if (link[0].get<std::string>().find("/export") == std::string::npos && sorts.insert(link[0]).second) {
        paths.push_back(link[1]);
      }
    }
  }
  EXPECT_THAT(sorts, testing::IsSupersetOf({"/games/#?queue", "/events/#/change?", "/players/#/change?", "/sources/#?",
                                            "/runs/#?", "/lists/#/statement?player", "/audit?event",
                                            "/players/#/member?from", "/compare/players?from,one,other"}));
  visit("/games/" + game_of_round(1));
  EXPECT_THAT(browser.texts(".side bdi"), ElementsAre(hostile, "Birch, Ben"));
}

TEST_F(Browser, APageThatIsKeptFollowsAChangeThatACommandMakes) {
  import_disputes(2);
  const auto forfeit_rate = [&] {
    visit("/audit");
    return browser.texts(".headline strong").at(0);
  };
  EXPECT_EQ(forfeit_rate(), "0%");
  EXPECT_THAT(get("/review").body, HasSubstr("2 questions wait"));
  said({"decide", game_of_round(1), "--result", "+/-", "--why", "did not come"});
  EXPECT_EQ(forfeit_rate(), "50.0%");
  EXPECT_THAT(get("/review").body, HasSubstr("1 question waits"));
}

}  // namespace
}  // namespace walkover
