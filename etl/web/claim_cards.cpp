#include "web/claim_cards.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>

#include "input/text.hpp"
#include "report/page/board.hpp"
#include "web/tables.hpp"

namespace walkover::web {
namespace {

std::vector<std::pair<std::string, std::string>> tags_of(std::string_view stored) {
  std::vector<std::pair<std::string, std::string>> tags;
  for (const std::string_view line : split_lines(stored)) {
    if (const std::size_t tab = line.find('\t'); tab != std::string_view::npos) {
      tags.emplace_back(line.substr(0, tab), line.substr(tab + 1));
    }
  }
  return tags;
}

/// The length of the whole moves with which all the texts that have any begin.
std::size_t agreed_length(const std::vector<std::string>& moves) {
  std::size_t agreed = std::string::npos;
  std::string first;
  for (const std::string& each : moves) {
    if (each.empty()) {
      continue;
    }
    const std::string spaced_end = each + ' ';
    if (first.empty()) {
      first = spaced_end;
    }
    const auto common = static_cast<std::size_t>(std::ranges::mismatch(first, spaced_end).in1 - first.begin());
    agreed = std::min(agreed, std::string_view(first).substr(0, common).rfind(' ') + 1);
  }
  return agreed;
}

}  // namespace

std::vector<Values> claim_cards(const ResultTable& claims, std::size_t most) {
  const std::size_t count = std::min(claims.rows.size(), most);
  std::vector<std::string> moves(count);
  std::vector<std::string> tag_lists(count);
  std::map<std::string, std::vector<std::string>> tag_values;
  for (std::size_t row = 0; row < count; ++row) {
    moves[row] = claims.text(row, "moves");
    tag_lists[row] = claims.text(row, "tags");
    for (const auto& [name, value] : tags_of(tag_lists[row])) {
      tag_values[name].push_back(value);
    }
  }
  const std::size_t agreed = agreed_length(moves);

  std::vector<Values> cards;
  for (std::size_t row = 0; row < count; ++row) {
    const std::string raw = claims.text(row, "raw");
    std::vector<Values> lines = source_lines(raw);
    if (raw.empty()) {
      for (const auto& [name, value] : tags_of(tag_lists[row])) {
        lines.push_back({{"text", fmt::format("[{} \"{}\"]", name, value)}, {"differs", !is_usual(tag_values[name], value)}});
      }
    }
    const std::size_t split = std::min(agreed, moves[row].size());
    cards.push_back({{"heading", fmt::format("{}, line {}", claims.text(row, "path"), claims.text(row, "line"))},
        {"href", "/sources/" + claims.text(row, "source_id")},
        {"game", claims.text(row, "game_id") == claims.text(0, "game_id") ? "" : claims.text(row, "game_id")},
        {"facts", compared_facts(claims, row, {"event", "date", "round", "white", "black", "white_mark", "black_mark", "ending", "plies"})},
        {"other_colours", claims.text(row, "other_colours") == "true"},
        {"moves", !moves[row].empty()}, {"same_moves", moves[row].substr(0, split)}, {"other_moves", moves[row].substr(split)},
        {"board", moves[row].empty() ? "" : board_markup(claims.text(row, "fen"), moves[row])},
        {"quoted", !lines.empty()}, {"lines", std::move(lines)}});
  }
  return cards;
}

}  // namespace walkover::web
