#include "rating/parameters.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "input/yaml.hpp"
#include "model/date.hpp"

namespace walkover::rating {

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
          // The first built-in entry has every name once, and its values also hold before its day.
          const bool is_first_entry = changes_.size() + 1 < names.size();
          changes_.push_back({is_first_entry ? Date{} : from, name.text(), value.decimal(0, 10'000)});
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
