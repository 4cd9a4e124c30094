#include <fmt/core.h>

#include <map>

#include "input/tables/dbase.hpp"
#include "readers/native/native.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

struct UsChessPlayer {
  const Row* record = nullptr;
  std::vector<std::string> cells;
};

/// By pairing number. The older layout continues a player's rounds in a second record.
using UsChessPlayers = std::multimap<std::uint32_t, UsChessPlayer>;

std::map<std::uint32_t, UsChessPlayers> players_by_section(const Records& records) {
  std::vector<std::string> rounds;
  for (int round = 1; records.has(fmt::format("d_rnd{:02}", round)); ++round) {
    rounds.push_back(fmt::format("d_rnd{:02}", round));
  }
  std::map<std::uint32_t, UsChessPlayers> sections;
  for (const bool continuing : {false, true}) {
    for (const Row& record : records.all()) {
      if ((first_number(records.get(record, "d_rec_seq")) > 1) != continuing) {
        continue;
      }
      UsChessPlayers& players = sections[first_number(records.get(record, "d_sec_num"))];
      const std::uint32_t number = first_number(records.get(record, "d_pair_num"));
      auto player = continuing ? players.find(number) : players.end();
      player = player != players.end() ? player : players.emplace(number, UsChessPlayer{&record});
      for (const std::string& round : rounds) {
        player->second.cells.push_back(records.get(record, round));
      }
    }
  }
  return sections;
}

/// SwissSys may put two games in a cell without saying so. The codes $, # and % occur only in such sections.
bool has_two_games_a_round(const UsChessPlayers& players) {
  return std::ranges::any_of(players, [](const auto& player) {
    return std::ranges::any_of(player.second.cells,
                               [](const std::string& cell) { return cell.find_first_of("$#%") == 0; });
  });
}

/// Those codes are missing if every two-game match ended 1-1. Then both players of each pair have a W.
bool all_rounds_split(const UsChessPlayers& players) {
  std::size_t games = 0;
  std::size_t even = 0;
  for (const auto& [number, player] : players) {
    for (std::size_t round = 0; round < player.cells.size(); ++round) {
      const auto other = players.find(first_number(player.cells[round]));
      if (player.cells[round].starts_with('W') && other != players.end() && round < other->second.cells.size()) {
        ++games;
        even += other->second.cells[round].starts_with('W') ? 1 : 0;
      }
    }
  }
  return games != 0 && even == games;
}

void add_dbf_players(const UsChessPlayers& players, const Records& records, std::size_t rounds, bool doubled,
                     Sheet& sheet) {
  std::vector<std::string> labels = {"number", "name", "national_id", "rating", "State"};
  for (std::size_t round = 1; round <= rounds; ++round) {
    labels.push_back(std::to_string(round));
  }
  sheet.add(0, labels);
  for (const auto& [number, player] : players) {
    const Row& record = *player.record;
    const std::string& id = records.get(record, "d_mem_id");
    const std::string name =
        records.has("d_name") ? records.get(record, "d_name") : "USA:" + id;  // The older layout has none.
    std::vector<std::string> row = {std::to_string(number), name, id, records.get(record, "d_rating"),
                                    records.get(record, "d_state")};
    for (const std::string& cell : player.cells) {
      row.push_back(doubled && !cell.empty() ? cell + " (2)" : cell);
    }
    row.resize(labels.size());
    sheet.add(record.line, row);
  }
}

}  // namespace

ConvertedFile convert_uschess_dbf(const Sheet& event, const Sheet& sections, const Sheet& players) {
  const Records events(event);
  const Records section_records(sections);
  const Records player_records(players);
  const Row none;
  const Row& head = events.all().empty() ? none : events.all().front();
  std::map<std::uint32_t, const Row*> described;
  for (const Row& record : section_records.all()) {
    described.emplace(first_number(section_records.get(record, "s_sec_num")), &record);
  }

  ConvertedFile report{"uschess-dbf"};
  for (const auto& [number, members] : players_by_section(player_records)) {
    const Row& section = described.contains(number) ? *described[number] : none;
    const auto field = [&](std::string_view name) { return section_records.get(section, name); };
    const auto or_event = [&](std::string_view name) {
      const std::string own = field(fmt::format("s_{}", name));
      return own.empty() ? events.get(head, fmt::format("h_{}", name)) : own;
    };
    report.caption("Event", events.get(head, "h_name"));
    report.caption("Section", field("s_sec_name").empty() ? std::to_string(number) : field("s_sec_name"));
    report.caption("Site", events.get(head, "h_city"));
    report.caption("Start date", or_event("beg_date"));
    report.caption("End date", or_event("end_date"));
    report.caption("Type", field("s_trn_type"));

    // Columns past the section's rounds only pad it to the longest section. In a round robin they may be opponents.
    std::size_t rounds = 0;
    for (const auto& [pair_number, player] : members) {
      rounds = std::max(rounds, player.cells.size());
    }
    if (const std::size_t stated = first_number(field("s_tot_rnds")); stated != 0 && field("s_trn_type") != "R") {
      rounds = std::min(rounds, stated);
      report.caption("Number of rounds", field("s_tot_rnds"));
    }
    const bool doubled = has_two_games_a_round(members) || (field("s_trn_type") == "2" && all_rounds_split(members));
    add_dbf_players(members, player_records, rounds, doubled, report.sheet);
  }
  return report;
}

}  // namespace walkover
