// Pages that are worked out in the background.
#include "web/slow_pages.hpp"

#include <fmt/format.h>

#include <atomic>
#include <future>
#include <latch>

#include "support/files.hpp"
#include "web/browser.hpp"

namespace walkover {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

constexpr auto as_long_as_it_takes = 10min;

TEST(SlowPages, APageIsDrawnOnceHoweverOftenItIsAskedFor) {
  std::latch may_finish(1);
  std::atomic<int> drawn = 0;
  web::SlowPages pages({.draw = [&](const web::Request&) {
    may_finish.wait();
    ++drawn;
  }});
  const web::Request audit{.path = "/audit"};
  EXPECT_FALSE(pages.draw_within(audit, 0s));
  EXPECT_FALSE(pages.note_request(audit));
  EXPECT_FALSE(pages.draw_within(audit, 0s));
  may_finish.count_down();
  // Pages are drawn in turn, so the audit is done by the time that this one is.
  EXPECT_TRUE(pages.draw_within({.path = "/audit", .fields = {{"year", "2026"}}}, as_long_as_it_takes));
  EXPECT_EQ(drawn, 2);
}

TEST(SlowPages, APageThatFailsCountsAsDrawn) {
  web::SlowPages pages({.draw = [](const web::Request&) { throw std::runtime_error("no database"); }});
  EXPECT_TRUE(pages.draw_within({.path = "/audit"}, as_long_as_it_takes));
}

TEST(SlowPages, PreparingStopsForAPageThatSomebodyWaitsFor) {
  std::promise<void> began;
  std::once_flag once;
  web::SlowPages pages({.draw = [](const web::Request&) {},
                        .prepare =
                            [&](const std::function<bool()>& is_idle) {
                              std::call_once(once, [&] { began.set_value(); });
                              while (is_idle()) {
                                std::this_thread::yield();
                              }
                            },
                        .idle_after = 1ms});
  ASSERT_EQ(began.get_future().wait_for(as_long_as_it_takes), std::future_status::ready);
  EXPECT_TRUE(pages.draw_within({.path = "/audit"}, as_long_as_it_takes));
}

TEST_F(Browser, InALargeDatabaseASlowPageSaysThatItIsComingAndThenAppears) {
  workshop.import("a.pgn", pgn({{}, {.white = "Alder, A", .black = "Cedar, Cat", .event = "Heron Cup"}}));
  Database database = workshop.database().open();
  const auto set_records = [&](int records) {
    Transaction transaction(database, Access::write);
    transaction.execute(fmt::format("UPDATE walkover.sources SET records = {}", records));
    transaction.commit();
  };
  // The site takes the size of the database from this count, so the test need not store so many games.
  set_records(1'000'000);
  {
    Transaction holding_up(database, Access::write);
    holding_up.execute("LOCK walkover.player_names");
    EXPECT_EQ(get("/players/similar").status, 202);
    visit("/players/similar");
    browser.wait_for_text("main", "takes some seconds");
  }
  browser.wait_for_text("main", "Alder, Ann");
  EXPECT_THAT(shown(), HasSubstr("One is shortened"));
  EXPECT_EQ(get("/players/similar").status, 200);
  set_records(2);
}

}  // namespace
}  // namespace walkover
