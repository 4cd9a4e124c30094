// What decides how a file is read: the program's readers, the profiles, the vocabulary and the options.
#pragma once

#include "pipeline/import.hpp"

namespace walkover {

/// The options that decide what a file says, in words: "event 'Spring Open', results only". Empty for the defaults.
std::string options_in_words(const ImportOptions& options);

/// All but the digest. Throws Failure if a profile or a vocabulary that the options name cannot be read.
SourceReading reading_of(const ImportOptions& options, std::string_view version);

/// `options` with the stored settings in place of its own.
ImportOptions with_settings(ImportOptions options, const Details& settings);

}  // namespace walkover
