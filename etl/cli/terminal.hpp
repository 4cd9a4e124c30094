#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

namespace walkover {

/// Whether the stream is a terminal that understands escape sequences.
bool is_capable_terminal(std::FILE* stream);

/// The values are the terminal's own codes.
enum class Ink : std::uint8_t { bold = 1, red = 31, yellow = 33 };

/// The text as it should go to the stream: in colour only on a terminal, and never when NO_COLOR is set.
std::string inked(std::string_view text, Ink ink, std::FILE* stream);

}  // namespace walkover
