#pragma once

// Weighs the pairings of one event for a rule set. Most facts follow from a pairing's own claims. House rules may also
// ask about its event: the name, the last day, the rounds that are left, the teams and the kind. Those are only worked
// out for a rule set that asks for a fact with a value.

#include <map>
#include <optional>

#include "match/matched_event.hpp"
#include "pipeline/game_kinds.hpp"
#include "rules/rule_set.hpp"

namespace walkover {

class EventEvidence {
 public:
  EventEvidence(const Batch& batch, const RuleSet& rules) : batch_(batch), rules_(rules), kinds_(batch.claim_set) {}

  /// Begins the pairings of a group of sections.
  void begin(const match::EventGroup& group, const match::MatchedEvent& matched);

  Evidence of(const Pairing& pairing, Index section);

 private:
  struct Section {
    Event event;  ///< As users have decided it.
    std::int64_t last_round = 0;
  };

  void add_teams(const Pairing& pairing, FactValues& values) const;
  std::int64_t planned_rounds(const match::EventGroup& group, const Event& section) const;

  const Batch& batch_;
  const RuleSet& rules_;
  GameKinds kinds_;
  std::vector<Section> sections_;
  std::map<Index, std::set<std::string_view>> teams_;  ///< By the name that stands for a participant.
};

/// Whether the new headings of a stored roundless event change anything about it that the rule set can ask.
bool changes_event_facts(const match::Context& context, const Batch& batch, const RuleSet& rules,
                         const match::EventGroup& group);

}  // namespace walkover
