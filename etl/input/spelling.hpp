#pragma once

#include <string>
#include <string_view>

#include "model/words.hpp"

namespace walkover {

/// The fewest bytes to insert, delete, replace or swap with a neighbour to turn one text into the other.
std::size_t edit_distance(std::string_view a, std::string_view b);
/// Whether that distance is 0 or 1, which is far quicker to tell.
bool within_one_edit(std::string_view a, std::string_view b);

/// Advice for a word that is not among `known`: "did you mean 'x'?" or "use one of x, y".
std::string suggest(std::string_view typed, Words known);

}  // namespace walkover
