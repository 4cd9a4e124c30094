#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/error.hpp"
#include "readers/table/attempt.hpp"

namespace walkover {

/// A file of tables as it was understood.
struct TableReading {
  Reading reading;
  std::string profile;
  std::vector<ColumnNote> columns;
};

/// A profile to try, and whether the file shows one of its signs.
struct Candidate {
  const Profile* profile = nullptr;
  bool recognised = false;
  bool insisted = false;
};

/// Tries profiles on each way of cutting one file into cells, and remembers why they failed.
class Chooser {
 public:
  explicit Chooser(const Vocabulary& vocabulary) : vocabulary_(vocabulary) {}

  /// The reading of the profile that explains most, if any finds results. Throws BadFile when two fit and disagree.
  std::optional<TableReading> choose(const Sheet& sheet, std::span<const Candidate> candidates);

  /// For a file in which no results were found: its list of players, or the BadFile that says what is wrong.
  TableReading without_results(std::span<const Candidate> candidates);

 private:
  void remember(Attempt attempt, const Candidate& candidate, const Sheet& sheet);

  const Vocabulary& vocabulary_;
  std::optional<TableReading> list_;
  std::pair<bool, std::size_t> list_merit_;
  std::optional<Finding> misfit_;
  bool has_tables_ = false;
  std::optional<BadFile> bare_header_;  ///< Labels that are known, with no table to read under them.
  bool results_astray_ = false;         ///< There are cells like results outside any table with a known header.
};

}  // namespace walkover
