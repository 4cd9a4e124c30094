#pragma once

#include <optional>
#include <string_view>

#include "input/json.hpp"
#include "input/tables/sheet.hpp"

namespace walkover {

/// Lays out each list of records as a table, with the records' keys as its header. A list inside a record repeats that
/// record's values in each of its rows, so that
///     [{"round": 1, "games": [{"white": {"name": "Alder", "elo": 1850}, "black": "Birch", "result": "1-0"}]}]
/// becomes
///     round | white name | white elo | black | result
///     1     | Alder      | 1850      | Birch | 1-0
/// A small file with no list and no name is one record. Otherwise, values outside all lists become captions, and a
/// "name" or "title" among them is the sheet's title. Throws BadFile past the limits of a table.
Sheet read_json_tables(const JsonValue& root);

/// The values of a YAML file that has a list of records, or of such a front matter, as JSON would give them. A site's
/// generator often keeps results so. Nothing if the text is of another kind. Throws BadFile past the limits.
std::optional<JsonValue> read_yaml_records(std::string_view text);

}  // namespace walkover
