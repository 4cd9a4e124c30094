#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "input/byte_stream.hpp"
#include "model/words.hpp"

namespace walkover {

/// The columns of config/columns.yaml.
WALKOVER_ENUM(PersonColumn, id, name, surname, first_name, other_names, birth, sex, club, federation, fide_id, joined,
              rating, games, k, deviation, volatility, peak, floor);
inline constexpr std::size_t person_columns = 18;

struct LabelledRow {
  std::uint32_t line = 0;
  std::array<std::string, person_columns> cells;

  const std::string& operator[](PersonColumn column) const { return cells[static_cast<std::size_t>(column)]; }
};

/// A table with one person a row. A surname and a first name in two columns are given as the name.
struct LabelledRows {
  std::string path;
  std::vector<PersonColumn> columns;
  std::vector<LabelledRow> rows;
  std::vector<std::string> notes;  ///< What the user should know, such as the columns that are not used.

  bool has(PersonColumn column) const;
  /// Throws Failure, with the file and the row's line.
  [[noreturn]] void fail(std::uint32_t line, std::string_view message) const;
};

/// Reads CSV with any separator and encoding, or a workbook. The header is the first row that has one column of each of
/// the `needed` lists; only the `wanted` columns are read. `encoding` is empty, or the user's word on it. Throws
/// Failure, with the file and the line. If `content` is given, it is read in place of the path.
LabelledRows read_labelled_rows(const std::string& path, std::string_view encoding,
                                const std::vector<PersonColumn>& wanted,
                                const std::vector<std::vector<PersonColumn>>& needed, const OpenedFile* content);

}  // namespace walkover
