#pragma once

#include "pipeline/import.hpp"
#include "store/write/versions.hpp"

namespace walkover {

/// Collects stored sources into groups that are read alike.
class RereadGroups {
 public:
  /// With `own_options`, each source keeps the options that it was read with.
  RereadGroups(ImportOptions options, bool own_options) : options_(std::move(options)), own_options_(own_options) {}

  /// `kept` are its compressed bytes. Without them it is looked for at its place.
  void add(const PresentSource& present, const std::optional<std::string>& kept);
  std::vector<InputGroup> finish() &&;

 private:
  ImportOptions options_;
  bool own_options_;
  std::map<Details, InputGroup> groups_;
  TemporaryFiles contents_;
};

/// The groups in which `import_files` reads these stored sources again, or with none all that are present. Each keeps
/// the options that it was read with, unless `own_options` is false. Its bytes are those that were kept, or else its
/// file's. Throws Failure for a source that a later version has replaced.
std::vector<InputGroup> groups_to_reread(Run& run, const std::vector<std::int32_t>& sources,
                                         const ImportOptions& options, bool own_options);

}  // namespace walkover
