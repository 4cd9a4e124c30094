#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

#include "model/error.hpp"
#include "pgn/pgn_sample.hpp"
#include "readers/trf/read_trf.hpp"

namespace walkover {
namespace {

/// With a fixed seed, so that a failure can be repeated.
template <typename Property>
void expect_always(Property property) {
  rc::detail::TestParams params;
  params.seed = 1;
  params.maxSuccess = 500;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), params);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

std::string any_of(const std::vector<std::string>& pieces) {
  return *rc::gen::elementOf(pieces);
}

std::string damaged(std::string text, const std::vector<std::string>& pieces) {
  for (int edits = *rc::gen::inRange(1, 12); edits > 0; --edits) {
    const std::size_t at = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()));
    text.replace(at, *rc::gen::inRange<std::size_t>(0, 4), any_of(pieces));
  }
  return text;
}

void assert_sound(const Reading& reading) {
  RC_ASSERT(reading.wordings.size() == reading.claims.size());
  for (std::size_t i = 0; i < reading.claims.size(); ++i) {
    const Claim& claim = reading.claims[i];
    RC_ASSERT(claim.heading < reading.headings.size() && claim.player < reading.persons.size());
    RC_ASSERT(claim.opponent == no_index || claim.opponent < reading.persons.size());
    RC_ASSERT(claim.play.plies <= claim.play.written_plies);
    const Wording wording = reading.wordings[i];
    RC_ASSERT(is_clean(wording.raw, {}) && is_clean(wording.tags, {}) && is_clean(wording.moves, {}));
    RC_ASSERT(is_clean(reading.persons[claim.player].name, {}));
  }
  for (const Finding& finding : reading.findings) {
    RC_ASSERT(is_clean(finding.message, {}));
  }
}

TEST(Properties, LayoutAndAnnotationsNeverChangeAGame) {
  expect_always([] {
    std::string movetext;
    for (const char* word : {"1.", "e4", "e5", "2.", "Nf3", "Nf6", "3.", "Be2", "Be7", "4.", "0-0", "O-O"}) {
      movetext += word + any_of({" ", "\n", "\r\n", "\r", "\t", "\u00A0", " {1-0 (} ", " $14 ", " +/- ", " ± ",
                                 "(1. d4 {)} 0-1)", " ; d4\n", "\n\n"});
    }
    const Reading reading = pgn::read(pgn::game("1/2-1/2", movetext + "1/2-1/2"));
    RC_ASSERT(pgn::moves_of(reading) == std::vector<std::string>{"e4 e5 Nf3 Nf6 Be2 Be7 O-O O-O"});
    RC_ASSERT(reading.claims[0].mark == Mark::draw && !reading.claims[0].marker_differs);
    RC_ASSERT(reading.findings.empty());
  });
}

TEST(Properties, ADamagedGameNeverHarmsTheNext) {
  expect_always([] {
    const std::string first = damaged(pgn::game("1-0", "1. e4 {é} e5 (1... c5) 2. Nf3"),
                                      {"{", "}", "(", ")", "[", "]", "\"", "\\", "\n", "\xE9", "½", "$", "0-0", "+/-",
                                       "*", ";", "%", std::string(1, '\0')});
    const Reading reading =
        pgn::read(first + "\n1-0\n\n" + pgn::replaced(pgn::game("0-1", "1. d4 {a} d5 0-1"), "Alder", "Cedar"));
    assert_sound(reading);
    RC_ASSERT(pgn::moves_of(reading).back() == "d4 d5");
    RC_ASSERT(reading.persons[reading.claims.back().player].name == "Cedar, Ann");
  });
}

TEST(Properties, ADamagedReportIsReadSoundlyOrRefused) {
  const Vocabulary vocabulary;
  const std::string report =
      "012 Grove Open\n162  W 1.0    D 0.5\n240 H   3    1\n013 Grove                              1    2\n"
      "001    1 w    Alder, Ann                        2105 NOR      990001 1990/00/00  2.0    1     2 w 1  0000 - U\n"
      "001    2 m    Birch, Ben                        1980 NOR      990002 1991/00/00  0.0    2     1 b 0\n";
  expect_always([&] {
    const std::string text = damaged(report, {" ", "   ", "\n", "é", "9", "+", "w", "001", "\n132 ", "\nXXS "});
    try {
      assert_sound(trf::read_trf(text, vocabulary));
    } catch (const BadFile& fault) {
      RC_ASSERT(fault.code() == "misaligned_row" || fault.code() == "several_events");
    }
  });
}

}  // namespace
}  // namespace walkover
