#pragma once

// Stores what rating a list yields: the standings, the games that each period counts, and what was published.

#include "db/copy.hpp"
#include "model/list.hpp"
#include "store/decisions/rulings.hpp"

namespace walkover {

/// What one event gives one period. Period 0 has the games that lack a month.
struct EventShare {
  int games = 0;
  int held = 0;
  std::uint64_t digest = 0;
  int too_late = 0;
};
using EventShares = std::map<std::pair<EventId, rating::Month>, EventShare>;

/// Those of these events, or with null of all.
EventShares load_event_shares(Transaction& transaction, const rating::List& list, const std::vector<EventId>* events);
/// Replaces the `old` rows.
void save_event_shares(Transaction& transaction, const rating::List& list, const EventShares& old,
                       const EventShares& shares);
/// The events that have games, or held games, in these periods.
std::vector<EventId> events_in_periods(Transaction& transaction, const rating::List& list, rating::Month first,
                                       rating::Month last);

/// The latest standing before a period of the players at these places, in their order.
std::vector<rating::Standing> load_standings(Transaction& transaction, const rating::List& list, rating::Month period,
                                             const std::vector<Index>& places);
/// Deletes the standings, and empties the periods, from this one on.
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

/// Makes the periods run from the first to the last that has a game or is published, or else to `through` if that is
/// later.
void fit_periods(Transaction& transaction, const rating::List& list, rating::Month through);
/// The games that count in a period, now or as it was `published`. Only their ids, players and scores are kept.
std::vector<rating::ListGame> load_period_games(Transaction& transaction, const rating::List& list,
                                                rating::Month period, bool published);
/// The published games, from a period on, that are stored no longer: the two players' names in order, and the period.
using VanishedGames = std::set<std::tuple<std::string, std::string, rating::Month>>;
VanishedGames vanished_games(Transaction& transaction, const rating::List& list, rating::Month first);
void save_period_games(Transaction& transaction, const rating::List& list, rating::Month period,
                       std::span<const rating::ListGame> games);
/// Records which games have come into a period and which have gone, for `lists diff`.
void record_period_changes(Transaction& transaction, const rating::List& list, std::int32_t run, rating::Month period,
                           std::span<const rating::ListGame> before, std::span<const rating::ListGame> after);

int held_in_period(Transaction& transaction, const rating::List& list, rating::Month period);
/// Freezes a period's ratings. Returns how many players it has.
std::uint64_t insert_publication(Transaction& transaction, const rating::List& list, std::int32_t run,
                                 rating::Month period, const Signature& signature);

/// A query for the rows that publishing period $2 of list $1 would store, with the columns of list_publications.
std::string rows_to_publish(const rating::List& list);

}  // namespace walkover
