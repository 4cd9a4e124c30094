#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace walkover {

inline constexpr std::size_t help_columns = 80;

/// The ways to call a command whose full name is `path`: "walkover db url [OPTIONS]".
std::vector<std::string> usages_of(const Command& command, std::string_view path);

/// "--format FORMAT"
std::string usage_of(const Option& option);

std::string help_text(const Command& command, std::string_view path);

}  // namespace walkover
