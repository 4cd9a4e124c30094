#include "readers/dates.hpp"

#include <fmt/core.h>
#include <unicode/dtfmtsym.h>

#include <algorithm>
#include <array>
#include <climits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "input/text.hpp"
#include "model/date.hpp"

namespace walkover {
namespace {

/// One date's numbers, before it is known which of them is the day.
class DateParts {
 public:
  explicit DateParts(std::string_view text);

  /// True if the text has only zeros, question marks and punctuation.
  bool blank() const { return blank_; }
  /// A key for the way of writing, such as "/nnY" for "3/4/2026". Dates of one form share one order.
  std::string form() const;
  /// The date when read in this order; nothing if the calendar or the form rules the order out.
  std::optional<Date> in_order(DateOrder order) const;

 private:
  struct Part {
    int value = 0;
    std::size_t digits = 0;  ///< 0 for a month's name.
  };

  void add_digits(std::string_view digits);
  bool allows(DateOrder order) const;

  std::vector<Part> parts_;
  char separator_ = ' ';
  bool blank_ = true;
};

constexpr std::size_t max_date_bytes = 80;
/// Two-digit years from here on are of the twentieth century.
constexpr int century_pivot = 70;

bool is_word_byte(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) >= 0x80;
}

using MonthNames = std::map<icu::UnicodeString, int>;

/// Month names from ICU. Where two languages share a name, the earlier one wins.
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

DateParts::DateParts(std::string_view text) {
  blank_ = std::ranges::none_of(text, [](char c) { return is_word_byte(c) || (is_digit(c) && c != '0'); });
  if (blank_ || text.size() > max_date_bytes) {
    return;
  }
  // A spreadsheet saves a date in an unformatted cell as its number of days since 30 December 1899. No other date has
  // five digits, and those cover the years from 1927 on.
  const auto serial = text.size() == 5 && text.front() != '0' ? whole_number(text) : std::nullopt;
  if (serial) {
    const Date date = Date::from_day(Date{1899, 12, 30}.first_day() + static_cast<int>(*serial));
    parts_ = {{date.year, 4}, {date.month, 2}, {date.day, 2}};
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
  parts_.push_back({leading_number<int>(digits), digits.size()});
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

constexpr int longest_event_days = 400;
constexpr DateOrder orders[] = {DateOrder::day_month_year, DateOrder::month_day_year, DateOrder::year_month_day,
                                DateOrder::year_day_month};

struct DaysCovered {
  int first = INT_MAX;
  int last = INT_MIN;

  void add(const std::vector<Date>& dates) {
    for (const Date& date : dates) {
      first = std::min(first, date.first_day());
      last = std::max(last, date.last_day());
    }
  }
  bool holds(const Date& date) const { return date.last_day() >= first && date.first_day() <= last; }
};

struct Alternative {
  DateOrder order = DateOrder::unknown;
  std::vector<Date> dates;
};

/// The texts of one form, and their dates in each order that fits them all.
struct Form {
  std::vector<std::size_t> texts;
  std::vector<Alternative> alternatives;

  /// Keeps the alternatives that pass, unless none does.
  void prefer(auto passes) {
    if (std::ranges::any_of(alternatives, passes)) {
      std::erase_if(alternatives, [&](const Alternative& alternative) { return !passes(alternative); });
    }
  }
  bool settled() const {
    return !alternatives.empty() && std::ranges::all_of(alternatives, [this](const Alternative& alternative) {
      return alternative.dates == alternatives.front().dates;
    });
  }
};

void list_alternatives(Form& form, const std::vector<DateParts>& parts) {
  for (const DateOrder order : orders) {
    Alternative alternative{order, {}};
    for (const std::size_t text : form.texts) {
      if (const auto date = parts[text].in_order(order)) {
        alternative.dates.push_back(*date);
      }
    }
    if (alternative.dates.size() == form.texts.size()) {
      form.alternatives.push_back(std::move(alternative));
    }
  }
}

void prefer_near(Form& form, const DaysCovered& certain) {
  form.prefer([&](const Alternative& alternative) {
    DaysCovered days = certain;
    days.add(alternative.dates);
    return days.last - days.first <= longest_event_days;
  });
  form.prefer([&](const Alternative& alternative) {
    return std::ranges::all_of(alternative.dates, [&](const Date& date) { return certain.holds(date); });
  });
}

void narrow(Form& form, const DaysCovered& certain) {
  prefer_near(form, certain);
  form.prefer([&](const Alternative& alternative) {
    return alternative.dates.front().exact() && alternative.dates.front().first_day() == certain.first;
  });
  // Only one program writes year, day, month, so that order is taken only when no other fits.
  form.prefer([](const Alternative& alternative) { return alternative.order != DateOrder::year_day_month; });
}

/// The year and month on which all possible readings of a text agree.
Date common_part(const std::vector<Date>& readings) {
  Date common = readings.front();
  for (const Date& date : readings) {
    if (date != common) {
      common =
          Date::from_parts(date.year == common.year ? date.year : 0, date.month == common.month ? date.month : 0, 0);
    }
  }
  return common;
}

std::vector<Date> readings_of(const DateParts& parts, const Form& form, std::size_t place) {
  std::vector<Date> readings;
  readings.reserve(form.alternatives.size());
  for (const Alternative& alternative : form.alternatives) {
    readings.push_back(alternative.dates[place]);
  }
  if (readings.empty()) {  // No order fits the whole form, so each text stands alone.
    for (const DateOrder order : orders) {
      if (const auto date = parts.in_order(order)) {
        readings.push_back(*date);
      }
    }
  }
  return readings;
}

}  // namespace

std::vector<Date> read_dates(std::span<const WrittenDate> written, std::vector<Finding>& findings) {
  std::vector<DateParts> parts;
  std::map<std::pair<std::string, DateOrder>, Form> forms;
  for (const WrittenDate& date : written) {
    const DateParts& part = parts.emplace_back(date.text);
    if (std::ranges::any_of(orders, [&](DateOrder order) { return part.in_order(order).has_value(); })) {
      forms[{part.form(), date.usual}].texts.push_back(parts.size() - 1);
    } else if (!part.blank()) {
      findings.push_back({"unreadable_date", Severity::advice,
                          fmt::format("'{:.40}' is not a date; write it as YYYY-MM-DD", date.text), date.line});
    }
  }

  DaysCovered certain;
  for (const bool full_year : {true, false}) {
    const DaysCovered of_full_dates = certain;
    for (auto& [key, form] : forms) {
      if ((key.first.find('Y') != std::string::npos) != full_year) {
        continue;
      }
      list_alternatives(form, parts);
      if (key.second != DateOrder::unknown && of_full_dates.first <= of_full_dates.last) {
        prefer_near(form, of_full_dates);
      }
      form.prefer([usual = key.second](const Alternative& alternative) { return alternative.order == usual; });
      if (form.settled()) {
        certain.add(form.alternatives.front().dates);
      }
    }
  }

  std::vector<Date> dates(written.size());
  for (auto& [key, form] : forms) {
    narrow(form, certain);
    bool reported = false;
    for (std::size_t place = 0; place < form.texts.size(); ++place) {
      const std::size_t text = form.texts[place];
      const auto readings = readings_of(parts[text], form, place);
      dates[text] = common_part(readings);
      const auto [earliest, latest] = std::ranges::minmax(readings);
      if (earliest != latest && !std::exchange(reported, true)) {
        findings.push_back({"ambiguous_date", Severity::advice,
                            fmt::format("'{}' can be {} or {}, so dates written like it are left open; write them as "
                                        "YYYY-MM-DD",
                                        written[text].text, earliest.text(), latest.text()),
                            written[text].line});
      }
    }
  }
  return dates;
}

std::uint16_t read_birth_year(std::string_view text) {
  const DateParts parts(text);
  if (parts.form().find('Y') != std::string::npos) {
    for (const DateOrder order : orders) {
      if (const auto date = parts.in_order(order)) {
        return date->year;
      }
    }
  }
  return 0;
}

}  // namespace walkover
