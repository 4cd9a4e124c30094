#include "input/text.hpp"

#include <absl/strings/str_split.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstring>

#include "model/error.hpp"

namespace walkover {
namespace {

/// Sixteen bytes at a time, on any processor that the compiler has vectors for.
using Bytes = signed char __attribute__((vector_size(16)));

Bytes load(const char* at) {
  Bytes bytes;
  std::memcpy(&bytes, at, sizeof bytes);
  return bytes;
}

bool any(Bytes flags) {
  std::uint64_t halves[2];
  std::memcpy(halves, &flags, sizeof halves);
  return (halves[0] | halves[1]) != 0;
}

bool is_invisible(char32_t c) {
  return c != no_character && u_hasBinaryProperty(static_cast<UChar32>(c), UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

bool is_space(char32_t c) {
  return c != no_character && u_isUWhiteSpace(static_cast<UChar32>(c)) != 0;
}

char32_t plain_character(char32_t c) {
  const auto code = static_cast<UChar32>(c);
  if (is_space(c)) {
    return ' ';
  }
  if (u_hasBinaryProperty(code, UCHAR_DASH) != 0) {
    return '-';
  }
  if (u_isdigit(code) != 0) {
    return static_cast<char32_t>('0' + u_charDigitValue(code));
  }
  if (c >= U'！' && c <= U'～') {
    return c - U'！' + '!';
  }
  if (c == U'⁄' || c == U'∕') {
    return '/';
  }
  return c == U'٫' ? '.' : c;
}

/// Strokes are part of the letter in Unicode, so decomposing does not take them off.
char32_t without_stroke(char32_t c) {
  constexpr std::u32string_view stroked = U"øłđıħ";
  const std::size_t place = stroked.find(c);
  return place == std::u32string_view::npos ? c : U"oldih"[place];
}

std::string without_case_and_accents(const std::string& text) {
  UErrorCode status = U_ZERO_ERROR;
  static const icu::Normalizer2* const decomposer = icu::Normalizer2::getNFDInstance(status);
  if (decomposer == nullptr) {
    throw Failure("ICU's data is missing; install the libicu package again");
  }
  const icu::UnicodeString parts = decomposer->normalize(icu::UnicodeString::fromUTF8(text).foldCase(), status);
  std::string folded;
  for (std::int32_t i = 0; i < parts.length(); i = parts.moveIndex32(i, 1)) {
    const UChar32 c = parts.char32At(i);
    if (u_charType(c) != U_NON_SPACING_MARK && c != U'ـ') {
      append_character(folded, without_stroke(static_cast<char32_t>(c)));
    }
  }
  return folded;
}

/// Joins the runs of characters that are not gaps with single spaces.
template <typename IsGap>
std::string join_words(std::string_view text, IsGap is_gap) {
  std::string joined;
  bool gap = false;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (is_gap(c)) {
      gap = !joined.empty();
      continue;
    }
    if (gap) {
      joined += ' ';
    }
    gap = false;
    append_character(joined, c);
  }
  return joined;
}

std::string lower_plain(std::string_view text) {
  if (ascii_length(text) != text.size()) {
    return without_case_and_accents(plain(text));
  }
  std::string lower(text);
  std::transform(lower.begin(), lower.end(), lower.begin(), to_lower);
  return lower;
}

}  // namespace

std::size_t ascii_length(std::string_view bytes) {
  std::size_t i = 0;
  const char* at = bytes.data();
  while (i + 32 <= bytes.size() && !any((load(at + i) <= 0) | (load(at + i + 16) <= 0))) {
    i += 32;
  }
  while (i < bytes.size() && static_cast<signed char>(bytes[i]) > 0) {
    ++i;
  }
  return i;
}

char32_t take_character(std::string_view& text) {
  std::size_t length = 0;
  UChar32 c = 0;
  U8_NEXT(text.data(), length, text.size(), c);
  text.remove_prefix(c < 0 ? 1 : length);
  return c < 0 ? no_character : static_cast<char32_t>(c);
}

void append_character(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  std::uint8_t bytes[U8_MAX_LENGTH];
  std::size_t length = 0;
  U8_APPEND_UNSAFE(bytes, length, character > UCHAR_MAX_VALUE ? 0xFFFD : character);
  text.append(reinterpret_cast<const char*>(bytes), length);
}

std::string_view trim(std::string_view text) {
  const auto is_visible = [](char c) { return static_cast<signed char>(c) > ' '; };
  if (text.empty() || (is_visible(text.front()) && is_visible(text.back()))) {
    return text;
  }
  const auto is_nothing = [](char32_t c) {
    return c < 0x80 ? is_blank(static_cast<char>(c)) : is_space(c) || is_invisible(c);
  };
  for (std::string_view rest = text; !rest.empty() && is_nothing(take_character(rest));) {
    text = rest;
  }
  while (!text.empty()) {
    std::size_t start = text.size() - 1;
    while (start > 0 && U8_IS_TRAIL(text[start])) {
      --start;
    }
    std::string_view last = text.substr(start);
    if (!is_nothing(take_character(last)) || !last.empty()) {
      break;
    }
    text = text.substr(0, start);
  }
  return text;
}

std::string plain(std::string_view text) {
  std::string seen;
  while (true) {
    const std::size_t ascii = ascii_length(text);
    seen.append(text.substr(0, ascii));
    text.remove_prefix(ascii);
    if (text.empty()) {
      return seen;
    }
    const char32_t c = take_character(text);
    if (c != 0 && !is_invisible(c)) {
      append_character(seen, c == no_character ? c : plain_character(c));
    }
  }
}

std::string fold(std::string_view text) {
  return join_words(lower_plain(text), [](char32_t c) { return c <= ' '; });
}

std::string fold_words(std::string_view text) {
  return join_words(lower_plain(text), [](char32_t c) {
    return c < 0x80 ? !is_letter(static_cast<char>(c)) && !is_digit(static_cast<char>(c))
                    : u_isalnum(static_cast<UChar32>(c)) == 0;
  });
}

std::optional<double> decimal_number(std::string_view text) {
  std::string digits(text);
  std::ranges::replace(digits, ',', '.');
  const char* const last = digits.data() + digits.size();
  double number = 0;
  const auto [end, error] = std::from_chars(digits.data(), last, number);
  // A letter would be an exponent, "inf" or "nan".
  const bool is_number = error == std::errc() && end == last && std::ranges::none_of(digits, is_letter);
  return is_number ? std::optional(number) : std::nullopt;
}

std::vector<std::string_view> split_at(std::string_view text, const char* separators) {
  // Debian 12 builds Abseil with a string_view of its own, so the views are converted both ways.
  std::vector<std::string_view> parts;
  for (const absl::string_view part :
       absl::StrSplit(absl::string_view(text.data(), text.size()), absl::ByAnyChar(separators), absl::SkipEmpty())) {
    parts.emplace_back(part.data(), part.size());
  }
  return parts;
}

std::size_t end_of_line(std::string_view text, std::size_t at) {
  while (at < text.size() && text[at] != '\n' && text[at] != '\r') {
    ++at;
  }
  return at;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = end_of_line(text, 0);
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  }
  return lines;
}

std::uint32_t count_line_ends(std::string_view text) {
  std::uint32_t count = 0;
  std::size_t i = 0;
  while (i + 17 <= text.size()) {
    // Each of the 16 lanes counts in one signed byte, so they are summed every 127 steps.
    Bytes lanes{};
    for (int step = 0; step < 127 && i + 17 <= text.size(); ++step, i += 16) {
      const Bytes here = load(text.data() + i);
      lanes -= (here == '\n') | ((here == '\r') & (load(text.data() + i + 1) != '\n'));
    }
    for (int lane = 0; lane < 16; ++lane) {
      count += static_cast<unsigned char>(lanes[lane]);
    }
  }
  for (; i < text.size(); ++i) {
    count += text[i] == '\n' || (text[i] == '\r' && text.substr(i + 1, 1) != "\n") ? 1 : 0;
  }
  return count;
}

std::string excerpt(std::string_view text, std::size_t characters) {
  std::string shown;
  for (text = trim(text); !text.empty() && characters > 0; --characters) {
    const char32_t c = take_character(text);
    append_character(shown, c < ' ' || (c >= 0x7F && c < 0xA0) ? ' ' : c);
  }
  return text.empty() ? shown : shown + "...";
}

std::u32string cases_of(char32_t character) {
  const auto own = static_cast<UChar32>(character);
  std::u32string cases;
  for (const UChar32 other : {own, u_toupper(own), u_tolower(own), u_tolower(u_toupper(own))}) {
    if (cases.find(static_cast<char32_t>(other)) == std::u32string::npos) {
      cases += static_cast<char32_t>(other);
    }
  }
  return cases;
}

}  // namespace walkover
