#pragma once

// Tells the kind of each game of a batch, as chess.games shows it: by FIDE's limits, and none if no source tells.

#include "match/events/grouping.hpp"
#include "model/batch.hpp"
#include "model/pairing.hpp"
#include "rating/game_kind.hpp"

namespace walkover {

class GameKinds {
 public:
  explicit GameKinds(const ClaimSet& claim_set);

  /// Begins the games of a group of sections.
  void begin(const match::EventGroup& group);
  /// Adds the next of those sections. `decision` may be null.
  void add_section(const Event& section, const EventDecision* decision);

  std::optional<RatingKind> kind_of(const Pairing& pairing, Index section, Category category);

 private:
  const ClaimSet& claim_set_;
  rating::KindFinder finder_;
  std::vector<std::string> record_controls_;  ///< Those of all the group's records.
  std::deque<rating::Event> sections_;
};

}  // namespace walkover
