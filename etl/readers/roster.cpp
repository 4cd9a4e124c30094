#include "readers/roster.hpp"

#include <fmt/core.h>

#include <map>

#include "input/text.hpp"
#include "model/error.hpp"
#include "readers/vocabulary.hpp"

namespace walkover {
namespace {

void refuse_long_name(std::string_view name, std::uint32_t line) {
  if (name.size() > max_name_bytes) {
    throw BadFile("name_too_long",
                  fmt::format("a name of {} bytes is longer than the limit of {}; correct the table", name.size(),
                              max_name_bytes),
                  line);
  }
}

template <typename Id>
void drop_shared(Id Person::*id, std::string_view label, std::vector<Section::Row>& rows, Reading& reading) {
  std::map<Id, std::vector<Section::Row*>> holders;
  for (Section::Row& row : rows) {
    if (row.person.*id != Id{}) {
      holders[row.person.*id].push_back(&row);
    }
  }
  for (const auto& [value, sharing] : holders) {
    if (sharing.size() > 1) {
      reading.report({"shared_id", Severity::advice,
                      fmt::format("{} and {} both have the {} {}, so it is used for neither; correct the table",
                                  sharing[0]->person.name, sharing[1]->person.name, label, value),
                      sharing[1]->entry.line});
      for (Section::Row* row : sharing) {
        row->person.*id = Id{};
      }
    }
  }
}

void mark_namesakes(Section& section) {
  std::map<Person, std::vector<std::size_t>> alike;
  for (std::size_t row = 0; row < section.rows.size(); ++row) {
    Person key = section.rows[row].person;
    key.name = fold(key.name);
    alike[std::move(key)].push_back(row);
  }
  for (const auto& [person, rows] : alike) {
    if (rows.size() > 1) {
      for (const std::size_t row : rows) {
        section.rows[row].person.namesake = fmt::format("{} #{}", section.heading.name, row + 1);
      }
    }
  }
}

}  // namespace

std::vector<bool> settle_roster(Section& section, const Vocabulary& vocabulary, Reading& reading) {
  refuse_long_name(section.heading.name, 0);
  refuse_long_name(section.heading.section, 0);
  refuse_long_name(section.heading.site, 0);
  std::vector<bool> is_bye;
  for (auto& [person, entry] : section.rows) {
    refuse_long_name(person.name, entry.line);
    const NameKind kind = vocabulary.name_kind(person.name);
    is_bye.push_back(person.fide_id == 0 && kind >= NameKind::bye);
    person.unknown = person.unknown || (person.fide_id == 0 && person.national_id.empty() && kind == NameKind::unknown);
  }
  drop_shared(&Person::fide_id, "FIDE id", section.rows, reading);
  drop_shared(&Person::national_id, "national id", section.rows, reading);
  mark_namesakes(section);
  return is_bye;
}

}  // namespace walkover
