#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "readers/section.hpp"
#include "readers/table/captions.hpp"
#include "readers/table/column_note.hpp"

namespace walkover {

/// The message for a cell that has a date in the place of a result.
std::string result_is_date(std::string_view cell);

/// A section while it is being read. Its dates are still text, since all of a file's dates are read together.
struct Draft {
  Shape shape = Shape::list;
  Section section;
  Captions captions;
  std::vector<Index> dates;                       ///< For each result, an index into `SheetParse::dates`.
  std::unordered_map<std::string, Index> row_of;  ///< In pairing lists, each player's row by name, number and team.
  std::set<std::string> shared_names;             ///< Keys of `row_of` that players with different ids share.
  std::set<std::uint32_t> rounds;
  std::vector<Section::Row> opponents;  ///< On cards, the players as the games' rows describe them.
  bool running_scores = false;          ///< The results are differences between the cells of a wall chart.
  bool dated_rows = false;              ///< A column gives each game its date.
};

/// The result of reading a sheet with one profile, with counts that show how well the profile fits.
struct SheetParse {
  const Profile* profile = nullptr;
  const Vocabulary* vocabulary = nullptr;
  bool forced = false;  ///< The user or the file's format chose the profile.

  Captions captions;  ///< Those that apply to the table being read.
  std::vector<Draft> drafts;
  std::vector<WrittenDate> dates;
  std::map<std::string, Index> date_places;
  std::vector<Finding> findings;
  std::vector<ColumnNote> notes;

  std::size_t understood = 0;  ///< Result cells that the profile knows.
  std::size_t unknown = 0;
  std::size_t own_labels = 0;
  /// Tables that seem to hold results, but not in this dialect.
  std::vector<Finding> unread_tables;

  Draft& start(Shape shape);
  /// The last draft if it is of this shape, event and section; else a new one.
  Draft& resume(Shape shape);
  Index date(const std::string& text, std::uint32_t line);
  void add(Draft& draft, Section::Result result, Index date = no_index);

  /// Makes a result unreadable, with a finding that names its place.
  void mark_unknown(Section::Result& result, const Row& row, const Header& header, std::size_t column);
  /// Records how the header was understood; `meanings` has the columns that the labels alone do not explain.
  void note(const Header& header, Shape shape, const std::map<std::size_t, std::string>& meanings = {});
};

}  // namespace walkover
