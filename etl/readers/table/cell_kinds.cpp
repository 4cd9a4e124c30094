#include "readers/table/cell_kinds.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "input/text.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

bool matches(std::string_view text, const RE2& expression) {
  return RE2::FullMatch(re2::StringPiece(text.data(), text.size()), expression);
}

/// The length of the longest run of letters. A character beyond ASCII is taken for a letter unless it is among the
/// signs of Latin-1, such as ½, or the symbols from U+2000 on.
std::size_t longest_word(std::string_view text) {
  std::size_t longest = 0;
  std::size_t run = 0;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (is_letter(c) || (byte >= 0xC3 && byte != 0xE2 && byte < 0xF0)) {
      longest = std::max(longest, ++run);
    } else if (byte < 0x80 || byte >= 0xC0) {
      run = 0;
    }
  }
  return longest;
}

}  // namespace

bool may_be_name(std::string_view text) {
  constexpr std::size_t longest_name = 90;
  return text.size() <= longest_name && longest_word(text) > 1 && !may_be_date(text);
}

bool may_be_date(std::string_view text) {
  static const RE2 date(
      R"(([^\d .,/-]{2,},? )?(\d{1,4}[./-] ?\d{1,2}[./-] ?\d{2,4}|\d{1,2}\w{0,2}\.?[ -][^\d .,/-]{3,}\.?,?[ -]\d{4})"
      R"(|[^\d .,/-]{3,}\.? \d{1,2}\w{0,2},? \d{4})([ T]\d\d?:.*)?)");
  constexpr std::size_t shortest_date = 6;
  return text.size() >= shortest_date && (is_digit(text.back()) || is_digit(text.front())) && matches(text, date);
}

bool is_result_turned_date(std::string_view text) {
  static const RE2 day_and_month(R"(\d\d?[-./ ] ?[^\d .,/-]{3,4}\.?|[^\d .,/-]{3,4}\.?[-/]\d\d)");
  return may_be_date(text) || matches(text, day_and_month);
}

bool starts_with_number(std::string_view text) {
  return !text.empty() && (is_digit(text.front()) || text.starts_with("½"));
}

std::uint32_t row_number(std::string_view text) {
  text.remove_suffix(text.ends_with('.') || text.ends_with(')') ? 1 : 0);
  return whole_number(text).value_or(0);
}

std::optional<std::array<double, 2>> read_score(std::string_view text) {
  constexpr std::size_t longest_score = 13;
  const std::size_t sign = text.find_first_of("-:");
  if (sign == std::string_view::npos || text.size() > longest_score || !starts_with_number(text)) {
    return std::nullopt;
  }
  const std::string first = plain_score(text.substr(0, sign));
  const std::string second = plain_score(text.substr(sign + 1));
  if (first.empty() || second.empty() || first_number(first) > 99 || first_number(second) > 99) {
    return std::nullopt;
  }
  return std::array{leading_number<double>(first), leading_number<double>(second)};
}

std::optional<double> sum_of_score(std::string_view text) {
  const auto score = read_score(text);
  return score ? std::optional(score->front() + score->back()) : std::nullopt;
}

std::optional<Marks> read_result(std::string_view text, const Profile& profile, const Vocabulary& vocabulary) {
  const auto look_up = [&](std::string_view written) {
    const std::string key = cell_key(written);
    const auto decoded = profile.results.read(key);
    return decoded ? Marks{decoded->marks[0], decoded->marks[1]} : vocabulary.result(key);
  };
  if (const auto marks = look_up(text)) {
    return marks;
  }
  const auto words = static_cast<std::size_t>(
      std::ranges::find_if(text, [](char c) { return is_letter(c) || c == '(' || c == '['; }) - text.begin());
  // A program's own file has exact codes, so nothing is made of other words in them.
  if (!starts_with_number(text) || words == text.size() || profile.detection == Detection::never) {
    return std::nullopt;
  }
  const auto marks = vocabulary.means_forfeit(text.substr(words)) ? look_up(text.substr(0, words)) : std::nullopt;
  return marks ? std::optional(Marks{as_forfeit(marks->white), as_forfeit(marks->black)}) : std::nullopt;
}

bool is_result(std::string_view text, const Profile& profile, const Vocabulary& vocabulary) {
  constexpr std::size_t longest_result = 24;
  const auto marks =
      text.empty() || text.size() > longest_result || text.find_first_not_of("0123456789 ") == std::string_view::npos
          ? std::nullopt
          : read_result(text, profile, vocabulary);
  return marks && marks->white != Mark::pending;
}

bool counts_up(std::span<const std::string_view> texts) {
  std::string stem_before;
  std::uint32_t number_before = 0;
  std::size_t run = 0;
  for (const std::string_view text : texts) {
    const std::uint32_t number = first_number(text);
    if (number == 0) {
      run =
          run != 0 && !stem_before.empty() ? run : 0;  // "R1 Result R2 Result" counts up, but "1 Ann 2 Bo 3" does not.
      continue;
    }
    std::string stem(text);
    std::erase_if(stem, is_digit);
    run = run != 0 && number == number_before + 1 && stem == stem_before ? run + 1 : 1;
    // Results count up too at times, as "W2 W3 W4" do. So a later start needs a word.
    const bool from_start = run == number || longest_word(stem) > 1;
    if (from_start && run >= (stem.empty() ? 3 : 2)) {
      return true;
    }
    number_before = number;
    stem_before = std::move(stem);
  }
  return false;
}

}  // namespace walkover
