#pragma once

#include <string>
#include <vector>

#include "fuzz/sample_files.hpp"
#include "model/reading.hpp"

namespace walkover::fuzz {

struct CheckedReading {
  std::vector<Reading> readings;
  std::vector<std::string> refusals;  ///< Their codes.

  bool has_claims() const;
};

/// Reads files from memory as `read_sources` reads a folder, and requires all that comes of them to be sound.
CheckedReading read_checked(const Files& files);

}  // namespace walkover::fuzz
