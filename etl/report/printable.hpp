#pragma once

#include <string>
#include <string_view>

namespace walkover {

/// One line that is safe for a terminal. Control characters and invalid UTF-8 are escaped (`\n`, `\x1b`), and each
/// run of right-to-left text is isolated, so that a `+/-` beside it never reads `-/+`. Applying it again
/// changes nothing.
std::string printable(std::string_view text);

/// How many columns of a terminal a printable text takes.
std::size_t display_width(std::string_view text);

}  // namespace walkover
