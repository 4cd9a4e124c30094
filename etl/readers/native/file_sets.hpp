#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "input/document.hpp"
#include "readers/native/native.hpp"

namespace walkover {

/// The files of a format that comes in several, which together are one source.
class FileSet {
 public:
  enum class Role : std::uint8_t { us_event, us_sections, us_players, sp_settings, sp_players, sp_scores };

  /// The set as one source, with the path of the file that has the results and one hash over all the files.
  Source source() const;
  /// Throws BadFile when a file is missing or damaged. `encoding` is declared or empty, and is set to the one used.
  ConvertedFile convert(std::string& encoding) const;

 private:
  friend class FileSets;
  struct File {
    Source source;
    std::string bytes;
  };

  std::map<Role, File> files_;
};

/// Collects such files until all have been seen. The files of one set are in one folder and have matching names.
class FileSets {
 public:
  /// Keeps the document if it belongs to a set, and returns whether it does.
  bool take(const Document& document);
  const std::vector<FileSet>& all() const { return sets_; }

 private:
  std::vector<FileSet> sets_;
  std::map<std::string, std::size_t> place_of_;
};

}  // namespace walkover
