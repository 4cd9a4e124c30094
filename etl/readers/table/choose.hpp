#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/error.hpp"
#include "readers/table/sheet_parse.hpp"

namespace walkover {

/// Profiles are compared on this many rows, and only the winner reads the rest. The largest crosstables are shorter.
constexpr std::size_t trial_rows = 5'000;

/// A file of tables as it was understood.
struct TableReading {
  Reading reading;
  std::string profile;
  std::vector<ColumnNote> columns;
  std::string draft;  ///< The profile's text, if it was inferred.
};

/// Makes the reading of a sheet that has been parsed.
TableReading conclude(SheetParse parse);

/// The refusal of a file in which nothing looks like a result, such as a picture or a web site's index.
class NoResults : public BadFile {
 public:
  using BadFile::BadFile;
};

/// A profile to try. It is `recognised` if the file contains one of the profile's `signs`.
struct Candidate {
  const Profile* profile = nullptr;
  bool recognised = false;
  bool forced = false;
};

/// Chooses the profile for a file. Every candidate reads the sheet, and the one that understands most result cells
/// wins. If another also fits but reads a cell differently, the file is refused, unless only the winner is recognised:
/// "+ 12" is a played win in one program and a forfeit in another, and a wrong guess would rate a forfeit. Failures are
/// remembered across the ways of cutting the file into cells, to explain a refusal.
class ProfileChooser {
 public:
  explicit ProfileChooser(const Vocabulary& vocabulary) : vocabulary_(vocabulary) {}

  /// The best profile's reading, if any finds results. Throws BadFile when two fit and disagree.
  std::optional<TableReading> choose(const Sheet& sheet, std::span<const Candidate> candidates);

  /// For a file in which no results were found: its list of players, or the BadFile that says what is wrong.
  TableReading without_results(std::span<const Candidate> candidates);

  /// True if a sheet had something like results that no profile could read.
  bool has_seen_results() const {
    return results_outside_tables_ != 0 || results_of_any_profile_ != 0 || unread_table_;
  }

 private:
  void look_for_results(const Sheet& sheet, std::span<const Candidate> candidates);
  /// Throws the fault, as NoResults if no cell looked like a result.
  [[noreturn]] void refuse(const BadFile& fault) const;
  void remember(SheetParse parse, const Candidate& candidate, const Sheet& sheet);

  const Vocabulary& vocabulary_;
  std::optional<TableReading> list_;
  std::pair<bool, std::size_t> list_merit_;
  std::optional<Finding> unread_table_;
  std::optional<BadFile> dated_result_;  ///< A result that a spreadsheet has turned into a date.
  bool has_tables_ = false;
  std::optional<BadFile> bare_header_;  ///< A known header with no readable table under it.
  /// The first line with cells like results outside any table with a known header; 0 if there is none.
  std::uint32_t results_outside_tables_ = 0;
  std::uint32_t results_of_any_profile_ = 0;  ///< The same, by a profile of which the file shows no sign.
};

}  // namespace walkover
