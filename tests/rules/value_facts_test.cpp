#include "rules/value_facts.hpp"

#include <gmock/gmock.h>

#include "model/date.hpp"
#include "model/rating_list.hpp"
#include "rules/condition_syntax.hpp"
#include "rules/decide.hpp"
#include "rules/rule_check.hpp"
#include "support/failure.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Condition when_of(const std::string& text) {
  return read_condition(Yaml::parse(text, "club.yaml"));
}

bool fits_number(const std::string& when, ValueFact fact, int number) {
  Facts facts;
  facts.values.emplace().set(fact, number);
  return when_of(when).holds(facts);
}

bool fits_teams(const std::string& when, const std::vector<std::string>& teams) {
  Facts facts;
  facts.values.emplace();
  for (const std::string& team : teams) {
    facts.values->add(ValueFact::team, team);
  }
  return when_of(when).holds(facts);
}

TEST(NumberSet, AgreesWithSetsOfBits) {
  constexpr int size = 5;
  const auto set_of = [](unsigned bits) {
    NumberSet set;
    for (int number = 0; number < size; ++number) {
      set = (bits >> number & 1U) != 0 ? set | NumberSet(number, number) : set;
    }
    return set;
  };
  for (unsigned a = 0; a < 1U << size; ++a) {
    for (int number = -1; number <= size; ++number) {
      EXPECT_EQ(set_of(a).contains(number), number >= 0 && (a >> number & 1U) != 0);
    }
    for (unsigned b = 0; b < 1U << size; ++b) {
      EXPECT_EQ(set_of(a) & set_of(b), set_of(a & b));
      EXPECT_EQ(set_of(a) | set_of(b), set_of(a | b));
      EXPECT_EQ(set_of(a) - set_of(b), set_of(a & ~b));
    }
  }
}

TEST(ValueFacts, BothBoundsCount) {
  for (const int plies : {1, 2, 58, 59}) {
    EXPECT_EQ(fits_number("plies: {at_least: 2, at_most: 58}", ValueFact::plies, plies), plies == 2 || plies == 58);
    EXPECT_EQ(fits_number("plies: [1, {at_least: 59}]", ValueFact::plies, plies), plies == 1 || plies == 59);
    EXPECT_EQ(fits_number("plies: {at_least: 2, not: 58}", ValueFact::plies, plies), plies == 2 || plies == 59);
  }
  EXPECT_TRUE(fits_number("rounds_left: {at_most: 0}", ValueFact::rounds_left, -1));
}

TEST(ValueFacts, AMonthStandsForAllItsDays) {
  for (const std::string day : {"2026-03-31", "2026-04-01", "2026-04-30", "2026-05-01"}) {
    const int number = iso_date(day).first_day();
    EXPECT_EQ(fits_number("date: 2026-04", ValueFact::date, number), day.starts_with("2026-04"));
    EXPECT_EQ(fits_number("date: {at_most: 2026-04}", ValueFact::date, number), day != "2026-05-01");
    EXPECT_EQ(fits_number("date: {at_least: 2026-04-01}", ValueFact::date, number), day != "2026-03-31");
  }
}

TEST(ValueFacts, OnlyTheWordUnknownFitsAnUnknownValue) {
  for (const std::string when : {"plies: {at_most: 58}", "plies: {not: {at_least: 59}}", "plies: {not: unknown}",
                                 "kind: {not: standard}", "team: {not: {matches: a}}", "date: {at_most: 9999}"}) {
    EXPECT_FALSE(fits_teams(when, {})) << when;
  }
  for (const std::string when :
       {"plies: unknown", "kind: [standard, unknown]", "team: [unknown, {not: {matches: a}}]"}) {
    EXPECT_TRUE(fits_teams(when, {})) << when;
  }
  EXPECT_FALSE(fits_number("kind: unknown", ValueFact::kind, static_cast<int>(RatingKind::standard)));
  EXPECT_FALSE(fits_teams("team: unknown", {"unknown"}));
}

