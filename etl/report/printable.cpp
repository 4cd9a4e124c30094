#include "report/printable.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include "input/text.hpp"

namespace walkover {
namespace {

constexpr std::string_view begin_isolate = "\xe2\x81\xa8";  // U+2068
constexpr std::string_view end_isolate = "\xe2\x81\xa9";    // U+2069

struct Character {
  UChar32 code;  ///< Negative for bytes that are not UTF-8.
  std::string_view bytes;
};

Character take_printed_character(std::string_view& text) {
  const std::string_view start = text;
  const auto code = static_cast<UChar32>(take_character(text));
  return {code, start.substr(0, start.size() - text.size())};
}

bool is_isolate(UChar32 code) {
  return code >= 0x2066 && code <= 0x2069;
}

// U+2028 to U+202E break lines, or override the direction of all that follows.
bool must_be_escaped(UChar32 code) {
  return code < 0 || u_charType(code) == U_CONTROL_CHAR || (code >= 0x2028 && code <= 0x202e);
}

std::string escape_of(const Character& character) {
  if (character.code == '\n') {
    return "\\n";
  }
  if (character.code == '\t') {
    return "\\t";
  }
  if (character.code > 0x7f) {
    return fmt::format("\\u{:04x}", character.code);
  }
  std::string text;
  for (const char byte : character.bytes) {
    text += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
  }
  return text;
}

bool is_right_to_left(UChar32 code) {
  const UCharDirection direction = u_charDirection(code);
  return direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC || direction == U_ARABIC_NUMBER;
}

// Spaces, commas and joiners belong to a name. Dashes and slashes do not: they stand between names, or are results.
bool may_join_words(UChar32 code) {
  return code == ' ' || code == ',' || code == 0x060c || u_charDirection(code) == U_BOUNDARY_NEUTRAL;
}

std::size_t width_of(UChar32 code) {
  if (code < 0x300) {
    return 1;
  }
  const int syllable_part = u_getIntPropertyValue(code, UCHAR_HANGUL_SYLLABLE_TYPE);
  if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0 || syllable_part == U_HST_VOWEL_JAMO ||
      syllable_part == U_HST_TRAILING_JAMO) {
    return 0;
  }
  const int width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  std::size_t run_end = 0;  // Where the open run of right-to-left text ends so far; 0 when none is open.
  const auto end_run = [&] {
    if (run_end != 0) {
      shown.insert(run_end, end_isolate);
      run_end = 0;
    }
  };
  while (!text.empty()) {
    const Character character = take_printed_character(text);
    if (is_isolate(character.code)) {
      continue;
    }
    if (must_be_escaped(character.code)) {
      end_run();
      shown += escape_of(character);
    } else if (is_right_to_left(character.code) ||
               (run_end != 0 && u_charDirection(character.code) == U_DIR_NON_SPACING_MARK)) {
      shown += run_end == 0 ? begin_isolate : "";
      shown += character.bytes;
      run_end = shown.size();
    } else {
      if (!may_join_words(character.code)) {
        end_run();
      }
      shown += character.bytes;
    }
  }
  end_run();
  return shown;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    width += width_of(take_printed_character(text).code);
  }
  return width;
}

}  // namespace walkover
