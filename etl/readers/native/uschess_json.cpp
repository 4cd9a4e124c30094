#include <fmt/core.h>

#include <map>

#include "model/error.hpp"
#include "readers/native/native.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

/// A round, and which of a player's games in it.
using Slot = std::pair<std::uint32_t, std::size_t>;

/// The regular rating before the event, or else the first that is given.
std::string rating_of(const JsonValue& player) {
  std::string rating;
  for (const JsonValue& entry : player["ratings"].items) {
    if (rating.empty() || entry["ratingSystem"].text == "R") {
      rating = entry["preRating"].text;
    }
  }
  return rating;
}

std::map<Slot, std::string> cells_of(const JsonValue& player) {
  std::map<Slot, std::string> cells;
  std::map<std::uint32_t, std::size_t> games;
  for (const JsonValue& outcome : player["roundOutcomes"].items) {
    const std::uint32_t round = only_number(outcome["roundNumber"].text).value_or(0);
    if (round == 0 || round > max_table_columns) {
      throw BadFile("damaged_json", "an outcome has no round number; download the standings again");
    }
    std::string cell = outcome["outcome"].text;
    if (const std::string& opponent = outcome["opponentOrdinal"].text; first_number(opponent) != 0) {
      const std::string& colour = outcome["color"].text;
      cell += fmt::format(" {} {}", opponent, colour == "Unknown" ? "" : colour);
    }
    cells[{round, games[round]++}] = std::move(cell);
  }
  return cells;
}

}  // namespace

bool is_uschess_json(std::string_view head) {
  return is_json(head) && head.find("\"roundOutcomes\"") != std::string_view::npos;
}

ConvertedFile convert_uschess_json(const JsonValue& root) {
  const std::vector<JsonValue>& players = (root.kind == JsonValue::Kind::array ? root : root["items"]).items;
  std::map<Slot, std::size_t> column_of;
  for (const JsonValue& player : players) {
    for (const auto& [slot, cell] : cells_of(player)) {
      column_of[slot];
    }
  }
  std::vector<std::string> labels = {"number", "surname", "first_name", "national_id", "rating", "total", "State"};
  for (auto& [slot, column] : column_of) {
    column = labels.size();
    labels.push_back(std::to_string(slot.first));
  }

  ConvertedFile standings{"uschess-json"};
  standings.sheet.add(0, labels);
  std::uint32_t record = 0;
  for (const JsonValue& player : players) {
    std::vector<std::string> row = {player["ordinal"].text,  player["lastName"].text, player["firstName"].text,
                                    player["memberId"].text, rating_of(player),       player["score"].text,
                                    player["stateRep"].text};
    row.resize(labels.size());
    for (auto& [slot, cell] : cells_of(player)) {
      row[column_of[slot]] = std::move(cell);
    }
    standings.sheet.add(++record, row);
  }
  return standings;
}

}  // namespace walkover
