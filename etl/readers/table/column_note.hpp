#pragma once

#include <cstdint>
#include <string>

#include "model/words.hpp"

namespace walkover {

enum class Shape : std::uint8_t { list, crosstable, grid, pairings, cards };

/// How one column was understood.
struct ColumnNote {
  std::uint32_t line = 0;  ///< The header's.
  Shape shape = Shape::list;
  std::size_t column = 0;  ///< From 1.
  std::string label;
  std::string meaning;
};

Words words_of(Shape);

}  // namespace walkover
