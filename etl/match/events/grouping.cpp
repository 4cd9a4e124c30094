#include "match/events/grouping.hpp"
#include "match/candidates.hpp"

#include "match/cluster.hpp"
#include "match/events/compare.hpp"

namespace walkover::match {
namespace {

/// The `Judge` with which `Clustering` groups event parts.
class EventJudge {
 public:
  using Link = EventComparison;

  EventJudge(const Context& context, std::span<const EventPart> parts, bool versions, std::vector<EventLink>& joins)
      : context_(context), versions_(versions), joins_(joins), groups_(parts.size()) {
    for_each_in_parallel(parts.size(), parts_per_task, context.jobs,
                         [&](Index i) { groups_[i] = std::make_unique<EventFacts>(context, parts[i], i); });
  }

  EventFacts& group(Index number) { return *groups_[number]; }
  /// Returns null for a group that has become part of another.
  std::unique_ptr<EventFacts> take(Index number) { return std::move(groups_[number]); }

  Link compare(Index a, Index b) const { return compare_events(context_, *groups_[a], *groups_[b], versions_); }

  /// A third group is a rival only for the smaller side of `link`, and only if it has mostly the same games. A PGN file
  /// may well share some games with one section's table and other games with another's, and those tables are no rivals.
  bool competes(Index group, Index chosen, const Link& link, const Link& other) const {
    const bool is_smaller_side = link.first_is_smaller == (group < chosen);
    const bool fits_as_well =
        other.comparison.same() && other.comparison.score >= link.comparison.score - context_.limits.rival_margin;
    if (link.shared.empty() || !is_smaller_side || !fits_as_well) {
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
      joins_.push_back({groups_[b]->parts.front().heading, groups_[a]->parts.front().heading, link.comparison});
    }
    // The group counts rounds as its tables do, so that further tables of the event need no shift.
    const bool turn = link.shift != 0 && groups_[b]->has_table && !groups_[a]->has_table;
    if (turn) {
      groups_[a].swap(groups_[b]);
    }
    groups_[a]->absorb(*groups_[b], turn ? -link.shift : link.shift);
    groups_[b].reset();
  }

