#pragma once

#include <string>
#include <vector>

#include "pipeline/import.hpp"
#include "store/write/versions.hpp"

namespace walkover {

/// The options that decide what a file says, in words: "event 'Spring Open', results only". Empty for the defaults.
std::string options_in_words(const ImportOptions& options);

/// Raises a finding for each of these files, now written, that lacks rated games of an earlier version, or that a job
/// would now read under other options than it was stored with.
void compare_with_stored(Run& run, const std::vector<MetSource>& sources, const ImportOptions& options);

}  // namespace walkover
