#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace walkover::match {

/// How near two names are, from the farthest.
enum class Likeness : std::uint8_t {
  none,
  one_word,      ///< They have one whole word in common.
  sounds_alike,  ///< As in two transliterations, or with a slip.
  shortened,     ///< One may be cut short, or be another name, as Jan and Jana.
  compatible,    ///< One has initials, is cut at a column's width or lacks a part.
  same_words,    ///< Only order, accents or their spellings differ.
  identical,     ///< Only case, commas, full stops or spacing differ.
};

/// A person's name, taken apart for comparing.
struct Name {
  explicit Name(std::string_view written);

  /// A hash of a word's first letters, if the name is Latin with a surname of one word; else 0. The surname's is
  /// stored, as it tells apart most of the names that share a key.
  std::uint16_t stem(std::size_t word = 0) const;

  std::vector<std::string> words;   ///< In lower-case ASCII, with ue, oe, ae and aa as one letter.
  std::vector<std::string> sounds;  ///< Each word's consonants, in classes that transliterations keep.
  std::size_t surname_words = 0;    ///< The words before the comma; 0 without one.
  bool latin = true;                ///< It is written in no other script.
  std::uint64_t identity = 0;       ///< Equal for identical names.
  /// Coarse hashes of surname and initial, one for the surname first and one for it last. Names that are alike mostly
  /// share one, so they serve to look candidates up. They are stored.
  std::array<std::uint64_t, 2> keys{};
};

Likeness likeness(const Name& a, const Name& b);

}  // namespace walkover::match
