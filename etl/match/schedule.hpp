#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "match/roster.hpp"
#include "match/rounds.hpp"
#include "model/pairing.hpp"

namespace walkover::match {

/// An event's live seats seen as a whole, which tells where each pairing stands among the others.
class Schedule {
 public:
  Schedule(const ClaimSet& claim_set, const Gathering& event, const Roster* roster, std::span<Seat> seats);

  /// Fills in what follows from the rest of the event. The pairing's round must be set.
  void place(std::span<const Seat> seats, Pairing& pairing) const;

 private:
  /// What the tables say of one participant.
  struct Card {
    std::uint32_t first_active = UINT32_MAX;
    std::uint32_t last_active = 0;   ///< The last round with an opponent or a point.
    std::uint32_t last_present = 0;  ///< The same, but for forfeit losses.
    std::uint32_t last_listed = 0;
    std::set<std::uint32_t> forfeited;
    bool has_row = false;  ///< A crosstable has all their games.
  };

  void read_tables(std::span<const Seat> seats);
  void find_last_round(std::span<const Seat> seats);
  bool displaced(std::span<const Seat> seats, Index participant, std::uint32_t round) const;
  bool has_another_row(const Seat& seat) const;
  Listing listing_of(std::span<const Seat> seats, const Seat& lead, const Pairing& pairing) const;
  bool has_left(Index participant, std::uint32_t round) const;
  Presence presence_of(Index participant, std::uint32_t round) const;

  const ClaimSet& claim_set_;
  const Roster* roster_;
  std::optional<Rounds> rounds_;  ///< Only with a table.
  std::vector<Card> cards_;
  std::set<std::uint32_t> table_rounds_;
  std::uint32_t last_decided_round_ = 0;
  std::uint32_t final_round_ = 0;  ///< 0 when more rounds may follow.
  bool has_grid_ = false;
  bool round_robin_ = false;
  bool teams_ = false;
};

}  // namespace walkover::match
