#pragma once

#include <string>
#include <string_view>

namespace walkover {

/// The bytes as a Zstandard file, which `unpack` reads like any other.
std::string compressed(std::string_view bytes);

}  // namespace walkover
