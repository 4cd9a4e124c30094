// A source file, and the findings and rejects that are reported about it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/index.hpp"
#include "model/words.hpp"

namespace walkover {

/// Whatever else a source says, as labels and values in the source's order.
using Details = std::vector<std::pair<std::string, std::string>>;

/// The first value with this label; empty if there is none.
inline std::string_view detail_of(const Details& details, std::string_view label) {
  const auto found = std::ranges::find(details, label, &Details::value_type::first);
  return found == details.end() ? std::string_view() : found->second;
}

/// A file that was uploaded through the site has this prefix and its name as its path. No real path starts like that.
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

/// The name by which a message refers to a file. That is its last part, but a web address is given in full, since many
/// addresses end alike.
inline std::string_view name_in_messages(std::string_view path) {
  return path.find("://") != std::string_view::npos ? path : path.substr(path.rfind('/') + 1);
}

/// The options and readers with which a source was read, and a hash of the outcome.
struct SourceReading {
  std::string options;       ///< In words, without folders: "event 'Spring Open', results only".
  Details settings;          ///< The same options by their names, with whole paths, so that they can be used again.
  std::string readers;       ///< A hash of the program's version, the profiles, the vocabulary and the options.
  std::uint64_t digest = 0;  ///< A hash of all that was read. It tells whether reading again has changed anything.
};

WALKOVER_ENUM(Severity, advice,
              review  ///< Holds its game out of rating.
);

/// Something that a person should see.
struct Finding {
  std::string code;  ///< Stable, in snake_case.
  Severity severity = Severity::advice;
  std::string message;  ///< "what is wrong; what to do", without file and line.
  std::uint32_t line = 0;
  Index claim = no_index;  ///< The claim that it is about, if any.
  /// Set if later files are likely to give the same finding again. Accepting one finding accepts all that have its key.
  std::string key;
};

/// A record that could not become a claim, kept byte for byte.
struct Reject {
  std::string code;
  std::string message;
  std::uint32_t line = 0;
  std::string bytes;
};

}  // namespace walkover
