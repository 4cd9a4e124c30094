#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "db/database.hpp"

// The queries behind the commands that list and show. They only read.

namespace walkover {

/// Chooses the rows of a listing. An empty filter chooses all. Each word of `text` must occur somewhere in a name,
/// ignoring case.
struct Filter {
  std::optional<std::string> text;
  std::vector<std::int32_t> events;
  std::optional<std::string> code;
  bool advice = false;  ///< Whether to include findings that are only advice.
  std::optional<int> limit;
};

QueryRows list_sources(Transaction& transaction, const Filter& filter);
QueryRows source_details(Transaction& transaction, std::int64_t source);
QueryRows source_events(Transaction& transaction, std::int64_t source);
QueryRows source_findings(Transaction& transaction, std::int64_t source);

QueryRows list_events(Transaction& transaction, const Filter& filter);
QueryRows event_headings(Transaction& transaction, std::int64_t event);
QueryRows event_games(Transaction& transaction, std::int64_t event, std::optional<int> limit);
QueryRows event_aliases(Transaction& transaction);

/// `listed` adds those whom only rating lists name.
QueryRows list_players(Transaction& transaction, const Filter& filter, bool listed);
QueryRows player_details(Transaction& transaction, std::int64_t player);
QueryRows player_names(Transaction& transaction, std::int64_t player);
QueryRows player_ratings(Transaction& transaction, std::int64_t player, std::optional<int> limit);
/// The last rating that the sources give a player in each month, with the month as a `rating::Month`.
QueryRows stated_ratings(Transaction& transaction, std::int64_t player);
QueryRows player_rounds(Transaction& transaction, std::int64_t player, std::optional<int> limit);
/// Every name that takes part in an event, in the order of the players: the player, the name, the player's FIDE id and
/// national id, the name's manual group, and the player's member.
QueryRows names_with_ids(Transaction& transaction);
/// Those of these pairs of players who have been paired with each other.
QueryRows pairs_who_met(Transaction& transaction, const std::vector<std::int32_t>& players,
                        const std::vector<std::int32_t>& others);

// The matcher's stored comparisons, each with its outcome, its total and its fields' levels and weights.
QueryRows event_matches(Transaction& transaction, std::int64_t event);
QueryRows event_player_matches(Transaction& transaction, std::int64_t event);
QueryRows player_matches(Transaction& transaction, std::int64_t player, std::optional<int> limit);
/// Of a game's names with each other, and of the game with any of which it may be a copy.
QueryRows game_matches(Transaction& transaction, std::int64_t event, std::int64_t game);

QueryRows game_details(Transaction& transaction, std::int64_t event, std::int64_t game);
QueryRows game_claims(Transaction& transaction, std::int64_t event, std::int64_t game);
QueryRows game_findings(Transaction& transaction, std::int64_t event, std::int64_t game);
QueryRows game_history(Transaction& transaction, std::int64_t event, std::int64_t game);

}  // namespace walkover
