#include "match/events/event_facts.hpp"

#include "model/sorted_groups.hpp"

namespace walkover::match {
namespace {

/// This is added to every round within a group. Otherwise a negative shift could turn a round into 0, which means
/// "unknown".
constexpr std::uint32_t round_origin = 1U << 24U;

template <typename List>
void merge_sorted(List& into, const List& other) {
  for (const auto& item : other) {
    if (const auto place = std::ranges::lower_bound(into, item); place == into.end() || *place != item) {
      into.insert(place, item);
    }
  }
}

}  // namespace

EventFacts::EventFacts(const Context& context, const EventPart& part, Index number)
    : parts{{number, part.heading}}, entries(part.entries), headings{context.words[part.heading]}, context_(context) {
  const ClaimSet& set = context.claim_set;
  const SourceHeading& one = set.headings[part.heading];
  const Heading& heading = one.heading;
  claims.reserve(part.claims.size());
  for (const Index index : part.claims) {
    const std::uint32_t round = set.claims[index].round;
    claims.push_back({index, round == 0 ? 0 : round_origin + round});
    if (round != 0 && (rounds.empty() || rounds.back() != claims.back().round)) {
      rounds.push_back(claims.back().round);
    }
  }
  sort_unique(rounds);
  sources = {one.source};
  folders = {set.sources[one.source].folder};

  has_table = heading.origin == Origin::table;
  table_rounds.assign(rounds.begin(), has_table ? rounds.end() : rounds.begin());
  if (has_table && headings.front().name != 0) {
    named_tables = {headings.front()};
  }
  (has_table ? table_days : record_days) = Days::of(heading.first_day, heading.last_day);
  table_reach = has_table ? context.reach_of(heading.first_day, heading.last_day) : Days{};
  has_month = heading.first_day.month != 0 || heading.last_day.month != 0;
  typed_in = !part.claims.empty() && set.claims[part.claims.front()].date_is_utc;
  has_matches = !part.claims.empty() && set.matches[set.claims[part.claims.front()].match].venue != Venue::unstated;
  assigned = !one.assigned.empty();
  manual_group = one.manual_group;
}

void EventFacts::absorb(EventFacts& other, int shift) {
  if (index_) {
    add_to_index(other, shift);
  }
  for (JoinedPart joined : other.parts) {
    joined.shift += shift;
    parts.push_back(joined);
  }
  const auto moved = [&](std::uint32_t round) { return shifted(round, shift); };
  for (const GroupClaim& claim : other.claims) {
    claims.push_back({claim.claim, moved(claim.round)});
  }
  std::ranges::transform(other.rounds, other.rounds.begin(), moved);
  std::ranges::transform(other.table_rounds, other.table_rounds.begin(), moved);
  entries.insert(entries.end(), other.entries.begin(), other.entries.end());
  merge_sorted(headings, other.headings);
  merge_sorted(named_tables, other.named_tables);
  merge_sorted(rounds, other.rounds);
  merge_sorted(table_rounds, other.table_rounds);
  merge_sorted(sources, other.sources);
  merge_sorted(folders, other.folders);
  table_days.include(other.table_days);
  table_reach.include(other.table_reach);
  record_days.include(other.record_days);
  has_table = has_table || other.has_table;
  has_matches = has_matches || other.has_matches;
  has_month = has_month || other.has_month;
  typed_in = typed_in && other.typed_in;
  assigned = assigned || other.assigned;
  in_doubt = in_doubt || other.in_doubt;
  manual_group = std::max(manual_group, other.manual_group);
  names_.clear();
}

void EventFacts::add_to_index(const EventFacts& other, int shift) const {
  for (const Index name : other.list_names()) {
    index_->add_name(name);
  }
  for (const GroupClaim& one : other.claims) {
    index_->add({one.claim, shifted(one.round, shift)});
  }
}

const GroupIndex& EventFacts::index() const {
  const std::lock_guard lock(mutex_);
  if (!index_) {
    index_ = std::make_unique<GroupIndex>(context_);
    add_to_index(*this, 0);
  }
  return *index_;
}

std::span<const Index> EventFacts::names() const {
  const std::lock_guard lock(mutex_);
  if (names_.empty()) {
    names_ = list_names();
  }
  return names_;
}

std::vector<Index> EventFacts::list_names() const {
  std::vector<Index> names;
  for (const GroupClaim& one : claims) {
    names.insert(names.end(), {context_.claim(one.claim).player, context_.claim(one.claim).opponent});
  }
  for (const Index entry : entries) {
    names.push_back(context_.claim_set.entries[entry].player_name);
  }
  sort_unique(names);
  std::erase_if(names, [&](Index name) { return name == no_index || context_.is_unknown(name); });
  return names;
}

}  // namespace walkover::match
