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

/// Detects a PGN file that was only appended to, such as a club's file after another round, so that just the new games
/// are read. The file must start with the bytes of `earlier`, and the join must lie between a game's result and the
/// next game's tags, so that each part reads alone as it does in the whole. Otherwise it returns nothing.
std::optional<Growth> growth_since(const Opener& open, const Source& earlier);

}  // namespace walkover::pgn
