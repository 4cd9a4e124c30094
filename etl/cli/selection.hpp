#pragma once

#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "store/read/selection.hpp"

namespace walkover {

/// A day, a month or a year; unknown when the option is not given. Throws UsageError.
Date date_of(const Arguments& arguments, std::string_view option);

/// A command's own options, then --from, --to, --event, --federation and --player, then its `last` ones.
std::vector<Option> with_selection_options(std::vector<Option> first, const std::vector<Option>& last = {});

/// Looks the events and players up, and says on standard error how many games are too vaguely dated to be selected.
/// Throws UsageError for a malformed value, and Failure for a name or id that fits nothing or a name that fits several.
Selection selection_of(const Arguments& arguments, Transaction& transaction);

}  // namespace walkover
