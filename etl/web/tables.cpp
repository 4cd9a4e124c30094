#include "web/tables.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>

#include "input/encoding.hpp"
#include "input/text.hpp"
#include "report/page/markup.hpp"

namespace walkover::web {
namespace {

/// A column whose text leads to the page of another column's id.
struct ColumnLink {
  std::string_view column;
  std::string_view id;
  std::string_view page;
};

constexpr std::array<ColumnLink, 13> column_links = {{{"message", "player_id", "/players/"},
                                                      {"game_id", "game_id", "/games/"},
                                                      {"other_game_id", "other_game_id", "/games/"},
                                                      {"merged_game_id", "merged_game_id", "/games/"},
                                                      {"event", "event_id", "/events/"},
                                                      {"name", "player_id", "/players/"},
                                                      {"name", "event_id", "/events/"},
                                                      {"other_name", "other_id", "/players/"},
                                                      {"opponent", "opponent_id", "/players/"},
                                                      {"path", "source_id", "/sources/"},
                                                      {"run_id", "run_id", "/runs/"},
                                                      {"undone_by", "undone_by", "/runs/"},
                                                      {"list", "list_id", "/lists/"}}};

constexpr std::array<std::string_view, 10> hidden_ids = {"event_id",   "player_id", "opponent_id",    "source_id",
                                                         "finding_id", "list_id",   "list_player_id", "other_id",
                                                         "heading_id", "reject_id"};

/// Columns of the program's own words, such as "double_forfeit".
constexpr std::array<std::string_view, 5> worded_columns = {"code", "mark", "reason", "cause", "status"};

std::string column_label(std::string_view name) {
  if (name.ends_with("game_id") || name == "run_id") {
    name.remove_suffix(std::string_view("_id").size());
  }
  return name == "path" ? "file" : name == "fide_id" ? "FIDE id" : spaced(name);
}

std::string cell_text(std::string_view column, const ResultTable::Cell& cell) {
  if (!cell.text) {
    return "";
  }
  if (cell.type == ColumnType::boolean) {
    return *cell.text == "true" ? "yes" : "no";
  }
  return std::ranges::count(worded_columns, column) != 0 ? spaced(*cell.text) : *cell.text;
}

}  // namespace

Values table_section(const std::string& heading, const ResultTable& table, const std::string& if_empty,
                     std::size_t most) {
  const std::size_t count = std::min(table.rows.size(), most);
  std::vector<Values> headings;
  std::vector<Values> rows(count);
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    const std::string& name = table.columns[column];
    const auto filled =
        std::ranges::find_if(table.rows, [&](const auto& row) { return !row[column].text.value_or("").empty(); });
    if (filled == table.rows.end() || std::ranges::count(hidden_ids, name) != 0) {
      continue;
    }
    const std::string style = (*filled)[column].type == ColumnType::number ? "number" : "of-" + name;
    const std::string label = column_label(name);
    const auto* link = std::ranges::find_if(column_links, [&](const ColumnLink& each) {
      return each.column == name && std::ranges::count(table.columns, each.id) != 0;
    });
    headings.push_back({{"label", label}, {"class", style}});
    for (std::size_t row = 0; row < count; ++row) {
      const std::string id = link == column_links.end() ? "" : table.text(row, link->id);
      const std::string text = cell_text(name, table.rows[row][column]);
      rows[row]["cells"].items.push_back({{"label", label},
                                          {"class", style},
                                          {"text", text},
                                          {"href", id.empty() || text.empty() ? "" : std::string(link->page) + id}});
    }
  }
  return {{"heading", heading},
          {"shown", count != 0 || !if_empty.empty()},
          {"filled", count != 0},
          {"columns", std::move(headings)},
          {"rows", std::move(rows)},
          {"if_empty", if_empty},
          {"more", more_than_shown(table.rows.size(), most)}};
}

Values table_section(const std::string& heading, const QueryRows& rows, const std::string& if_empty, std::size_t most) {
  return table_section(heading, table_of(rows), if_empty, most);
}

std::string more_than_shown(std::size_t found, std::size_t most) {
  return found > most ? fmt::format("Only the first {} are shown.", most) : "";
}

Values row_values(const ResultTable& table, std::size_t row) {
  Values values;
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    values[table.columns[column]] = cell_text(table.columns[column], table.rows[row][column]);
  }
  return values;
}

bool is_usual(const std::vector<std::string>& texts, const std::string& text) {
  return 2 * static_cast<std::size_t>(std::ranges::count(texts, text)) > texts.size();
}

std::vector<Values> compared_facts(const ResultTable& table, std::size_t row, const std::vector<std::string>& columns) {
  std::vector<Values> facts;
  for (const std::string& name : columns) {
    const auto column = static_cast<std::size_t>(std::ranges::find(table.columns, name) - table.columns.begin());
    // A source that is silent does not disagree.
    std::vector<std::string> texts;
    for (const auto& each : table.rows) {
      if (std::string text = cell_text(name, each.at(column)); !text.empty()) {
        texts.push_back(std::move(text));
      }
    }
    if (!texts.empty()) {
      const std::string text = cell_text(name, table.rows[row][column]);
      facts.push_back(
          {{"label", column_label(name)}, {"text", text}, {"differs", !text.empty() && !is_usual(texts, text)}});
    }
  }
  return facts;
}

std::vector<Values> source_lines(std::string_view bytes) {
  const std::string text = decode(std::string(bytes)).text;
  std::vector<Values> lines;
  for (const std::string_view line : split_lines(text)) {
    std::string shown(line);
    std::ranges::replace(shown, '\t', ' ');
    lines.push_back({{"text", std::move(shown)}});
  }
  return lines;
}

}  // namespace walkover::web
