#include "rating/parameters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "input/text.hpp"
#include "input/yaml.hpp"
#include "model/iso_date.hpp"

namespace walkover::rating {
namespace {

double parameter_value(const Yaml& node) {
  constexpr double largest = 10'000;
  const std::string& text = node.text();
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed);
  if (error != std::errc() || end != text.data() + text.size() || !(value >= 0 && value <= largest)) {
    node.fail(
        fmt::format("'{}' cannot be used; give a number from 0 to {}, with a decimal point", excerpt(text), largest));
  }
  return value;
}

}  // namespace

Parameters::Parameters(const List& list) {
  const Yaml& built_in = Yaml::builtin(fmt::format("config/systems/{}.yaml", list.system));
  const std::vector<std::pair<Yaml, Yaml>> first = built_in.items().front().pairs();
  std::vector<std::string_view> names;
  names.reserve(first.size());
  for (const auto& [name, value] : first) {
    names.push_back(name.text());
  }
  for (const Yaml& file : {built_in, Yaml::parse(list.parameters, list.parameters_file)}) {
    Date from;
    for (const Yaml& entry : file.items()) {
      if (const auto day = entry.find("from")) {
        const Date before = std::exchange(from, iso_date(day->text()));
        if (!from.known() || from < before) {
          day->fail("this is no day after the one before it; write it as 2026-03-01, and put the oldest first");
        }
      }
      for (const auto& [name, value] : entry.pairs()) {
        if (names[name.one_of(names)] != "from") {
          // The first built-in values also hold before their day.
          changes_.push_back({changes_.size() + 1 < names.size() ? Date{} : from, name.text(), parameter_value(value)});
        }
      }
    }
  }
}

Parameters::InForce Parameters::on(Date day) const {
  day.day = std::max<std::uint8_t>(day.day, 1);
  InForce found;
  for (const Change& change : changes_) {
    if (change.from <= day) {
      found.values_[change.name] = change.value;
    }
  }
  return found;
}

}  // namespace walkover::rating
