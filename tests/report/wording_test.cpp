#include "report/wording.hpp"

#include <gmock/gmock.h>
#include <re2/re2.h>

#include <set>

#include "input/builtin.hpp"
#include "input/text.hpp"
#include "input/yaml.hpp"
#include "report/finding_words.hpp"
#include "report/page/chart.hpp"

namespace walkover {
namespace {

std::set<std::string> all_matches(std::string_view text, const RE2& pattern) {
  std::set<std::string> found;
  re2::StringPiece rest(text.data(), text.size());
  for (std::string match; RE2::FindAndConsume(&rest, pattern, &match);) {
    found.insert(match);
  }
  return found;
}

TEST(Wording, EveryCodeOfTheManualAndTheRulesHasItsSentence) {
  std::set<std::string> codes;
  const std::string manual = read_config_file(WALKOVER_ROOT "/docs/codes.md");
  for (const std::string_view line : split_lines(manual)) {
    if (line.starts_with("| `")) {
      codes.merge(all_matches(line.substr(0, line.find('|', 1)), "`(\\w+)`"));
    }
  }
  for (const char* rules : {"config/rules/fide.yaml", "config/rules/ecf.yaml", "config/rules/uschess.yaml"}) {
    codes.merge(all_matches(find_builtin(rules)->text, "code: (\\w+)"));
  }
  EXPECT_GT(codes.size(), 150U);
  for (const std::string& code : codes) {
    EXPECT_NE(words_for_code(code), nullptr) << code << " needs a sentence in etl/report/finding_words.cpp";
  }
  EXPECT_EQ(sentence_for_code("own_house_rule"), "Own house rule.");
}

TEST(Wording, AMessageLosesOnlyItsCommands) {
  EXPECT_EQ(plain_message("a date is in the future; correct a.pgn, or use `walkover events set`"),
            "A date is in the future; correct a.pgn.");
  EXPECT_EQ(plain_message("there is no game 9; `walkover review` and `walkover events show` list the ids"),
            "There is no game 9.");
  EXPECT_EQ(plain_message("read as Latin-1; if names look wrong, name the right encoding with --encoding"),
            "Read as Latin-1.");
  EXPECT_EQ(plain_message("Event 3, 'St. Ives', is excluded; `walkover events include` undoes this."),
            "Event 3, 'St. Ives', is excluded.");
  EXPECT_EQ(plain_message("O`Brien - Alder -/- is odd; ask"), "O`Brien - Alder -/- is odd; ask.");
}

TEST(Wording, AVerdictKeepsWhatSaysSomething) {
  EXPECT_EQ(plain_verdict("1/2-1/2, played, rated, unspecified [ruling]"), "½-½, rated");
  EXPECT_EQ(plain_verdict("+/-, unplayed, not rated, forfeit (absent)"), "+/-, not rated, did not come");
}

TEST(Wording, NoBarOverrunsItsAxis) {
  const ResultTable rates{{"part", "whole", "low", "high"}, {{10, 100, 5.5, 17.4}, {1, 4, 4.6, 69.9}}};
  std::vector<ChartBar> bars;
  for (const AuditRow& row : audit_rows(rates)) {
    bars.push_back({"a round", Share(row, "part", "whole")});
  }
  EXPECT_EQ(chart_values("", "", bars).at("scale").text, "30");
}

}  // namespace
}  // namespace walkover
