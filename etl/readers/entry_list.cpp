#include "readers/entry_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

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

/// A player who withdraws and enters again has two rows. Rows are one player if they have the same name and the same
/// FIDE or national id, no ids that differ, and no game against each other. For example, rows 6 and 7 may both be
/// "Jory Fox, 99010006". Returns each row's first row.
std::vector<Index> find_re_entries(const Section& section) {
  std::vector<Index> first_row(section.rows.size());
  std::iota(first_row.begin(), first_row.end(), 0);
  std::map<PlayerName, Index> row_with;  // By the folded name and one id.
  for (Index row = 0; row < section.rows.size(); ++row) {
    const PlayerName& player = section.rows[row].player_name;
    for (PlayerName key : {PlayerName{"", player.fide_id}, PlayerName{"", 0, player.national_id}}) {
      if (key != PlayerName{}) {
        key.name = fold(player.name);
        const Index earlier = row_with.emplace(std::move(key), row).first->second;
        if (earlier != row && !ids_differ(player, section.rows[earlier].player_name)) {
          first_row[row] = first_row[earlier];
        }
      }
    }
  }
  std::set<Index> met;
  for (const Section::Result& result : section.results) {
    if (const Claim& claim = result.claim;
        claim.opponent != no_index && first_row[claim.player] == first_row[claim.opponent]) {
      met.insert(first_row[claim.player]);
    }
  }
  for (Index row = 0; row < first_row.size(); ++row) {
    first_row[row] = met.contains(first_row[row]) ? row : first_row[row];
  }
  return first_row;
}

