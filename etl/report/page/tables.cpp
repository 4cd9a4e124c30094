#include "report/page/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "report/finding_words.hpp"
#include "report/wording.hpp"
#include "store/read/browse.hpp"

namespace walkover {
namespace {

/// A column whose text leads to the page of another column's id. The first that a table has both columns of counts.
struct ColumnLink {
  std::string_view column;
  std::string_view id;
  std::string_view page;
};

constexpr ColumnLink column_links[] = {{"result", "game_id", "/games/"},
                                       {"outcome", "game_id", "/games/"},
                                       {"score", "game_id", "/games/"},
                                       {"mark", "game_id", "/games/"},
                                       {"game_id", "game_id", "/games/"},
                                       {"result", "match_id", "?match="},
                                       {"other_result", "other_game_id", "/games/"},
                                       {"white", "white_id", "/players/"},
                                       {"black", "black_id", "/players/"},
                                       {"player", "player_id", "/players/"},
                                       {"name", "player_id", "/players/"},
                                       {"opponent", "opponent_id", "/players/"},
                                       {"event", "event_id", "/events/"},
                                       {"path", "source_id", "/sources/"},
                                       {"started_at", "run_id", "/runs/"}};

/// The columns that are not headed by their own name. One with no heading is left out, or is shown within another.
const std::map<std::string_view, std::string_view> column_headings = {{"line", ""},
                                                                      {"low", ""},
                                                                      {"high", ""},
                                                                      {"rule", ""},
                                                                      {"game_id", "Game"},
                                                                      {"fide_id", "FIDE id"},
                                                                      {"member_id", "Member no."},
                                                                      {"national_id", "National id"},
                                                                      {"path", "File"},
                                                                      {"percent", "Rate"},
                                                                      {"no_shows", "No-shows"},
                                                                      {"in_table", "In a table"},
                                                                      {"first_on", "From"},
                                                                      {"last_on", "To"},
                                                                      {"starts_on", "Start"},
                                                                      {"played_on", "Date"},
                                                                      {"started_at", "When"},
                                                                      {"imported_at", "Imported"},
                                                                      {"published_at", "Published"},
                                                                      {"at", "When"},
                                                                      {"birth_year", "Born"},
                                                                      {"code", "Problem"},
                                                                      {"opponents", "Against"},
                                                                      {"message", "Detail"},
                                                                      {"plies", "Moves"},
                                                                      {"superseded", "Since corrected"},
                                                                      {"notice", "Gave notice"},
                                                                      {"mark", "The file says"},
                                                                      {"at_line", "Line"},
                                                                      {"rated", "Status"},
                                                                      {"reason", "How it ended"},
                                                                      {"status", "What happened"},
                                                                      {"outcome", "What happened"},
                                                                      {"site", "Place"},
                                                                      {"records", "Results"},
                                                                      {"held", "On hold"},
                                                                      {"rank", "No."},
                                                                      {"suspected", "Possible forfeits"},
                                                                      {"other_round", "Round"},
                                                                      {"other_white", "White"},
                                                                      {"other_black", "Black"},
                                                                      {"other_result", "Result"}};

/// A phone has no room for these.
constexpr std::string_view minor_columns[] = {
    "board",    "site",      "federation",    "sex",         "birth_year",     "fide_id", "colour",
    "expected", "deviation", "section",       "won",         "drawn",          "lost",    "national_id",
    "folder",   "member_id", "rating_before", "provisional", "opponent_rating"};

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) != 0;
}

bool has_column(const ResultTable& table, std::string_view name) {
  return std::ranges::count(table.columns, name) != 0;
}

std::string heading_of(const ResultTable& table, std::string_view column, Links links) {
  const auto leads_to_game = [&](const ColumnLink& link) {
    return link.id == "game_id" && link.column != link.id && has_column(table, link.column);
  };
  if (column == "game_id" && links == Links::to_site && std::ranges::any_of(column_links, leads_to_game)) {
    return "";
  }
  if (const auto found = column_headings.find(column); found != column_headings.end()) {
    return std::string(found->second);
  }
  std::string words(column.ends_with("_id") ? "" : column);
  std::ranges::replace(words, '_', ' ');
  return capitalized(std::move(words));
}