 private:
  const Context& context_;
  bool versions_;
  std::vector<EventLink>& joins_;
  std::vector<std::unique_ptr<EventFacts>> groups_;
};

/// Joins the parts that users have merged. Then joins those that were imported under the same --event name, unless a
/// user has split them since.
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

/// Decides which of two events that may be one keeps its games rated. The event with the lower value does. That is the
/// one with a table, then the one with more moves, then the earlier one, and last the one with the lower hash. The
/// order of the imports plays no part.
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

/// Whether the records may be the table's games under other names. A PGN file may call its players by their online
/// accounts, so that none of its games is recognised in the table. That is possible if, in every round, the table has
/// at least as many draws and at least as many decisive games as the records.
bool may_be_under_other_names(const Context& context, const EventFacts& records, const EventFacts& table) {
  // For each round, and for draws and decisive games apart: the table's games less the records'. The unit is half a
  // game, since a crosstable has two cells for each game.
  std::map<std::pair<std::uint32_t, bool>, int> halves;
  for (const EventFacts* group : {&table, &records}) {
    for (const GroupClaim& one : group->claims) {
      const Claim& claim = context.claim(one.claim);
      const Points points = points_of(claim.mark);
      if (claim.has_opponent() && points != Points::unknown &&
          (group == &records || context.claim_set.from_table(claim))) {
        halves[{one.round, points == Points::half}] += group == &records ? -2 : claim.is_cell() ? 1 : 2;
      }
    }
  }
  return !halves.empty() && std::ranges::none_of(halves, [](const auto& count) { return count.second < 0; });
}

/// Whether a group has no table, and so many of its records are in the other group too that all of them may be copies.
bool may_all_be_copies(const EventFacts& group, const EventComparison& link) {
  return !group.has_table && (link.beyond_chance || link.shared.size() * 2 >= group.size());
}

/// Handles two groups that were not joined but may be the same event. It holds the second copy of each game that both
/// have, and the first copy too if the two disagree.
void add_doubt(const Context& context, const EventFacts& a, const EventFacts& b, const EventComparison& link,
               bool has_rival, EventGroups& found) {
  const Comparison& comparison = link.comparison;
  const EventFacts& small = link.first_is_smaller ? a : b;
  const EventFacts& large = link.first_is_smaller ? b : a;
  const bool same_name = comparison.has(Level::event_name_same) || comparison.has(Level::event_name_same_numbered);
  const bool unrecognised =
      same_name && a.has_table != b.has_table && comparison.has(Level::event_players_none_in_table);
  if (link.shared.empty() && !unrecognised) {
    return;
  }
  // Several games of a selection may resemble the same game of the whole, so holding those of the whole is not enough.
  const bool is_selection = may_all_be_copies(small, link) && link.shared.size() * 2 < large.size();
  const bool small_is_second =
      has_rival || is_selection || precedence_of(context, large) <= precedence_of(context, small);
  const EventFacts& second = small_is_second ? small : large;
  const EventFacts& first = small_is_second ? large : small;
  Doubt doubt{.kind = has_rival ? DoubtKind::several_events : DoubtKind::same_event, .comparison = comparison};
  for (const SharedGame& game : link.shared) {
    doubt.hold(small_is_second ? HeldCopy{game.claim, game.other} : HeldCopy{game.other, game.claim}, game.disagree);
  }
  // If many of a file's games are copies, the rest may be copies too that a wrong name, result or day has hidden. So
  // all of them are held, as they are if the file fits two events equally well.
  const bool all_may_be_copies = link.shared.empty()
                                     ? may_be_under_other_names(context, second, first)
                                     : may_all_be_copies(second, link) || (has_rival && !second.has_table);
  if (all_may_be_copies) {
    const auto is_game = [&](const GroupClaim& one) { return context.claim(one.claim).has_opponent(); };
    const auto other = std::ranges::find_if(first.claims, is_game);
    for (const GroupClaim& one : second.claims) {
      if (other != first.claims.end() && is_game(one)) {
        doubt.held.push_back({one.claim, other->claim});
      }
    }
  }
  // The link is stored even if nothing is held, so that the two events are compared again when either changes.
  found.doubtful.push_back({second.parts.front().heading, first.parts.front().heading, comparison});
  if (!doubt.held.empty()) {
    found.doubts.push_back(std::move(doubt));
  }
}

/// Returns the candidates that have the same event name and follow each other. They are neighbouring days of one PGN
/// file, or lists of results for different rounds. They are joined before any others. One day or round gives little
/// evidence, and on its own it might be joined to a different event than the rest, or have its rounds shifted
/// differently. The distant days of a file with moves wait, since each may belong to a table that counts from round 1.
std::vector<IndexPair> consecutive_parts(const Context& context, EventJudge& judge, std::span<const EventPart> parts,
                                         std::span<const PartOutline> outlines, std::span<const IndexPair> candidates) {
  std::vector<IndexPair> pairs;
  std::ranges::copy_if(candidates, std::back_inserter(pairs), [&](IndexPair pair) {
    const auto [a, b] = pair;
    const auto name = [&](Index part) { return context.words[parts[part].heading].name; };
    const auto file = [&](Index part) { return context.claim_set.headings[parts[part].heading].source; };
    const bool table = outlines[a].table;
    if (name(a) != name(b) || table != outlines[b].table || (table ? name(a) == 0 : file(a) != file(b))) {
      return false;
    }
    const auto& rounds = judge.group(a).rounds;
    const auto& other_rounds = judge.group(b).rounds;
    return (!table && outlines[a].days.gap_to(outlines[b].days) <= context.limits.near_days) ||
           (outlines[a].without_moves && !rounds.empty() && !other_rounds.empty() &&
            !have_one_in_common(rounds, other_rounds));
  });
  return pairs;
}

/// Joins the groups that compare as the same and have an overlap of at least `least`.
///
/// A group is in doubt if most of its games may be copies of another event's. It is joined to a group from another file
/// only if that has most of its games too. Otherwise the possible copies would become a small share of a large group,
/// and would no longer be held.
void join_groups(const Context& context, EventJudge& judge, Clustering<EventJudge>& clustering, Overlap least,
                 std::vector<IndexPair>& candidates) {
  const auto must_wait = [&](IndexPair pair, const EventComparison& link) {
    const EventFacts& a = judge.group(pair.first);
    const EventFacts& b = judge.group(pair.second);
    const bool would_hide_doubt =
        link.overlap < Overlap::most && (a.in_doubt || b.in_doubt) && !a.shares_a_source_with(b);
    return link.overlap < least || would_hide_doubt;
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
            (has_rival || link.comparison.outcome == Sameness::doubtful) && may_all_be_copies(*group, link);
      }
    }
  } while (clustering.join_same(candidates, must_wait));
}

