#pragma once

#include <string>
#include <utility>
#include <vector>

// Small invented source files.

namespace walkover {

struct Record {
  std::string white = "Alder, Ann";
  std::string black = "Birch, Ben";
  std::string result = "1-0";
  std::string round = "1";
  std::string moves = "1. e4 e5 2. Nf3 Nc6";  ///< Without the closing result.
  std::string event = "Thornfield Open";
  std::string date = "2026.03.06";
  std::vector<std::pair<std::string, std::string>> tags;
};

std::string pgn(const std::vector<Record>& records);

struct TrfRow {
  std::string name;
  std::string cells;  ///< With bars between the rounds: "2 w 1 | 0 - H".
  unsigned fide_id = 0;
};

struct TrfHeader {
  std::string event = "Thornfield Open";
  std::string first_day = "2026/03/06";
  std::string last_day = "2026/03/15";
  std::string more;  ///< Whole lines.
};

/// The rows are numbered from 1, and have no totals.
std::string trf(const std::vector<TrfRow>& rows, const TrfHeader& header = {});

}  // namespace walkover
