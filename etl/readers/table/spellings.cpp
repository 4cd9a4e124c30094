#include "readers/table/spellings.hpp"

#include <algorithm>

#include "input/text.hpp"

namespace walkover {
namespace {

constexpr std::string_view half_sign = "½";

bool digit_at(std::string_view text, std::size_t at) {
  return at < text.size() && is_digit(text[at]);
}

std::size_t digits_at(std::string_view text, std::size_t at) {
  return std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
}

/// The length of a decimal mark that is followed by `lead` and then only by zeros; else 0.
std::size_t decimals(std::string_view text, char lead) {
  if (text.size() < 2 || (text[0] != '.' && text[0] != ',') || text[1] != lead) {
    return 0;
  }
  const std::size_t end = std::min(text.find_first_not_of('0', 2), text.size());
  return digit_at(text, end) ? 0 : end;
}

std::size_t half_length(std::string_view text) {
  if (text.starts_with("1/2")) {
    return digit_at(text, 3) ? 0 : 3;
  }
  const std::size_t zero = text.starts_with('0') ? 1 : 0;
  const std::size_t rest = decimals(text.substr(zero), '5');
  return rest == 0 ? 0 : zero + rest;
}

/// Takes digits and their groups of thousands off the text.
std::optional<std::uint32_t> take_number(std::string_view& text) {
  std::string digits(text.substr(0, digits_at(text, 0)));
  text.remove_prefix(digits.size());
  const bool grouped = !digits.empty() && digits.size() <= 3;
  while (grouped && text.size() > 3 && std::string_view(".,' ").find(text[0]) != std::string_view::npos &&
         digits_at(text, 1) == 3) {
    digits += text.substr(1, 3);
    text.remove_prefix(4);
  }
  return whole_number(digits);
}

}  // namespace

std::string cell_key(std::string_view text) {
  const std::string folded = fold(text);
  std::string_view rest = folded;
  // A leading apostrophe is how a spreadsheet is told to keep a cell as text.
  rest.remove_prefix(rest.starts_with('\'') ? 1 : 0);
  std::string key;
  while (!rest.empty()) {
    const bool after_digit = !key.empty() && is_digit(key.back());
    std::size_t taken = after_digit ? decimals(rest, '0') : half_length(rest);
    if (taken == 0) {
      taken = 1;
      if (rest[0] != ' ' || (after_digit && digit_at(rest, 1))) {
        key += rest[0];
      }
    } else if (!after_digit) {
      key.erase(key.find_last_not_of(' ') + 1);
      key += half_sign;
    }
    rest.remove_prefix(taken);
  }
  return key;
}

std::string label_key(std::string_view text) {
  std::string key = fold_words(text);
  std::erase(key, ' ');
  return key.empty() ? fold(text) : key;
}

std::uint32_t first_number(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
  return take_number(text).value_or(0);
}

std::optional<std::uint32_t> only_number(std::string_view text) {
  const auto number = take_number(text);
  return text.size() == decimals(text, '0') ? number : std::nullopt;
}

std::string plain_score(std::string_view text) {
  std::string score(text);
  std::erase(score, ' ');
  for (const std::string_view fraction : {half_sign, std::string_view("1/2")}) {
    if (score.ends_with(fraction)) {
      score.replace(score.size() - fraction.size(), fraction.size(), ".5");
    }
  }
  std::ranges::replace(score, ',', '.');
  const std::size_t whole = digits_at(score, 0);
  if (score.find_first_of("0123456789") == std::string::npos ||
      (whole < score.size() && (score[whole] != '.' || whole + 1 + digits_at(score, whole + 1) != score.size()))) {
    return "";
  }
  if (whole < score.size()) {
    score.erase(score.find_last_not_of('0') + 1);
    score.erase(score.find_last_not_of('.') + 1);
  }
  return whole == 0 ? "0" + score : score;
}

}  // namespace walkover
