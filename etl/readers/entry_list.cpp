#include "readers/entry_list.hpp"

#include <fmt/core.h>

#include <map>

#include "input/text.hpp"
#include "model/error.hpp"
#include "readers/vocabulary.hpp"

namespace walkover {
namespace {

void refuse_long_name(std::string_view name) {
  if (name.size() > max_name_bytes) {
    throw BadFile("name_too_long",
                  fmt::format("the name '{}' is longer than {} bytes; shorten it", excerpt(name), max_name_bytes));
  }
}

template <typename Id>
void drop_shared(Id PlayerName::*id, std::string_view label, std::vector<Section::Row>& rows, Reading& reading) {
  std::map<Id, std::vector<Section::Row*>> holders;
  for (Section::Row& row : rows) {
    if (row.player_name.*id != Id{}) {
      holders[row.player_name.*id].push_back(&row);
    }
  }
  for (const auto& [value, sharing] : holders) {
    if (sharing.size() > 1) {
      reading.report({"shared_id", Severity::advice,
                      fmt::format("{} and {} both have the {} {}, so it is used for neither; correct the table",
                                  sharing[0]->player_name.name, sharing[1]->player_name.name, label, value),
                      sharing[1]->entry.line});
      for (Section::Row* row : sharing) {
        row->player_name.*id = Id{};
      }
    }
  }
}

void mark_namesakes(Section& section) {
  std::map<PlayerName, std::vector<std::size_t>> alike;
  for (std::size_t row = 0; row < section.rows.size(); ++row) {
    PlayerName key = section.rows[row].player_name;
    key.name = fold(key.name);
    alike[std::move(key)].push_back(row);
  }
  for (const auto& [player_name, rows] : alike) {
    if (rows.size() > 1) {
      for (const std::size_t row : rows) {
        section.rows[row].player_name.namesake = fmt::format("{} #{}", section.heading.name, row + 1);
      }
    }
  }
}

}  // namespace

std::vector<bool> reject_long_names(Section& section, Reading& reading) {
  std::vector<bool> too_long;
  too_long.reserve(section.rows.size());
  for (const Section::Row& row : section.rows) {
    too_long.push_back(row.player_name.name.size() > max_name_bytes);
  }
  std::map<std::uint32_t, Reject> rejects;
  const auto kept_of = [&](std::uint32_t line, Index row) -> std::string& {
    const std::string message =
        fmt::format("the name '{}' is longer than {} bytes, so its games are left out; shorten it",
                    excerpt(section.rows[row].player_name.name), max_name_bytes);
    return rejects.try_emplace(line, Reject{"name_too_long", message, line}).first->second.bytes;
  };
  for (const Section::Result& result : section.results) {
    const Claim& claim = result.claim;
    const Index row = claim.opponent != no_index && too_long[claim.opponent] ? claim.opponent : claim.player;
    if (too_long[row]) {
      std::string& kept = kept_of(claim.line, row);
      kept += (kept.empty() ? "" : " | ") + result.raw;
    }
  }
  for (Index row = 0; row < section.rows.size(); ++row) {
    if (auto& [player_name, entry] = section.rows[row]; too_long[row]) {
      // A pairing's text is its whole row, and a crosstable's only its cell.
      std::string& kept = kept_of(entry.line, row);
      if (kept.find(player_name.name.substr(0, max_name_bytes)) == std::string::npos) {
        kept.insert(0, player_name.name + (kept.empty() ? "" : " | "));
      }
      player_name.name = excerpt(player_name.name);
    }
  }
  for (auto& [line, reject] : rejects) {
    reading.rejects.push_back(std::move(reject));
  }
  return too_long;
}

std::vector<bool> settle_roster(Section& section, const Vocabulary& vocabulary, Reading& reading) {
  refuse_long_name(section.heading.name);
  refuse_long_name(section.heading.section);
  refuse_long_name(section.heading.site);
  std::vector<bool> is_bye;
  for (auto& [player_name, entry] : section.rows) {
    const NameKind kind = vocabulary.name_kind(player_name.name);
    is_bye.push_back(player_name.fide_id == 0 && kind >= NameKind::bye);
    player_name.unknown = player_name.unknown ||
                          (player_name.fide_id == 0 && player_name.national_id.empty() && kind == NameKind::unknown);
  }
  drop_shared(&PlayerName::fide_id, "FIDE id", section.rows, reading);
  drop_shared(&PlayerName::national_id, "national id", section.rows, reading);
  mark_namesakes(section);
  return is_bye;
}

}  // namespace walkover
