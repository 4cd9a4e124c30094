#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "input/tables/html.hpp"
#include "model/words.hpp"
#include "readers/dates.hpp"
#include "readers/table/cell_codes.hpp"
#include "readers/table/column_note.hpp"
#include "readers/table/pattern.hpp"

namespace walkover {

/// What a column holds.
WALKOVER_ENUM(Field, other, number, rank, name, surname, first_name, title, rating, national_rating, fide_rating,
              federation, fide_id, national_id, team, match_score, born, total, board, round, date, white, black, home,
              away, opponent, colour, result, reason, note, event, section, site, time_control, forfeit, played, rated);

/// When a profile is tried without `--profile`: always, only if the file has one of its signs, or never.
WALKOVER_ENUM(Detection, by_cells, by_signs, never);

/// What a table's totals count.
WALKOVER_ENUM(Totals, all_points, played_games, unchecked);

/// How rows are cut into cells for a profile's `headers`: as the file's format does, under a line of labels that
/// spaces line up, by what their words are, or rearranged to a row for each game.
WALKOVER_ENUM(Cut, cells, aligned, words, games);

/// The header that a profile gives to a table which has none, or one that no profile knows.
struct GivenHeader {
  Shape shape = Shape::pairings;
  std::vector<std::string> labels;  ///< One for each column, apart from those of the rounds or opponents.
  std::size_t run_at = 0;           ///< The column at which the rounds or opponents start.
  std::size_t cells_each = 1;       ///< How many columns each of them takes.
};

/// Names that stand in the place of an opponent, and what a score beside them means.
struct NoOpponent {
  std::set<std::string> names;  ///< As `label_key` gives them.
  CellCodes scores;
};

/// The labels and captions around the results: one profile's, or the common ones.
struct ProfileWords {
  std::unordered_map<std::string, Field> labels;  ///< By `label_key`, or by an HTML class as "[class]".
  std::vector<std::vector<Pattern>> captions;     ///< Each is one line, or several that follow each other.
  std::vector<Pattern> round_robin;
  std::vector<Pattern> teams;
  std::vector<Pattern> partial_views;  ///< Captions of pages that list only some of an event's games.
  std::vector<Pattern> derived_views;  ///< Captions of pages that restate other pages' results and give no games.
  std::vector<Pattern> skip_rows;
  std::vector<Pattern> name_cells;
  std::vector<Pattern> rating_cells;
  std::set<std::string> error_cells;  ///< What a spreadsheet shows for a formula that failed, as `fold` gives it.
  std::map<std::string, std::string> player_titles;  ///< From a spelling, by `label_key`, to FIDE's.
  std::vector<NoOpponent> no_opponent;
};

/// Where the columns of a text without labels are, in characters counted from 1.
struct FixedWidth {
  struct Place {
    Field field = Field::other;
    std::size_t first = 0;
    std::size_t last = 0;
  };

  std::vector<Place> places;
  std::size_t rounds_from = 0;
  std::size_t round_width = 0;
};

/// How one program or federation writes its tables (its dialect). See docs/profiles.md for the keys.
struct Profile {
  std::string name;
  std::string about;
  std::string text;  ///< The file as written.

  std::vector<std::string> signs;  ///< Texts, in lower case, that show a file to be of this dialect.
  Detection detection = Detection::by_cells;
  ProfileWords own;
  const ProfileWords* common = nullptr;
  std::vector<ColourLetters> colours;
  std::set<std::string> classes;   ///< The HTML classes that are part of a cell's meaning.
  std::string number_in_link;      ///< What stands before a player's number in the address of a link.
  std::string round_in_file_name;  ///< What stands before the round's number in a page's file name.
  std::string id_issuer = "REG";   ///< A federation; without one, the ids are those of the keeper's own register.
  DateOrder dates = DateOrder::unknown;
  Totals totals = Totals::all_points;
  std::optional<FixedWidth> fixed_width;
  std::vector<BlockTable> block_tables;
  std::vector<GivenHeader> headers;  ///< If there are any, the tables' own labels are not read.
  Cut cut = Cut::cells;

  CellCodes crosstable;
  bool two_lines = false;        ///< Each player has two lines, and so has the header.
  bool games_unordered = false;  ///< A cell of two games lists the better result first, not the earlier.
  CellCodes grid;
  std::set<std::string> diagonal;
  bool pairings = false;
  bool team_boards = false;
  bool white_first = false;
  CellCodes results;
  std::set<std::string, std::less<>> versus;  ///< What may stand between two players' names in a line of text.
  CellCodes cards;
  CellCodes cards_without_opponent;
  bool player_in_captions = false;  ///< The text above a card names its player, who has no table of their own.
  CellCodes absences;
  std::set<std::string> partial_cells;  ///< Cells of a view that shows only some of each round's facts.

  /// The profile's own words, which take precedence, and then the common ones.
  std::array<const ProfileWords*, 2> word_lists() const { return {&own, common}; }
};

/// The profiles of `config/profiles/`, by name. They are read on the first call.
const std::vector<Profile>& builtin_profiles();

/// A built-in profile by its name, or else a profile file. Throws Failure when it is neither, or has a mistake.
Profile load_profile(const std::string& name_or_path);

/// Parses a profile's text. `file` gives the profile its name and appears in error messages.
Profile parse_profile(std::string text, const std::string& file);

}  // namespace walkover
