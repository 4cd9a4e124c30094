#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/finding.hpp"

namespace walkover {

/// How the bytes of one source become text.
struct Encoding {
  std::string name = "UTF-8";
  bool assumed = false;  ///< Guessed: neither the user nor a byte order mark named it.
  bool mixed = false;    ///< Lines that read as UTF-8 are UTF-8, as in files joined from several producers.
  bool damaged = false;  ///< It is read as UTF-8, and some bytes are not valid.

  /// True for UTF-16 and UTF-32, in which lines cannot be found before decoding.
  bool wide() const { return name.starts_with("UTF-16") || name.starts_with("UTF-32"); }
};

/// Finds a source's encoding from all its bytes, given a block at a time. It checks whether they are valid UTF-8 and
/// keeps the text around those that are not, such as the F6 in "J\xF6rn". uchardet guesses from that sample, so one
/// accent at the end of a large file still counts.
class EncodingSurvey {
 public:
  void add(std::string_view bytes);

  /// A byte order mark outranks `declared`, which may be empty. Throws Failure when that is no known encoding.
  Encoding conclude(std::string_view declared) const;

 private:
  void scan(std::string_view bytes, bool more);

  std::string head_;
  std::string split_;         ///< The start of a character that the next block may complete.
  std::string sample_ = " ";  ///< The text around invalid bytes. The space keeps uchardet from seeing a BOM.
  std::uint64_t valid_ = 0;
  std::uint64_t invalid_ = 0;
};

/// True when the bytes are already what `to_utf8` would make of them.
bool is_clean(std::string_view bytes, const Encoding& encoding);

/// Whole lines as valid UTF-8. NUL becomes a space, and is reported with its line.
std::string to_utf8(std::string_view bytes, const Encoding& encoding, std::vector<Finding>& findings);

/// The advice about a guessed encoding or invalid bytes; nothing for valid Unicode or a declared encoding.
std::vector<Finding> findings_of(const Encoding& encoding);

struct DecodedText {
  std::string text;  ///< Valid UTF-8 without NUL or a byte order mark.
  std::string encoding;
  std::vector<Finding> findings;
};

/// Decodes a whole file. `declared` is empty, or an encoding's name.
DecodedText decode(std::string_view bytes, std::string_view declared = {});

}  // namespace walkover
