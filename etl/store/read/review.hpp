#pragma once

// The queries behind the review queue. They only read.

#include <map>
#include <span>
#include "store/decisions/rulings.hpp"
#include "store/read/listings.hpp"

namespace walkover {

/// One row an item of chess.review_queue, with its first game. The events with the most items come first, and within
/// one the findings that may hide a forfeit.
QueryRows open_findings(Transaction& transaction, const Filter& filter);
/// The same items in the same order, more quickly: game_id, finding_id, event_id, event, code, severity, source_id,
/// line, message and held_games, which has the ids with spaces between them.
QueryRows review_order(Transaction& transaction, const Filter& filter);

/// For each of these held games, the codes of the items that hold it.
std::map<GameId, std::string> queued_codes(Transaction& transaction, const std::vector<GameId>& games);

/// Rows of `review_order`, as `open_findings` would give them.
QueryRows describe_items(Transaction& transaction, std::span<const QueryRow> items);
/// One finding, open or not: finding_id, source_id, path, line, code, message and open.
QueryRows finding_details(Transaction& transaction, std::int64_t finding);

/// Two things that may be one, on account of which a game is held.
struct StoredDoubt {
  std::string subject;  ///< "event", "player" or "game".
  std::int64_t own = 0;
  std::int64_t other = 0;
  GameId other_game = 0;
  std::string score;
  std::string weights;
};
std::optional<StoredDoubt> doubt_about(Transaction& transaction, GamePlace place);

/// The players with their ids and ratings, and whether the game has a ruling.
QueryRows game_sides(Transaction& transaction, GamePlace place);

/// The claims of the other games and byes that the game's players have in its round.
QueryRows rest_of_round(Transaction& transaction, GamePlace place, int limit);
/// The pairs of games, one of each of two events or players, that may be the same game.
QueryRows shared_games(Transaction& transaction, std::string_view subject, std::int64_t one, std::int64_t other,
                       int limit);

}  // namespace walkover
