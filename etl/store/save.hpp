#pragma once

#include <optional>

#include "pipeline/ledger.hpp"
#include "store/copy.hpp"
#include "store/scaffold.hpp"
#include "store/shelf.hpp"

namespace walkover {

/// Writes one settled docket.
class Saver {
 public:
  /// `stored_records` is how many claims the database has.
  Saver(Transaction& transaction, std::int32_t run, Counters& counters, const Docket& docket, Shelf& shelf,
        std::uint64_t stored_records);

  void put(const GameRow& game);
  /// Writes all that needs the claims.
  void finish_games(const Settlement& settlement);
  /// Writes the rest. Gives the statements that restore the foreign keys which a large load has taken off.
  [[nodiscard]] std::vector<std::string> close(const Settlement& settlement);

 private:
  std::int32_t person_id(Index person, bool takes_part);
  void write_game(CopyIn& copy, const GameRow& game);
  void write_held_games();
  void write_sources();
  void write_events(const Settlement& settlement);
  void write_headings(const Settlement& settlement);
  void write_entries(const Settlement& settlement);
  void write_claims();
  void write_findings(const Settlement& settlement);
  void write_persons(const Settlement& settlement);

  Transaction& transaction_;
  std::int32_t run_;
  Counters& counters_;
  const Docket& docket_;
  Shelf& shelf_;
  bool first_persons_;
  std::optional<Scaffold> scaffold_;
  std::optional<CopyIn> games_;
  std::vector<GameRow> held_;  ///< Of one event, until they can be written in the order of their key.
};

}  // namespace walkover
