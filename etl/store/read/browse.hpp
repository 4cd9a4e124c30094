// The queries behind the site's pages. They only read, and a long list comes a window at a time.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "db/database.hpp"

namespace walkover {

/// What a text must hold, word by word; pipeline/search.hpp makes it. With no words, every text fits.
struct Spellings {
  std::vector<std::string> patterns;  ///< For `~`.
  std::vector<std::string> likes;     ///< A quicker first test, for lower-case ASCII without apostrophes.
};

struct Window {
  Spellings words;
  int limit = 0;
  std::int64_t offset = 0;
};

struct RowsInWindow {
  QueryRows rows;
  std::int64_t total = 0;  ///< Of all the rows that fit the words.
};

/// The latest first.
RowsInWindow browse_events(Transaction& transaction, const Window& window);
RowsInWindow browse_sources(Transaction& transaction, const Window& window);
RowsInWindow browse_imports(Transaction& transaction, const Window& window);
RowsInWindow browse_decisions(Transaction& transaction, const Window& window);
RowsInWindow browse_members(Transaction& transaction, const Window& window);
/// Players by any spelling that a source or the register has for them, or by the id `typed`.
RowsInWindow browse_players(Transaction& transaction, const Window& window, const std::string& typed);
/// With a `match`, only the boards of that team match.
RowsInWindow games_of_event(Transaction& transaction, std::int32_t event, const Window& window, std::int64_t match = 0);
RowsInWindow rounds_of_player(Transaction& transaction, std::int32_t player, const Window& window);

/// The players with a surname of one of these sounds, each a `SurnameKeys` without its initial: player_id and name.
QueryRows players_with_sounds(Transaction& transaction, const std::vector<std::int32_t>& sounds, int limit);

/// An event with its days as text, the kind of most of its games, and their counts. It has no row if there is none.
QueryRows event_summary(Transaction& transaction, std::int32_t event);
QueryRows sources_of_event(Transaction& transaction, std::int32_t event);
/// The events that these sources speak of, with the counts of their games. `limit` keeps only those that came first.
QueryRows events_of_sources(Transaction& transaction, const std::vector<std::int32_t>& sources,
                            std::optional<int> limit = {});
/// The events with rounds in which a player takes part, with their rating there.
QueryRows events_of_player(Transaction& transaction, std::int32_t player, int limit);
/// The first and the last day of any event, as YYYYMMDD with 00 for an unknown part; 0 if there is none.
std::pair<int, int> days_of_all_events(Transaction& transaction);

/// A row for each of these games, in their order: event_id, white_id and black_id.
QueryRows ids_of_games(Transaction& transaction, const std::vector<std::int64_t>& games);
/// The games that these runs ruled on, or whose findings they accepted: run_id, game_id, event, round, white, black and
/// result.
QueryRows games_of_decisions(Transaction& transaction, const std::vector<std::int64_t>& runs, int most_per_run);
/// The decisions that touched a game, the latest first: run_id, at, who, what, why and undone_by.
QueryRows decisions_about_game(Transaction& transaction, std::int32_t event, std::int64_t game);

/// The latest version of each uploaded file: source_id and path.
QueryRows uploaded_sources(Transaction& transaction);

/// A text that changes with every write, since each is a run, and with the day.
std::string version_of_database(Transaction& transaction);

}  // namespace walkover
