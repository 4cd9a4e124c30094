#include "web/claim_cards.hpp"

#include <fmt/format.h>
#include <algorithm>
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

/// "e4 e5 Nf3" as "1.e4 e5 2.Nf3".
std::string numbered(std::string_view moves) {
  std::string text;
  int plies = 0;
  for (const char each : moves) {
    if ((text.empty() || text.back() == ' ') && plies++ % 2 == 0) {
      text += fmt::format("{}.", plies / 2 + 1);
    }
    text += each;
  }
  return text;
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

ResultTable one_row_a_source(const ResultTable& claims) {
  ResultTable joined{claims.columns};
  for (std::size_t row = 0; row < claims.rows.size(); ++row) {
    const std::size_t last = joined.rows.size() - 1;
    const auto same = [&](std::string_view column) { return joined.text(last, column) == claims.text(row, column); };
    const auto one_gives = [&](std::string_view column) {
      return joined.text(last, column).empty() != claims.text(row, column).empty();
    };
    if (row == 0 || !same("game_id") || !same("source_id") || !one_gives("white_mark") || !one_gives("black_mark")) {
      joined.add(claims.rows[row]);
      continue;
    }
    for (std::size_t column = 0; column < claims.columns.size(); ++column) {
      const std::string& name = claims.columns[column];
      ResultTable::Cell& cell = joined.rows[last][column];
      if (cell.text.value_or("").empty() || claims.text(row, name) == "true") {
        cell = claims.rows[row][column];
      } else if (name == "raw" || name == "line") {
        cell = joined.text(last, name) + (name == "raw" ? "\n" : " and ") + claims.text(row, name);
      }
    }
  }
  return joined;
}

std::vector<Values> claim_cards(const ResultTable& claims, std::size_t most) {
  const std::size_t count = std::min(claims.rows.size(), most);
  std::vector<std::string> moves(count);
  std::vector<std::string> tag_lists(count);
  std::map<std::string, std::vector<std::string>> tag_values;
  for (std::size_t row = 0; row < count; ++row) {
    moves[row] = claims.text(row, "fen").empty() ? numbered(claims.text(row, "moves")) : claims.text(row, "moves");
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
        lines.push_back(
            {{"text", fmt::format("[{} \"{}\"]", name, value)}, {"differs", !is_usual(tag_values[name], value)}});
      }
    }
    const std::size_t split = std::min(agreed, moves[row].size());
    const std::string path = claims.text(row, "path");
    const std::size_t name = path.rfind('/') + 1;
    cards.push_back(
        {{"heading", fmt::format("{}, line {}", path.substr(name), claims.text(row, "line"))},
         {"folder", path.substr(0, name)},
         {"href", "/sources/" + claims.text(row, "source_id")},
         {"game", claims.text(row, "game_id") == claims.text(0, "game_id") ? "" : claims.text(row, "game_id")},
         {"facts",
          compared_facts(claims, row,
                         {"event", "date", "round", "white", "black", "white_mark", "black_mark", "ending", "plies"})},
         {"other_colours", claims.text(row, "other_colours") == "true"},
         {"moves", !moves[row].empty()},
         {"same_moves", moves[row].substr(0, split)},
         {"other_moves", moves[row].substr(split)},
         {"board", moves[row].empty() ? "" : board_markup(claims.text(row, "fen"), claims.text(row, "moves"))},
         {"quoted", !lines.empty()},
         {"lines", std::move(lines)}});
  }
  return cards;
}

}  // namespace walkover::web
