#pragma once

// Records the settings with which a source was read, and reads stored sources again. The settings are the version of
// walkover, the profiles, the vocabulary and the options.

#include "pipeline/import.hpp"
#include "store/write/versions.hpp"

namespace walkover {

/// Describes the options that affect how a file is read, such as "event 'Spring Open', results only". The text is empty
/// for the defaults.
std::string options_in_words(const ImportOptions& options);

/// Describes how these options read a file. `digest` is left unset, since it depends on the file. Throws Failure if the
/// options name a profile or a vocabulary that cannot be read.
SourceReading reading_of(const ImportOptions& options, std::string_view version);

/// Returns `options` with a source's stored settings in place of its own.
ImportOptions with_settings(ImportOptions options, const Details& settings);

/// Sorts stored sources into groups that have the same reading options.
class RereadGroups {
 public:
  /// With `own_options`, each source keeps the options that it was read with.
  RereadGroups(ImportOptions options, bool own_options) : options_(std::move(options)), own_options_(own_options) {}

  /// Adds a source. `kept` is its stored, compressed content. If there is none, the file is looked for at its place.
  void add(const PresentSource& present, const std::optional<std::string>& kept);
  std::vector<InputGroup> finish() &&;

 private:
  ImportOptions options_;
  bool own_options_;
  std::map<Details, InputGroup> groups_;
  TemporaryFiles contents_;
};

/// Returns the groups with which `import_files` reads these stored sources again. If `sources` is empty, it takes all
/// current sources except FIDE lists.
///
/// With `own_options`, each source keeps the options that it was read with. Its stored bytes are used if there are any,
/// and otherwise its file. Throws Failure for a source that a later version has replaced.
std::vector<InputGroup> groups_to_reread(Run& run, const std::vector<std::int32_t>& sources,
                                         const ImportOptions& options, bool own_options);

}  // namespace walkover
