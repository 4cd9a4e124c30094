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
struct CellMeaning {
  std::span<const Mark> marks;  ///< One for each game or, in a list of pairings, for each side.
  std::uint32_t opponent = 0;
  Colour colour = Colour::unknown;
  /// A wall chart's total after the round, in half points. The marks are then those for a gain of 1, ½ and 0.
  std::optional<int> running_score;
};

/// The forms in which a program writes result cells, and what each means. If "{opponent}{colour}+" means `forfeit_win`,
/// the cell "12w+" is a forfeit win with White against number 12.
class CellCodes {
 public:
  /// Adds a map of forms to marks; a form that is already there keeps its meaning. Throws Failure on a mistake.
  void add(const Yaml& forms, std::size_t fewest_marks, std::size_t most_marks);

  bool empty() const { return whole_cells_.empty() && forms_.empty(); }

  /// Reads a `cell_key`. Forms without placeholders are tried first, and then the others in their order.
  std::optional<CellMeaning> read(std::string_view key, const ColourLetters& letters = {}) const;
  /// The marks of a key that is several forms in a row, such as "1½" for two games; none when it is not.
  std::vector<Mark> read_series(std::string_view key) const;

 private:
  enum class Slot : std::uint8_t { none, opponent, colour, score };
  /// Literal text, and the placeholder after it.
  struct Part {
    std::string text;
    Slot slot = Slot::none;
  };
  struct Form {
    std::vector<Part> parts;
    std::vector<Mark> marks;

    std::optional<CellMeaning> read(std::string_view key, const ColourLetters& letters) const;
  };

  static std::vector<Part> parts_of(const Yaml& form);

  std::map<std::string, std::vector<Mark>, std::less<>> whole_cells_;
  std::vector<Form> forms_;
};

}  // namespace walkover
