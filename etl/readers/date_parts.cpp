#include "readers/date_parts.hpp"

#include <unicode/dtfmtsym.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include "input/text.hpp"

namespace walkover {
namespace {

constexpr std::size_t max_date_bytes = 80;
/// Two-digit years from here on are of the twentieth century.
constexpr int century_pivot = 70;

bool is_word_byte(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) >= 0x80;
}

using MonthNames = std::map<icu::UnicodeString, int>;

/// The first language to use a name keeps it.
MonthNames month_names() {
  using Symbols = icu::DateFormatSymbols;
  MonthNames months;
  for (const char* language : {"en", "en_GB", "de", "fr", "es", "pt", "it", "nl", "sv", "ru", "tr", "ar"}) {
    UErrorCode status = U_ZERO_ERROR;
    const Symbols symbols(icu::Locale(language), status);
    for (const auto context : {Symbols::FORMAT, Symbols::STANDALONE}) {
      for (const auto width : {Symbols::WIDE, Symbols::ABBREVIATED}) {
        std::int32_t count = 0;
        const icu::UnicodeString* names = U_SUCCESS(status) ? symbols.getMonths(count, context, width) : nullptr;
        for (int month = 0; month < count; ++month) {
          months.emplace(icu::UnicodeString(names[month]).foldCase().findAndReplace(".", ""), month + 1);
        }
      }
    }
  }
  return months;
}

int month_named(std::string_view name) {
  static const MonthNames months = month_names();
  const auto found = months.find(icu::UnicodeString::fromUTF8(name).foldCase());
  return found == months.end() ? 0 : found->second;
}

/// Drops a time of day, which starts with the digits before the first colon.
std::string_view without_time(std::string_view text) {
  std::size_t end = text.find(':');
  while (end != std::string_view::npos && end > 0 && is_digit(text[end - 1])) {
    --end;
  }
  return text.substr(0, end);
}

}  // namespace

DateParts::DateParts(std::string_view text) {
  blank_ = std::ranges::none_of(text, [](char c) { return is_word_byte(c) || (is_digit(c) && c != '0'); });
  if (blank_ || text.size() > max_date_bytes) {
    return;
  }
  text = without_time(text);
  const auto take = [&text](auto belongs) {
    const auto run = text.substr(0, static_cast<std::size_t>(std::ranges::find_if_not(text, belongs) - text.begin()));
    text.remove_prefix(run.size());
    return run;
  };
  while (!text.empty()) {
    if (is_digit(text.front())) {
      add_digits(take(is_digit));
    } else if (text.front() == '?') {
      parts_.push_back({0, take([](char c) { return c == '?'; }).size()});
    } else if (is_word_byte(text.front())) {
      const std::string_view name = take(is_word_byte);
      if (const int month = name.size() > 2 ? month_named(name) : 0; month != 0) {
        parts_.push_back({month, 0});
      }
    } else {
      if (separator_ == ' ' && !parts_.empty()) {
        separator_ = text.front();
      }
      text.remove_prefix(1);
    }
  }
}

void DateParts::add_digits(std::string_view digits) {
  if (digits.size() == 8 && parts_.empty()) {
    add_digits(digits.substr(0, 4));
    add_digits(digits.substr(4, 2));
    add_digits(digits.substr(6));
    return;
  }
  Part part{0, digits.size()};
  std::from_chars(digits.data(), digits.data() + digits.size(), part.value);
  parts_.push_back(part);
}

std::string DateParts::form() const {
  std::string form(1, separator_);
  for (const Part& part : parts_) {
    form += part.digits == 0 ? 'M' : part.digits > 2 ? 'Y' : 'n';
  }
  return form;
}

/// Rules out what no country writes: a full year and then the day, or the month first with dots.
bool DateParts::allows(DateOrder order) const {
  const bool named = std::ranges::any_of(parts_, [](const Part& part) { return part.digits == 0; });
  switch (order) {
    case DateOrder::year_day_month:
      return !named && parts_[0].digits == 2;
    case DateOrder::year_month_day:
      return !named || parts_[0].digits == 4;
    case DateOrder::month_day_year:
      return named || separator_ != '.' || parts_[1].value > 12;
    default:
      return true;
  }
}

std::optional<Date> DateParts::in_order(DateOrder order) const {
  std::array<Part, 3> date;  // Year, month, day.
  const Part none{0, 2};
  if (parts_.size() == 3 && allows(order)) {
    static constexpr std::size_t places[][3] = {{0, 1, 2}, {2, 1, 0}, {2, 0, 1}, {0, 1, 2}, {0, 2, 1}};
    const auto& place = places[static_cast<std::size_t>(order)];
    date = {parts_[place[0]], parts_[place[1]], parts_[place[2]]};
  } else if (parts_.size() == 2 && parts_[1].digits == 4) {
    date = {parts_[1], parts_[0], none};
  } else if (!parts_.empty() && parts_.size() < 3 && parts_[0].digits == 4) {
    date = {parts_[0], parts_.size() == 2 ? parts_[1] : none, none};
  } else {
    return std::nullopt;
  }
  const auto& [year, month, day] = date;
  const bool short_year = year.digits == 2 && month.value != 0 && day.value != 0;
  if ((!short_year && year.digits != 4) || month.digits > 2 || day.digits == 0 || day.digits > 2) {
    return std::nullopt;
  }
  const int century = !short_year ? 0 : year.value < century_pivot ? 2000 : 1900;
  const Date found = Date::from_parts(century + year.value, month.value, day.value);
  const bool whole = found.year >= 1000 && found.month == month.value && found.day == day.value;
  return whole ? std::optional(found) : std::nullopt;
}

}  // namespace walkover
