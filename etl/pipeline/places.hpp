// Tells what is to be done with each file that an import meets.
//
// A place is a path, an address or an upload's name, and what counts is what each place holds now. Other content than a
// place had is a new version, even if it is an earlier content again. Known content at a new place is a move if the old
// place has gone, and otherwise a copy, which adds nothing. A known file is read again if the readers or its options
// have changed, and stored again only if it then says something else. A table from the web is also known by what it
// says, since its page may show the time or name a mirror, and a workbook may be packed afresh for each request.
//
// Example: cup.csv is renamed to cup-2026.csv and imported, which is a move. A correction that is saved there later
// replaces what cup.csv said.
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
    read,         ///< It is new, or a new version.
    read_again,   ///< It is `known`, and now says something else.
    unchanged,    ///< It is `known`, or a copy of that.
    passed_over,  ///< A job meets content that a person has removed.
    left_out,     ///< Its group wants only certain files.
  };
  Kind kind = Kind::read;
  std::optional<PresentSource> known;  ///< For a new version, the one that it replaces.
};

/// Files that an import has met, and reads only after the others.
struct Leftovers {
  InputGroup files;
  bool counted = false;  ///< The summary has them as unchanged already.
};

class Places {
 public:
  Places(Run& run, const std::vector<InputGroup>& groups);

  /// Says how the next files are read.
  void begin_group(const InputGroup& group);
  const SourceReading& reading() const { return reading_; }

  /// The group's uploads, downloads and kept bytes. Those of an earlier download get what its server said of them.
  std::vector<ReceivedFile> received_files();

  Fate fate_of(const Source& source, const SourceAccess& access);

  /// Notes a source that this run has read.
  void add(const PresentSource& present);

  /// What the place calls an event that has no name.
  std::string event_name_of(const std::string& path);
  /// The same by its folders alone; empty if they say nothing.
  std::string folder_name_of(const std::string& path);

  /// The files of the group in hand that are still to be read, as groups of their own: those that keep the options of
  /// their first import, copies whose original has since been corrected, and corrections that come with other options.
  std::vector<Leftovers> take_leftovers();

  /// The events that moved files name, which are to be matched again.
  const std::vector<EventId>& moved_events() const { return moved_events_; }

 private:
  std::filesystem::path as_file(const std::string& path) const;
  bool names_an_event(const std::string& name);
  /// A new version, with the stored one that is to be read again before it.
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
  std::set<std::string> addresses_;                       ///< Those that this run has asked for.
  std::map<std::string, std::string> file_names_;         ///< The names that servers gave their files, by address.
  RemovedContents removed_;                               ///< What the group in hand passes over.
  std::set<std::pair<std::string, std::string>> wanted_;  ///< What has not come yet of the group's `only`.
  std::size_t lookups_ = 0;
  std::unordered_map<std::string, PresentSource> by_path_;
  std::unordered_map<std::string, PresentSource> by_content_;
  std::set<std::int32_t> met_;  ///< The sources that this run has read, or found at their places.
  std::map<std::string, std::vector<Source>> copies_;  ///< Of the group in hand, by hash.
  std::map<Details, std::vector<Source>> with_own_settings_;
  std::vector<Correction> after_rereading_;
  TemporaryFiles kept_;
  std::vector<EventId> moved_events_;
};

}  // namespace walkover
