#include "rules/rule_set.hpp"

#include <gmock/gmock.h>

#include "rules/decide.hpp"
#include "rules/rule_check.hpp"
#include "support/failure.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

RuleSet extended(const std::string& text) {
  return compile_rule_set({{"fide", ""}, {"club.yaml", "extends: fide\n" + text}});
}

std::string mistake(const std::string& text) {
  return failure_of([&] { extended(text); });
}

/// A PGN record of `1-0` with so many plies.
Decision decide_win(const RuleSet& rules, std::uint16_t plies) {
  const Claim claim{.play = {.plies = plies}, .mark = Mark::win, .opponent_mark = Mark::loss};
  return decide_game(rules, weigh({.white = 0, .black = 1, .claims = {{&claim}}}, rules.authority));
}

TEST(RuleSet, EveryBuiltInSetPassesItsCheck) {
  EXPECT_THAT(builtin_rule_sets(), ElementsAre("club", "ecf", "fide", "uschess"));
  for (const std::string& name : builtin_rule_sets()) {
    const RuleCheck check = check_rules(load_rule_set(name));
    EXPECT_THAT(check.faults, ElementsAre()) << name;
    EXPECT_GT(check.examples, 0U);
  }
}

TEST(RuleSet, ABuiltInSetMayBeNamedInCapitals) {
  EXPECT_EQ(load_rule_set("ECF").name, "ecf");
}

TEST(RuleSet, TheManualsExamplesWork) {
  const std::string page = read_config_file(WALKOVER_ROOT "/docs/rules.md");
  std::vector<RuleSet> sets;
  for (std::size_t start = page.find("```yaml\n"); start != std::string::npos; start = page.find("```yaml\n", start)) {
    start = page.find('\n', start) + 1;
    const std::string text = page.substr(start, page.find("```", start) - start);
    sets.push_back(extended(text.starts_with("extends") ? text.substr(text.find('\n')) : text));
    EXPECT_THAT(check_rules(sets.back()).faults, ElementsAre()) << text;
  }
  EXPECT_EQ(decide_win(sets.at(1), 1).rule_id(), "first-move-forfeit");
  EXPECT_EQ(sets.at(2).teams, TeamScoring());
}

TEST(RuleSet, TheManualListsEveryFindingAndFact) {
  const std::string findings = read_config_file(WALKOVER_ROOT "/docs/codes.md");
  for (const std::string name : {"ecf", "fide", "uschess"}) {
    const RuleSet set = load_rule_set(name);
    for (const auto* rules : {&set.games, &set.checks, &set.byes}) {
      for (const Rule& rule : *rules) {
        EXPECT_TRUE(!rule.finding || findings.find('`' + rule.finding->code + '`') != std::string::npos) << rule.id;
      }
    }
  }
  const std::string facts = read_config_file(WALKOVER_ROOT "/docs/rules.md");
  for (const Words names : {words_of(Fact{}), words_of(ValueFact{})}) {
    for (const std::string_view fact : names) {
      EXPECT_THAT(facts, HasSubstr('`' + std::string(fact) + '`'));
    }
  }
}

TEST(RuleSet, AnOverrideChangesOnlyTheKeysThatItGives) {
  const RuleSet rules = extended(
      "games:\n- id: win-without-play\n  then: {result: as_forfeit, played: no, rated: no, reason: forfeit}\n  "
      "finding: none\n");
  const Decision decision = decide_win(rules, 1);
  EXPECT_EQ(describe(decision.verdict), "+/-, unplayed, not rated, forfeit");
  EXPECT_EQ(decision.rule_id(), "win-without-play");
  EXPECT_THAT(decision.findings, ElementsAre());
  EXPECT_THAT(check_rules(rules).faults, ElementsAre());
}

