#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/source.hpp"

namespace walkover {

/// How the bytes of one source become text.
struct Encoding {
  std::string name = "UTF-8";
  bool assumed = false;  ///< Guessed: nobody and nothing named it.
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
  EncodingSurvey() = default;
  /// `charset` is what a server declared. It is ignored if it names no known encoding.
  explicit EncodingSurvey(std::string_view charset) : charset_(charset) {}

  void add(std::string_view bytes);

  /// The first of these decides: a byte order mark; `declared`, which is the user's choice and may be empty; valid
  /// UTF-8; the server's charset; the charset in a `<meta>` or an XML declaration; a guess. Throws Failure when
  /// `declared` is no known encoding.
  Encoding conclude(std::string_view declared) const;

 private:
  void scan(std::string_view bytes, bool more);

  std::string charset_;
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

/// Decodes a whole file. `declared` and `charset` are as for `EncodingSurvey`.
DecodedText decode(std::string_view bytes, std::string_view declared = {}, std::string_view charset = {});
/// Decodes a whole file whose encoding has been found.
DecodedText decode(std::string_view bytes, const Encoding& encoding);

}  // namespace walkover
