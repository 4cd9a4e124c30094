#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/reading.hpp"
#include "model/team_match.hpp"

namespace walkover {

class Vocabulary;

/// What a claim adds to its player's declared total; nothing when that cannot be told.
using Scoring = std::function<std::optional<double>(const Claim&)>;

/// Scores 1, ½ or 0. Points that the claim awards explicitly take precedence over those of its mark.
std::optional<double> standard_score(const Claim& claim);

/// One section of a table as its reader found it, before it is checked against itself.
struct Section {
  /// A line of the list of players. `add_section` fills in the entry's heading and player name.
  struct Row {
    PlayerName player_name;
    Entry entry;
    std::optional<Finding> id_finding;  ///< Set if the row has a FIDE id that is not valid.
  };

  /// A claim whose `player` and `opponent` are indexes into `rows`.
  struct Result {
    Claim claim;
    std::uint32_t opponent_number = 0;  ///< Names the opponent by `Entry::number`, in place of `claim.opponent`.
    std::string raw;
    std::string tags;
    std::vector<Finding> findings;  ///< About this claim; their `claim` is filled in by `add_section`.
    Index match = no_index;         ///< Its place in `matches`, if the table says which team match it belongs to.
  };

  /// What the table says of one result's team match.
  struct Match {
    StatedMatch stated;
    /// Set if the table names the teams as home and away but the players as White and Black, and so does not say whose
    /// the player is. It is then the player's colour, and `stated` is from the home team's side.
    Colour colour_without_team = Colour::unknown;
  };

  void set_match(Result& result, Match match) {
    result.match = static_cast<Index>(matches.size());
    matches.push_back(std::move(match));
  }

  Heading heading;
  std::vector<Row> rows;
  std::vector<Result> results;
  std::vector<Match> matches;
  Scoring scoring = standard_score;  ///< Empty where the totals cannot be told from the cells.
};

/// Totals are written to one decimal, so a smaller difference is none.
constexpr double total_rounding = 0.051;

/// Each row's declared total less what its results give; NaN where either is not known.
std::vector<double> surplus_of(const Section& section, const Scoring& scoring);

/// Checks a section against itself and appends it to the reading. It reports and never repairs:
///
/// - A one-sided claim whose opponent's row does not name the player back, in that round and meeting, is `unmirrored`.
/// - An opponent's number that no row has leaves the claim without an opponent, with a finding.
/// - A row that is named as a bye is no player, and claims against it become byes. In a team match they become
/// forfeits.
/// - Rows with one name and one id that never meet are one player who entered twice.
/// - Any other id that two rows hold is dropped from both, and rows that are then equal become namesakes.
/// - A player whose name is too long becomes a reject, and the claims of and against them are left out.
/// - Declared totals are compared with the claims.
///
/// It also copies the rows' ratings into claims that have none. Throws BadFile for an event's name that is too long.
void add_section(Section section, const Vocabulary& vocabulary, Reading& reading);

}  // namespace walkover
