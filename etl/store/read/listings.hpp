#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "db/database.hpp"

// The queries behind the commands that list and show. They only read.

namespace walkover {

/// A filter that is empty lets everything through. Texts match anywhere in a name, in any case.
struct Filter {
  std::optional<std::string> text;
  std::vector<std::int32_t> events;
  std::optional<std::string> code;
  bool advice = false;  ///< Findings that are only advice too.
  std::optional<int> limit;
};

QueryRows open_findings(Transaction& transaction, const Filter& filter);

/// Games with a result that are on hold although no finding about them is open.
std::int64_t held_without_finding(Transaction& transaction);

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
QueryRows player_rounds(Transaction& transaction, std::int64_t player, std::optional<int> limit);
/// Pairs of players with similar keys who never met and have no conflicting ids: both ids, then both names.
QueryRows players_with_shared_keys(Transaction& transaction, std::optional<std::int64_t> player);

QueryRows game_details(Transaction& transaction, std::int64_t event, std::int64_t game);
/// The first two columns are source_id and ordinal.
QueryRows game_claims(Transaction& transaction, std::int64_t event, std::int64_t game);
QueryRows game_findings(Transaction& transaction, std::int64_t event, std::int64_t game);
QueryRows game_history(Transaction& transaction, std::int64_t event, std::int64_t game);

}  // namespace walkover
