#pragma once

#include <cstdint>
#include <functional>

#include "input/byte_stream.hpp"
#include "input/encoding.hpp"
#include "model/reading.hpp"
#include "readers/vocabulary.hpp"

namespace walkover::pgn {

/// Takes one stretch of games, and how many bytes have been read with it.
using Delivery = std::function<void(Reading reading, std::uint64_t bytes)>;

/// Reads PGN of any length in bounded memory. The stream is cut between games into stretches of about 1 MB, which
/// threads parse independently, and their readings are delivered in order on the calling thread. A 10 MB file thus
/// gives about ten readings, the same ones for any `jobs`; with 1, no thread is started. `lines_before` is for a stream
/// that begins in the middle of its file.
void read_pgn(ByteStream& stream, const Encoding& encoding, const Vocabulary& vocabulary, unsigned jobs,
              const Delivery& deliver, std::uint32_t lines_before = 0);

}  // namespace walkover::pgn
