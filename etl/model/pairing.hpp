#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/claim.hpp"
#include "model/heading.hpp"

namespace walkover {

/// A claim as evidence about one pairing.
struct PairingClaim {
  const Claim* claim = nullptr;
  Origin origin = Origin::pgn;
  bool reversed = false;      ///< The claim's `player` is the pairing's Black.
  bool results_only = false;  ///< Its source never has moves, so their absence says nothing.
  bool superseded = false;    ///< A later version of its source replaces it.

  std::int64_t arrival = 0;  ///< Higher for a source that came later.
  /// Added to the claim's round, for a table that counts from 1 again in the second period of an event.
  int round_shift = 0;

  Mark white_mark() const { return reversed ? claim->opponent_mark : claim->mark; }
  Mark black_mark() const { return reversed ? claim->mark : claim->opponent_mark; }
};

/// Where a pairing stands among the others of its event.
enum class Listing : std::uint8_t {
  clear,        ///< A table lists it, or no table covers it.
  unlisted,     ///< A table covers both players' games and does not have this one.
  displaced,    ///< A table gives one of its players something else in that round.
  extra_round,  ///< It comes after the last round of the table.
  ambiguous,    ///< It could be more than one of the event's other pairings.
  repeated,     ///< One of its players has another game in the same round.
  outdated,     ///< A later version of its file has dropped it from its round, or has a new pairing much like it.
};

/// Where a round with no opponent falls among the player's games.
enum class Presence : std::uint8_t { between_games, before_first_game, after_last_game };

/// Two players' meeting, or one player's round with no opponent, with all that is claimed about it.
struct Pairing {
  Index white = no_index;  ///< Player names. With unknown colours, White is only the one listed first.
  Index black = no_index;  ///< None for a round with no opponent.
  std::uint32_t round = 0;
  /// The same as the event counts rounds. It differs for a record that counts from 1 again in a second period.
  std::uint32_t round_in_event = 0;
  std::uint16_t board = 0;
  std::uint16_t white_rating = 0;
  std::uint16_t black_rating = 0;
  std::array<std::uint16_t, 2> national_ratings{};  ///< White's and Black's. The two above are FIDE's.
  Date date;
  bool colours_known = false;
  bool players_known = true;
  Listing listing = Listing::clear;
  Presence presence = Presence::between_games;
  bool round_robin = false;
  bool teams = false;
  bool absentee_left = false;  ///< It is one of two or more forfeits with which a player's event ends.
  bool overdue = false;        ///< A later round of the event has results.
  std::vector<PairingClaim> claims;

  /// The live PGN record with the most moves, if there is one. Beside an original source, an exported record counts
  /// only if it adds moves.
  const PairingClaim* record() const;
  /// The live claim that findings point to: that record, or else the first of the tables'.
  const PairingClaim* lead() const;
  /// Whether a live claim comes from anything but an export.
  bool has_original() const;
};

Words words_of(Listing);
Words words_of(Presence);

}  // namespace walkover