TEST(ValueFacts, APatternIsFoundAnywhereInEitherTeamAndInAnyCase) {
  EXPECT_TRUE(fits_teams("team: {matches: ölm}", {"Oakwell", "SK ÖLMHOF 2"}));
  EXPECT_TRUE(fits_teams("team: {matches: [^elm, well$]}", {"Oakwell"}));
  EXPECT_FALSE(fits_teams("team: {matches: ^well}", {"Oakwell"}));
  EXPECT_FALSE(fits_teams("team: {not: {matches: oak}}", {"Thornfield", "Oakwell"}));
  EXPECT_TRUE(fits_teams("team: {matches: oak, not: {matches: junior}}", {"Oakwell"}));
  EXPECT_FALSE(fits_teams("team: {matches: oak, not: {matches: junior}}", {"Oakwell Juniors"}));
}

TEST(ValueFacts, AreDescribedInWords) {
  EXPECT_EQ(when_of("{plies: [unknown, {at_most: 58}], date: 2026-02, kind: {not: blitz}, board_number: {not: 2}, "
                    "team: {not: {matches: oak}}, section: {not: unknown}}")
                .text(),
            "plies: unknown or at most 58; date: 2026-02-01 to 2026-02-28; kind: standard or rapid; "
            "board_number: 1 or at least 3; team: does not match 'oak'; section: known");
}

TEST(ValueFacts, ABadBoundOrPatternIsRefusedWithItsLine) {
  const std::pair<std::string, std::string> mistakes[] = {
      {"plies: {at_most: thirty}", "'thirty' does not fit here; give a whole number from 0"},
      {"plies: {at_most: 29.5}", "'29.5' does not fit here"},
      {"plies: {at_least: -1}", "'-1' does not fit here"},
      {"plies: {at_most: 99999999999}", "'99999999999' does not fit here"},
      {"plies: {at_least: 60, at_most: 30}", "no value of 'plies' can fit this"},
      {"lower_rating: 0", "no value of 'lower_rating' can fit this; correct it, or write `unknown`"},
      {"plies: {atmost: 58}", "'atmost' is not known here; did you mean 'at_most'?"},
      {"plies: {matches: 58}", "'matches' is not known here; use one of at_least, at_most, not"},
      {"plies: {}", "'plies' is compared with nothing"},
      {"plies: []", "'plies' has no answer"},
      {"plies:", "'plies' has no answer"},
      {"date: {at_least: 2026-02-30}", "'2026-02-30' is not a date"},
      {"date: 1/4/2026", "'1/4/2026' is not a date"},
      {"kind: bullet", "'bullet' is not known here; use one of standard, rapid, blitz"},
      {"team: Oakwell", "a name is compared with a pattern; write {matches: 'Oakwell'}"},
      {"team: {at_least: 2}", "'at_least' is not known here; use one of matches, not"},
      {"team: {matches: 'Oakwell (A'}", "'Oakwell (A' is not a regular expression (missing )"},
      {"team: {matches: ''}", "the pattern is empty"},
      {"team: {matches: ‘Oakwell’}", "the pattern starts with a curly quote"},
      {"team: {matches: }", "the pattern is empty"},
      {"team: [{matches: a}, {matches: b}]", "only one `matches` can stand here"},
      {"round: 5", "'round' is one of agree, differ; did you mean 'round_number'?"},
      {"moves: {at_most: 30}", "'moves' is one of no_record, none, one_ply, both_moved; did you mean 'plies'?"},
      {"round_left: 0", "'round_left' is not known here; did you mean 'rounds_left'?"}};
  for (const auto& mistake : mistakes) {
    EXPECT_THAT(failure_of([&] { when_of("result: draw\n" + mistake.first); }),
                HasSubstr("club.yaml:2: " + mistake.second));
  }
}

std::string plies_in(const Claim& record, bool results_only, const Claim* cell = nullptr) {
  Pairing pairing{.white = 0, .black = 1, .claims = {{.claim = &record, .results_only = results_only}}};
  if (cell != nullptr) {
    pairing.claims.push_back({cell, Origin::table});
  }
  return values_of(pairing, weigh(pairing, {}).facts).text(ValueFact::plies);
}

TEST(ValueFacts, AGameIsNotShortBecauseItsMovesAreMissing) {
  const Claim bare{.mark = Mark::draw, .opponent_mark = Mark::draw};
  const Claim forfeit{.mark = Mark::forfeit_win};
  EXPECT_EQ(plies_in(bare, false), "0");
  EXPECT_EQ(plies_in(bare, false, &forfeit), "0");
  EXPECT_EQ(plies_in(bare, false, &bare), "unknown");
  EXPECT_EQ(plies_in(bare, true), "unknown");
  EXPECT_EQ(plies_in({.ending = Ending::moves_lost}, false), "unknown");
  EXPECT_EQ(plies_in({.play = {.plies = 9, .written_plies = 80, .replay = Replay::illegal_move}}, false), "80");
}

