// Draws any table of results on a page, by what its columns are called.
#pragma once

#include "db/database.hpp"
#include "report/page/templates.hpp"
#include "report/table.hpp"

namespace walkover {

/// Whether a page is one of the site's, on which a name leads to its player, event, game or file.
enum class Links : std::uint8_t { none, to_site };

/// A table for _table.html. Headings and the program's own words are put plainly. Ids are left out, and so are columns
/// that have no value.
Values table_values(const ResultTable& table, Links links);

/// One row's cells by their columns' names, as they are.
Values row_values(const ResultTable& table, std::size_t row);

/// Gives a table that has the column game_id the ids of each game's event and players, so that their names are links.
ResultTable with_ids_of_games(Transaction& transaction, ResultTable table);

}  // namespace walkover
