#pragma once

#include <string_view>

namespace walkover {

/// Throws BadFile, saying what to save instead, when a file starts like a binary format that is known and not read.
void refuse_known_binary(std::string_view head);

}  // namespace walkover
