#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/claim.hpp"

namespace walkover {

class Yaml;

/// How one language writes the two colours, as `cell_key` gives it.
struct ColourLetters {
  std::string white;
  std::string black;
};

/// What a cell says.
struct Gloss {
  std::span<const Mark> marks;  ///< One a game, or for a pairing list one a side.
  std::uint32_t opponent = 0;
  Colour colour = Colour::unknown;
};

/// A dialect's forms of cell, such as "{opponent}{colour}+", and what each means.
class Glossary {
 public:
  /// Adds a map of forms to marks; a form that is already there keeps its meaning. Throws Failure on a mistake.
  void add(const Yaml& forms, std::size_t fewest_marks, std::size_t most_marks);

  bool empty() const { return whole_cells_.empty() && forms_.empty(); }

  /// `key` is a `cell_key`. A form without placeholders outranks the others, which count in their order.
  std::optional<Gloss> read(std::string_view key, const ColourLetters& letters = {}) const;
  /// The marks of a key that is several forms in a row, such as "1½" for two games; none when it is not.
  std::vector<Mark> read_series(std::string_view key) const;

 private:
  enum class Slot : std::uint8_t { none, opponent, colour };
  /// Text as it must stand, and the placeholder after it.
  struct Part {
    std::string text;
    Slot slot = Slot::none;
  };
  struct Form {
    std::vector<Part> parts;
    std::vector<Mark> marks;

    std::optional<Gloss> read(std::string_view key, const ColourLetters& letters) const;
  };

  static std::vector<Part> parts_of(const Yaml& form);

  std::map<std::string, std::vector<Mark>, std::less<>> whole_cells_;
  std::vector<Form> forms_;
};

}  // namespace walkover
