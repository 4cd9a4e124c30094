#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input/encoding.hpp"
#include "input/tables/sheet.hpp"

namespace walkover {

/// The names of the fields in lower case, or none when the bytes do not start a dBase file.
std::vector<std::string> dbase_fields(std::string_view bytes);

/// The field names as the first row, then each record that is not deleted, with its number as its line.
/// `declared` names the text's encoding or is empty; `encoding` is set to the one used. Throws BadFile when cut short.
Sheet read_dbase(std::string_view bytes, std::string_view declared, Encoding& encoding);

/// The records of a dBase sheet, with their fields by name.
class Records {
 public:
  explicit Records(const Sheet& sheet) : rows_(sheet.rows()) {}

  std::span<const Row> all() const { return rows_.subspan(1); }

  /// Empty when the file has no such field.
  const std::string& get(const Row& record, std::string_view field) const {
    const std::vector<Cell>& names = rows_.front().cells;
    return record[static_cast<std::size_t>(std::ranges::find(names, field, &Cell::text) - names.begin())].text;
  }

  bool has(std::string_view field) const { return std::ranges::count(rows_.front().cells, field, &Cell::text) != 0; }

 private:
  std::span<const Row> rows_;
};

}  // namespace walkover
