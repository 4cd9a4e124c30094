#pragma once

#include <cstdint>
#include <string>

namespace walkover {

/// One version of one file.
struct Source {
  std::string path;    ///< Absolute; "/inbox/week.zip/round1.pgn" inside an archive; "-" for standard input.
  std::string shown;   ///< The path as the user gave it, for messages.
  std::string sha256;  ///< Of the content once unpacked, in hex.
  std::uint64_t bytes = 0;
  std::string format;  ///< "pgn", "trf", or a profile's name.
  std::string encoding;
  std::uint64_t records = 0;  ///< Claims plus rejects.
};

}  // namespace walkover
