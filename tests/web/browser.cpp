#include "web/browser.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace walkover {
namespace {

/// Ends the browser after the last test, while a failure can still be reported.
struct BrowserKeeper : testing::Environment {
  void TearDown() override { chromium.reset(); }
  std::optional<Chromium> chromium;
};

BrowserKeeper* const browser_keeper = static_cast<BrowserKeeper*>(testing::AddGlobalTestEnvironment(new BrowserKeeper));

}  // namespace

Chromium& Browser::shared_browser() {
  return browser_keeper->chromium ? *browser_keeper->chromium : browser_keeper->chromium.emplace();
}

void Browser::SetUp() {
  serve();
  browser.set_width(1280);
  browser.open(origin() + "/?token=" + token);
  browser.evaluate("localStorage.clear()");
}

void Browser::TearDown() {
  browser.close_tabs();
  browser.clear_cookies();
  EXPECT_THAT(browser.take_errors(), testing::IsEmpty());
}

void Browser::follow(const std::string& selector) {
  browser.evaluate("document.body.id = 'left'");
  browser.click(selector);
  browser.wait_for_text("body:not(#left)", "walkover");
}

void Browser::answer(const std::vector<std::string>& choices) {
  browser.evaluate("document.querySelectorAll('.answer details, details.answer').forEach(each => each.open = true)");
  for (const std::string& choice : choices) {
    browser.click(fmt::format(".answer [type=radio][value='{}']", choice));
  }
  fill(".answer [name=why]", "asked the arbiter");
  follow(".answer .record");
}

void Browser::fill(const std::string& selector, const std::string& value) {
  browser.evaluate(fmt::format(
      "const field = document.querySelector({}); field.value = {}; field.dispatchEvent(new Event('change'))",
      nlohmann::json(selector).dump(), nlohmann::json(value).dump()));
}

void Browser::upload(const std::string& name, const std::string& text) {
  visit("/upload");
  browser.type("#files", write(name, text));
  follow("#check");
  browser.wait_for_text("main", "Choose other files");
}

void Browser::import_upload() {
  follow("#import");
  browser.wait_for_text("h1", "Imported");
}

void Browser::expect_status(const std::string& status) {
  EXPECT_THAT(browser.take_errors(), testing::ElementsAre(testing::HasSubstr(status)));
}

void Browser::said(const std::vector<std::string>& arguments) {
  const Finished finished = walkover(arguments);
  ASSERT_EQ(finished.status, 0) << finished.err;
}

std::string Browser::id_of_player(const std::string& name) const {
  return workshop.lines(fmt::format("SELECT player_id FROM chess.players WHERE name = '{}'", name)).at(0);
}

}  // namespace walkover
