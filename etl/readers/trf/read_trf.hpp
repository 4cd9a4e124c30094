#pragma once

#include <string_view>

#include "model/reading.hpp"
#include "readers/vocabulary.hpp"

namespace walkover::trf {

/// Whether the start of a file has a player's 001 record.
bool is_trf(std::string_view head);

/// Reads FIDE's Tournament Report File in any of its versions. Throws BadFile.
Reading read_trf(std::string_view text, const Vocabulary& vocabulary);

}  // namespace walkover::trf
