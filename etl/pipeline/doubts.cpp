#include "pipeline/doubts.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace walkover {
namespace {

/// The claim of a group, about a name, that comes first in its file; `no_index` if it has none.
Index first_claim_of(const match::Context& context, const match::EventGroup& group, Index name) {
  const auto place = [&](Index claim) {
    return std::tuple(context.claim_set.version_of(claim).content, context.claim(claim).line,
                      context.claim(claim).round);
  };
  Index first = no_index;
  for (const Index claim : group.claims) {
    if ((context.claim(claim).player == name || context.claim(claim).opponent == name) &&
        (first == no_index || place(claim) < place(first))) {
      first = claim;
    }
  }
  return first;
}

}  // namespace

MatchNotes::MatchNotes(const match::Context& context, Batch& batch, const match::MatchedEvents& matched,
                       BatchChanges& changes)
    : context_(context), batch_(batch), changes_(changes) {
  const match::EventGroups& events = matched.events;
  for (const auto& [links, outcome] : {std::pair(&events.joins, "same"), std::pair(&events.doubtful, "doubtful")}) {
    for (const match::EventLink& link : *links) {
      changes.event_links.push_back({link.heading, link.other_heading, outcome, store(link.comparison)});
    }
  }
  for (const auto& [heading, other] : matched.corrected_elsewhere) {
    changes.event_links.push_back({heading, other, "corrected"});
  }
  for (const match::Doubt& doubt : events.doubts) {
    add_doubt(doubt, no_index, no_index);
    for (const match::HeldCopy& copy : doubt.kind == match::DoubtKind::too_many_candidates
                                           ? std::span(doubt.held)
                                           : std::span<const match::HeldCopy>()) {
      changes.event_links.push_back({context.claim(copy.claim).heading, context.claim(copy.claim).heading, "crowded"});
    }
  }
  for (const Index claim : events.crowded_names) {
    add_advice(claim, "too_many_candidates",
               fmt::format(
                   "over {} files or tables have this event's name, place and days, so they are joined only where they "
                   "share games; import those of one event with --event",
                   context.limits.holders_of_a_key));
  }
  std::set<std::pair<Index, Index>> advised;
  for (const auto& [lower, higher, comparison] : matched.namesakes) {
    changes.event_links.push_back({lower.heading, higher.heading, "namesakes", store(comparison)});
    if (advised.emplace(lower.group, lower.name).second) {
      add_advice(
          first_claim_of(context, events.groups[lower.group], lower.name), "namesakes",
          fmt::format(
              "'{}' is rated {} here, and far higher elsewhere on the same days, so they count as two people; if "
              "they are one, use `walkover players merge`",
              context.claim_set.player_name(lower.name).name, lower.rating));
    }
  }
}

void MatchNotes::add_event(const match::EventGroup& group, const match::MatchedEvent& event, EventId lead) {
  claim_reasons_.clear();
  for (const auto& [claim, comparison] : event.notes().comparisons) {
    claim_reasons_[claim] = store(comparison);
  }
  for (const match::Doubt& doubt : event.notes().doubts) {
    const bool players = doubt.kind == match::DoubtKind::same_player;
    add_doubt(doubt, players ? event.participant_name(doubt.name) : no_index,
              players ? event.participant_name(doubt.other_name) : no_index);
  }
  const match::Roster* roster = event.roster();
  if (roster == nullptr) {
    return;
  }
  for (const auto& [links, outcome] : {std::pair(&roster->joins(), "same"), std::pair(&roster->doubts(), "doubtful"),
                                       std::pair(&roster->namesakes(), "different")}) {
    for (const match::PlayerLink& link : *links) {
      changes_.player_links.push_back({lead, link.name, link.other_name, outcome, store(link.comparison)});
    }
  }
  for (const match::PlayerLink& link : roster->namesakes()) {
    add_advice(
        first_claim_of(context_, group, link.name), "namesakes",
        fmt::format(
            "'{}' plays two boards in one round with ratings far apart, so they count as two people; give each an id",
            context_.claim_set.player_name(link.name).name));
  }
}

Index MatchNotes::reason_of(Index claim) const {
  const auto found = claim_reasons_.empty() ? claim_reasons_.end() : claim_reasons_.find(claim);
  return found == claim_reasons_.end() ? 0 : found->second;
}

bool MatchNotes::is_in_doubt(const Pairing& pairing) const {
  return !held_.empty() &&
         std::ranges::any_of(pairing.claims, [&](const PairingClaim& one) { return held_.contains(index_of(one)); });
}

