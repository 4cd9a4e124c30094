#pragma once

#include <string>
#include <vector>

#include "report/table.hpp"
#include "store/read/exported_games.hpp"

namespace walkover {

/// The columns of exported CSV, which are also the fields of JSON Lines. New ones go at the end.
const std::vector<std::string>& game_columns();

/// One cell a column.
std::vector<ResultTable::Cell> cells_of(const ExportedGame& game);

}  // namespace walkover
