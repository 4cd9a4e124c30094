// The queries of the check against rating a game twice; see pipeline/rated_once.hpp. A game counts here if it is rated,
// or would be but for that check, unless a ruling has released it.
#pragma once

#include <functional>
#include <vector>

#include <variant>
#include "db/database.hpp"
#include "model/rated_game.hpp"
#include "store/decisions/rulings.hpp"

namespace walkover {

using PlayerPair = std::pair<std::int32_t, std::int32_t>;

/// The games that are held as copies of these games, and the games of these players with their copies.
std::vector<GamePlace> games_to_check_again(Transaction& transaction, const std::vector<GameId>& first_copies,
                                            const std::vector<std::int32_t>& players);

/// These games and all the others of their events, unless an event is roundless.
std::vector<GamePlace> with_rest_of_events(Transaction& transaction, const std::vector<GamePlace>& games);

/// As much of a stored game as tells whether it must be loaded.
struct StoredSigns {
  GamePlace place;
  CopySigns signs;
  bool must_load = false;  ///< It is held as a copy, or its row is too old to have a key of its moves.
};

/// All players; those of a list; or some pairs, White first.
using SoughtPlayers = std::variant<std::monostate, std::vector<std::int32_t>, std::vector<PlayerPair>>;

/// Visits the games between these players, but for those of some events.
void for_each_game_between(Transaction& transaction, const SoughtPlayers& sought, const std::vector<EventId>& except,
                           const std::function<void(const StoredSigns&)>& visit);

/// Adds these players, and those with a surname of one of these sounds, or with neither list all players.
void load_rated_players(Transaction& transaction, const std::optional<std::vector<std::int32_t>>& ids,
                        const std::optional<std::vector<std::int32_t>>& sounds, RatedPlayers& players);

/// Adds the games with their events, sources and players.
void load_rated_games(Transaction& transaction, const std::vector<GamePlace>& games, RatedGames& rated);

void load_manual_groups(Transaction& transaction, RatedGames& rated);
void count_games_of_events(Transaction& transaction, const std::vector<EventId>& events, RatedGames& rated);

}  // namespace walkover
