#pragma once

#include <string_view>

#include "input/tables/sheet.hpp"

namespace walkover {

/// A quick and generous test for anything that results could be made of: "1-0" or "½"; a cell that is a word such as
/// "draw" or "white"; or several rows with two scores or two codes such as "W12" and "7b1". Most PDF and JSON files of
/// a web site have none of these, and need not be tried with every profile, which is slow and may see a table in them.
bool has_signs_of_results(const Sheet& sheet);
/// The same for a text, in which a line is a row.
bool has_signs_of_results(std::string_view text);

}  // namespace walkover
