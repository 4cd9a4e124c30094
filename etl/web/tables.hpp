#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "db/database.hpp"
#include "report/table.hpp"
#include "web/templates.hpp"

namespace walkover::web {

/// The rows that a table on a page shows. Asking the database for one more tells whether there are more.
inline constexpr int rows_shown = 100;

/// A table under its heading, for _section.html. Names become links wherever the table has their ids, and the ids
/// themselves are left out, as are columns with no value. A table without rows shows the sentence `if_empty`, or
/// nothing at all if there is none. If it has more than `most` rows, it says so.
Values table_section(const std::string& heading, const ResultTable& table, const std::string& if_empty = "",
                     std::size_t most = rows_shown);
Values table_section(const std::string& heading, const QueryRows& rows, const std::string& if_empty = "",
                     std::size_t most = rows_shown);

/// The sentence for a page that has `found` rows and shows `most` of them; empty if that is all.
std::string more_than_shown(std::size_t found, std::size_t most);

/// One row's cells by their columns' names.
Values row_values(const ResultTable& table, std::size_t row);

/// These columns of one row as labels and texts, for _cards.html. A text is marked unless most of the table's rows have
/// the same one. A column that is empty in all rows is left out.
std::vector<Values> compared_facts(const ResultTable& table, std::size_t row, const std::vector<std::string>& columns);

/// Whether most of the texts are this one.
bool is_usual(const std::vector<std::string>& texts, const std::string& text);

/// A source's own bytes as lines of text, for a `<pre>`.
std::vector<Values> source_lines(std::string_view bytes);

}  // namespace walkover::web
