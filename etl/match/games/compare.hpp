#pragma once

// Compares two games. This is used to count the games that two events share, to attach a PGN record to a table's entry,
// to find a record that was sent twice, and to find what a new version of a file has corrected.

#include <cstdint>

#include "match/context.hpp"
#include "model/sorted_groups.hpp"
#include "model/verdict.hpp"

namespace walkover::match {

/// What is known about a game, from one claim or from several that have already been matched. It is seen from the side
/// of one player, and two games must be seen from the same player's side to be compared.
struct GameFacts {
  const Claim* record = nullptr;  ///< The PGN record with the most moves, if there is one.
  Index source = no_index;        ///< `no_index` if the claims come from several sources.
  std::uint32_t round = 0;
  Date date;
  std::uint16_t board = 0;
  Colour colour = Colour::unknown;  ///< The player's own, as are the venue and the points.
  Venue venue = Venue::unstated;
  Points points = Points::unknown;
  Played played = Played::unknown;
  bool table = false;  ///< A table has it.

  /// Fills in what is not known yet from further claims about the same game.
  void add(const GameFacts& other);

  bool has_moves() const { return record != nullptr && record->play.both_moved(); }

  /// A pairing with no result and no moves, which may have been played later or never.
  bool is_awaited() const { return points == Points::unknown && !has_moves(); }
};

/// The facts of one claim, from the side of its own player or of the opponent. `round` replaces the claim's own round,
/// since the event may number its rounds differently.
GameFacts facts_of(const Context& context, Index claim, bool from_opponent, std::uint32_t round);

/// What the caller knows of two games beyond their own facts.
struct GameSetting {
  Level players = Level::game_players_same;
  /// A table already says what these players did in the record's round, or has all their games. So the record cannot be
  /// an additional game.
  bool round_is_listed = false;
  /// A file gives the two players a match in this round, so its round does not tell which of them a record is.
  bool round_is_match = false;
  bool ignore_dates = false;        ///< The dates of one of the sources are wrong throughout.
  bool same_place_in_file = false;  ///< Two versions of a file have them after the same game.
};

/// Assumes that the two games are in the same event.
Comparison compare_games(const Context& context, const GameFacts& a, const GameFacts& b, const GameSetting& setting);

/// Compares two games as evidence that two names are the same player. If the names are `alike`, either the round or the
/// result may differ, since sources get both wrong. If they are not alike, both must be the same.
Comparison compare_for_players(const Context& context, const GameFacts& a, const GameFacts& b, bool alike);

/// Whether the two games have exactly the same moves, and too many of them for a coincidence.
inline bool has_same_long_moves(const Comparison& games) {
  return games.has(Level::game_moves_same_long) || games.has(Level::game_moves_same_very_long);
}

/// Whether both games have moves, and neither is the start of the other.
inline bool has_other_moves(const Comparison& games) {
  return games.has(Level::game_moves_differ) || games.has(Level::game_moves_differ_in_one_file) ||
         games.has(Level::game_moves_same_start);
}

/// Whether a source's dates are wrong throughout, as when every game has the day on which the file was exported. The
/// source has `games` games. Another source has `in_common` of them too, and gives `on_other_days` of those a different
/// day. Nearly all the games must be in common, because in a club ladder the same two players really do repeat their
/// result on other days.
inline bool dates_are_wrong(const Limits& limits, int games, int in_common, int on_other_days) {
  return on_other_days >= limits.few_games && is_at_least_percent(in_common, games, limits.redated_percent);
}

/// Whether two copies of a game differ in the result or in whether it was played.
inline bool disagree(const GameFacts& a, const GameFacts& b) {
  return differ(a.points, b.points) || differ(a.played, b.played);
}

}  // namespace walkover::match