TEST(RuleSet, ANewRuleComesFirstUnlessPlaced) {
  const std::string rule =
      "games:\n- id: mine\n  says: x\n  basis: y\n  when: {result: win, moves: both_moved}\n"
      "  then: {played: true, rated: false, reason: unspecified}\n";
  EXPECT_EQ(decide_win(extended(rule), 40).rule_id(), "mine");
  EXPECT_EQ(decide_win(extended(rule + "  after: played\n"), 40).rule_id(), "played");
}

TEST(RuleSet, ADisabledRuleLeavesItsCasesToTheNext) {
  EXPECT_EQ(decide_win(extended("disable: [played]\n"), 40).rule_id(), "played-by-report");
}

TEST(RuleSet, AReviewFindingHoldsTheGame) {
  const RuleSet rules = extended(
      "checks:\n- {id: all, says: x, basis: y, when: {}, finding: {code: look, severity: review, message: m}}\n");
  EXPECT_EQ(decide_win(rules, 40).verdict.rated, Rated::hold);
}

TEST(RuleSet, AFindingIsNamedAfterItsRuleUnlessItSaysOtherwise) {
  const RuleSet rules = extended(
      "checks:\n- {id: look-here, says: Look., when: {}, finding: review}\n- {id: outdated, finding: advice}\n");
  const Finding& own = *rules.find("look-here")->finding;
  EXPECT_EQ(std::tie(own.code, own.severity, own.message), std::tuple("look_here", Severity::review, "Look."));
  const Finding& inherited = *rules.find("outdated")->finding;
  EXPECT_EQ(std::tie(inherited.code, inherited.severity), std::tuple("outdated_record", Severity::advice));
  EXPECT_THAT(mistake("checks:\n- {id: a, says: s, when: {}, finding: {code: b}}"), HasSubstr("'severity' is missing"));
}

TEST(RuleSet, MistakesAreNamedWithTheirLine) {
  EXPECT_EQ(mistake("games:\n- id: played\n  when:\n    mvoes: none\n"),
            "club.yaml:5: 'mvoes' is not known here; did you mean 'moves'?");
  EXPECT_EQ(mistake("games:\n- id: played\n  when:\n    moves: lots\n"),
            "club.yaml:5: 'lots' is not known here; use one of no_record, none, one_ply, both_moved");
  EXPECT_THAT(mistake("games:\n- id: new\n  when: {}\n"), HasSubstr("club.yaml:3: 'says' is missing"));
  EXPECT_THAT(mistake("games:\n- id: forfeit\n  then: {rated: yes}\n"),
              HasSubstr("club.yaml:4: only a played game can be rated"));
  EXPECT_THAT(mistake("games:\n- {id: new, says: s, when: {}, then: {rated: no}}\n"),
              HasSubstr("club.yaml:3: 'played' is missing; add it, or put the rule under `checks`"));
  EXPECT_THAT(mistake("disable: [nothing]\n"), HasSubstr("club.yaml:2: there is no rule 'nothing'"));
  EXPECT_THAT(mistake("games:\n- id: played\n- id: played\n"), HasSubstr("club.yaml:4: the id 'played' is taken"));
  EXPECT_THAT(mistake("games: [\n"), HasSubstr("not valid YAML"));
  EXPECT_THAT(failure_of([] { compile_rule_set({{"a.yaml", "checks: []"}}); }), HasSubstr("write `extends: fide`"));
  EXPECT_THAT(failure_of([] { load_rule_set("fido"); }), HasSubstr("one of club, ecf, fide, uschess"));
}

TEST(RuleSet, TeamScoringIsInheritedKeyByKey) {
  EXPECT_EQ(load_rule_set("fide").teams, TeamScoring());
  const RuleSet rules = compile_rule_set(
      {{"fide", ""},
       {"league.yaml",
        "extends: fide\nteams:\n  match_points: {win: 3, bye: 1.5}\n  rank_by: board_points\n"
        "  penalties: {free_defaults: 2, board_points_per_default: 0.5, match_points_per_defaulted_match: 4}\n"},
       {"cup.yaml",
        "extends: league.yaml\nteams: {match_points: {draw: 2}, penalties: {match_points_per_default: 1}}"}});
  EXPECT_EQ(rules.teams, (TeamScoring{.win = 3,
                                      .draw = 2,
                                      .bye = 1.5,
                                      .default_board_penalty = 0.5,
                                      .default_match_penalty = 4,
                                      .free_defaults = 2,
                                      .default_board_match_penalty = 1,
                                      .rank_by = RankBy::board_points}));
}

