#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace walkover {

/// One spelling for a result however it was typed or saved: lower case, ½ for 0.5, 0,5 and 1/2, 1 for 1.0, and a
/// space only between two digits.
std::string cell_key(std::string_view text);

/// One spelling for a label: its letters and digits in lower case, or its signs when it has neither.
std::string label_key(std::string_view text);

/// The first number in a text: 2380 in "2380 R" and in "2,380", 2 in "2-3". 0 when there is none.
std::uint32_t first_number(std::string_view text);

/// The number that is all of a text, be it written "3,205,800" or "3205800.0".
std::optional<std::uint32_t> only_number(std::string_view text);

/// A score as a plain decimal: "4.5" for "4½" and "4,50". Empty when the text is no score.
std::string plain_score(std::string_view text);

}  // namespace walkover
