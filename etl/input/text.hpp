#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace walkover {

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr bool is_blank(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr char to_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// How many bytes at the start are ASCII other than NUL.
std::size_t ascii_length(std::string_view bytes);

constexpr char32_t no_character = 0xFFFFFFFF;

/// Takes the first UTF-8 character off a text that is not empty; takes one byte and gives `no_character` if invalid.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
/// The character with its other cases: "Çç" for either.
std::u32string cases_of(char32_t character);

/// Without blanks at either end, no-break spaces and invisible marks included.
std::string_view trim(std::string_view text);

/// Normalises typography: drops invisible characters, and turns every space, dash, digit and full-width form into its
/// ASCII one, so that "1–0" becomes "1-0". It does not trim.
std::string plain(std::string_view text);

/// A key for looking a word up: `plain`, trimmed, in lower case, without accents, one space between words.
std::string fold(std::string_view text);

/// `fold`, with punctuation taken as a space: "W.O." gives "w o".
std::string fold_words(std::string_view text);

/// The value of a text of one to nine digits and nothing else.
constexpr std::optional<std::uint32_t> whole_number(std::string_view text) {
  std::uint32_t value = 0;
  for (const char c : text) {
    if (!is_digit(c)) {
      return std::nullopt;
    }
    value = value * 10 + static_cast<std::uint32_t>(c - '0');
  }
  return text.empty() || text.size() > 9 ? std::nullopt : std::optional(value);
}

/// The number with which a text starts; 0 if it starts with none, or with one that is too large.
template <typename Number>
Number leading_number(std::string_view text) {
  Number number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// The value of a text such as "4", "-1", ".5" or "4,5", with a decimal point or comma and nothing else.
std::optional<double> decimal_number(std::string_view text);

/// True for three capitals, such as USA.
constexpr bool is_federation_code(std::string_view text) {
  return text.size() == 3 && std::ranges::all_of(text, [](char c) { return c >= 'A' && c <= 'Z'; });
}

/// The parts of a text between any of the `separators`. Empty parts are left out.
std::vector<std::string_view> split_at(std::string_view text, const char* separators);

/// The end of the line that contains `at`, before its CR or LF.
std::size_t end_of_line(std::string_view text, std::size_t at);

/// The lines without their ends, which may be LF, CR LF or CR.
std::vector<std::string_view> split_lines(std::string_view text);

/// How many line ends the text has, counted as `split_lines` does.
std::uint32_t count_line_ends(std::string_view text);

/// The start of a text, on one line and short enough to quote in a message.
std::string excerpt(std::string_view text, std::size_t characters = 40);

}  // namespace walkover
