// The lists that walkover keeps, against a real database.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "pipeline/decisions.hpp"
#include "pipeline/lists/rate_list.hpp"
#include "pipeline/rulings.hpp"
#include "rating/system.hpp"
#include "store/lists/lists.hpp"
#include "support/files.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;

constexpr rating::Month january = rating::month_number({2025, 1});

const std::vector<std::string> club_names = {"Alder, Ann", "Birch, Ben", "Cedar, Cat", "Damson, Dev", "Elm, Eva",
                                             "Fir, Fay",   "Gorse, Gus", "Hazel, Hal", "Ivy, Ida",    "Juniper, Jo"};

void create(Workshop& workshop, const std::string& name, const std::string& system, int months = 1) {
  OpeningFile opening;
  for (std::uint32_t i = 0; i < 6; ++i) {
    opening.openings.push_back({.line = i + 2, .name = club_names[i], .rating = 1500.0 + 70 * i});
  }
  rating::List list{.name = name,
                    .system = system,
                    .kind = RatingKind::standard,
                    .categories = {Category::board},
                    .from = january,
                    .months = months};
  workshop.run([&](walkover::Run& run) {
    create_list(run, list, opening);
    rate_list(run, list);
  });
}

ListReplay rate_named(Workshop& workshop, const std::string& name) {
  ListReplay replay;
  workshop.run([&](walkover::Run& run) {
    rating::List list = find_list(run.transaction(), name);
    replay = rate_list(run, list);
  });
  return replay;
}

void publish_next(Workshop& workshop, const std::string& name) {
  workshop.run([&](walkover::Run& run) {
    rating::List list = find_list(run.transaction(), name);
    publish_list(run, list, {.period = list.next_to_publish(), .leaves_out_held = true});
  });
}

Lines revised_rows(const Workshop& workshop, const std::string& name) {
  return workshop.lines(fmt::format(
      "SELECT period, player, round(rating, 6), games, provisional, round(deviation, 6) FROM chess.list_ratings "
      "WHERE list = '{}' AND rating IS NOT NULL ORDER BY 1, 2",
      name));
}

/// Three rounds of six of the club's players, on one day.
std::string club_event(std::mt19937& random, int number, int month) {
  std::vector<std::string> players = club_names;
  std::ranges::shuffle(players, random);
  players[0] = players[0] == "Ivy, Ida" ? "Ivy, I." : players[0];
  std::string text = "Event;Date;Round;White;Black;Result\n";
  for (std::size_t game = 0; game < 9; ++game) {
    text += fmt::format("Cup {0};2025-{1:02}-{2:02};{3};{4};{5};{6}\n", 100 + number, month, 1 + number * 5 % 24,
                        game / 3 + 1, players[game % 3], players[3 + (game + game / 3) % 3],
                        std::array{"1-0", "0-1", "1/2-1/2"}[random() % 3]);
  }
  return text;
}

TEST(KeptLists, RatingPeriodByPeriodWithLateCorrectionsEqualsOneReplay) {
  const char* seed = std::getenv("WALKOVER_SEED");
  std::mt19937 random(seed != nullptr ? std::stoul(seed) : 1);
  Workshop workshop;
  // Under fide, a published period makes a late event count later, so only that list stays unpublished.
  std::vector<std::pair<std::string, int>> lists = {{"glicko2", 3}};
  for (const std::string_view system : rating::system_names()) {
    lists.emplace_back(system, 1);
  }
  for (const auto& [system, months] : lists) {
    create(workshop, fmt::format("{}{}", system, months), system, months);
  }
  const auto any_of = [&](const char* sql) {
    const Lines ids = workshop.lines(sql);
    return std::stoi(ids[random() % ids.size()]);
  };
  int events = 0;
  Lines published;
  for (int month = 1; month <= 6; ++month) {
    for (const int played_in : {month, 1 + static_cast<int>(random() % static_cast<unsigned>(month))}) {
      ++events;
      workshop.import(fmt::format("{}.csv", events), club_event(random, events, played_in),
                      {.event = fmt::format("Cup {}", 100 + events)});
    }
    const int game = any_of("SELECT game_id FROM chess.games ORDER BY 1");
    const int event = any_of("SELECT event_id FROM chess.events ORDER BY 1");
    const Lines spellings = workshop.lines("SELECT player_id FROM chess.players WHERE name LIKE 'Ivy%'");
    workshop.run([&](walkover::Run& run) {
      if (month == 3 || month == 5) {
        decide_about_event(run, event, [&](EventDecision& decision) {
          decision.excluded = month == 3;
          decision.period = month == 5 ? Date{2025, 2} : Date{};
        });
      } else if (month == 4 && spellings.size() == 2) {
        merge_players(run, {std::stoi(spellings[0]), std::stoi(spellings[1])});
      } else {
        Rulings rulings(run);
        rulings.rule(game, {.result = month == 2 ? Result::white_wins_by_forfeit : Result::draw}, {"R. Hale", "late"});
        rulings.apply();
      }
    });
    for (const auto& [system, months] : lists) {
      const std::string name = fmt::format("{}{}", system, months);
      system != "fide" && month % months == 0 ? publish_next(workshop, name)
                                              : static_cast<void>(rate_named(workshop, name));
    }
    const Lines now = workshop.lines(
        "SELECT list, period, published_rating FROM chess.list_ratings WHERE published_rating IS NOT NULL ORDER BY 1, "
        "2, 3");
    EXPECT_TRUE(
        std::ranges::all_of(published, [&](const std::string& row) { return std::ranges::count(now, row) > 0; }));
    published = now;
  }
  for (const auto& [system, months] : lists) {
    const std::string name = fmt::format("{}{}", system, months);
    create(workshop, name + " at once", system, months);
    EXPECT_GT(revised_rows(workshop, name).size(), 15U);
    EXPECT_EQ(revised_rows(workshop, name), revised_rows(workshop, name + " at once")) << name;
  }
}

