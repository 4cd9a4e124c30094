// The settings that decide how a file is read: the version of walkover, the profiles, the vocabulary and the options.
#pragma once

#include "pipeline/import.hpp"

namespace walkover {

/// Describes the options that affect how a file is read, such as "event 'Spring Open', results only". The text is empty
/// for the defaults.
std::string options_in_words(const ImportOptions& options);

/// Describes how these options read a file. `digest` is left unset, since it depends on the file. Throws Failure if the
/// options name a profile or a vocabulary that cannot be read.
SourceReading reading_of(const ImportOptions& options, std::string_view version);

/// Returns `options` with a source's stored settings in place of its own.
ImportOptions with_settings(ImportOptions options, const Details& settings);

}  // namespace walkover
