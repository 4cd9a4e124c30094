#include "report/page/markup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "report/audit_figures.hpp"
#include "report/printable.hpp"

namespace walkover {
namespace {

/// The columns that are not headed by their own name. One with no heading is left out or is part of another.
const std::map<std::string_view, std::string_view> headings = {{"event_id", ""},
                                                               {"player_id", ""},
                                                               {"opponent_id", ""},
                                                               {"line", ""},
                                                               {"low", ""},
                                                               {"high", ""},
                                                               {"rule", ""},
                                                               {"path", "file"},
                                                               {"game_id", "game"},
                                                               {"fide_id", "FIDE id"},
                                                               {"percent", "rate"},
                                                               {"no_shows", "no-shows"},
                                                               {"in_table", "in a table"},
                                                               {"first_on", "from"},
                                                               {"last_on", "to"},
                                                               {"code", "finding"},
                                                               {"opponents", "against"},
                                                               {"message", "detail"}};

std::string heading_of(std::string_view column) {
  const auto found = headings.find(column);
  return found == headings.end() ? spaced(column) : std::string(found->second);
}

std::string cell_markup(const AuditRow& row, std::string_view column, const ResultTable::Cell& cell) {
  if (!cell.text) {
    return "";
  }
  const std::string& text = *cell.text;
  if (cell.type == ColumnType::boolean) {
    return text == "true" ? "yes" : "no";
  }
  if (column == "percent") {
    return fmt::format("{}% <small>({}–{})</small>", text, row.text("low"), row.text("high"));
  }
  if (column == "path") {
    const std::string line = row.text("line");
    return isolated(text.substr(text.rfind('/') + 1)) + (line.empty() ? "" : ", line&nbsp;" + line);
  }
  if (column == "code" || column == "aim") {
    return escaped(spaced(text));
  }
  return cell.type == ColumnType::number ? text : isolated(text);
}

}  // namespace

std::string escaped(std::string_view text) {
  return escaped_exactly(printable(text));
}

std::string escaped_exactly(std::string_view text) {
  std::string markup;
  for (const char c : text) {
    if (c == '<' || c == '>' || c == '&' || c == '"' || c == '\'') {
      markup += fmt::format("&#{};", static_cast<int>(c));
    } else {
      markup += c;
    }
  }
  return markup;
}

std::string isolated(std::string_view text) {
  return "<bdi>" + escaped(text) + "</bdi>";
}

std::string spaced(std::string_view word) {
  std::string words(word);
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string list_markup(const ResultTable& table, std::size_t most_rows) {
  const std::size_t count = std::min(most_rows, table.rows.size());
  const ResultTable shown = without_zero_columns(
      {table.columns, {table.rows.begin(), table.rows.begin() + static_cast<std::ptrdiff_t>(count)}});

  std::string head;
  std::vector<std::string> rows(count);
  for (std::size_t column = 0; column < shown.columns.size(); ++column) {
    const std::string& name = shown.columns[column];
    const std::string heading = heading_of(name);
    const auto filled = std::ranges::find_if(shown.rows, [&](const auto& row) { return row[column].text.has_value(); });
    if (heading.empty() || filled == shown.rows.end()) {
      continue;
    }
    const std::string kind = (*filled)[column].type == ColumnType::number ? "number" : "of-" + name;
    head += fmt::format(R"(<th scope="col" class="{}">{}</th>)", kind, heading);
    for (std::size_t row = 0; row < count; ++row) {
      rows[row] += fmt::format(R"(<td class="{}" data-label="{}">{}</td>)", kind, heading,
                               cell_markup(AuditRow(shown, row), name, shown.rows[row][column]));
    }
  }

  std::string markup = fmt::format("<div class=\"wide\"><table class=\"list\">\n<thead><tr>{}</tr></thead>\n", head);
  for (const std::string& row : rows) {
    markup += "<tr>" + row + "</tr>\n";
  }
  return markup + "</table></div>\n";
}

}  // namespace walkover
