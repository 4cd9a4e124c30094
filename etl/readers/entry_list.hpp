#pragma once

#include <vector>

#include "readers/section.hpp"

namespace walkover {

/// Makes a reject of each line that has a name past the limit, and tells for each row whether it is such a player.
/// Their names are cut short, to serve in messages.
std::vector<bool> reject_long_names(Section& section, Reading& reading);

/// Makes each row of a section a person of its own, and tells for each row whether it only stands for the bye.
std::vector<bool> settle_roster(Section& section, const Vocabulary& vocabulary, Reading& reading);

}  // namespace walkover
