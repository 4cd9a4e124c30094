#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include "model/player_name.hpp"

namespace walkover {

/// The path of a file that came through the site is its name behind this prefix, which no path on the server has.
inline constexpr std::string_view upload_prefix = "upload:";

/// One version of one file.
struct Source {
  std::string path;    ///< Absolute; "/inbox/week.zip/round1.pgn" inside an archive; "-" for standard input.
  std::string shown;   ///< The path as the user gave it, for messages.
  std::string sha256;  ///< Of the content once unpacked, in hex.
  std::uint64_t bytes = 0;
  std::string format;  ///< "pgn", "trf", or a profile's name.
  std::string encoding;
  std::uint64_t records = 0;  ///< Claims plus rejects.
  bool named = true;          ///< The user asked for this very file, and it was not merely found in a folder.
};

/// How a message names another file: by its own name, or by its whole address, since many addresses end alike.
inline std::string_view name_in_messages(std::string_view path) {
  return path.find("://") != std::string_view::npos ? path : path.substr(path.rfind('/') + 1);
}

/// What a source was read with, and what came of it.
struct SourceReading {
  std::string options;       ///< In words, without folders: "event 'Spring Open', results only".
  Details settings;          ///< The same options by their names, with whole paths, so that they can be used again.
  std::string readers;       ///< A hash of the program's version, the profiles, the vocabulary and the options.
  std::uint64_t digest = 0;  ///< A hash of all that was read. It tells whether reading again has changed anything.
};

}  // namespace walkover
