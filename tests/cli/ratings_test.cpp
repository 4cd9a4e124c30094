#include <fmt/core.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "input/yaml.hpp"
#include "support/files.hpp"
#include "support/lists.hpp"
#include "support/run_walkover.hpp"
#include "support/workshop.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Ann, rated 1900, beats 2000, draws 1850, beats 1400, and wins by a forfeit that the PGN hides.
class RatingsCommand : public testing::Test {
 protected:
  RatingsCommand() {
    workshop.import(
        "standard.txt",
        monthly_list("MAR26", {{99000001, "Alder, Ann", 1900},
                               {99000002, "Birch, Ben", 2000},
                               {99000003, "Cedar, Cy", 1850, 40},
                               {99000004, "Dogwood, Di", 1400},
                               {.fide_id = 99000005, .name = "Elm, Eve", .rating = 2100, .federation = "ISL"}}));
    workshop.import("open.trf",
                    trf({{"Alder, Ann", "2 w 1 | 3 b = | 4 w 1 | 5 w +", 99000001},
                         {"Birch, Ben", "1 b 0 | 0 - Z | 0 - Z | 0 - Z", 99000002},
                         {"Cedar, Cy", "0 - Z | 1 w = | 0 - Z | 0 - Z", 99000003},
                         {"Dogwood, Di", "0 - Z | 0 - Z | 1 b 0 | 0 - Z", 99000004},
                         {"Elm, Eve", "0 - Z | 0 - Z | 0 - Z | 1 b -", 99000005}},
                        {.first_day = "2026/03/27", .last_day = "2026/04/05", .more = "122 90 min + 30 sec\n"}));
    workshop.import("open.pgn", pgn({{.black = "Elm, Eve", .round = "4", .moves = "1. e4", .date = "2026.03.30"}}));
  }

  Finished ratings(std::vector<std::string> options, const std::string& role = "walkover") const {
    options.insert(options.begin(), {"ratings", "--db", workshop.database().url(role)});
    return run_walkover(options);
  }

  /// Some fields of a part's rows.
  Lines rows(const std::string& part, const Lines& fields,
             std::vector<std::string> options = {"--period", "2026-04"}) const {
    options.insert(options.end(), {"--part", part, "--format", "json"});
    const Finished done = ratings(options);
    EXPECT_EQ(done.status, 0) << done.err;
    Lines lines;
    for (const auto& row : nlohmann::json::parse(done.out)) {
      std::string& line = lines.emplace_back();
      for (const std::string& field : fields) {
        const auto& value = row.at(field);
        line += (line.empty() ? "" : "|") + (value.is_string() ? value.get<std::string>() : value.dump());
      }
    }
    return lines;
  }

  static Record against_listed(unsigned number, const std::string& black, const std::string& date) {
    return {.white = "Fir, Fay",
            .black = black,
            .result = "1/2-1/2",
            .round = std::to_string(number),
            .event = "Cup of " + date,
            .date = date,
            .tags = {{"BlackFideId", std::to_string(99000000 + number)}, {"TimeControl", "5400+30"}}};
  }

  Workshop workshop;
};

TEST_F(RatingsCommand, RatesAnEventInTheMonthOfItsEndOnTheListOfItsStart) {
  EXPECT_THAT(
      rows("changes", {"player", "rating", "games", "score", "expected", "k", "change", "new_rating", "assumed"}),
      ElementsAre("Alder, Ann|1900|3|2.5|1.85|20|13|1913|null", "Birch, Ben|2000|1|0.0|0.64|20|-13|1987|null",
                  "Cedar, Cy|1850|1|0.5|0.43|40|3|1853|null", "Dogwood, Di|1400|1|0.0|0.08|20|-2|null|null"));
  EXPECT_THAT(ratings({"--period", "2026-03"}).err, HasSubstr("No rated game counts in 2026-03"));
  workshop.import("standard_2.txt", monthly_list("APR26", {{99000001, "Alder, Ann", 1950}}));
  EXPECT_THAT(rows("changes", {"rating", "change", "new_rating"}), testing::Contains("1950|13|1963"));
}

TEST_F(RatingsCommand, WeighsHiddenForfeitsAndListsWhatIsHeld) {
  workshop.import("cup.pgn",
                  pgn({{.result = "0-1",
                        .moves = "",
                        .event = "Elmstead Cup",
                        .date = "2026.04.20",
                        .tags = {{"WhiteElo", "1900"}, {"BlackElo", "1900"}}},
                       {.result = "+/-", .round = "2", .moves = "", .event = "Elmstead Cup", .date = "2026.04.20"}}));
  EXPECT_THAT(rows("hidden_forfeits", {"black", "reason", "recorded_as", "white_change", "black_change"}),
              ElementsAre("Elm, Eve|forfeit|1-0|15.2|-15.2", "Birch, Ben|suspected_forfeit|0-1|-10.0|10.0"));
  EXPECT_THAT(rows("held", {"event", "reason"}), ElementsAre("Elmstead Cup|suspected_forfeit"));
  EXPECT_THAT(rows("changes", {"player", "change", "held"}), testing::Contains("Alder, Ann|13|1"));
  EXPECT_THAT(rows("assumptions", {"code", "players"}),
              ElementsAre("no_time_control|2", "rating_from_source|2", "k_from_rules|2"));
}

