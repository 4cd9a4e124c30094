#include "pipeline/event_evidence.hpp"

#include <algorithm>

#include "pipeline/event_decisions.hpp"

namespace walkover {

void EventEvidence::begin(const match::EventGroup& group, const match::MatchedEvent& matched) {
  if (rules_.value_facts.empty()) {
    return;
  }
  sections_.clear();
  kinds_.begin(group);
  const std::vector<std::uint32_t> last_rounds = matched.last_rounds();
  for (const Event& section : matched.sections()) {
    const EventDecision* decision = decision_about(batch_, section);
    const std::int64_t planned = planned_rounds(group, section);
    sections_.push_back({as_decided(section, decision), planned != 0 ? planned : last_rounds[sections_.size()]});
    kinds_.add_section(sections_.back().event, decision);
  }
  teams_.clear();
  for (const Index index : group.entries) {
    if (const Entry& entry = batch_.claim_set.entries[index]; !entry.team.empty()) {
      teams_[matched.participant_name(entry.player_name)].insert(entry.team);
    }
  }
}

/// Returns the greatest number of rounds that a source states, or 0 if none states any. A version of a file that has
/// been replaced counts only if no current source states a number.
std::int64_t EventEvidence::planned_rounds(const match::EventGroup& group, const Event& section) const {
  std::pair<bool, std::int64_t> best;
  for (const Index index : section.headings) {
    const SourceHeading& one = batch_.claim_set.headings[index];
    if (one.heading.rounds != 0 && std::ranges::count(group.replaced_headings, index) == 0) {
      const auto shift = group.round_shifts.find(index);
      const std::int64_t rounds = one.heading.rounds + (shift == group.round_shifts.end() ? 0 : shift->second);
      best = std::max(best, {!batch_.claim_set.sources[one.source].replaced, rounds});
    }
  }
  return best.second;
}

/// Adds the teams that the pairing's claims name. If they name none, it adds the teams under which the event lists the
/// two players.
void EventEvidence::add_teams(const Pairing& pairing, FactValues& values) const {
  bool stated = false;
  for (const PairingClaim& one : pairing.claims) {
    if (one.claim->match != 0 && !one.superseded) {
      const StatedMatch& match = batch_.claim_set.matches[one.claim->match];
      values.add(ValueFact::team, match.own.team);
      values.add(ValueFact::team, match.other.team);
      stated = true;
    }
  }
  for (const Index player : {pairing.white, pairing.black}) {
    if (const auto teams = teams_.find(player); teams != teams_.end() && !stated) {
      for (const std::string_view team : teams->second) {
        values.add(ValueFact::team, team);
      }
    }
  }
}

Evidence EventEvidence::of(const Pairing& pairing, Index section) {
  Evidence evidence = weigh(pairing, rules_.authority);
  if (rules_.value_facts.empty()) {
    return evidence;
  }
  const auto asked = [&](ValueFact fact) { return rules_.value_facts.contains(fact); };
  const auto& [event, last_round] = sections_[section];
  FactValues& values = evidence.facts.values.emplace(values_of(pairing, evidence.facts));
  if (pairing.round_in_event != 0) {
    values.set(ValueFact::rounds_left, last_round - pairing.round_in_event);
  }
  if (const Date day = pairing.date.exact() ? pairing.date : event.last_day; day.exact()) {
    values.set(ValueFact::date, day.first_day());
  }
  if (asked(ValueFact::event_name) && event.name != "?") {
    values.add(ValueFact::event_name, event.name);
  }
  if (asked(ValueFact::section)) {
    values.add(ValueFact::section, event.section);
  }
  if (asked(ValueFact::team)) {
    add_teams(pairing, values);
  }
  const auto category = static_cast<Category>(evidence.facts[Fact::category]);
  if (const auto kind = asked(ValueFact::kind) ? kinds_.kind_of(pairing, section, category) : std::nullopt) {
    values.set(ValueFact::kind, static_cast<int>(*kind));
  }
  return evidence;
}

bool changes_event_facts(const match::Context& context, const Batch& batch, const RuleSet& rules,
                         const match::EventGroup& group) {
  if (rules.value_facts.empty()) {
    return false;
  }
  match::EventGroup stored;
  std::ranges::copy_if(group.headings, std::back_inserter(stored.headings),
                       [&](Index heading) { return batch.heading_events.contains(heading); });
  const Event before = match::split_into_sections(context, stored, nullptr).events.front();
  const Event now = match::split_into_sections(context, {.headings = group.headings}, nullptr).events.front();
  // The fact `date` uses the event's last day only for games that have no day of their own.
  const bool uses_last_day =
      rules.value_facts.contains(ValueFact::date) && std::ranges::any_of(stored.headings, [&](Index heading) {
        return !batch.claim_set.headings[heading].heading.last_day.exact();
      });
  return before.name != now.name || before.section != now.section || (uses_last_day && before.last_day != now.last_day);
}

}  // namespace walkover
