#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/rows.hpp"
#include "model/words.hpp"

namespace walkover {

WALKOVER_ENUM(OutputFormat, table, csv, json);

/// What a command prints: `ResultTable table{{"code", "count"}}; table.add({code, 3});`
struct ResultTable {
  /// Null, a text, a number or a boolean.
  struct Cell {
    Cell() = default;
    Cell(std::nullopt_t) {}
    Cell(std::string value) : text(std::move(value)) {}
    Cell(std::string_view value) : text(value) {}
    Cell(const char* value) : text(value) {}
    Cell(bool value) : type(ColumnType::boolean), text(value ? "true" : "false") {}
    Cell(double value);
    template <std::integral Integer>
    Cell(Integer value) : type(ColumnType::number), text(std::to_string(value)) {}
    template <typename T>
    Cell(const std::optional<T>& value) : Cell(value ? Cell(*value) : Cell()) {}

    /// A number that is already written out, such as "0.50".
    static Cell number(std::string_view digits);

    ColumnType type = ColumnType::text;
    std::optional<std::string> text;
  };

  std::vector<std::string> columns;
  std::vector<std::vector<Cell>> rows;

  /// Takes one cell a column.
  void add(std::vector<Cell> row);
  /// A cell by its column's name, which must exist. Null reads as an empty text.
  std::string text(std::size_t row, std::string_view column) const;
  /// The same rows with only these columns.
  ResultTable with_columns(const std::vector<std::string>& names) const;
};

/// A query's answer, typed as its columns are.
ResultTable table_of(const QueryRows& rows);

/// One row with its newline. A text that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_line(const std::vector<ResultTable::Cell>& cells);
/// One row on one line, without a newline.
std::string json_object(const std::vector<std::string>& names, const std::vector<ResultTable::Cell>& cells);

/// Aligned and printable; or CSV with a heading line; or a JSON array of objects. Ends with a newline.
std::string render(const ResultTable& table, OutputFormat format);

}  // namespace walkover
