#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "input/byte_stream.hpp"
#include "model/source.hpp"

namespace walkover::pgn {

/// The part of a file that was added after an earlier version.
struct Growth {
  std::unique_ptr<ByteStream> added;
  std::uint32_t lines_before = 0;
};

/// Nothing unless the bytes start with those of `earlier`, and the join lies between a game's result and the next
/// game's tags, so that each part reads alone as it does in the whole.
std::optional<Growth> growth_since(const Opener& open, const Source& earlier);

}  // namespace walkover::pgn
