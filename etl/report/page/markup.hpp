#pragma once

#include <string>
#include <string_view>

#include "report/table.hpp"

namespace walkover {

/// Text for an element or a quoted attribute. As in a terminal, control characters are spelt out and right-to-left
/// runs are isolated.
std::string escaped(std::string_view text);

/// Text for the value of a form's field, which must come back as it is.
std::string escaped_exactly(std::string_view text);
/// A name or a sentence from a source, which cannot change the direction of what stands beside it.
std::string isolated(std::string_view text);

/// "double_forfeit" as "double forfeit".
std::string spaced(std::string_view word);

/// An audit query's first rows as an HTML table, without the ids of events and players or the folders of files.
std::string list_markup(const ResultTable& table, std::size_t most_rows);

}  // namespace walkover
