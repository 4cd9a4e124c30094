#include "rules/value_facts.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "model/date.hpp"
#include "model/rating_list.hpp"

namespace walkover {
namespace {

std::string number_as_text(ValueFact fact, int number) {
  if (number == unknown_value) {
    return "unknown";
  }
  return type_of(fact) == ValueType::date   ? Date::from_day(number).text()
         : type_of(fact) == ValueType::kind ? std::string(word(static_cast<RatingKind>(number)))
                                            : std::to_string(number);
}

std::string range_as_text(const ValueTest& test, NumberSet::Range range) {
  const auto [least, most] = range_of(test.fact);
  const auto [first, last] = range;
  if (first == least && last == most) {
    return "known";
  }
  if (test.pattern != nullptr && first != unknown_value) {
    return fmt::format("{} '{}'", first == 1 ? "matches" : "does not match", test.pattern->pattern());
  }
  const std::string from = number_as_text(test.fact, first);
  const std::string to = number_as_text(test.fact, last);
  return first == last                           ? from
         : type_of(test.fact) == ValueType::kind ? from + " or " + to
         : first == least                        ? "at most " + to
         : last == most                          ? "at least " + from
                                                 : from + " to " + to;
}

}  // namespace

std::string_view meaning_of(ValueFact fact) {
  static constexpr std::string_view meanings[] = {"The moves of both players together",
                                                  "The round",
                                                  "The board",
                                                  "The lower of the players' ratings; unknown if either has none",
                                                  "The higher of the players' ratings, or the only one",
                                                  "The planned rounds, or else the event's last round, less this one",
                                                  "The game's day, or else its event's last",
                                                  "The event's name",
                                                  "The section's name",
                                                  "Either player's team",
                                                  "The game's speed, by FIDE's limits"};
  static_assert(std::size(meanings) == value_fact_count);
  return meanings[static_cast<std::size_t>(fact)];
}

ValueType type_of(ValueFact fact) {
  switch (fact) {
    case ValueFact::date:
      return ValueType::date;
    case ValueFact::event_name:
    case ValueFact::section:
    case ValueFact::team:
      return ValueType::text;
    case ValueFact::kind:
      return ValueType::kind;
    default:
      return ValueType::number;
  }
}

NumberSet::Range range_of(ValueFact fact) {
  switch (type_of(fact)) {
    case ValueType::date:
      return {Date{.year = 1}.first_day(), Date{.year = 9999}.last_day()};
    case ValueType::text:
      return {0, 1};
    case ValueType::kind:
      return {0, static_cast<int>(words_of(RatingKind{}).size()) - 1};
    case ValueType::number:
      break;
  }
  // `rounds_left` is negative for a playoff, which comes after the last planned round.
  return {fact == ValueFact::rounds_left ? -largest_fact_number
          : fact == ValueFact::plies     ? 0
                                         : 1,
          largest_fact_number};
}

NumberSet known_values(ValueFact fact) {
  return {range_of(fact).first, range_of(fact).second};
}

void FactValues::set(ValueFact fact, std::int64_t number) {
  const auto [least, most] = range_of(fact);
  numbers_[static_cast<std::size_t>(fact)] = number < least || number > most ? unknown_value : static_cast<int>(number);
}

void FactValues::add(ValueFact fact, std::string_view name) {
  if (!name.empty() &&
      std::ranges::none_of(names_, [&](const auto& one) { return one.first == fact && one.second == name; })) {
    set(fact, 0);
    names_.emplace_back(fact, name);
  }
}

int FactValues::number(ValueFact fact, const RE2* pattern) const {
  const auto matches = [&](const auto& one) { return one.first == fact && RE2::PartialMatch(one.second, *pattern); };
  return pattern != nullptr && std::ranges::any_of(names_, matches) ? 1 : numbers_[static_cast<std::size_t>(fact)];
}

std::string FactValues::text(ValueFact fact) const {
  std::vector<std::string_view> names;
  for (const auto& [owner, name] : names_) {
    if (owner == fact) {
      names.emplace_back(name);
    }
  }
  return names.empty() ? number_as_text(fact, number(fact)) : fmt::format("{}", fmt::join(names, "; "));
}

bool ValueTest::has_subject_of(const ValueTest& other) const {
  return fact == other.fact &&
         (pattern == nullptr || other.pattern == nullptr ? pattern == other.pattern
                                                         : pattern->pattern() == other.pattern->pattern());
}

ValueTest ValueTest::opposite() const {
  return {fact, pattern, (known_values(fact) | NumberSet(unknown_value, unknown_value)) - accepted};
}

std::string ValueTest::text() const {
  std::vector<std::string> parts;
  for (const NumberSet::Range& range : accepted.ranges()) {
    parts.push_back(range_as_text(*this, range));
  }
  return fmt::format("{}: {}", word(fact), fmt::join(parts, " or "));
}

}  // namespace walkover
