// Decides what to do with each file that an import meets. A place is a path, an address or an upload's name, and the
// database follows what each place holds now.
//
// - Different content at a known place is a new version, even if the place had that content some time before.
// - Known content at a new place is a move if the old place is gone. Otherwise it is a copy, which adds nothing.
// - A known file is read again if the readers or its options have changed. It is stored again only if the result
//   differs.
// - A downloaded table is unchanged if it reads the same, even if its bytes differ. A page may show the time or name a
//   mirror, and a workbook may be packed afresh for each request.
//
// Example: cup.csv is renamed to cup-2026.csv and imported, which is a move. A correction that is later saved as
// cup-2026.csv replaces what cup.csv said.
#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include <filesystem>
#include "pipeline/import.hpp"
#include "readers/vocabulary.hpp"
#include "store/write/sources.hpp"
#include "store/write/versions.hpp"

namespace walkover {

struct Fate {
  enum class Kind : std::uint8_t {
    read,         ///< The file is new, or is a new version.
    read_again,   ///< The file is `known`, but today's readers or options read it differently.
    unchanged,    ///< The file is `known`, or is a copy of it.
    passed_over,  ///< A job meets content that a person has removed.
    left_out,     ///< The group does not want the file, or it is put off until later.
  };
  Kind kind = Kind::read;
  std::optional<PresentSource> known;  ///< For a new version, the one that it replaces.
};

/// Files that an import has met, but puts off until it has read the others.
struct Leftovers {
  InputGroup files;
  bool counted = false;  ///< The summary has already counted them as unchanged.
};

class Places {
 public:
  Places(Run& run, const std::vector<InputGroup>& groups);

  /// Starts a group of files, whose options apply until the next call.
  void begin_group(const InputGroup& group);
  const SourceReading& reading() const { return reading_; }

  /// Returns the group's uploads, downloads and stored bytes. The stored bytes of an earlier download get the character
  /// set and the file name that its server gave them.
  std::vector<ReceivedFile> received_files();

  Fate fate_of(const Source& source, const SourceAccess& access);

  /// Notes a source that this run has read.
  void add(const PresentSource& present);

  /// Returns a name for an event whose source gives none. It is the file's name or, if that says only "results" or the
  /// like, the name of its folder.
  std::string event_name_of(const std::string& path);
  /// Returns the name of the file's folder or of the one above, whichever first could be an event's name. It is empty
  /// if neither could.
  std::string folder_name_of(const std::string& path);

  /// Returns the files of the current group that were put off, as groups of their own. There are three kinds:
  ///
  /// - New versions that come with another encoding or profile. The stored version is read again first.
  /// - Known files that keep the options of their first import.
  /// - Copies whose original has been replaced by a new version in the meantime.
  std::vector<Leftovers> take_leftovers();

  /// The events that take their name from a file that has moved. They must be matched again.
  const std::vector<EventId>& moved_events() const { return moved_events_; }

 private:
  std::filesystem::path as_file(const std::string& path) const;
  bool names_an_event(const std::string& name);
  /// A new version of a file, with the stored version that must be read again before it.
  struct Correction {
    Source source;
    Source earlier;
    OpenedFile bytes;
  };

  void look_up(const Source& source);
  bool is_gone(const std::string& path) const;
  void move(PresentSource& present, const std::string& path);
  bool is_removed(const Source& source, const SourceAccess& access) const;
  bool reads_as_stored(const PresentSource& known, const SourceAccess& access) const;
  Fate fate_of_known(const Source& source, const PresentSource& known, const SourceAccess& access);

  Run& run_;
  const InputGroup* group_ = nullptr;
  SourceReading reading_;
  std::optional<Vocabulary> vocabulary_;
  std::set<std::string> addresses_;                       ///< The addresses that this run has requested.
  std::map<std::string, std::string> file_names_;         ///< The names that servers gave their files, by address.
  RemovedContents removed_;                               ///< The contents that the current group skips.
  std::set<std::pair<std::string, std::string>> wanted_;  ///< The files of the group's `only` that were not met yet.
  std::size_t lookups_ = 0;
  std::unordered_map<std::string, PresentSource> by_path_;
  std::unordered_map<std::string, PresentSource> by_content_;
  std::set<std::int32_t> met_;  ///< The sources that this run has read, or found at their places.
  std::map<std::string, std::vector<Source>> copies_;  ///< The current group's copies, by hash.
  std::map<Details, std::vector<Source>> with_own_settings_;
  std::vector<Correction> after_rereading_;
  TemporaryFiles kept_;
  std::vector<EventId> moved_events_;
};

}  // namespace walkover
