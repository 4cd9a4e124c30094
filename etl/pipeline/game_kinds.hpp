#pragma once

// Works out whether each game of a batch is standard, rapid or blitz, by FIDE's limits. A game has no kind if no source
// tells.

#include "match/events/grouping.hpp"
#include "model/batch.hpp"
#include "model/claim.hpp"
#include "rating/game_kind.hpp"

namespace walkover {

class GameKinds {
 public:
  explicit GameKinds(const ClaimSet& claim_set);

  /// Prepares for an event. Call `add_section` for each of its sections next.
  void begin(const match::EventGroup& group);
  /// Adds the event's next section. `decision` may be null.
  void add_section(const Event& section, const EventDecision* decision);

  std::optional<RatingKind> kind_of(const Pairing& pairing, Index section, Category category);

 private:
  const ClaimSet& claim_set_;
  rating::KindFinder finder_;
  std::vector<std::string> record_controls_;  ///< The time controls in the event's PGN records.
  std::deque<rating::Event> sections_;
};

}  // namespace walkover
