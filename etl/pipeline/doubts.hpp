#pragma once

// Turns the matcher's doubts into held games and findings, and its comparisons into rows to store.

#include <deque>
#include <unordered_map>

#include "match/matching.hpp"
#include "model/batch.hpp"

namespace walkover {

class MatchNotes {
 public:
  MatchNotes(const match::Context& context, Batch& batch, const match::MatchedEvents& matched, BatchChanges& changes);

  /// Collects an event's doubts and comparisons. Call it before the event's pairings are decided. `lead` is the id of
  /// the event's first section.
  void add_event(const match::EventGroup& group, const match::MatchedEvent& event, EventId lead);

  /// Returns the index in `Batch::reasons` of the comparison that put a claim in its game, or 0 if there was none.
  Index reason_of(Index claim) const;

  bool is_in_doubt(const Pairing& pairing) const;

  /// Records that a pairing is held because of a doubt. A doubt has only one finding, which goes to the first pairing
  /// that it holds.
  void hold(const Pairing& pairing, std::vector<const Finding*>& findings);

  /// Adds the matcher's advice about a pairing, if it has any.
  void advise(const Pairing& pairing, std::vector<const Finding*>& findings) const;

  /// Completes the links between namesakes. Call it after the last event.
  void finish();

 private:
  struct OpenDoubt {
    match::DoubtKind kind;
    Index reason = 0;
    Index name = no_index;
    Index other_name = no_index;
    Index finding_claim = no_index;
    std::vector<std::size_t> links;  ///< Its indexes in `BatchChanges::game_links`.
  };

  struct Namesakes {
    const match::FarRatings* far = nullptr;
    Index other_claim = no_index;  ///< A claim of the higher rated namesake.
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
  std::unordered_map<Index, Index> claim_reasons_;  ///< By claim, for the current event.
  std::deque<OpenDoubt> doubts_;
  std::vector<Namesakes> namesakes_;
  Index groups_added_ = 0;
  std::unordered_map<Index, Held> held_;  ///< By claim.
  std::unordered_multimap<Index, const Finding*> advice_;
};

}  // namespace walkover
