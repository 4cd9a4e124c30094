#pragma once

// The queries behind what is shown of a list. They only read.

#include "db/database.hpp"
#include "model/list.hpp"

namespace walkover {

/// All lists, or the one of that name.
QueryRows list_overview(Transaction& transaction, const std::optional<std::string>& name);
QueryRows list_periods(Transaction& transaction, const rating::List& list);
/// Returns the list's last period, ignoring any that come after the current month's.
rating::Month latest_period(Transaction& transaction, const rating::List& list);

/// Returns a period's ratings, the highest first. They are the `published` ones, or else those that would be published
/// now. With `active_only`, only players with a counted game in the twelve months up to the period's end are included.
QueryRows period_rows(Transaction& transaction, const rating::List& list, rating::Month period, bool published,
                      bool active_only = false);

/// The published ratings that differ from the revised ones, in one period or with 0 in all, with the games that have
/// changed for each player since.
QueryRows revised_ratings(Transaction& transaction, const rating::List& list, rating::Month period,
                          std::optional<int> limit);

/// Each rating that the list's players have had up to a period, by list_player_id and period: the published one if
/// there is one, unless `revised`. `only` is one player's id in chess.players.
QueryRows rating_histories(Transaction& transaction, const rating::List& list, rating::Month period, bool revised,
                           std::optional<std::int32_t> only = {});
/// A player's or a member's latest rating in each list.
QueryRows latest_list_ratings(Transaction& transaction, std::int32_t player, const std::string& member);
/// Returns the ratings that were published for the player with this `list_player_id`, by period.
std::map<rating::Month, int> published_ratings_of(Transaction& transaction, const rating::List& list, Index player);

/// The events with games that the list would take if they had a month: event_id, event and games.
QueryRows undated_events(Transaction& transaction, const rating::List& list);
/// The players whom these events' sources rate `apart` or more: player_id, name, lowest and highest.
QueryRows far_apart_ratings(Transaction& transaction, const std::vector<std::int32_t>& events, int apart);
/// The players who have a game in the period: player_id, name, member_id, and whether a user has assigned them.
QueryRows players_of_events(Transaction& transaction, const std::vector<std::int32_t>& events);
/// These games from chess.games: game_id, event, round, white, black, result, reason and rule.
QueryRows named_games(Transaction& transaction, const std::vector<std::int64_t>& games);

/// The events with games that came too late for any period: event_id, name and the number of those games.
QueryRows late_events(Transaction& transaction, const rating::List& list);
/// Those of these events that are excluded from rating: event_id, name, who and why.
QueryRows excluded_events(Transaction& transaction, const std::vector<std::int32_t>& events);

}  // namespace walkover
