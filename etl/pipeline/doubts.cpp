#include "pipeline/doubts.hpp"

#include <fmt/core.h>

namespace walkover {
namespace {

/// Returns the earliest of the group's claims that `fits`, or `no_index`. Files are ordered by their content, so the
/// answer does not depend on the order of imports.
template <typename Fits>
Index first_claim_that(const match::Context& context, const match::EventGroup& group, Fits fits) {
  const auto place = [&](Index claim) {
    return std::tuple(context.claim_set.version_of(claim).content, context.claim(claim).line,
                      context.claim(claim).round);
  };
  Index first = no_index;
  for (const Index claim : group.claims) {
    if (fits(context.claim(claim)) && (first == no_index || place(claim) < place(first))) {
      first = claim;
    }
  }
  return first;
}

bool has_name(const match::Context& context, const Claim& claim, Index name) {
  const auto is_it = [&](Index other) {
    return other != no_index && context.name(other).identity == context.name(name).identity;
  };
  return is_it(claim.player) || is_it(claim.opponent);
}

Index first_claim_of(const match::Context& context, const match::EventGroup& group, Index name) {
  return first_claim_that(context, group, [&](const Claim& claim) { return has_name(context, claim, name); });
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
  for (const std::vector<match::Doubt>* doubts : {&events.doubts, &matched.corrections.doubts}) {
    for (const match::Doubt& doubt : *doubts) {
      add_doubt(doubt, no_index, no_index);
    }
  }

  std::set<std::pair<Index, std::uint64_t>> said;
  for (const match::FarRatings& far : matched.far_ratings) {
    changes.event_links.push_back({far.lower.heading, far.higher.heading, "namesakes", store(far.comparison)});
    const bool lower_is_later = far.two_people || far.lower.days.first > far.higher.days.first;
    const match::RatedName& own = lower_is_later ? far.lower : far.higher;
    const match::RatedName& other = lower_is_later ? far.higher : far.lower;
    if (!said.emplace(own.group, context.name(own.name).identity).second) {
      continue;
    }
    if (far.two_people) {
      namesakes_.push_back(
          {.far = &far, .other_claim = first_claim_of(context, events.groups[other.group], other.name)});
    } else {
      add_advice(
          first_claim_of(context, events.groups[own.group], own.name), "ratings_differ",
          fmt::format(
              "'{}' is rated {} here, but {} in {}; correct one of the two, or part them with `walkover players split`",
              context.claim_set.player_name(own.name).name, own.rating, other.rating, event_of(other.heading)));
    }
  }
}

/// When one name has two ratings far apart on the same days, it may be two people. This holds the games of the lower
/// rated one until a user merges or separates the two.
void MatchNotes::add_namesakes(const match::EventGroup& group, const match::MatchedEvent& event) {
  const ClaimSet& set = batch_.claim_set;
  for (Namesakes& two : namesakes_) {
    if (two.far->higher.group == groups_added_) {
      two.higher_name = event.participant_name(two.far->higher.name);
    }
    const Index name = two.far->lower.group == groups_added_ ? event.participant_name(two.far->lower.name) : no_index;
    const bool parted_by_matcher = name != no_index && set.manual_group_of(name) == 0 &&
                                   set.player_name(name).namesake == match::lower_rated_label;
    if (!parted_by_matcher) {
      continue;
    }
    match::Doubt doubt{match::DoubtKind::namesakes, two.far->comparison};
    for (const Index claim : group.claims) {
      if (has_name(context_, context_.claim(claim), two.far->lower.name)) {
        doubt.held.push_back({claim, two.other_claim != no_index ? two.other_claim : claim});
      }
    }
    add_doubt(doubt, name, two.far->higher.name);
    two.doubt = &doubts_.back();
  }
}

/// Adds advice if an event's first rounds seem to be missing, or if a game is dated outside the event's dates.
void MatchNotes::add_event_advice(const match::EventGroup& group) {
  std::uint32_t first_round = UINT32_MAX;
  for (const Index claim : group.claims) {
    if (context_.claim(claim).opponent != no_index) {
      first_round = std::min(first_round, match::round_in_event(group, context_.claim(claim)));
    }
  }
  if (first_round > 1 && first_round != UINT32_MAX) {
    add_advice(first_claim_that(context_, group, [](const Claim& claim) { return claim.opponent != no_index; }),
               "rounds_missing",
               fmt::format("no source has this event's games before round {}; import the earlier rounds", first_round));
  }

  Days event_days;
  for (const Index index : group.headings) {
    if (const Heading& heading = batch_.claim_set.headings[index].heading; heading.origin == Origin::table) {
      event_days.include(context_.reach_of(heading.first_day, heading.last_day));
    }
  }
  const Index outside = first_claim_that(context_, group, [&](const Claim& claim) {
    const Heading& own = batch_.claim_set.heading_of(claim);
    const Days stated = own.first_day.known() && own.last_day.known() ? Days::of(own.first_day, own.last_day) : Days();
    const Days day = Days::of(claim.date);
    return !claim.date_is_utc && std::max(stated.gap_to(day), event_days.gap_to(day)) > context_.limits.near_days;
  });
  if (outside != no_index) {
    add_advice(outside, "date_outside_event",
               fmt::format("this game is dated {}, which is outside its event's dates; check its date and those of the "
                           "games around it",
                           context_.claim(outside).date.text()));
  }
}

/// The event of the higher rated namesake may be decided after that of the lower rated one. So the name that stands for
/// the higher rated one is known only now.
void MatchNotes::finish() {
  for (const Namesakes& two : namesakes_) {
    if (two.doubt != nullptr) {
      for (const std::size_t link : two.doubt->links) {
        changes_.game_links[link].other_name = two.higher_name;
      }
    }
  }
}

void MatchNotes::add_event(const match::EventGroup& group, const match::MatchedEvent& event, EventId lead) {
  add_namesakes(group, event);
  ++groups_added_;
  if (group.has_table) {
    add_event_advice(group);
  }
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
  constexpr std::string_view subjects[] = {"event", "event", "player", "player", "game", "search"};
  doubt->links.push_back(changes_.game_links.size());
  changes_.game_links.push_back({claim, other, doubt->finding_claim, subjects[static_cast<std::size_t>(doubt->kind)],
                                 doubt->name, doubt->other_name, doubt->reason});
}

void MatchNotes::advise(const Pairing& pairing, std::vector<const Finding*>& findings) const {
  if (advice_.empty()) {
    return;
  }
  for (const PairingClaim& one : pairing.claims) {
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
  return fmt::format("{}:{}", name_in_messages(batch_.sources[batch_.claim_set.claim_sources[claim]].path),
                     context_.claim(claim).line);
}

/// Describes a doubt. The message has no ids, so that it does not depend on the order of imports. The `review` command
/// adds the ids, in the commands that it suggests.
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
    case match::DoubtKind::namesakes:
      return {"possible_same_player", Severity::review,
              fmt::format(
                  "'{}' is rated far higher in {} on the same days, and may be two people, so the games here are held; "
                  "merge the two or separate them",
                  batch_.claim_set.player_name(doubt.name).name, other_event)};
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
