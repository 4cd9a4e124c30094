#pragma once

// The one comparison of two games. It is used to count the games that two events share, to attach a record to a table's
// entry, to find a record that was sent twice, and to find what a new version of a file has corrected.

#include <cstdint>

#include "match/context.hpp"
#include "model/verdict.hpp"

namespace walkover::match {

/// What one claim, or several that are known to be one game, say of that game. Two such are compared from the side of
/// the same player.
struct GameFacts {
  const Claim* record = nullptr;  ///< The PGN record with the most moves, if there is one.
  Index source = no_index;        ///< None when several sources are behind it.
  std::uint32_t round = 0;
  Date date;
  std::uint16_t board = 0;
  Colour colour = Colour::unknown;  ///< That player's, as are the venue and the points.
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

/// From the side of the claim's own player, or else of the opponent. `round` stands for the claim's.
GameFacts facts_of(const Context& context, Index claim, bool from_opponent, std::uint32_t round);

/// What the caller knows of two games beyond their own facts.
struct GameSetting {
  Level players = Level::game_players_same;
  /// A table has the record's round for these players, or has all their games, so the record is no further game.
  bool round_is_listed = false;
  /// A file gives the two players many games in this round, so its round does not tell which of them a record is.
  bool round_is_match = false;
  bool ignore_dates = false;        ///< The dates of one of the sources are wrong throughout.
  bool same_place_in_file = false;  ///< For two versions of a file.
};

/// Assumes that the two games are in the same event.
Comparison compare_games(const Context& context, const GameFacts& a, const GameFacts& b, const GameSetting& setting);

/// Compares two games of which the players are in doubt, and which would be evidence that they are the same. If their
/// names are `alike`, the round or the result may differ, as sources get either wrong. If not, both must be the same.
Comparison compare_for_players(const Context& context, const GameFacts& a, const GameFacts& b, bool alike);

/// Whether the comparison found the very same moves in a game long enough for that to be no accident.
inline bool has_same_long_moves(const Comparison& games) {
  return games.has(Level::game_moves_same_long) || games.has(Level::game_moves_same_very_long);
}

/// Whether a source's dates are wrong throughout, as when every game has the day of its export. Of its `games`, another
/// source has `in_common`, and `on_other_days` of those on other days. In a ladder the same two players have the same
/// result again and again, so only nearly all the games are no accident.
inline bool dates_are_wrong(const Limits& limits, int games, int in_common, int on_other_days) {
  return on_other_days >= limits.few_games && in_common * 100 >= games * limits.redated_percent;
}

/// Whether two copies of a game differ in the result or in whether it was played.
inline bool disagree(const GameFacts& a, const GameFacts& b) {
  return (a.points != Points::unknown && b.points != Points::unknown && a.points != b.points) ||
         (a.played != Played::unknown && b.played != Played::unknown && a.played != b.played);
}

}  // namespace walkover::match