TEST(ValueFacts, ARatingIsFidesOrElseANationalOne) {
  const auto ratings = [](const Pairing& pairing) {
    const FactValues values = values_of(pairing, {});
    return values.text(ValueFact::lower_rating) + " " + values.text(ValueFact::higher_rating);
  };
  EXPECT_EQ(ratings({.black = 1, .white_rating = 1900, .national_ratings = {1200, 1750}}), "1750 1900");
  EXPECT_EQ(ratings({.black = 1, .black_rating = 1900}), "unknown 1900");
  EXPECT_EQ(ratings({.black = 1}), "unknown unknown");
  EXPECT_EQ(ratings({.white_rating = 1900}), "1900 1900");
}

/// The faults of a set whose rules for games have these conditions, and no others.
std::vector<std::string> faults_among(const std::vector<std::string>& conditions) {
  std::string text = "authority: [table, pgn]\nbyes: {id: bye, says: s, when: {}, then: {status: unknown}}\ngames:\n";
  for (const std::string& when : conditions) {
    text += "- {id: r" + std::to_string(&when - conditions.data() + 1) + ", says: s, when: {" + when +
            "}, then: {result: none, played: no, rated: no, reason: disputed}}\n";
  }
  return check_rules(compile_rule_set({{"club.yaml", text}})).faults;
}

TEST(RuleCheck, FindsGapsBetweenValues) {
  EXPECT_THAT(faults_among({"plies: [unknown, {at_most: 58}]", "plies: {at_least: 59}"}), ElementsAre());
  EXPECT_THAT(faults_among({"plies: [unknown, {at_most: 58}]", "plies: {at_least: 60}"}),
              ElementsAre(HasSubstr("plies: 59]")));
  EXPECT_THAT(faults_among({"date: {at_most: 2026-03}", "date: {at_least: 2026-04-01}"}),
              ElementsAre(HasSubstr("date: unknown]")));
  EXPECT_THAT(faults_among({"team: {matches: a}", "team: {not: {matches: a}}", "team: unknown"}), ElementsAre());
  EXPECT_THAT(faults_among({"team: {matches: a}", "team: unknown"}),
              ElementsAre(HasSubstr("team: does not match 'a'")));
  EXPECT_THAT(faults_among({"moves: no_record", "plies: {at_least: 1}", "moves: none"}), ElementsAre());
}

TEST(RuleCheck, FindsRulesThatValuesMakeDead) {
  const auto shadowed = ElementsAre(HasSubstr("rule 'r3' can never fire, since earlier rules"));
  EXPECT_THAT(faults_among({"plies: {at_most: 20}", "plies: {at_least: 21, at_most: 40}", "plies: [10, 30]", ""}),
              shadowed);
  EXPECT_THAT(faults_among({"plies: {at_most: 20}", "plies: {at_least: 22, at_most: 40}", "plies: [10, 21]", ""}),
              ElementsAre());
  EXPECT_THAT(faults_among({"kind: blitz", "team: {matches: a}", "team: {matches: a}, kind: rapid", ""}), shadowed);
  EXPECT_THAT(faults_among({"kind: blitz", "higher_rating: {at_least: 2000}", "lower_rating: {at_least: 2200}", ""}),
              shadowed);
  for (const std::string when :
       {"moves: both_moved, plies: {at_most: 1}", "pgn: absent, plies: {at_most: 58}",
        "round_number: unknown, rounds_left: 0", "lower_rating: {at_least: 1600}, higher_rating: {at_most: 1599}"}) {
    EXPECT_THAT(faults_among({when, ""}), ElementsAre(HasSubstr("'r1' can never fire, since its facts never occur")))
        << when;
  }
  EXPECT_THAT(faults_among({"lower_rating: {at_least: 1600}, higher_rating: {at_most: 1600}", ""}), ElementsAre());
}

TEST(RuleSet, OnlyTheExampleAmongTheBuiltInSetsAsksForValues) {
  for (const std::string& name : builtin_rule_sets()) {
    EXPECT_EQ(load_rule_set(name).value_facts.empty(), name != "club") << name;
  }
}

}  // namespace
}  // namespace walkover
