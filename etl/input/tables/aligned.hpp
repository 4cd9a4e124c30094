#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "input/tables/sheet.hpp"

namespace walkover {

/// Tells whether a line of these words is a table's header.
using HeaderTest = std::function<bool(std::span<const std::string_view> words)>;

/// Reads text whose columns are lined up with spaces. A table runs from one header line to the next.
Sheet read_aligned(std::string_view text, const HeaderTest& is_header);

/// The characters `first` to `last` of a line, counted from 1.
std::string_view characters(std::string_view line, std::size_t first, std::size_t last);

}  // namespace walkover
