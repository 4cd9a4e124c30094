#pragma once

#include <cstdint>
#include <utility>

namespace walkover {

/// A position in one of the lists that claims refer to, such as the list of names or of headings.
using Index = std::uint32_t;
constexpr Index no_index = UINT32_MAX;

using IndexPair = std::pair<Index, Index>;

}  // namespace walkover
