#include "readers/dates.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <map>
#include <utility>

#include "readers/date_parts.hpp"

namespace walkover {
namespace {

constexpr int longest_event_days = 400;
constexpr DateOrder orders[] = {DateOrder::day_month_year, DateOrder::month_day_year, DateOrder::year_month_day,
                                DateOrder::year_day_month};

struct Days {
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

void narrow(Form& form, const Days& certain) {
  form.prefer([&](const Alternative& alternative) {
    Days days = certain;
    days.add(alternative.dates);
    return days.last - days.first <= longest_event_days;
  });
  form.prefer([&](const Alternative& alternative) {
    return std::ranges::all_of(alternative.dates, [&](const Date& date) { return certain.holds(date); });
  });
  form.prefer([&](const Alternative& alternative) {
    return alternative.dates.front().exact() && alternative.dates.front().first_day() == certain.first;
  });
  // One program writes year, day, month; it is believed only where nothing else fits.
  form.prefer([](const Alternative& alternative) { return alternative.order != DateOrder::year_day_month; });
}

/// What every reading of one text agrees on.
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

  Days certain;
  for (auto& [key, form] : forms) {
    list_alternatives(form, parts);
    form.prefer([usual = key.second](const Alternative& alternative) { return alternative.order == usual; });
    if (form.settled()) {
      certain.add(form.alternatives.front().dates);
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

Words words_of(DateOrder) {
  static constexpr std::string_view words[] = {"unknown", "day_month_year", "month_day_year", "year_month_day",
                                               "year_day_month"};
  return words;
}

}  // namespace walkover
