#pragma once

#include <functional>
#include <vector>

#include "match/days.hpp"
#include "store/read/load.hpp"

namespace walkover {

/// Looks for the stored games that a docket's claims may be about: those between like names at about the same time.
class Probes {
 public:
  /// It loads the stored persons who may be the docket's.
  Probes(Transaction& transaction, Loader& loader, const match::ClaimSet& claim_set, RowIds& row_ids,
         const std::function<bool(Index heading)>& wanted);

  /// The events that have such games, some perhaps twice.
  std::vector<EventId> events(std::uint64_t stored_records);
  /// Loads those players' games and byes in these pools, of whatever date.
  void load_games_of(const std::vector<EventId>& pools);
  /// Drops what it has made on the server.
  void close();

 private:
  /// Two of the docket's persons, the lower first, in the days of about one year.
  struct Probe {
    Index one;
    Index other;
    int year;
    match::Days days;
  };

  std::vector<EventId> events_by_scan() const;
  void send();

  Transaction& transaction_;
  Loader& loader_;
  std::vector<std::vector<std::int32_t>> spellings_;
  std::vector<Probe> probes_;  ///< Sorted.
  bool sent_ = false;
};

}  // namespace walkover
