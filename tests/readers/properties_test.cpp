#include <fmt/format.h>

#include "fuzz/checked_reading.hpp"
#include "fuzz/invariants.hpp"
#include "model/error.hpp"
#include "pgn/pgn_sample.hpp"
#include "property.hpp"
#include "readers/dates.hpp"
#include "readers/trf/read_trf.hpp"

namespace walkover {
namespace {

TEST(Properties, LayoutAndAnnotationsNeverChangeAGame) {
  expect_always(500, [] {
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
  expect_always(500, [] {
    const std::string first = damaged(pgn::game("1-0", "1. e4 {é} e5 (1... c5) 2. Nf3"),
                                      {"{", "}", "(", ")", "[", "]", "\"", "\\", "\n", "\xE9", "½", "$", "0-0", "+/-",
                                       "*", ";", "%", std::string(1, '\0')});
    const Reading reading =
        pgn::read(first + "\n1-0\n\n" + pgn::replaced(pgn::game("0-1", "1. d4 {a} d5 0-1"), "Alder", "Cedar"));
    fuzz::require_sound(reading);
    RC_ASSERT(pgn::moves_of(reading).back() == "d4 d5");
    RC_ASSERT(reading.player_names[reading.claims.back().player].name == "Cedar, Ann");
  });
}

TEST(Properties, ADamagedReportIsReadSoundlyOrRefused) {
  const Vocabulary vocabulary;
  const std::string report =
      "012 Grove Open\n162  W 1.0    D 0.5\n240 H   3    1\n013 Grove                              1    2\n"
      "001    1 w    Alder, Ann                        2105 NOR      990001 1990/00/00  2.0    1     2 w 1  0000 - U\n"
      "001    2 m    Birch, Ben                        1980 NOR      990002 1991/00/00  0.0    2     1 b 0\n";
  expect_always(500, [&] {
    const std::string text = damaged(report, {" ", "   ", "\n", "é", "9", "+", "w", "001", "\n132 ", "\nXXS "});
    try {
      fuzz::require_sound(trf::read_trf(text, vocabulary));
    } catch (const BadFile& fault) {
      RC_ASSERT(fault.code() == "misaligned_row" || fault.code() == "several_events" ||
                fault.code() == "wrapped_lines");
    }
  });
}

TEST(Properties, ADamagedOrCutArchiveNeverGivesOtherText) {
  const std::string game = pgn::game("1-0", "1. e4 e5 2. Nf3 1-0");
  const std::vector<std::string> archives = {
      fuzz::compress(game, ARCHIVE_FILTER_GZIP), fuzz::compress(game, ARCHIVE_FILTER_BZIP2),
      fuzz::compress(game, ARCHIVE_FILTER_XZ), fuzz::pack({{"1.pgn", game}}, ARCHIVE_FORMAT_ZIP)};
  const Reading whole = pgn::read(game);
  expect_always(300, [&] {
    std::string bytes = any_of(archives);
    const std::size_t at = any_below(bytes.size());
    if (any_below(2) == 0) {
      bytes.resize(at);
    } else {
      bytes[at] = static_cast<char>(bytes[at] ^ (1 << any_below(8)));
    }
    const fuzz::CheckedReading outcome = fuzz::read_checked({{"week", bytes}});
    // Newer versions of libarchive report a cut zip file twice: at its member, and at the list that should follow.
    RC_ASSERT(outcome.readings.size() == (outcome.refusals.empty() ? 1U : 0U));
    for (const Reading& reading : outcome.readings) {
      RC_ASSERT(reading.claims == whole.claims && reading.player_names == whole.player_names);
    }
  });
}

TEST(Properties, ADateIsReadRightOrLeftUnknownWithAFinding) {
  expect_always(500, [] {
    const Date date = Date::from_day(static_cast<int>(any_below(20'000)));
    const std::string form = any_of({"{0}-{1:02}-{2:02}", "{0}.{1:02}.{2:02}", "{0}{1:02}{2:02}", "{2}.{1}.{0}",
                                     "{2:02}/{1:02}/{0}", "{1}/{2}/{0}"});
    const WrittenDate written{fmt::format(fmt::runtime(form), date.year, date.month, date.day)};
    std::vector<Finding> findings;
    const Date read = read_dates({&written, 1}, findings).at(0);
    RC_ASSERT(read == date || (date.day <= 12 && !read.exact() && !findings.empty()));
  });
}

}  // namespace
}  // namespace walkover
