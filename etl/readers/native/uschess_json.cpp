#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "input/text.hpp"
#include "model/error.hpp"
#include "readers/native/native.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

using Json = nlohmann::json;

/// A round, and which of a player's games in it.
using Slot = std::pair<std::uint32_t, std::size_t>;

/// Empty for what is missing, null or no plain value.
std::string text_of(const Json& object, const char* key) {
  const auto found = object.find(key);
  if (found == object.end() || !(found->is_string() || found->is_number())) {
    return "";
  }
  return found->is_string() ? found->get<std::string>() : found->dump();
}

const Json& list_of(const Json& object, const char* key) {
  static const Json none = Json::array();
  const auto found = object.find(key);
  return found != object.end() && found->is_array() ? *found : none;
}

/// The regular rating before the event, or else the first that is given.
std::string rating_of(const Json& player) {
  std::string rating;
  for (const Json& entry : list_of(player, "ratings")) {
    if (rating.empty() || text_of(entry, "ratingSystem") == "R") {
      rating = text_of(entry, "preRating");
    }
  }
  return rating;
}

std::map<Slot, std::string> cells_of(const Json& player) {
  std::map<Slot, std::string> cells;
  std::map<std::uint32_t, std::size_t> games;
  for (const Json& outcome : list_of(player, "roundOutcomes")) {
    const std::uint32_t round = only_number(text_of(outcome, "roundNumber")).value_or(0);
    if (round == 0 || round > max_table_columns) {
      throw BadFile("damaged_json", "an outcome has no round number; download the standings again");
    }
    std::string cell = text_of(outcome, "outcome");
    if (const std::string opponent = text_of(outcome, "opponentOrdinal"); first_number(opponent) != 0) {
      const std::string colour = text_of(outcome, "color");
      cell += fmt::format(" {} {}", opponent, colour == "Unknown" ? "" : colour);
    }
    cells[{round, games[round]++}] = std::move(cell);
  }
  return cells;
}

}  // namespace

bool is_uschess_json(std::string_view head) {
  head = trim(head);
  return (head.starts_with('{') || head.starts_with('[')) && head.find("\"roundOutcomes\"") != std::string_view::npos;
}

ConvertedFile convert_uschess_json(std::string_view text) {
  // Parsed, each value takes some forty times its two bytes.
  const auto values = std::ranges::count_if(text, [](char c) { return c == ',' || c == '[' || c == '{'; });
  if (static_cast<std::size_t>(values) > max_table_cells) {
    refuse_table_size(fmt::format("{} values", max_table_cells));
  }
  const Json root = Json::parse(text, nullptr, false);
  if (root.is_discarded()) {
    throw BadFile("damaged_json", "is not valid JSON, and may be cut short; download the standings again");
  }
  const Json& players = root.is_array() ? root : list_of(root, "items");
  std::map<Slot, std::size_t> column_of;
  for (const Json& player : players) {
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
  for (const Json& player : players) {
    std::vector<std::string> row = {
        text_of(player, "ordinal"),  text_of(player, "lastName"), text_of(player, "firstName"),
        text_of(player, "memberId"), rating_of(player),           text_of(player, "score"),
        text_of(player, "stateRep")};
    row.resize(labels.size());
    for (auto& [slot, cell] : cells_of(player)) {
      row[column_of[slot]] = std::move(cell);
    }
    standings.sheet.add(++record, row);
  }
  return standings;
}

}  // namespace walkover
