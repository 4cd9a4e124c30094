#pragma once

#include <cstdint>

#include "input/encoding.hpp"
#include "model/reading.hpp"
#include "readers/pgn/splitter.hpp"
#include "readers/vocabulary.hpp"

namespace walkover::pgn {

struct StretchReading {
  Reading reading;  ///< With lines counted from the start of the stretch.
  std::uint32_t line_ends = 0;
  std::uint64_t bytes = 0;
};

StretchReading read_stretch(const Stretch& stretch, const Encoding& encoding, const Vocabulary& vocabulary);

}  // namespace walkover::pgn
