#pragma once

// Gathers the facts that a rule set can ask about each pairing of one event.
//
// Most facts follow from the pairing's own claims. House rules may also ask for the event's name, its last day, the
// rounds left, the teams and the kind of game. To save time, those are worked out only if the rule set asks for a
// `ValueFact`.

#include <map>
#include <optional>

#include "match/matched_event.hpp"
#include "pipeline/game_kinds.hpp"
#include "rules/rule_set.hpp"

namespace walkover {

class EventEvidence {
 public:
  EventEvidence(const Batch& batch, const RuleSet& rules) : batch_(batch), rules_(rules), kinds_(batch.claim_set) {}

  /// Prepares for an event with all its sections. Call it before `of`.
  void begin(const match::EventGroup& group, const match::MatchedEvent& matched);

  Evidence of(const Pairing& pairing, Index section);

 private:
  struct Section {
    Event event;  ///< With the name and dates that users have set.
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

/// Whether the new headings of a stored roundless event change its name, section or last day in a way that the rule set
/// could notice.
bool changes_event_facts(const match::Context& context, const Batch& batch, const RuleSet& rules,
                         const match::EventGroup& group);

}  // namespace walkover
