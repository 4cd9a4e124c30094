#pragma once

#include <optional>
#include <span>
#include <vector>

#include "match/schedule.hpp"
#include "match/sections.hpp"
#include "model/pairing.hpp"

namespace walkover::match {

/// A gathering with its participants and pairings worked out.
class MatchedEvent {
 public:
  MatchedEvent(const ClaimSet& claim_set, const Gathering& event);

  /// A participant's best name with all their ids may be a person whom the dossier lacks. Add those before going on.
  bool has_new_player_names() const { return !unnamed_.empty(); }
  void add_new_player_names(ClaimSet& claim_set);

  const std::vector<Event>& sections() const { return sections_.events; }
  Index section_of_heading(Index heading) const { return sections_.of_heading(heading); }

  /// The person who stands for an entry's participant.
  Index player_name_of(const Entry& entry) const { return player_names_[roster_->participant(entry.player_name)]; }

  /// Fills in the next pairing and its section; false after the last. One whose claims are all superseded has no lead.
  bool next(Pairing& pairing, Index& section);

 private:
  Index white_among(std::span<const Seat> seats, const Seat& lead, Pairing& pairing) const;
  void fill_details(std::span<const Seat> seats, Index white, Index black, Pairing& pairing) const;
  Index section_of(std::span<const Seat> seats) const;

  const ClaimSet& claim_set_;
  std::optional<Roster> roster_;
  std::vector<Seat> seats_;
  Schedule schedule_;
  Sections sections_;
  std::vector<Index> player_names_;
  std::vector<Index> unnamed_;  ///< The participants who have no person yet.
  std::vector<std::uint16_t> ratings_;
  std::size_t next_seat_ = 0;
};

}  // namespace walkover::match
