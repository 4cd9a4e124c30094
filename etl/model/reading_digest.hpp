#pragma once

#include "model/reading.hpp"

namespace walkover {

/// A hash of all that a reading says. The digests of a file's stretches add up to the file's, however it was cut.
std::uint64_t digest_of(const Reading& reading);

}  // namespace walkover
