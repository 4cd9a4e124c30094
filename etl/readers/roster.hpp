#pragma once

#include <vector>

#include "readers/section.hpp"

namespace walkover {

/// Makes each row of a section a person of its own, and tells for each row whether it only stands for the bye.
std::vector<bool> settle_roster(Section& section, const Vocabulary& vocabulary, Reading& reading);

}  // namespace walkover