TEST(RuleSet, MistakesInTeamScoringAreNamedWithTheirLine) {
  EXPECT_THAT(mistake("teams:\n  match_points: {win: 1}\n"), HasSubstr("club.yaml:3: a win would score 1, a draw 1"));
  EXPECT_THAT(mistake("teams:\n  rank_by: points\n"), HasSubstr("club.yaml:3: 'points' is not known here"));
  for (const std::string value : {"-1", "0,5", "nan", "half"}) {
    EXPECT_THAT(mistake("teams:\n  penalties:\n    board_points_per_default: " + value),
                HasSubstr("club.yaml:4: '" + value + "' cannot be used; give a number from 0 to 100"));
  }
  EXPECT_THAT(mistake("teams:\n  penalties:\n    free_defaults: 1.5\n"), HasSubstr("club.yaml:4: '1.5' does not fit"));
}

TEST(RuleCheck, FindsARuleThatEarlierOnesShadow) {
  const RuleSet rules = extended(
      "games:\n- {id: late, after: played-by-report, says: x, basis: y, when: {result: forfeit}, then: {played: no, "
      "rated: no, reason: forfeit}}\n");
  EXPECT_THAT(check_rules(rules).faults,
              ElementsAre(HasSubstr("club.yaml:3: rule 'late' can never fire, since earlier rules")));
}

TEST(RuleCheck, FindsFactsThatNeverOccurTogether) {
  const RuleSet rules = extended("checks:\n- {id: odd, says: x, basis: y, when: {pgn: absent, moves: one_ply}}\n");
  EXPECT_THAT(check_rules(rules).faults,
              ElementsAre(HasSubstr("rule 'odd' can never fire, since its facts never occur together")));
}

TEST(RuleCheck, FindsACaseThatNoRuleCovers) {
  const RuleSet rules = extended("disable: [played-by-report]\n");
  EXPECT_THAT(check_rules(rules).faults, testing::Contains(HasSubstr("no rule under 'games' covers [result: ")));
  const Claim cell{.mark = Mark::win};
  const Evidence evidence = weigh({.white = 0, .black = 1, .claims = {{&cell, Origin::table}}}, rules.authority);
  EXPECT_THAT(failure_of([&] { decide_game(rules, evidence); }),
              HasSubstr("`walkover rules check club.yaml` shows the gap"));
}

TEST(RuleCheck, FindsAReasonThatCannotFitTheResult) {
  const RuleSet rules = extended("games:\n- {id: played, then: {reason: resignation}}\n");
  EXPECT_THAT(check_rules(rules).faults,
              ElementsAre(HasSubstr("with 'result: draw' it gives 1/2-1/2 for the reason 'resignation'")));
}

TEST(RuleCheck, RunsTheExamples) {
  const RuleSet rules = extended(
      "games:\n- id: played\n  examples:\n  - {pgn: 1-0, plies: 40, gives: 0-1}\n"
      "  - {pgn: 1-0, plies: 40, ending: time}\n  - {pgn: 1-0}\n");
  EXPECT_THAT(check_rules(rules).faults,
              ElementsAre(HasSubstr("club.yaml:5: this example of 'played' gives 1-0, not 0-1"),
                          HasSubstr("club.yaml:6: this example of 'played' is decided by 'time' instead"),
                          HasSubstr("club.yaml:7: this example of 'played' does not fit its 'when'")));
}

}  // namespace
}  // namespace walkover
