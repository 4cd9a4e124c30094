#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/date.hpp"
#include "model/finding.hpp"
#include "model/words.hpp"

namespace walkover {

enum class RatingKind : std::uint8_t { standard, rapid, blitz };
Words words_of(RatingKind);

/// A rating or a K of 0 is none.
struct ListedRating {
  std::uint16_t rating = 0;
  std::uint16_t games = 0;
  std::uint16_t k = 0;
};

/// One player in one of FIDE's rating lists.
struct ListRow {
  std::uint32_t line = 0;
  std::uint32_t fide_id = 0;
  std::string name;
  std::string federation;
  std::string sex;
  std::string title;
  std::string womens_title;
  std::string other_titles;
  std::uint16_t birth_year = 0;
  bool inactive = false;
  /// Standard, rapid and blitz in a combined list. Any other list has only the first, whatever its kind.
  std::array<ListedRating, 3> ratings;
};

/// All of a rating list but its rows, which are too many to hold.
struct RatingList {
  Date month;                      ///< Unknown when neither the content nor the file's name tells.
  bool combined = false;           ///< It has all three kinds.
  std::optional<RatingKind> kind;  ///< Of a list that is not combined, when that can be told.
  std::uint64_t rows = 0;          ///< Without the rejects.
  std::vector<Finding> findings;
  std::vector<Reject> rejects;
};

}  // namespace walkover