/// Returns what must be added to each heading's rounds to give the event's. The event numbers its rounds like the table
/// that has its earliest rounds, or like its first part if it has no table.
std::map<Index, int> round_shifts_of(const Context& context, const EventFacts& facts) {
  const auto rank = [&](const EventFacts::JoinedPart& joined) {
    const bool table = context.is_table(joined.heading);
    return std::tuple(!table, table ? joined.shift : 0, joined.part);
  };
  const int origin = std::ranges::min(facts.parts, {}, rank).shift;
  std::map<Index, int> shifts;
  for (const EventFacts::JoinedPart& joined : facts.parts) {
    if (joined.shift != origin) {
      shifts[joined.heading] = joined.shift - origin;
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
  std::ranges::sort(facts.parts, {}, &EventFacts::JoinedPart::part);
  for (const EventFacts::JoinedPart& joined : facts.parts) {
    group.headings.push_back(joined.heading);
    partial = partial || context.claim_set.headings[joined.heading].partial;
    for (auto [label, end] = context.claim_set.namesake_labels.equal_range(joined.heading); label != end; ++label) {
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
  // Some headings need an event even if they have no claim here. They are the pages that only describe an event, and
  // the headings of a stored roundless event, of which only some games are loaded.
  std::vector<Index> headings;
  for (Index heading = 0; !versions && heading < context.claim_set.headings.size(); ++heading) {
    if (context.claim_set.headings[heading].partial || has_only_details(context.heading(heading))) {
      headings.push_back(heading);
    }
  }
  const std::vector<EventPart> parts = make_parts(context, claims, entries, headings);
  std::vector<PartOutline> outlines(parts.size());
  for_each_in_parallel(parts.size(), parts_per_task, context.jobs,
                       [&](Index i) { outlines[i] = outline_of(context, parts[i]); });
  std::vector<PartKey> keys = keys_of(context, parts);
  // Two versions of a table are compared even if they have no key in common, as when every name was garbled.
  for (Index part = 0; versions && part < parts.size(); ++part) {
    if (outlines[part].table) {
      keys.push_back({static_cast<std::uint64_t>(KeyKind::content), part});
    }
  }
  Candidates candidates = find_candidates(context, std::move(keys), outlines, versions);

  EventGroups found;
  EventJudge judge(context, parts, versions, found.joins);
  Clustering clustering(judge, parts.size());
  std::vector<IndexPair> consecutive = consecutive_parts(context, judge, parts, outlines, candidates.pairs);
  follow_decisions(context, parts, judge, clustering);
  clustering.join_all_same(consecutive, context.jobs);
  // Groups with more games in common are joined first. A name and dates are weaker evidence, since next year's event
  // has them too if its year is mistyped.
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
