#include <numeric>

#include "match/events/compare.hpp"
#include "match/invented_files.hpp"
#include "model/hash.hpp"

namespace walkover::match {
namespace {

class ComparingEvents : public InventedFiles {
 protected:
  /// Compares the two files that were added.
  EventComparison link(bool versions = false) {
    const Context context(set, weights);
    std::vector<Index> claims(set.claims.size());
    std::iota(claims.begin(), claims.end(), 0);
    const std::vector<EventPart> parts = make_parts(context, claims, {});
    return compare_events(context, {context, parts.at(0), 0}, {context, parts.at(1), 1}, versions);
  }

  Comparison events() { return link().comparison; }

  /// Compares two tables that have different rounds and players, so that only their headings count.
  Comparison headings(const Heading& a, const Heading& b) {
    set = ClaimSet();
    add(a, {{"Alder", "Birch", 1}});
    add(b, {{"Cedar", "Damson", 2}});
    return events();
  }

  /// A round robin of four players, whose rounds are numbered from `first`.
  static std::vector<Row> round_robin(std::uint32_t first = 1) {
    return {{"Alder", "Birch", first},      {"Cedar", "Damson", first},     {"Alder", "Cedar", first + 1},
            {"Birch", "Damson", first + 1}, {"Alder", "Damson", first + 2}, {"Birch", "Cedar", first + 2}};
  }

