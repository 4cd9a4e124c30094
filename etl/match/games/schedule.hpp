#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "match/games/resolved_claim.hpp"
#include "match/players/roster.hpp"
#include "model/claim.hpp"
#include "model/date.hpp"

namespace walkover::match {

/// Tells how a pairing relates to the rest of its event. Does a table list it? Does a table give one of its players
/// something else in that round? Does it come after the table's last round? Had one of its players left the event?
class Schedule {
 public:
  Schedule(const Context& context, const EventGroup& event, const Roster* roster,
           std::span<const ResolvedClaim> claims);

  /// Fills in what follows from the rest of the event. `round` is the pairing's, as the event counts rounds.
  void place(std::span<const ResolvedClaim> claims, std::uint32_t round, Pairing& pairing) const;

 private:
  /// What the tables say of one participant.
  struct PlayerRounds {
    std::uint32_t first_active = UINT32_MAX;
    std::uint32_t last_active = 0;   ///< The last round with an opponent or a point.
    std::uint32_t last_present = 0;  ///< The same, not counting losses by forfeit.
    std::uint32_t last_listed = 0;
    std::set<std::uint32_t> forfeited;
    bool has_row = false;  ///< A crosstable has all their games.
  };

  void read_tables(std::span<const ResolvedClaim> claims);
  bool is_dated_later(const ResolvedClaim& record) const;
  void find_last_round(std::span<const ResolvedClaim> claims);
  bool displaced(std::span<const ResolvedClaim> claims, Index participant, std::uint32_t round) const;
  bool has_another_row(const ResolvedClaim& one) const;
  bool should_be_listed(const ResolvedClaim& record, std::uint32_t round) const;
  Listing listing_of(std::span<const ResolvedClaim> claims, const ResolvedClaim& lead, std::uint32_t round) const;
  bool has_left(Index participant, std::uint32_t round) const;
  Presence presence_of(Index participant, std::uint32_t round) const;

  const Context& context_;
  const Roster* roster_;
  std::optional<Rounds> rounds_;  ///< Only with a table.
  std::vector<PlayerRounds> players_;
  std::set<std::uint32_t> table_rounds_;
  Days listed_days_;  ///< The days that the tables give their games.
  /// Each table's heading with each round in which it has a game.
  std::set<std::pair<Index, std::uint32_t>> rounds_with_games_;
  std::set<IndexPair> pairs_without_record_;  ///< The players of each game that only tables have, the lower first.
  int last_listed_day_ = INT_MIN;             ///< The latest day that any source gives to a game that a table has.
  std::uint32_t last_decided_round_ = 0;
  std::uint32_t final_round_ = 0;  ///< 0 when more rounds may follow.
  bool looks_finished_ = false;    ///< The tables seem to reach the event's end, although they may lack earlier rounds.
  bool has_grid_ = false;
  bool round_robin_ = false;
  bool teams_ = false;
};

}  // namespace walkover::match
