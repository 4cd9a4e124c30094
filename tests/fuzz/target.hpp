#pragma once

#include <string_view>

namespace walkover::fuzz {

/// Each NAME_fuzzer.cpp defines it. Returns whether the parser understood the input, and throws only when the parser
/// breaks an invariant.
bool try_input(std::string_view bytes);

}  // namespace walkover::fuzz
