#pragma once

// Turns what the matcher could not settle into holds and findings, and its comparisons into rows to store.

#include <deque>
#include <unordered_map>

#include "match/matching.hpp"
#include "model/batch_changes.hpp"

namespace walkover {

class MatchNotes {
 public:
  MatchNotes(const match::Context& context, Batch& batch, const match::MatchedEvents& matched, BatchChanges& changes);

  /// Takes in an event before its pairings are decided. `lead` is the id of its first section.
  void add_event(const match::EventGroup& group, const match::MatchedEvent& event, EventId lead);

  /// The place among the batch's reasons of the comparison that attached a claim to its game; 0 if none did.
  Index reason_of(Index claim) const;

  bool is_in_doubt(const Pairing& pairing) const;

  /// Records that a pairing is held for its doubt. The first such pairing gets the doubt's one finding.
  void hold(const Pairing& pairing, std::vector<const Finding*>& findings);

  /// Adds the matcher's advice about a pairing, if it has any.
  void advise(const Pairing& pairing, std::vector<const Finding*>& findings) const;

  /// After the last event.
  void finish();

 private:
  struct OpenDoubt {
    match::DoubtKind kind;
    Index reason = 0;
    Index name = no_index;
    Index other_name = no_index;
    Index finding_claim = no_index;
    std::vector<std::size_t> links;  ///< Its places in the batch's `game_links`.
  };

  struct Namesakes {
    const match::FarRatings* far = nullptr;
    Index other_claim = no_index;  ///< Of the higher rated, as is the name.
    Index higher_name = no_index;
    const OpenDoubt* doubt = nullptr;
  };

  struct Held {
    OpenDoubt* doubt = nullptr;
    Index other = 0;
  };

  Index index_of(const PairingClaim& attached) const;
  Index store(const match::Comparison& comparison);
  void add_doubt(const match::Doubt& doubt, Index name, Index other_name);
  void add_namesakes(const match::EventGroup& group, const match::MatchedEvent& event);
  void add_event_advice(const match::EventGroup& group);
  void add_advice(Index claim, std::string code, std::string message);
  Finding finding_of(const OpenDoubt& doubt, Index claim, Index other) const;
  std::string event_of(Index heading) const;
  std::string place_of(Index claim) const;

  const match::Context& context_;
  Batch& batch_;
  BatchChanges& changes_;
  std::map<std::array<match::Level, match::Comparison::most_fields>, Index> reasons_;
  std::unordered_map<Index, Index> claim_reasons_;  ///< Of the event in hand.
  std::deque<OpenDoubt> doubts_;
  std::vector<Namesakes> namesakes_;
  Index groups_added_ = 0;
  std::unordered_map<Index, Held> held_;  ///< By claim.
  std::unordered_multimap<Index, const Finding*> advice_;
};

}  // namespace walkover
