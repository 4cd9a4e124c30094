#pragma once

// Stores and loads the results of rating a list: the standings, the games that count in each period, and what was
// published.

#include "db/copy.hpp"
#include "db/database.hpp"
#include "model/list.hpp"
#include "store/decisions/rulings.hpp"

namespace walkover {

/// Sums up one event's games in one period, so that a change can be noticed without the earlier games. Period 0 has the
/// games whose month is unknown.
struct EventPeriodDigest {
  int games = 0;
  int held = 0;
  std::uint64_t digest = 0;
  int too_late = 0;
};
using EventPeriodDigests = std::map<std::pair<EventId, rating::Month>, EventPeriodDigest>;

/// Loads the digests of these events, or of all events if `events` is null.
EventPeriodDigests load_event_digests(Transaction& transaction, const rating::List& list,
                                      const std::vector<EventId>* events);
/// Replaces the stored rows of the events in `old` with the new digests.
void save_event_digests(Transaction& transaction, const rating::List& list, const EventPeriodDigests& old,
                        const EventPeriodDigests& digests);
/// The events that have games, or held games, in these periods.
std::vector<EventId> events_in_periods(Transaction& transaction, const rating::List& list, rating::Month first,
                                       rating::Month last);

/// For each of these `list_player_id`s, in the same order, returns the latest standing before a period.
std::vector<rating::Standing> load_standings(Transaction& transaction, const rating::List& list, rating::Month period,
                                             const std::vector<Index>& places);
/// Deletes the standings and the counted games of period `first` and of all later periods.
void clear_periods(Transaction& transaction, const rating::List& list, rating::Month first);

class StandingWriter {
 public:
  StandingWriter(Transaction& transaction, const rating::List& list);
  void put(Index player, const rating::Standing& standing, int period_games);
  void finish() { copy_.finish(); }

 private:
  CopyIn copy_;
  std::int32_t list_;
};

/// Adds or deletes periods, so that the last one is the latest that has a game, is published, or is `through`.
void fit_periods(Transaction& transaction, const rating::List& list, rating::Month through);
/// Loads the games that count in a period now, or those that counted when it was `published`. Only their ids, players
/// and scores are stored.
std::vector<rating::ListGame> load_period_games(Transaction& transaction, const rating::List& list,
                                                rating::Month period, bool published);
/// Games that were published but have since been deleted. Each is the two players' names, sorted, and the period.
using VanishedGames = std::set<std::tuple<std::string, std::string, rating::Month>>;
VanishedGames vanished_games(Transaction& transaction, const rating::List& list, rating::Month first);
void save_period_games(Transaction& transaction, const rating::List& list, rating::Month period,
                       std::span<const rating::ListGame> games);
/// Records which games have entered a period and which have left it, for `lists diff`.
void record_period_changes(Transaction& transaction, const rating::List& list, std::int32_t run, rating::Month period,
                           std::span<const rating::ListGame> before, std::span<const rating::ListGame> after);

int held_in_period(Transaction& transaction, const rating::List& list, rating::Month period);
/// Publishes a period's ratings, and returns the number of players.
std::uint64_t insert_publication(Transaction& transaction, const rating::List& list, std::int32_t run,
                                 rating::Month period, const Signature& signature);

/// Gives the planner a fresh sample of the lists' tables. It would otherwise take a list or a period that has just been
/// written for empty, and join its players in a way whose time grows with the square of their number.
void analyze_list_tables(Transaction& transaction);

/// Returns the SQL for the rows that publishing period $2 of list $1 would store. It has the columns of
/// walkover.list_publications.
std::string rows_to_publish(const rating::List& list);

/// Returns the list's last period, ignoring any that come after the current month's.
rating::Month latest_period(Transaction& transaction, const rating::List& list);

/// Returns a period's ratings, the highest first. They are the `published` ones, or else those that would be published
/// now. With `active_only`, only players with a counted game in the twelve months up to the period's end are included.
QueryRows period_rows(Transaction& transaction, const rating::List& list, rating::Month period, bool published,
                      bool active_only = false);

/// Returns the ratings that were published for the player with this `list_player_id`, by period.
std::map<rating::Month, int> published_ratings_of(Transaction& transaction, const rating::List& list, Index player);

}  // namespace walkover
