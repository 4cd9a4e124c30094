#include "report/table.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "report/printable.hpp"

namespace walkover {
namespace {

using Cell = ResultTable::Cell;

std::string shown(const Cell& cell) {
  if (cell.type == ColumnType::boolean) {
    return cell.text == "true" ? "yes" : "no";
  }
  return printable(cell.text.value_or(""));
}

std::string aligned(const ResultTable& table) {
  const std::size_t count = table.columns.size();
  std::vector<std::vector<std::string>> lines(2 + table.rows.size());
  std::vector<std::size_t> widths(count);
  std::vector<bool> numeric(count);
  for (std::size_t column = 0; column < count; ++column) {
    widths[column] = display_width(lines[0].emplace_back(printable(table.columns[column])));
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      const Cell& cell = table.rows[row][column];
      widths[column] = std::max(widths[column], display_width(lines[2 + row].emplace_back(shown(cell))));
      numeric[column] = numeric[column] || cell.type == ColumnType::number;
    }
    lines[1].emplace_back(widths[column], '-');
  }

  std::string text;
  for (const auto& line : lines) {
    for (std::size_t column = 0; column < count; ++column) {
      const std::string padding(widths[column] - display_width(line[column]), ' ');
      text += numeric[column] ? padding + line[column] : line[column] + padding;
      text += "  ";
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

/// Spells out the control characters that a terminal would act on when the file is shown. Tabs and line ends stay.
std::string without_escapes(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    // These are the control characters U+0080 to U+009F, in UTF-8.
    const bool upper = byte == 0xC2 && i + 1 < text.size() && static_cast<unsigned char>(text[i + 1]) < 0xA0;
    if (upper || byte == 0x7F || (byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r')) {
      plain += printable(text.substr(i, upper ? 2 : 1));
      i += upper ? 1 : 0;
    } else {
      plain += text[i];
    }
  }
  return plain;
}

std::string csv_field(const Cell& cell) {
  if (!cell.text || cell.type != ColumnType::text) {
    return cell.text.value_or("");
  }
  std::string text = without_escapes(*cell.text);
  // A spreadsheet would run these as formulas, quoted or not. The apostrophe is its mark for plain text.
  if (text.find_first_of("=+-@\t\r") == 0) {
    text.insert(0, 1, '\'');
  }
  // An empty text is quoted to tell it from null; a semicolon, because it separates cells in much of Europe.
  const auto is_special = [](char c) {
    return c == ',' || c == ';' || c == '"' || c == '\t' || c == '\r' || c == '\n';
  };
  if (!text.empty() && std::ranges::none_of(text, is_special)) {
    return text;
  }
  std::string quoted = "\"";
  for (const char c : text) {
    quoted.append(c == '"' ? 2 : 1, c);
  }
  return quoted + '"';
}

std::string csv(const ResultTable& table) {
  std::string text = csv_line({table.columns.begin(), table.columns.end()});
  for (const auto& row : table.rows) {
    text += csv_line(row);
  }
  return text;
}

std::string json_value(const Cell& cell) {
  if (!cell.text || cell.type != ColumnType::text) {
    return cell.text.value_or("null");
  }
  // Nearly every text needs no escape, and an export writes millions.
  if (std::ranges::all_of(*cell.text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
    return '"' + *cell.text + '"';
  }
  // JSON may have DEL and U+0080 to U+009F as they are, but a terminal would act on them.
  static const RE2 upper_control(R"([\x{7f}-\x{9f}])");
  const bool all_escaped = RE2::PartialMatch(*cell.text, upper_control);
  return nlohmann::json(*cell.text).dump(-1, ' ', all_escaped, nlohmann::json::error_handler_t::replace);
}

// Each object gets a line of its own, for grep and diff. Numbers keep their digits, which a trip through double would
// not.
std::string json(const ResultTable& table) {
  std::vector<std::string> objects;
  objects.reserve(table.rows.size());
  for (const auto& row : table.rows) {
    objects.push_back("  " + json_object(table.columns, row));
  }
  return objects.empty() ? "[]\n" : fmt::format("[\n{}\n]\n", fmt::join(objects, ",\n"));
}

Cell cell_of(const QueryRow& row, std::size_t column, ColumnType type) {
  if (row.is_null(column)) {
    return {};
  }
  if (type == ColumnType::boolean) {
    return row.boolean(column);
  }
  return type == ColumnType::number ? Cell::number(row.text(column)) : Cell(row.text(column));
}

}  // namespace

ResultTable::Cell::Cell(double value) : Cell(number(fmt::format("{}", value))) {}

ResultTable::Cell ResultTable::Cell::number(std::string_view digits) {
  Cell cell(digits);
  // NaN and Infinity stay text, since JSON has no such numbers.
  if (!digits.empty() && digits.back() >= '0' && digits.back() <= '9') {
    cell.type = ColumnType::number;
  }
  return cell;
}

void ResultTable::add(std::vector<Cell> row) {
  if (row.size() != columns.size()) {
    throw std::logic_error(fmt::format("a row of {} cells in a table of {} columns", row.size(), columns.size()));
  }
  rows.push_back(std::move(row));
}

std::string ResultTable::text(std::size_t row, std::string_view column) const {
  return rows[row].at(static_cast<std::size_t>(std::ranges::find(columns, column) - columns.begin())).text.value_or("");
}

ResultTable ResultTable::with_columns(const std::vector<std::string>& names) const {
  ResultTable narrow{names, std::vector<std::vector<Cell>>(rows.size())};
  for (const std::string& name : names) {
    const auto column = static_cast<std::size_t>(std::ranges::find(columns, name) - columns.begin());
    for (std::size_t row = 0; row < rows.size(); ++row) {
      narrow.rows[row].push_back(rows[row].at(column));
    }
  }
  return narrow;
}

ResultTable table_of(const QueryRows& rows) {
  ResultTable table;
  for (const QueryColumn& column : rows.columns) {
    table.columns.push_back(column.name);
  }
  for (const QueryRow& row : rows) {
    auto& cells = table.rows.emplace_back();
    for (std::size_t column = 0; column < rows.columns.size(); ++column) {
      cells.push_back(cell_of(row, column, rows.columns[column].type));
    }
  }
  return table;
}

std::string csv_line(const std::vector<Cell>& cells) {
  std::string line;
  for (const Cell& cell : cells) {
    line.append(&cell == cells.data() ? "" : ",").append(csv_field(cell));
  }
  return line + '\n';
}

std::string json_object(const std::vector<std::string>& names, const std::vector<Cell>& cells) {
  std::string object = "{";
  for (std::size_t i = 0; i < names.size(); ++i) {
    object.append(i == 0 ? "" : ", ").append(json_value(names[i])).append(": ").append(json_value(cells.at(i)));
  }
  return object + '}';
}

std::string render(const ResultTable& table, OutputFormat format) {
  if (format == OutputFormat::table) {
    return aligned(table);
  }
  return format == OutputFormat::csv ? csv(table) : json(table);
}

}  // namespace walkover
