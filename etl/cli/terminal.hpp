#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

namespace walkover {

/// Whether the stream is a terminal that understands escape sequences.
bool is_capable_terminal(std::FILE* stream);

/// The values are the codes of the ANSI escape sequences.
enum class TextStyle : std::uint8_t { bold = 1, red = 31, yellow = 33 };

/// The text as it should go to the stream: in colour only on a terminal, and never when NO_COLOR is set.
std::string with_style(std::string_view text, TextStyle style, std::FILE* stream);

}  // namespace walkover
