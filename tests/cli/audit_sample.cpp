#include "cli/audit_sample.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <sstream>

namespace walkover {

std::string full_trf(const std::vector<Entrant>& entrants, const TrfHeader& header) {
  std::vector<TrfRow> rows;
  rows.reserve(entrants.size());
  for (const Entrant& entrant : entrants) {
    rows.push_back({entrant.name, entrant.cells});
  }
  std::string text = trf(rows, header);
  for (std::size_t i = 0; i < entrants.size(); ++i) {
    const Entrant& entrant = entrants[i];
    const std::size_t line = text.find(fmt::format("\n001 {:4} ", i + 1)) + 1;
    const auto put = [&](std::size_t last_column, const std::string& value) {
      text.replace(line + last_column - value.size(), value.size(), value);
    };
    put(13, entrant.title);
    put(52, entrant.rating);
    put(56, entrant.federation);
    put(73, entrant.born);
    put(84, entrant.total);
  }
  return text;
}

Finished AuditDesk::walkover(std::vector<std::string> arguments) const {
  return run_walkover(std::move(arguments), {.environment = {{"WALKOVER_DB", database().url()}, {"USER", "hale"}}});
}

Finished AuditDesk::audit(std::vector<std::string> options) const {
  options.insert(options.begin(), "audit");
  return walkover(std::move(options));
}

Lines AuditDesk::rows(std::vector<std::string> options, const std::string& fields) const {
  options.insert(options.end(), {"--format", "json"});
  const Finished finished = audit(std::move(options));
  if (finished.status != 0) {
    return {finished.err};
  }
  Lines lines;
  for (const auto& row : nlohmann::json::parse(finished.out)) {
    std::string line;
    std::istringstream names(fields);
    for (std::string name; names >> name;) {
      const auto& value = row.at(name);
      line += '|' + (value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump());
    }
    lines.push_back(line.substr(1));
  }
  return lines;
}

std::string AuditDesk::game_id(const std::string& condition) const {
  return lines("SELECT game_id FROM chess.games WHERE " + condition).at(0);
}

//   Round 1           Round 2           Round 3           Round 4
//   Ann - Eve  1-0    Ann - Ben  1/2    Ann - Cy   1-0    Ann - Dev  -/-
//   Ben - Fay  +/-    Cy  - Eve  1-0    Ben - Dev  0-1    Ben - Eve  -/+
//   Cy  - Gus  1-0    Dev - Fay  +/-    Eve - Gus  1-0    Cy  allocated bye
//   Dev allocated bye Gus half-point bye
//
// 11 pairings, of which 4 are forfeited; 22 rounds paired, with 5 no-shows; 3 byes. Fay never came; Gus left after 3.
void AuditDesk::import_open() {
  import("open.trf", full_trf({{"Alder, Ann", "5 w 1 | 2 w = | 3 w 1 | 4 w -", "2400", "ENG", "1961"},
                               {"Birch, Ben", "6 w + | 1 b = | 4 w 0 | 5 w -", "2399", "ENG", "1962"},
                               {"Cedar, Cy", "7 w 1 | 5 w 1 | 1 b 0 | 0 - U", "2200", "WLS", "1996"},
                               {"Damson, Dev", "0 - U | 6 w + | 2 b 1 | 1 b -", "1800", "IND", "2007"},
                               {"Elm, Eve", "1 b 0 | 3 b 0 | 7 w 1 | 2 b +", "1399", "IND", "2008"},
                               {"Fir, Fay", "2 b - | 4 b - | 0 - Z | 0 - Z", "", "EGY", "2014"},
                               { "Gorse, Gus",
                                 "3 b 0 | 0 - H | 5 b 0 | 0 - Z" }},
                              {.first_day = "2026/02/21",
                               .last_day = "2026/03/14",
                               .more = "102 Rowan Hale\n122 90+30\n132" + std::string(88, ' ') +
                                       "26/02/21  26/02/28  26/03/07  26/03/14\n"}));
  import("open.pgn", pgn({{.black = "Elm, Eve", .date = "2026.02.21"},
                          {.white = "Birch, Ben",
                           .black = "Fir, Fay",
                           .moves = "1. e4",
                           .date = "2026.02.21" }}));
}

}  // namespace walkover