void MatchNotes::hold(const Pairing& pairing, std::vector<const Finding*>& findings) {
  const Index claim = index_of(
      *std::ranges::find_if(pairing.claims, [&](const PairingClaim& one) { return held_.contains(index_of(one)); }));
  const auto [doubt, other] = held_.at(claim);
  if (doubt->finding_claim == no_index) {
    doubt->finding_claim = claim;
    findings.push_back(&changes_.match_findings.emplace_back(finding_of(*doubt, claim, other)));
  }
  constexpr std::string_view subjects[] = {"event", "event", "player", "game", "search"};
  changes_.game_links.push_back({claim, other, doubt->finding_claim, subjects[static_cast<std::size_t>(doubt->kind)],
                                 doubt->name, doubt->other_name, doubt->reason});
}

void MatchNotes::advise(const Pairing& pairing, std::vector<const Finding*>& findings) const {
  for (const PairingClaim& one : advice_.empty() ? std::span<const PairingClaim>() : pairing.claims) {
    for (auto [advice, end] = advice_.equal_range(index_of(one)); advice != end; ++advice) {
      findings.push_back(advice->second);
    }
  }
}

Index MatchNotes::index_of(const PairingClaim& attached) const {
  return static_cast<Index>(attached.claim - batch_.claim_set.claims.data());
}

Index MatchNotes::store(const match::Comparison& comparison) {
  const auto [known, added] = reasons_.try_emplace(comparison.levels, 0);
  if (added) {
    known->second = batch_.add_reason({comparison.score, context_.weights.describe(comparison)});
  }
  return known->second;
}

void MatchNotes::add_doubt(const match::Doubt& doubt, Index name, Index other_name) {
  OpenDoubt& open = doubts_.emplace_back(OpenDoubt{doubt.kind, store(doubt.comparison), name, other_name});
  for (const match::HeldCopy& copy : doubt.held) {
    held_.try_emplace(copy.claim, Held{&open, copy.other});
  }
}

void MatchNotes::add_advice(Index claim, std::string code, std::string message) {
  advice_.emplace(
      claim, &changes_.match_findings.emplace_back(Finding{std::move(code), Severity::advice, std::move(message)}));
}

std::string MatchNotes::event_of(Index heading) const {
  const SourceHeading& one = batch_.claim_set.headings[heading];
  const std::string& name = match::event_name(batch_.claim_set, one);
  const std::string day = one.heading.first_day.text();
  return fmt::format("'{}'{}", name.empty() ? one.file_name : name, day.empty() ? "" : " of " + day);
}

std::string MatchNotes::place_of(Index claim) const {
  const std::filesystem::path path = batch_.sources[batch_.claim_set.claim_sources[claim]].path;
  return fmt::format("{}:{}", path.filename().string(), context_.claim(claim).line);
}

/// The messages have no ids, so that they stay the same whatever the order of imports. `review` adds the commands.
Finding MatchNotes::finding_of(const OpenDoubt& doubt, Index claim, Index other) const {
  const std::string own_event = event_of(context_.claim(claim).heading);
  const std::string other_event = fmt::format("{} ({})", event_of(context_.claim(other).heading), place_of(other));
  switch (doubt.kind) {
    case match::DoubtKind::same_event:
      return {
          "possible_same_event", Severity::review,
          fmt::format(
              "{} may be the same event as {}, so the games that both have are held; merge the two or separate them",
              own_event, other_event)};
    case match::DoubtKind::several_events:
      return {
          "ambiguous_match", Severity::review,
          fmt::format("{} fits {} and another event equally well, so its games are held; merge it with the right one",
                      own_event, other_event)};
    case match::DoubtKind::same_player:
      return {"possible_same_player", Severity::review,
              fmt::format("'{}' may be '{}' ({}), so the games that both have are held; merge the two or separate them",
                          batch_.claim_set.player_name(doubt.name).name,
                          batch_.claim_set.player_name(doubt.other_name).name, place_of(other))};
    case match::DoubtKind::same_game:
      return {"possible_duplicate", Severity::review,
              fmt::format("this may be the same game as the one at {}; rule on whether it is rated", place_of(other))};
    case match::DoubtKind::too_many_candidates:
      break;
  }
  return {"too_many_candidates", Severity::review,
          fmt::format("over {} records of these two players cannot be told apart by day, round or moves, so they are "
                      "held unchecked; "
                      "add rounds or dates, or raise holders_of_a_key with --matching",
                      context_.limits.holders_of_a_key)};
}

}  // namespace walkover