/// `text`, and maybe a smaller `note` after it or a `tag` that colours it.
Values cell_values(const ResultTable& table, std::size_t row, std::size_t column) {
  const std::string& name = table.columns[column];
  const ResultTable::Cell& cell = table.rows[row][column];
  const std::string text = cell.text.value_or("");
  const auto beside = [&](std::string_view other) { return has_column(table, other) ? table.text(row, other) : ""; };
  Values values = {{"text", text}, {"note", ""}, {"tag", ""}};
  std::string& shown = values["text"].text;
  if (text.empty()) {
    // A round with no opponent has no result, but its page is still wanted.
    shown = name == "result" && !beside("game_id").empty() ? "–" : "";
  } else if (cell.type == ColumnType::boolean) {
    shown = text == "true" ? "yes" : "no";
  } else if (name == "percent") {
    shown = fmt::format("{:.1f}%", std::stod(text));
    values["note"] = fmt::format("({:.1f}–{:.1f})", std::stod('0' + beside("low")), std::stod('0' + beside("high")));
  } else if (name == "path") {
    shown = file_name_of(text);
    values["note"] = beside("line").empty() ? "" : "line " + beside("line");
  } else if (name == "first_file") {
    shown = file_name_of(text);
  } else if (is_among(name, {"white", "black", "name", "player", "opponent", "other_white", "other_black"})) {
    shown = spaced_name(text);
  } else if (name == "rated") {
    shown = text == "yes" ? "rated" : text == "hold" ? "on hold" : "not rated";
    values["tag"] = "rated-" + text;
  } else if (name == "plies") {
    shown = std::to_string((std::stoi(text) + 1) / 2);
  } else if (name == "change") {
    shown = text.starts_with('-') ? "−" + text.substr(1) : std::stod(text) == 0 ? "" : '+' + text;
  } else if (name == "code") {
    shown = sentence_for_code(text);
  } else if (name == "message") {
    shown = plain_message(text);
  } else if (is_among(name, {"before", "after"})) {
    shown = plain_verdict(text);
  } else if (is_among(name, {"result", "other_result", "points", "score", "match_points", "board_points"})) {
    shown = with_halves(text);
  } else if (is_among(name, {"reason", "cause", "status", "outcome", "mark", "aim", "category"})) {
    shown = plain_word(text);
  } else if (name.ends_with("_on") || name.ends_with("_at") || is_among(name, {"at", "period", "date"})) {
    shown = date_in_words(text);
  }
  return values;
}

}  // namespace

Values table_values(const ResultTable& table, Links links) {
  std::vector<Values> headings;
  std::vector<Values> rows(table.rows.size());
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    const std::string& name = table.columns[column];
    const std::string heading = heading_of(table, name, links);
    std::vector<Values> cells(heading.empty() ? 0 : rows.size());
    for (std::size_t row = 0; row < cells.size(); ++row) {
      cells[row] = cell_values(table, row, column);
    }
    const auto filled = std::ranges::find_if(cells, [](const Values& cell) { return !cell.at("text").text.empty(); });
    if (filled == cells.end()) {
      continue;
    }
    const bool numeric =
        table.rows[static_cast<std::size_t>(filled - cells.begin())][column].type == ColumnType::number;
    const std::string style = fmt::format("of-{}{}{}", name, numeric ? " number" : "",
                                          std::ranges::count(minor_columns, name) != 0 ? " minor" : "");
    const auto* link = std::ranges::find_if(column_links, [&](const ColumnLink& each) {
      return links == Links::to_site && each.column == name && has_column(table, each.id);
    });
    headings.push_back({{"label", heading}, {"class", style}});
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const std::string id =
          link == std::end(column_links) || cells[row]["text"].text.empty() ? "" : table.text(row, link->id);
      cells[row].insert({{"class", style}, {"href", id.empty() ? "" : std::string(link->page) + id}});
      rows[row]["cells"].items.push_back(std::move(cells[row]));
    }
  }
  Values values = {{"filled", !rows.empty()}};
  values["columns"] = std::move(headings);
  values["rows"] = std::move(rows);
  return values;
}

Values row_values(const ResultTable& table, std::size_t row) {
  Values values;
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    const ResultTable::Cell& cell = table.rows[row][column];
    values[table.columns[column]] =
        cell.type == ColumnType::boolean && cell.text == "false" ? "" : cell.text.value_or("");
  }
  return values;
}

ResultTable with_ids_of_games(Transaction& transaction, ResultTable table) {
  if (!has_column(table, "game_id") || table.rows.empty()) {
    return table;
  }
  std::vector<std::int64_t> games(table.rows.size());
  for (std::size_t row = 0; row < games.size(); ++row) {
    games[row] = std::stoll('0' + table.text(row, "game_id"));
  }
  const ResultTable ids = table_of(ids_of_games(transaction, games));
  for (std::size_t column = 0; column < ids.columns.size(); ++column) {
    if (!has_column(table, ids.columns[column])) {
      table.columns.push_back(ids.columns[column]);
      for (std::size_t row = 0; row < games.size(); ++row) {
        table.rows[row].push_back(ids.rows[row][column]);
      }
    }
  }
  return table;
}

}  // namespace walkover