template <typename Id>
void drop_shared(Id PlayerName::*id, std::string_view label, const std::vector<Section::Row*>& players,
                 Reading& reading) {
  std::map<Id, std::vector<Section::Row*>> holders;
  for (Section::Row* row : players) {
    if (row->player_name.*id != Id{}) {
      holders[row->player_name.*id].push_back(row);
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

void mark_namesakes(const std::vector<Section::Row*>& players, const Section& section) {
  std::map<PlayerName, std::vector<Section::Row*>> alike;
  for (Section::Row* row : players) {
    PlayerName key = row->player_name;
    key.name = fold(key.name);
    alike[std::move(key)].push_back(row);
  }
  for (const auto& [player_name, rows] : alike) {
    if (rows.size() > 1) {
      for (Section::Row* row : rows) {
        row->player_name.namesake = fmt::format("{} #{}", section.heading.name, row - section.rows.data() + 1);
      }
    }
  }
}

/// Judges a row that is named like a bye but has a FIDE id. Arbiters register such a dummy to make the field even, but
/// Bye is also a surname. A dummy has no rating and never scores. With only one of those signs, its games are held.
bool is_registered_bye(Section& section, Index row, Reading& reading) {
  const auto scores = [&](const Section::Result& result) {
    const Claim& claim = result.claim;
    return (claim.player == row && half_points(points_of(claim.mark)) > 0) ||
           (claim.opponent == row && half_points(points_of(claim.opponent_mark)) > 0);
  };
  const auto is_paired = [&](const Section::Result& result) {
    return result.claim.player == row || result.claim.opponent == row;
  };
  if (std::ranges::none_of(section.results, is_paired)) {
    return false;
  }
  const auto& [player_name, entry, id_finding] = section.rows[row];
  const bool scoreless = std::ranges::none_of(section.results, scores);
  if (scoreless && entry.rating == 0) {
    reading.report({"placeholder_player", Severity::advice,
                    fmt::format("'{}' has a FIDE id, but no rating and no point, and is taken for a bye; if it is a "
                                "person, write the full name",
                                excerpt(player_name.name)),
                    entry.line});
    return true;
  }
  if (scoreless || entry.rating == 0) {
    reading.report({"placeholder_player", Severity::review,
                    fmt::format("'{}' may stand for a bye, so its games are held; write the person's full name, or "
                                "remove the FIDE id",
                                excerpt(player_name.name)),
                    entry.line});
    for (Section::Result& result : section.results) {
      result.claim.doubtful = result.claim.doubtful || is_paired(result);
    }
  }
  return false;
}

/// Holds the games of the rows that are named like "New Player", and makes a separate player of each.
void hold_placeholders(Section& section, const std::set<Index>& rows) {
  for (Section::Result& result : section.results) {
    const Claim& claim = result.claim;
    for (const auto& [row, other] : {std::pair(claim.player, claim.opponent), {claim.opponent, claim.player}}) {
      if (other == no_index || !rows.contains(row)) {
        continue;
      }
      PlayerName& player = section.rows[row].player_name;
      if (player.namesake.empty()) {
        player.namesake = placeholder_label(section.rows[other].player_name.name, claim);
      }
      if (claim.mark != Mark::pending && claim.mark != as_forfeit(claim.mark)) {
        result.findings.push_back(unnamed_player(player.name, claim.line));
      }
    }
  }
}

}  // namespace

std::string placeholder_label(std::string_view opponent, const Claim& claim) {
  return fmt::format("against {} {}", excerpt(opponent),
                     claim.date.known() ? claim.date.text() : std::to_string(claim.round));
}

Finding unnamed_player(std::string_view name, std::uint32_t line) {
  return {"unnamed_player", Severity::review,
          fmt::format("'{}' is nobody yet, so the game waits for a name; write it in the file, and import that again",
                      excerpt(name)),
          line};
}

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
    if (auto& [player_name, entry, id_finding] = section.rows[row]; too_long[row]) {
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

bool ids_differ(const PlayerName& a, const PlayerName& b) {
  return (a.fide_id != 0 && b.fide_id != 0 && a.fide_id != b.fide_id) ||
         (!a.national_id.empty() && !b.national_id.empty() && a.national_id != b.national_id);
}

std::optional<Finding> invalid_fide_id(std::string_view written, std::uint32_t line) {
  if (plain(written).find_first_not_of("0.-/? ") == std::string::npos) {
    return std::nullopt;
  }
  return Finding{
      "invalid_fide_id", Severity::advice,
      fmt::format("'{}' is no FIDE id and is not used; write the id in digits, or leave it out", excerpt(written)),
      line};
}

EntryList check_entry_list(Section& section, const Vocabulary& vocabulary, Reading& reading) {
  refuse_long_name(section.heading.name);
  refuse_long_name(section.heading.section);
  refuse_long_name(section.heading.site);
  EntryList list{.first_row = find_re_entries(section)};
  std::vector<Section::Row*> players;  // Without re-entries.
  std::set<std::string> reported;
  std::set<Index> placeholders;
  for (Index row = 0; row < section.rows.size(); ++row) {
    auto& [player_name, entry, id_finding] = section.rows[row];
    const NameKind kind = vocabulary.player_kind(player_name);
    list.is_bye.push_back(kind >= NameKind::bye &&
                          (player_name.fide_id == 0 || is_registered_bye(section, row, reading)));
    const bool has_id = player_name.fide_id != 0 || !player_name.national_id.empty();
    player_name.unknown = player_name.unknown || (!has_id && kind == NameKind::unknown);
    if (!has_id && kind == NameKind::placeholder) {
      placeholders.insert(row);
    }
    if (id_finding && reported.insert(id_finding->message).second) {
      reading.report(*id_finding);
    }
    if (list.first_row[row] == row) {
      players.push_back(&section.rows[row]);
    } else {
      PlayerName& first = section.rows[list.first_row[row]].player_name;
      first.fide_id = first.fide_id != 0 ? first.fide_id : player_name.fide_id;
      first.national_id = first.national_id.empty() ? player_name.national_id : first.national_id;
    }
  }
  drop_shared(&PlayerName::fide_id, "FIDE id", players, reading);
  drop_shared(&PlayerName::national_id, "national id", players, reading);
  hold_placeholders(section, placeholders);
  mark_namesakes(players, section);
  return list;
}

}  // namespace walkover
