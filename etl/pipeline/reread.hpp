#pragma once

#include "pipeline/import.hpp"

namespace walkover {

/// The groups in which `import_files` reads these stored sources again, or with none all that are present. Each keeps
/// the options that it was read with, unless `own_options` is false. Its bytes are those that were kept, or else its
/// file's. Throws Failure for a source that a later version has replaced.
std::vector<InputGroup> groups_to_reread(Run& run, const std::vector<std::int32_t>& sources,
                                         const ImportOptions& options, bool own_options);

}  // namespace walkover
