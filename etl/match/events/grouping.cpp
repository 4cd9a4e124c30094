#include "match/events/grouping.hpp"

#include "match/cluster.hpp"
#include "match/events/compare.hpp"

namespace walkover::match {
namespace {

/// Gives `Clustering` its knowledge of events.
class EventJudge {
 public:
  using Link = EventComparison;

  EventJudge(const Context& context, std::span<const EventPart> parts, bool versions, std::vector<EventLink>& joins)
      : context_(context), versions_(versions), joins_(joins) {
    groups_.resize(parts.size());
    in_parallel(parts.size(), parts_per_task, context.jobs, [&](std::size_t first, std::size_t last) {
      for (auto i = static_cast<Index>(first); i < last; ++i) {
        groups_[i] = std::make_unique<EventFacts>(context, parts[i], i);
      }
    });
  }

  EventFacts& group(Index number) { return *groups_[number]; }
  /// Null for a group that has been joined to a lower one.
  std::unique_ptr<EventFacts> take(Index number) { return std::move(groups_[number]); }

  Link compare(Index a, Index b) const { return compare_events(context_, *groups_[a], *groups_[b], versions_); }

  /// Only the smaller side can have a rival, and only one that has the same games: a PGN file may well share some games
  /// with one section's table and others with another's.
  bool competes(Index group, Index chosen, const Link& link, const Link& other) const {
    if (link.shared.empty() || link.first_is_smaller != (group < chosen) || !other.comparison.same() ||
        other.comparison.score < link.comparison.score - context_.limits.rival_margin) {
      return false;
    }
    std::vector<Index> claims;
    for (const SharedGame& game : other.shared) {
      claims.insert(claims.end(), {game.claim, game.other});
    }
    std::ranges::sort(claims);
    const auto in_both = std::ranges::count_if(
        link.shared, [&](const SharedGame& game) { return std::ranges::binary_search(claims, game.claim); });
    return static_cast<std::size_t>(in_both) * 2 > link.shared.size();
  }

  static bool exclude_each_other(const Link& link) { return !link.comparison.same(); }

  void join(Index a, Index b, const Link& link) {
    if (link.first_is_smaller) {
      groups_[a].swap(groups_[b]);
    }
    if (link.comparison.same()) {
      joins_.push_back({groups_[b]->members.front().heading, groups_[a]->members.front().heading, link.comparison});
    }
    groups_[a]->absorb(*groups_[b], link.shift);
    groups_[b].reset();
  }