TEST(KeptLists, OnlyThePeriodsFromTheEarliestChangeAreRatedAgain) {
  Workshop workshop;
  create(workshop, "club", "elo");
  workshop.import("1.pgn", pgn({{.event = "January Cup", .date = "2025.01.10"}}));
  workshop.import("3.pgn", pgn({{.white = "Cedar, Cat", .event = "March Shield", .date = "2025.03.10"}}));
  EXPECT_EQ(rate_named(workshop, "club").games, 2U);
  EXPECT_EQ(rate_named(workshop, "club").first, 0);
  workshop.import("2.pgn", pgn({{.white = "Elm, Eva", .event = "February Open", .date = "2025.02.10"}}));
  EXPECT_THAT(workshop.lines("SELECT up_to_date FROM chess.lists"), ElementsAre("f"));
  const ListReplay replay = rate_named(workshop, "club");
  EXPECT_EQ(replay.first, january + 1);
  EXPECT_EQ(replay.games, 2U);
}

TEST(KeptLists, FidePutsALateEventIntoALaterListUpToTheThird) {
  Workshop workshop;
  create(workshop, "fide", "fide");
  const auto periods = [&] {
    return workshop.lines("SELECT to_char(period, 'MM'), games FROM chess.list_periods WHERE games > 0 ORDER BY 1");
  };
  publish_next(workshop, "fide");
  publish_next(workshop, "fide");
  workshop.import("late.pgn", pgn({{.event = "January Cup", .date = "2025.01.10"}}));
  publish_next(workshop, "fide");
  EXPECT_THAT(periods(), ElementsAre("03|1"));
  workshop.import("too-late.pgn", pgn({{.white = "Cedar, Cat", .event = "Winter Shield", .date = "2025.01.20"}}));
  workshop.import("closed.pgn", pgn({{.white = "Elm, Eva", .event = "Spring Open", .date = "2025.04.30"}}));
  workshop.run([](walkover::Run& run) { rate_lists_afresh(run.transaction()); });
  rate_named(workshop, "fide");
  EXPECT_THAT(periods(), ElementsAre("03|1", "05|1"));
}

TEST(KeptLists, ADeviationGrowsWithoutGamesAndTheNextGameStartsFromThat) {
  Workshop workshop;
  create(workshop, "club", "glicko2");
  workshop.import("1.pgn",
                  pgn({{.white = "Ivy, Ida", .black = "Juniper, Jo", .event = "January Cup", .date = "2025.01.10"}}));
  workshop.import("4.pgn",
                  pgn({{.white = "Ivy, Ida", .result = "1/2-1/2", .event = "April Shield", .date = "2025.04.10"}}));
  rate_named(workshop, "club");
  EXPECT_THAT(
      workshop.lines("SELECT round(deviation, 1) FROM chess.list_ratings WHERE player = 'Ivy, Ida' ORDER BY period"),
      ElementsAre("290.3", "290.5", "290.7", "254.7"));
  EXPECT_THAT(workshop.lines("SELECT DISTINCT round(deviation) FROM chess.list_ratings WHERE player = 'Alder, Ann'"),
              ElementsAre("350"));
}

// With older statistics, publishing and `lists diff` compare every player with every other.
TEST(KeptLists, ThePlannerKnowsOfTheRowsAsSoonAsTheyAreRatedOrPublished) {
  if (on_citus()) {
    GTEST_SKIP() << "the rows are counted on the workers";
  }
  Workshop workshop;
  std::mt19937 random(std::random_device{}());
  workshop.import("cup.csv", club_event(random, 1, 1));
  const auto expect_known = [&](const std::string& name) {
    const auto rows = workshop.number("SELECT count(*) FROM " + name);
    EXPECT_GT(rows, 0) << name;
    EXPECT_EQ(workshop.number("SELECT reltuples::integer FROM pg_class WHERE oid = '" + name + "'::regclass"), rows);
  };
  create(workshop, "club", "elo");
  expect_known("walkover.list_standings");
  publish_next(workshop, "club");
  expect_known("walkover.list_publications");
}

}  // namespace
}  // namespace walkover