  /// A knockout of three matches of eight games, with the given round. `seed` chooses the results.
  static std::vector<Row> knockout(std::uint32_t round, std::uint64_t seed) {
    std::vector<Row> rows;
    for (auto [one, other] : {std::pair("Alder", "Birch"), {"Cedar", "Damson"}, {"Alder", "Cedar"}}) {
      for (int game = 0; game < 8; ++game, std::swap(one, other)) {
        rows.push_back(
            {one, other, round, std::array{Mark::win, Mark::draw, Mark::loss}.at(mix(seed, rows.size()) % 3)});
      }
    }
    return rows;
  }
};

TEST_F(ComparingEvents, NamesAreComparedByTheirWordsAndYear) {
  const auto names = [&](const std::string& a, const std::string& b) { return headings({.name = a}, {.name = b}); };
  EXPECT_TRUE(names("Heron Cup", "HERON-CUP").has(Level::event_name_same));
  EXPECT_TRUE(names("Heron Cup 2026", "Heron Cup 2026").has(Level::event_name_same_numbered));
  EXPECT_TRUE(names("Heron Cup", "Heron Spring Cup 2026").has(Level::event_name_alike));
  EXPECT_TRUE(names("Heron Cup 2025", "Heron Cup 2026").has(Level::event_name_other_year));
  EXPECT_TRUE(names("Under 1900", "Under 2000").has(Level::event_name_differ));
  EXPECT_TRUE(names("Heron Cup", "").has(Level::event_name_one_missing));
  EXPECT_TRUE(names("", "").has(Level::event_name_both_missing));
}

TEST_F(ComparingEvents, SectionsAndPlacesCountOnlyIfBothGiveThem) {
  const Heading major{.name = "Cup", .section = "Major", .site = "Elmstead"};
  EXPECT_EQ(weights.describe(headings(major, {.name = "Cup", .section = "Major", .site = "Elmstead Town Hall"})),
            "name same +6; section same +1; place same +1; players none_in_table -10");
  EXPECT_EQ(weights.describe(headings(major, {.name = "Cup", .section = "Minor", .site = "Oakford"})),
            "name same +6; section differ -8; place differ -3; players none_in_table -10");
  EXPECT_EQ(weights.describe(headings(major, {.name = "Cup"})), "name same +6; players none_in_table -10");
}

TEST_F(ComparingEvents, DatesAreGradedByTheirDistance) {
  const auto dates = [&](Date day) {
    return headings({.first_day = march, .last_day = march}, {.first_day = day, .last_day = day});
  };
  EXPECT_TRUE(dates(march).has(Level::event_dates_overlap));
  EXPECT_TRUE(dates({2026, 3, 9}).has(Level::event_dates_near));
  EXPECT_TRUE(dates({2026, 3, 10}).has(Level::event_dates_follow));
  EXPECT_TRUE(dates({2026, 10, 1}).has(Level::event_dates_far));
  EXPECT_TRUE(dates({2027, 3, 6}).has(Level::event_dates_other_year));
  EXPECT_TRUE(dates({2026}).has(Level::event_dates_same_year));
}

TEST_F(ComparingEvents, ResultsPlayNoPartBetweenEventsOfOneDay) {
  add(Origin::table, "Cup", march, {{"Alder", "Birch"}, {"Cedar", "Damson"}});
  add(Origin::pgn, "Study", march, {{"Alder", "Birch", 1, Mark::loss}, {"Cedar", "Damson", 1, Mark::loss}});
  EXPECT_EQ(weights.describe(events()), "name differ -2; dates overlap +4; players most +2; games two +5");
}

TEST_F(ComparingEvents, OtherResultsAYearLaterAreAnotherEdition) {
  add(Origin::table, "Cup", march, {{"Alder", "Birch"}, {"Cedar", "Damson"}});
  add(Origin::table, "Cup", {2027, 3, 5}, {{"Alder", "Birch", 1, Mark::loss}, {"Cedar", "Damson", 1, Mark::loss}});
  EXPECT_EQ(events().outcome, Sameness::different);
}

TEST_F(ComparingEvents, OneGameInCommonJoinsNoTwoTables) {
  add(Origin::table, "Cup", march, {{"Alder", "Birch"}, {"Cedar", "Damson"}, {"Elm", "Fir"}});
  add(Origin::table, "Shield", march, {{"Alder", "Birch"}, {"Gorse", "Hazel"}, {"Ivy", "Larch"}});
  EXPECT_FALSE(events().has(Level::event_games_one));
  EXPECT_FALSE(events().same());
}

TEST_F(ComparingEvents, TwoTablesWhoseNamesOnlySoundAlikeAreADoubt) {
  const auto with = [&](Origin origin, const std::vector<Row>& rows) {
    set = ClaimSet();
    add(Origin::table, "East", march, {{"Alder, Tim", "Birch, Dan"}, {"Cedar, Jan", "Damson, Ron"}});
    add(origin, "West", march, rows);
    return events().outcome;
  };
  const std::vector<Row> alike = {{"Alder, Tom", "Birch, Don"}, {"Cedar, Jon", "Damson, Ren"}};
  EXPECT_EQ(with(Origin::table, alike), Sameness::doubtful);
  EXPECT_EQ(with(Origin::pgn, alike), Sameness::same);
  EXPECT_EQ(with(Origin::table, {{"Alder, Tim", "Birch, Don"}, {"Cedar, Jon", "Damson, Ron"}}), Sameness::same);
  EXPECT_EQ(with(Origin::table, {{"Alder", "Birch"}, {"Cedar", "Damson"}}), Sameness::same);
}

TEST_F(ComparingEvents, TwoOpponentsInSeveralRoundsOutweighANameAndADay) {
  add(Origin::table, "Cup 2026", march,
      {{"Alder", "Birch"}, {"Cedar", "Damson"}, {"Alder", "Cedar", 2}, {"Birch", "Damson", 2}});
  add(Origin::table, "Cup 2026", march,
      {{"Alder", "Damson"}, {"Cedar", "Birch"}, {"Alder", "Birch", 2}, {"Cedar", "Damson", 2}});
  EXPECT_TRUE(events().has(Level::event_conflicts_several_rounds));
  EXPECT_EQ(events().outcome, Sameness::different);
}

TEST_F(ComparingEvents, ACopyWithAnotherNameAndYearIsNeverTakenForAnotherEvent) {
  add(Origin::table, "Cup", march, round_robin());
  add(Origin::pgn, "Club night", {2025, 3, 6}, round_robin());
  EXPECT_TRUE(events().has(Level::event_games_several));
  EXPECT_EQ(link().overlap, Overlap::nearly_all);
  EXPECT_NE(events().outcome, Sameness::different);
}

TEST_F(ComparingEvents, TwoGamesThatAreBothOnAnotherDayAreNoEvidenceButMayBeCopies) {
  const std::vector<Row> records = {{"Alder", "Birch", 0}, {"Cedar", "Damson", 0}};
  add(Origin::pgn, "Cup", march, records);
  add(Origin::pgn, "Club night", {2026, 3, 8}, records);
  EXPECT_EQ(weights.describe(events()), "name differ -2; dates near +3; players most +2");
  EXPECT_EQ(link().shared.size(), 2U);
}

TEST_F(ComparingEvents, MatchesWithoutRoundsOrRightDaysAreOneEventOnlyIfTheyGoTheSameWay) {
  const auto with = [&](const std::vector<Row>& records) {
    set = ClaimSet();
    add(Origin::table, "Speed Cup", march, knockout(1, 1));
    add(Origin::pgn, "Live games", {2026, 10, 15}, records);
    return link();
  };
  std::vector<Row> copy = knockout(0, 1);
  copy[5].mark = copy[5].mark == Mark::win ? Mark::loss : Mark::win;
  EXPECT_EQ(with(copy).overlap, Overlap::nearly_all);
  EXPECT_TRUE(with(copy).comparison.same());
  copy.resize(7);
  copy[5] = knockout(0, 1)[5];
  EXPECT_EQ(with(copy).comparison.outcome, Sameness::doubtful);
  EXPECT_EQ(with(copy).shared.size(), copy.size());
  for (std::uint64_t seed = 2; seed < 22; ++seed) {
    EXPECT_FALSE(with(knockout(0, seed)).comparison.same()) << seed;
  }
}

TEST_F(ComparingEvents, ALongMatchWithRoundsThatAreOffByOneMayBeACopy) {
  std::vector<Row> rows = knockout(0, 1);
  std::vector<Row> records;
  for (std::uint32_t game = 0; game < 90; ++game) {
    records.push_back(rows[game % 8]);
    records.back().round = game + 1;
  }
  add(Origin::table, "Bullet Match", march, records);
  std::ranges::for_each(records, [](Row& row) { ++row.round; });
  add(Origin::pgn, "Bullet Match", {2027, 1, 15}, records);
  EXPECT_NE(events().outcome, Sameness::different);
  EXPECT_EQ(link().shared.size(), records.size());
}

TEST_F(ComparingEvents, OnePlayersMatchInARoundIsNoSignThatHisOtherOpponentsAreRespelt) {
  std::vector<Row> display;
  for (const char* opponent : {"Elm", "Fir", "Gorse", "Hazel", "Ivy", "Juniper", "Larch", "Maple"}) {
    display.push_back({"Alder", opponent});
  }
  add(Origin::table, "Display", march, display);
  std::vector<Row> rows = knockout(1, 1);
  rows[0].mark = Mark::win;
  add(Origin::table, "Speed Cup", {2026, 6, 1}, rows);
  EXPECT_EQ(link().overlap, Overlap::none);
  EXPECT_THAT(weights.describe(events()), testing::Not(testing::HasSubstr("games")));
}

TEST_F(ComparingEvents, OfTwoEventsWithTheTopScoreTheOneWithMoreGamesInCommonIsNearer) {
  const auto distance = [&](std::uint32_t rounds, Date day) {
    std::vector<Row> rows;
    for (std::uint32_t round = 1; round <= rounds; round += 3) {
      std::ranges::copy(round_robin(round), std::back_inserter(rows));
    }
    set = ClaimSet();
    add(Origin::table, "Cup", march, rows);
    add(Origin::pgn, "Cup", day, rows);
    return link().distance;
  };
  EXPECT_LT(distance(9, {2026, 3, 8}), distance(6, march));
  EXPECT_LT(distance(3, march), distance(3, {2026, 3, 8}));
}

TEST_F(ComparingEvents, AFewOfATablesPairingsMayBeCopiesUnlessChanceExplainsThem) {
  const std::vector<Row> records = {{"Alder", "Birch", 0},
                                    {"Cedar", "Damson", 0, Mark::draw},
                                    {"Alder", "Cedar", 0},
                                    {"Birch", "Damson", 0, Mark::loss}};
  const auto copies = [&](const std::vector<Row>& other_games) {
    std::vector<Row> table = round_robin();
    table.insert(table.end(), other_games.begin(), other_games.end());
    set = ClaimSet();
    add(Origin::table, "Cup", march, table);
    add(Origin::pgn, "Live games", {2026, 10, 15}, records);
    return events().outcome == Sameness::doubtful ? link().shared.size() : 0;
  };
  EXPECT_EQ(copies({{"Elm", "Fir"}, {"Gorse", "Hazel"}, {"Ivy", "Larch"}}), records.size());
  // In a double round robin, any game of its players has the colours of one of its games.
  std::vector<Row> return_games = round_robin(4);
  std::ranges::for_each(return_games, [](Row& row) { std::swap(row.white, row.black); });
  EXPECT_EQ(copies(return_games), 0U);
}

TEST_F(ComparingEvents, RoundsThatAreAllOffByOneAreShifted) {
  std::vector<Row> records = round_robin(2);
  records.pop_back();
  add(Origin::table, "Cup", march, round_robin());
  add(Origin::pgn, "Cup", march, records);
  EXPECT_TRUE(events().same());
  EXPECT_EQ(link().shift, -1);
}

TEST_F(ComparingEvents, OneLongGameWithTheSameMovesCountsAsSeveral) {
  add(Origin::pgn, "Cup", march, {{"Alder", "Birch", 1, Mark::win, moves(70)}});
  add(Origin::pgn, "Best games", {}, {{"Alder", "Birch", 0, Mark::win, moves(70)}});
  EXPECT_TRUE(events().has(Level::event_games_several));
  EXPECT_TRUE(events().same());
}

TEST_F(ComparingEvents, OnlyVersionsOfOneFileGetTheWeightForThat) {
  add(Origin::table, "Cup", march, round_robin());
  add(Origin::table, "Cup", march, round_robin());
  EXPECT_TRUE(link(true).comparison.has(Level::event_file_new_version));
  EXPECT_FALSE(link(false).comparison.has(Level::event_file_new_version));
}

TEST_F(ComparingEvents, NoScoreJoinsEventsThatAUserHasSeparated) {
  add(Origin::table, "Cup", march, round_robin());
  add(Origin::table, "Cup", march, round_robin());
  ASSERT_TRUE(events().same());
  set.headings[0].manual_group = 1;
  set.headings[1].manual_group = 2;
  EXPECT_EQ(events().outcome, Sameness::different);
}

}  // namespace
}  // namespace walkover::match