 private:
  const Context& context_;
  bool versions_;
  std::vector<EventLink>& joins_;
  std::vector<std::unique_ptr<EventFacts>> groups_;
};

/// Joins the parts that users have merged, and those that they have given one name, unless they have split them since.
void follow_decisions(const Context& context, std::span<const EventPart> parts, EventJudge& judge,
                      Clustering<EventJudge>& clustering) {
  for (const bool by_name : {false, true}) {
    std::map<std::uint64_t, Index> firsts;
    for (Index i = 0; i < parts.size(); ++i) {
      const SourceHeading& heading = context.claim_set.headings[parts[i].heading];
      if (by_name ? heading.assigned.empty() : heading.manual_group == 0) {
        continue;
      }
      const std::uint64_t key = by_name ? context.words[parts[i].heading].name : heading.manual_group;
      const auto [a, b] =
          std::minmax({clustering.group_of(firsts.try_emplace(key, i).first->second), clustering.group_of(i)});
      if (a != b && !differ(judge.group(a).manual_group, judge.group(b).manual_group)) {
        // The comparison is made only to learn whether one side's rounds are shifted.
        EventComparison link = judge.compare(a, b);
        link.comparison = {};
        clustering.join(a, b, link);
      }
    }
  }
}

/// Orders two events that may be one. The lower keeps its games rated: it has a table, or else more moves, the earlier
/// date or the lower hash. Which was imported first plays no part.
auto precedence_of(const Context& context, const EventFacts& group) {
  std::int64_t plies = 0;
  for (const GroupClaim& one : group.claims) {
    plies += context.claim(one.claim).play.plies;
  }
  std::uint64_t content = UINT64_MAX;
  for (const Index source : group.sources) {
    content = std::min(content, context.claim_set.sources[source].content);
  }
  const int day = std::min(group.table_days.first, group.record_days.first);
  return std::tuple(!group.has_table, -plies, day, content);
}

/// A PGN file may name its players by their accounts, so that no game is recognised in the table of the same name and
/// days. Its games may be the table's if every round of the table has as many draws and as many decisive games.
bool may_be_under_other_names(const Context& context, const EventFacts& records, const EventFacts& table) {
  std::map<std::pair<std::uint32_t, bool>, int> halves;
  for (const EventFacts* group : {&table, &records}) {
    for (const GroupClaim& one : group->claims) {
      const Claim& claim = context.claim(one.claim);
      const Points points = points_of(claim.mark);
      if (claim.opponent != no_index && points != Points::unknown &&
          (group == &records || context.claim_set.from_table(claim))) {
        halves[{one.round, points == Points::half}] += group == &records ? -2 : claim.is_cell() ? 1 : 2;
      }
    }
  }
  return !halves.empty() && std::ranges::none_of(halves, [](const auto& count) { return count.second < 0; });
}

/// Whether a group has only records, half or more of which are among the games that a comparison found in both groups.
bool are_mostly_shared(const EventFacts& group, const EventComparison& link) {
  return !group.has_table && link.shared.size() * 2 >= group.size();
}

/// Turns a comparison that is neither the same nor different into held games, if the two have any in common.
void add_doubt(const Context& context, const EventFacts& a, const EventFacts& b, const EventComparison& link,
               bool has_rival, EventGroups& found) {
  const Comparison& comparison = link.comparison;
  const EventFacts& small = link.first_is_smaller ? a : b;
  const EventFacts& large = link.first_is_smaller ? b : a;
  const bool unrecognised = comparison.has(Level::event_players_none_in_table) && a.has_table != b.has_table &&
                            (comparison.has(Level::event_name_same) || comparison.has(Level::event_name_same_numbered));
  if (link.shared.empty() && !unrecognised) {
    return;
  }
  const bool small_is_second = has_rival || precedence_of(context, large) <= precedence_of(context, small);
  const EventFacts& second = small_is_second ? small : large;
  const EventFacts& first = small_is_second ? large : small;
  Doubt doubt{.kind = has_rival ? DoubtKind::several_events : DoubtKind::same_event, .comparison = comparison};
  for (const SharedGame& game : link.shared) {
    const HeldCopy copy = small_is_second ? HeldCopy{game.claim, game.other} : HeldCopy{game.other, game.claim};
    doubt.held.push_back(copy);
    if (game.disagree) {
      doubt.held.push_back({copy.other, copy.claim});
    }
  }
  // If most of a file's games are copies, the others may be copies too, whose results or days are wrong.
  if (link.shared.empty() ? may_be_under_other_names(context, second, first) : are_mostly_shared(second, link)) {
    const auto is_game = [&](const GroupClaim& one) { return context.claim(one.claim).opponent != no_index; };
    const auto other = std::ranges::find_if(first.claims, is_game);
    for (const GroupClaim& one : second.claims) {
      if (other != first.claims.end() && is_game(one)) {
        doubt.held.push_back({one.claim, other->claim});
      }
    }
  }
  // The link is kept even if nothing is held, so that a change to either event has the two compared again.
  found.doubtful.push_back({second.members.front().heading, first.members.front().heading, comparison});
  if (!doubt.held.empty()) {
    found.doubts.push_back(std::move(doubt));
  }
}

/// The candidates that are neighbouring days of one PGN file under one name. These are joined before any others, since
/// a day with one or two games is little evidence, and might otherwise go to another event than the days around it.
std::vector<IndexPair> neighbouring_days(const Context& context, std::span<const EventPart> parts,
                                         std::span<const PartOutline> outlines, std::span<const IndexPair> candidates) {
  std::vector<IndexPair> pairs;
  std::ranges::copy_if(candidates, std::back_inserter(pairs), [&](IndexPair pair) {
    const auto [a, b] = pair;
    const auto file_and_name = [&](Index part) {
      return std::pair(context.claim_set.headings[parts[part].heading].source, context.words[parts[part].heading].name);
    };
    return !outlines[a].table && file_and_name(a) == file_and_name(b) &&
           outlines[a].days.gap_to(outlines[b].days) <= context.limits.near_days;
  });
  return pairs;
}

/// Joins the groups that are the same and have at least so many games in common. A group most of whose games may be
/// another event's is joined to no other file on less, since that doubt would be lost among the larger group's games.
void join_groups(const Context& context, EventJudge& judge, Clustering<EventJudge>& clustering, Overlap least,
                 std::vector<IndexPair>& candidates) {
  const auto must_wait = [&](IndexPair pair, const EventComparison& link) {
    const EventFacts& a = judge.group(pair.first);
    const EventFacts& b = judge.group(pair.second);
    return link.overlap < least ||
           (link.overlap < Overlap::most && (a.in_doubt || b.in_doubt) && !a.shares_a_source_with(b));
  };
  do {
    clustering.compare_all(candidates, context.jobs);
    for (const auto& [a, b] : candidates) {
      judge.group(a).in_doubt = judge.group(b).in_doubt = false;
    }
    for (const IndexPair& pair : candidates) {
      const auto& [link, has_rival, versions] = clustering.current(pair);
      for (EventFacts* group : {&judge.group(pair.first), &judge.group(pair.second)}) {
        group->in_doubt |=
            (has_rival || link.comparison.outcome == Sameness::doubtful) && are_mostly_shared(*group, link);
      }
    }
  } while (clustering.join_same(candidates, must_wait));
}

/// The headings that must be in an event though they may have no claim: pages of details, and those of a stored
/// roundless event, of which only some games are loaded.
std::vector<Index> headings_without_claims(const ClaimSet& set) {
  std::vector<Index> headings;
  for (Index heading = 0; heading < set.headings.size(); ++heading) {
    if (set.headings[heading].partial || has_only_details(set.headings[heading].heading)) {
      headings.push_back(heading);
    }
  }
  return headings;
}

/// The event's rounds are those of the table that needs the least added to them, or else of its earliest part.
std::map<Index, int> round_shifts_of(const Context& context, const EventFacts& facts) {
  const auto rank = [&](const EventFacts::Member& member) {
    const bool table = context.claim_set.headings[member.heading].heading.origin == Origin::table;
    return std::tuple(!table, table ? member.shift : 0, member.part);
  };
  const int origin = std::ranges::min(facts.members, {}, rank).shift;
  std::map<Index, int> shifts;
  for (const EventFacts::Member& member : facts.members) {
    if (member.shift != origin) {
      shifts[member.heading] = member.shift - origin;
    }
  }
  return shifts;
}

EventGroup event_group_of(const Context& context, EventFacts& facts) {
  EventGroup group{.entries = std::move(facts.entries),
                   .round_shifts = round_shifts_of(context, facts),
                   .by_decision = facts.assigned || facts.manual_group != 0,
                   .has_table = facts.has_table,
                   .has_several_sources = facts.sources.size() > 1};
  bool partial = false;
  std::ranges::sort(facts.members, {}, &EventFacts::Member::part);
  for (const EventFacts::Member& member : facts.members) {
    group.headings.push_back(member.heading);
    partial = partial || context.claim_set.headings[member.heading].partial;
    for (auto [label, end] = context.claim_set.namesake_labels.equal_range(member.heading); label != end; ++label) {
      group.namesakes.push_back(label->second);
    }
  }
  sort_unique(group.namesakes);
  group.claims.reserve(facts.size());
  std::ranges::transform(facts.claims, std::back_inserter(group.claims), &GroupClaim::claim);
  group.roundless = !facts.has_table && facts.rounds.empty() &&
                    (partial || facts.size() >= static_cast<std::size_t>(context.limits.roundless_games));
  return group;
}

}  // namespace

EventGroups group_events(const Context& context, std::span<const Index> claims, std::span<const Index> entries,
                         bool versions) {
  const std::vector<EventPart> parts = make_parts(
      context, claims, entries, versions ? std::vector<Index>() : headings_without_claims(context.claim_set));
  std::vector<PartOutline> outlines(parts.size());
  in_parallel(parts.size(), parts_per_task, context.jobs, [&](std::size_t first, std::size_t last) {
    for (std::size_t i = first; i < last; ++i) {
      outlines[i] = outline_of(context, parts[i]);
    }
  });
  std::vector<PartKey> keys = keys_of(context, parts);
  // Two versions of a table are compared even if they have no key in common, as when every name was garbled.
  for (Index part = 0; versions && part < parts.size(); ++part) {
    if (outlines[part].table) {
      keys.push_back({static_cast<std::uint64_t>(KeyKind::content), part});
    }
  }
  Candidates candidates = find_candidates(std::move(keys), outlines, context.limits, versions);

  EventGroups found;
  EventJudge judge(context, parts, versions, found.joins);
  Clustering clustering(judge, parts.size());
  follow_decisions(context, parts, judge, clustering);
  std::vector<IndexPair> days = neighbouring_days(context, parts, outlines, candidates.pairs);
  do {
    clustering.compare_all(days, context.jobs);
  } while (clustering.join_same(days));
  // Games in common are better evidence than a name and days, which next year's event has too if its year is mistyped.
  for (const Overlap least : {Overlap::nearly_all, Overlap::most, Overlap::some, Overlap::none}) {
    join_groups(context, judge, clustering, least, candidates.pairs);
  }

  for (const IndexPair& pair : candidates.pairs) {
    const auto& compared = clustering.current(pair);
    if (compared.link.comparison.outcome != Sameness::different) {
      add_doubt(context, judge.group(pair.first), judge.group(pair.second), compared.link, compared.has_rival, found);
    }
  }
  for (Index number = 0; number < parts.size(); ++number) {
    if (const std::unique_ptr<EventFacts> facts = judge.take(number)) {
      found.groups.push_back(event_group_of(context, *facts));
    }
  }
  return found;
}

}  // namespace walkover::match
