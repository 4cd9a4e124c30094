#include <fmt/core.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "cli/audit_sample.hpp"
#include "input/yaml.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// The value of a function's body, run in Chromium with `page` as the document, on a screen of the given width.
/// The page forbids scripts, so it is loaded in a frame and looked at from outside.
nlohmann::json in_chromium(const std::string& page, int width, std::string_view body) {
  const TemporaryFolder folder;
  folder.write("page.html", page);
  const std::string probe = folder.write("probe.html", fmt::format(R"html(<!DOCTYPE html><meta charset="utf-8">
    <script>function look(page) {{ {} }}</script>
    <iframe src="page.html" width="{}" height="800"
            onload="document.body.textContent = 'ANSWER' + JSON.stringify(look(this.contentDocument))
              .replace(/[<>&\u00a0]/g, c => '\\u' + c.charCodeAt(0).toString(16).padStart(4, '0'))"></iframe>)html",
                                                                   body, width));
  const char* const program = std::getenv("WALKOVER_CHROMIUM");
  const Descriptor in = Descriptor::holding("");
  const Descriptor out = Descriptor::holding("");
  const Descriptor err = Descriptor::holding("");
  Launch launch{
      .arguments = {"/usr/bin/env", "timeout", "120", program == nullptr ? "chromium" : program, "--headless",
                    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
                    "--disable-component-update", "--disable-sync", "--allow-file-access-from-files",
                    "--user-data-dir=" + (folder.path() / "profile").string(), "--dump-dom", "file://" + probe},
      .environment = current_environment(),
      .descriptors = {in.number(), out.number(), err.number()}};
  if (geteuid() == 0) {
    launch.arguments.emplace_back("--no-sandbox");  // It will not start as root otherwise.
  }
  wait_for(spawn(launch));

  const std::string dom = out.contents();
  constexpr std::string_view opening = "<body>ANSWER";
  const std::size_t start = dom.find(opening);
  if (start == std::string::npos) {
    throw std::runtime_error("Chromium gave no answer: " + err.contents());
  }
  return nlohmann::json::parse(dom.substr(start + opening.size(), dom.rfind("</body>") - start - opening.size()));
}

Lines texts(const nlohmann::json& array) {
  return array.get<Lines>();
}

TEST(Browser, TheAuditPagesFiguresChartsAndCrosstableAreTheEventsAndFitAPhone) {
  AuditDesk desk;
  desk.import_open();
  const std::string path = (desk.folder().path() / "board.html").string();
  const Finished written = desk.audit({"--html", path, "--event", "Thornfield", "--as-of", "2026-04-01"});
  ASSERT_EQ(written.status, 0) << written.err;
  EXPECT_EQ(written.out, "");
  const std::string page = read_config_file(path);
  EXPECT_THAT(page, Not(HasSubstr(desk.folder().path().string())));

  const auto seen = in_chromium(page, 360, R"(
    const all = (selector, within = page) => [...within.querySelectorAll(selector)];
    const words = rows => rows.map(row => [...row.cells].map(cell => cell.textContent).join('|'));
    const share = part => Math.round(100 * part.offsetWidth / part.parentNode.offsetWidth);
    const rounds = all('figure').find(figure => figure.textContent.includes('By round'));
    return {scope: page.querySelector('header p').textContent, headlines: all('.headlines strong').map(e => e.textContent),
            charts: all('figure h3').map(e => e.textContent), rounds: words(all('tr:has(.track)', rounds)),
            bars: all('.track b', rounds).map(bar => Math.round(share(bar) / 10)), grid: words(all('.grid tbody tr')),
            marked: [all('.grid .forfeit').length, all('.grid .bye').length],
            withdrawals: words(all('#withdrawals tbody tr')), fetches: all('[src], [href]:not([href^="#"]), script').length,
            overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth};)");
  EXPECT_EQ(seen["scope"], "Thornfield Open, 2026 · as of 1 April 2026");
  EXPECT_THAT(texts(seen["headlines"]), ElementsAre("36.4%", "22.7%", "1", "0"));
  EXPECT_THAT(texts(seen["charts"]), testing::IsSupersetOf({"By round", "By month", "By reason", "By rating band"}));
  EXPECT_THAT(texts(seen["rounds"]),
              ElementsAre("1||33.3%|1 of 3", "2||33.3%|1 of 3", "3||0%|0 of 3", "4||100%|2 of 2"));
  EXPECT_EQ(seen["bars"].dump(), "[3,3,0,10]");
  EXPECT_THAT(texts(seen["grid"]), AllOf(Contains(testing::EndsWith("2|Damson, Dev|1800|3|U|7w+|5b1|3b−")),
                                         Contains(testing::EndsWith("6|Gorse, Gus||½|1b0|H|4b0|Z"))));
  EXPECT_EQ(seen["marked"].dump(), "[8,3]");
  EXPECT_THAT(texts(seen["withdrawals"]), Contains("Thornfield Open|Fir, Fay|no||4|2"));
  EXPECT_EQ(seen["fetches"], 0);
  EXPECT_EQ(seen["overflow"], 0);
}

TEST(Browser, MarkupInANameStaysTextAndArabicDoesNotTurnAResultRound) {
  const std::string script = "<script>alert(1)</script>";
  const std::string image = "\"><img src=x onerror=go()>&amp;";
  const std::string event = "</title></h2><marquee>Open";
  const std::string samir = "سمير الخطيب";
  const std::string laila = "ليلى منصور";
  AuditDesk desk;
  desk.import(
      "<u>.trf",
      trf({{script, "2 w + | 3 w 1"}, {image, "1 b - | 4 w -"}, {samir, "4 w + | 1 b 0"}, {laila, "3 b - | 2 b +"}},
          {.event = event}));
  desk.import("<u>.pgn", pgn({{.white = samir, .black = laila, .moves = "1. e4", .event = event}}));

  const auto seen = in_chromium(desk.audit({"--html", "-", "--event", "1"}).out, 1200, R"(
    const all = selector => [...page.querySelectorAll(selector)];
    const left = (node, at) => {
      const range = page.createRange();
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      return range.getBoundingClientRect().left;
    };
    const row = page.querySelector('#hidden-forfeits tbody tr');
    const [white, black, result] = ['white', 'black', 'result'].map(name => row.querySelector(`.of-${name} bdi`).firstChild);
    const order = [left(white, 2), left(white, 1), left(black, 1), left(result, 0), left(result, 2)];
    return {injected: all('script, img, marquee, u, [onerror]').length, result: result.data,
            names: all('bdi').map(name => name.textContent.replace(/[\u2066-\u2069]/g, '')),
            ordered: order.every((x, i) => i == 0 || order[i - 1] < x)};)");
  EXPECT_EQ(seen["injected"], 0);
  EXPECT_THAT(texts(seen["names"]), testing::IsSupersetOf({script, image, event, samir, std::string("<u>.pgn")}));
  EXPECT_EQ(seen["result"], "+/-");
  EXPECT_EQ(seen["ordered"], true);
}

TEST(AuditPage, ItSaysWhatItLeavesOut) {
  AuditDesk desk;
  EXPECT_THAT(desk.audit({"--html", "-"}).out, HasSubstr("There are no pairings to audit."));
  desk.import("a.pgn", pgn({{.moves = "1. e4"}, {.round = "2", .moves = "1. d4"}, {.round = "3"}}));
  EXPECT_THAT(desk.audit({"--html", "-", "--limit", "1"}).out,
              AllOf(HasSubstr("No table lists these games"), HasSubstr("The first 1 of 2.")));
}

}  // namespace
}  // namespace walkover