TEST_F(RatingsCommand, PoolsANewcomersGamesOfEarlierMonths) {
  workshop.import("a.pgn",
                  pgn({against_listed(1, "Alder, Ann", "2026.03.02"), against_listed(2, "Birch, Ben", "2026.03.02"),
                       against_listed(3, "Cedar, Cy", "2026.03.02"), against_listed(4, "Dogwood, Di", "2026.05.02"),
                       against_listed(5, "Elm, Eve", "2026.05.02")}));
  const Lines fields = {"player", "games", "opponents_average", "games_needed", "new_rating"};
  EXPECT_THAT(rows("first_ratings", fields, {"--period", "2026-03"}), ElementsAre("Fir, Fay|3|1917|2|null"));
  EXPECT_THAT(rows("first_ratings", fields, {"--period", "2026-05"}), ElementsAre("Fir, Fay|5|1850|0|1836"));
}

TEST_F(RatingsCommand, RatesALongEventMonthByMonthAndAnUndatedOneWhenNamed) {
  const std::vector<std::pair<std::string, std::string>> elos = {{"WhiteElo", "1600"}, {"BlackElo", "1600"}};
  workshop.import("b.pgn", pgn({{"Gorse, Gus", "Hazel, Hal", "1-0", "1", "1. e4 e5", "League", "2026.06.10", elos},
                                {"Hazel, Hal", "Gorse, Gus", "1-0", "2", "1. d4 d5", "League", "2026.07.20", elos},
                                {"Ivy, Ida", "Larch, Leo", "1-0", "1", "1. c4 c5", "Ladder", "2026.??.??", elos}}));
  EXPECT_THAT(rows("changes", {"player", "change"}, {"--period", "2026-06"}),
              ElementsAre("Gorse, Gus|10", "Hazel, Hal|-10"));
  EXPECT_THAT(rows("left_out", {"event", "reason", "games"}), ElementsAre("Ladder|undated|1"));
  EXPECT_THAT(rows("changes", {"kind", "player"}, {"--period", "2026-06", "--event", "Ladder", "--rate-as", "blitz"}),
              ElementsAre("blitz|Ivy, Ida", "blitz|Larch, Leo"));
}

TEST_F(RatingsCommand, FiltersChooseWhoIsShownAndChangeNoFigure) {
  EXPECT_THAT(rows("games", {"opponent", "expected", "change"}, {"--period", "2026-04", "--player", "fide:99000001"}),
              ElementsAre("Birch, Ben|0.36|12.8", "Cedar, Cy|0.57|-1.4", "Dogwood, Di|0.92|1.6"));
  EXPECT_THAT(rows("changes", {"player"}, {"--period", "2026-04", "--federation", "isl"}), ElementsAre());
  EXPECT_THAT(rows("hidden_forfeits", {"black"}, {"--period", "2026-04", "--federation", "isl"}),
              ElementsAre("Elm, Eve"));
  EXPECT_THAT(rows("changes", {"player"}, {"--period", "2026-04", "--kind", "rapid"}), ElementsAre());
}

TEST_F(RatingsCommand, PrintsEveryFormatForARoleThatCanOnlyRead) {
  const std::string role = workshop.database().new_reader();
  EXPECT_THAT(ratings({"--period", "2026-04"}, role).out,
              testing::ContainsRegex("Alder, Ann +1900 +3 +2.5 +1.85 +20 +13 +1913"));
  EXPECT_THAT(ratings({"--period", "2026-04", "--part", "changes", "--format", "csv"}, role).out,
              HasSubstr("\"Birch, Ben\",2000,1,0.0,0.64,20,-13,1987,0,\n"));
  const auto all = nlohmann::json::parse(ratings({"--period", "2026-04", "--format", "json"}, role).out);
  EXPECT_EQ(all.at("period").at("next_list"), "2026-05");
  EXPECT_EQ(all.at("changes").size(), 4);
}

TEST_F(RatingsCommand, TakesOtherRegulationsAndNamesWhatIsWrong) {
  const auto with_limit = [&](std::string_view limit) {
    std::string text = read_config_file(WALKOVER_ROOT "/config/ratings.yaml");
    return workshop.folder().write("mine.yaml", text.replace(text.find("gap_limit: 400"), 14, limit));
  };
  EXPECT_THAT(rows("changes", {"expected"},
                   {"--period", "2026-04", "--player", "alder", "--regulations", with_limit("gap_limit: 0")}),
              ElementsAre("1.89"));
  EXPECT_THAT(ratings({"--period", "2026-04", "--regulations", with_limit("gap_limt: 0")}).err,
              testing::ContainsRegex("mine.yaml:[0-9]+: .*gap_limit"));
  for (const auto& options :
       {Lines{}, {"--period", "2026-13"}, {"--period", "2026-04-01"}, {"--period", "2026-04", "--kind", "fast"}}) {
    EXPECT_EQ(ratings(options).status, 2);
  }
}

TEST_F(RatingsCommand, PlayersShowsRatingsAndFindsThoseWhoAreOnlyListed) {
  workshop.import("rapid.txt", monthly_list("MAR26", {{99000009, "Yew, Yan", 1750}}));
  const auto players = [&](Lines words) {
    words.insert(words.begin(), "players");
    words.insert(words.end(), {"--db", workshop.database().url(), "--format", "csv"});
    return run_walkover(words).out;
  };
  EXPECT_THAT(players({"list"}), testing::AllOf(HasSubstr("Alder"), testing::Not(HasSubstr("Yew"))));
  EXPECT_THAT(players({"list", "--all"}), HasSubstr("Yew"));
  EXPECT_THAT(players({"list", "yew"}), HasSubstr("Yew"));
  EXPECT_THAT(players({"show", workshop.lines("SELECT player_id FROM chess.players WHERE fide_id = 99000009").at(0)}),
              HasSubstr("ratings,1,rating,1750"));
}

}  // namespace
}  // namespace walkover
