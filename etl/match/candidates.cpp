#include "match/candidates.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include "model/bucket_sort.hpp"
#include "model/sorted_groups.hpp"

namespace walkover::match {
namespace {

/// Whether two signs show that the games are different. A hash of moves cannot be compared with one of an address.
bool tell_games_apart(std::int16_t a, std::int16_t b) {
  return (a < 0) == (b < 0) && (differ(a, b) || a == several_tags);
}

std::vector<IndexPair> sorted_pairs(std::span<const std::vector<IndexPair>> lists, std::size_t parts, unsigned jobs) {
  return bucket_sorted(
      lists, parts, [](IndexPair pair) { return pair.first; },
      [](IndexPair a, IndexPair b) { return a.second < b.second; }, jobs);
}

/// Finds the hits: the pairs of parts that share a key. A pair is listed once for each such key.
struct HitSearch {
  std::span<const PartOutline> parts;
  const Limits& limits;
  std::vector<IndexPair> near;
  std::vector<IndexPair> distant;              ///< The key is a pair of players, and the parts are far apart in time.
  std::vector<Index> crowded;                  ///< As in `Candidates`.
  std::vector<std::vector<PartKey>> frequent;  ///< For `DistantSearch`; only the keys that some part without moves has.

  /// `holders` are the parts that share one key.
  void add(std::span<PartKey> holders) {
    if (holders.size() > limits.max_per_key()) {
      add_crowded(holders);
      const auto lacks_moves = [&](const PartKey& holder) { return parts[holder.part].without_moves; };
      if (kind_of(holders.front()) == KeyKind::pair && std::ranges::any_of(holders, lacks_moves)) {
        frequent.emplace_back(holders.begin(), holders.end());
      }
      return;
    }
    for (std::size_t i = 0; i < holders.size(); ++i) {
      for (const PartKey& other : holders.subspan(i + 1)) {
        add_hit(holders[i], other);
      }
    }
  }

  /// Records that two parts share a key. If the key is a pair of players whose games open differently, it is ignored.
  void add_hit(const PartKey& one, const PartKey& other) {
    if (tell_games_apart(one.sign, other.sign)) {
      return;
    }
    const auto [a, b] = std::minmax(one.part, other.part);
    const int gap = parts[a].days.gap_to(parts[b].days);
    const auto kind = kind_of(one);
    // Two parts dated only `2025` overlap, but that is no sign that they are close in time.
    const auto is_year = [&](Days days) {
      return days.known() && days.last - days.first > limits.days_to_another_year;
    };
    const bool only_years = is_year(parts[a].days) && is_year(parts[b].days) && !parts[a].table && !parts[b].table;
    const bool same_opening = one.sign != 0 && one.sign == other.sign;
    const bool is_distant = gap > limits.near_days || (only_years && !same_opening);
    const bool may_be_one_edition = gap <= (only_years ? 0 : limits.days_between_rounds);
    if (kind == KeyKind::pair && is_distant) {
      distant.emplace_back(a, b);
    } else if (kind != KeyKind::name || may_be_one_edition) {
      near.emplace_back(a, b);
    }
  }

  /// Handles a key that too many parts share, such as that of two players who meet every week. Each part is paired only
  /// with those of the following months, or if these are too many, of the following days. There may still be too many,
  /// as when every game of a round has its own file. The part is then paired with just the next few, which is enough to
  /// link all the parts of one event in a chain. Parts with no date sort last, and are treated as if they had the same
  /// day.
  void add_crowded(std::span<PartKey> holders) {
    constexpr std::size_t neighbours = 4;
    const auto day_of = [&](const PartKey& holder) { return std::int64_t{parts[holder.part].days.first}; };
    std::ranges::stable_sort(holders, {}, day_of);
    for (std::size_t i = 0; i < holders.size(); ++i) {
      const std::span<const PartKey> later = holders.subspan(i + 1);
      const std::int64_t last_day = std::max<std::int64_t>(day_of(holders[i]), parts[holders[i].part].days.last);
      const auto within = [&](int margin) {
        return std::span(later.begin(), std::ranges::upper_bound(later, last_day + margin, {}, day_of));
      };
      std::span<const PartKey> others = within(limits.days_between_rounds);
      if (others.size() > limits.max_per_key() / 2) {
        others = within(limits.near_days);
      }
      if (others.size() > limits.max_per_key() / 2) {
        crowded.push_back(holders[i].part);
        others = others.first(std::min(others.size(), neighbours));
      }
      for (const PartKey& other : others) {
        add_hit(holders[i], other);
      }
    }
  }
};

/// Finds the candidates among parts that are far apart in time. Two players who also met on a distant day prove little,
/// since the members of a club meet again and again. So half of a part's pairs of players must be in the other part, or
/// in the parts that have the other's name, because an event may have a part for each round.
///
/// `HitSearch` follows a frequent pair only through neighbouring months, so those pairs are counted here on their own.
class DistantSearch {
 public:
  /// `hits` must be sorted. `frequent` has the holders of each frequent pair's key.
  DistantSearch(std::vector<IndexPair> hits, std::vector<std::vector<PartKey>> frequent,
                std::span<const PartOutline> parts, const Limits& limits)
      : hits_(std::move(hits)), frequent_(std::move(frequent)), parts_(parts), few_games_(limits.few_games) {
    for (const auto& [a, b] : hits_) {
      for (const auto& [own, other] : {IndexPair(a, b), IndexPair(b, a)}) {
        if (may_be_spread(own) && one_lacks_moves(own, other)) {
          ++hits_by_name_[{own, parts[other].name}];
        }
      }
    }
    std::ranges::stable_sort(frequent_, {}, [](const std::vector<PartKey>& holders) { return holders.size(); });
    for (Index key = 0; key < frequent_.size(); ++key) {
      for (const PartKey& holder : frequent_[key]) {
        frequent_of_part_[holder.part].push_back(key);
        if (parts[holder.part].without_moves) {
          frequent_of_name_.emplace(parts[holder.part].name, key);
        }
      }
    }
  }

  /// `versions` says that any hit is enough.
  std::vector<IndexPair> candidates(bool versions) const {
    std::vector<IndexPair> pairs;
    for_each_sorted_group(hits_, std::identity(), [&](std::span<const IndexPair> hits) {
      const auto [a, b] = hits.front();
      if (versions || is_in(a, b, hits.size()) || is_in(b, a, hits.size())) {
        pairs.emplace_back(a, b);
      }
    });
    // To save time, each part tries only those that have the rarest of its frequent pairs.
    for (const auto& [part, keys] : frequent_of_part_) {
      if (keys.size() < (parts_[part].table ? few_games_ : std::min(few_games_, parts_[part].games))) {
        continue;
      }
      for (const PartKey& holder : frequent_[keys.front()]) {
        if (holder.part != part && one_lacks_moves(part, holder.part) && is_in(part, holder.part, 0)) {
          pairs.emplace_back(std::minmax(part, holder.part));
        }
      }
    }
    return pairs;
  }

 private:
  /// Copies that both have moves are found by those.
  bool one_lacks_moves(Index a, Index b) const { return parts_[a].without_moves || parts_[b].without_moves; }
  bool may_be_spread(Index part) const { return !parts_[part].table && parts_[part].games >= few_games_; }

  std::span<const Index> frequent_of(Index part) const {
    const auto found = frequent_of_part_.find(part);
    return found == frequent_of_part_.end() ? std::span<const Index>() : found->second;
  }

  /// Whether half of the pairs of `part` are in `other` or under its name. Two PGN parts need more than one hit.
  bool is_in(Index part, Index other, std::size_t hits) const {
    if (!one_lacks_moves(part, other)) {
      return hits > 1 && hits * 2 >= parts_[part].games;
    }
    const auto by_name = hits_by_name_.find({part, parts_[other].name});
    std::size_t under_name = by_name == hits_by_name_.end() ? 0 : by_name->second;
    std::size_t in_other = parts_[part].table || parts_[other].table || hits > 1 ? hits : 0;
    for (const Index key : frequent_of(part)) {
      in_other += std::ranges::binary_search(frequent_of(other), key) ? 1 : 0;
      under_name += may_be_spread(part) && frequent_of_name_.contains({parts_[other].name, key}) ? 1 : 0;
    }
    return std::max(in_other, under_name) * 2 >= std::max(parts_[part].games, 1U);
  }

  std::vector<IndexPair> hits_;
  std::vector<std::vector<PartKey>> frequent_;  ///< The one with the fewest holders first.
  std::span<const PartOutline> parts_;
  std::uint32_t few_games_;
  absl::flat_hash_map<std::pair<Index, std::uint64_t>, std::size_t> hits_by_name_;
  // These two have places in `frequent_`.
  absl::flat_hash_map<Index, std::vector<Index>> frequent_of_part_;
  absl::flat_hash_set<std::pair<std::uint64_t, Index>> frequent_of_name_;  ///< With the name of a part without moves.
};

}  // namespace

PartOutline outline_of(const Context& context, const EventPart& part) {
  const Heading& heading = context.heading(part.heading);
  absl::InlinedVector<IndexPair, 8> pairs;
  for (const Index index : part.claims) {
    if (const Claim& claim = context.claim(index); claim.has_opponent()) {
      pairs.emplace_back(std::minmax(claim.player, claim.opponent));
    }
  }
  std::ranges::sort(pairs);
  const auto distinct = static_cast<std::uint32_t>(std::unique(pairs.begin(), pairs.end()) - pairs.begin());
  const bool table = heading.origin == Origin::table;
  const bool results_only = context.claim_set.sources[context.claim_set.headings[part.heading].source].results_only;
  return {context.reach_of(heading.first_day, heading.last_day), distinct, table, table || results_only,
          context.words[part.heading].name};
}

Candidates find_candidates(const Context& context, std::vector<PartKey> keys, std::span<const PartOutline> parts,
                           bool versions) {
  constexpr std::size_t keys_per_task = 32'768;
  std::vector<std::span<PartKey>> tasks;
  for (std::span<PartKey> rest = keys; !rest.empty(); rest = rest.subspan(tasks.back().size())) {
    std::size_t size = std::min(keys_per_task, rest.size());
    while (size < rest.size() && rest[size].key == rest[size - 1].key) {
      ++size;
    }
    tasks.push_back(rest.first(size));
  }
  std::vector<std::vector<IndexPair>> near(tasks.size());
  std::vector<std::vector<IndexPair>> distant(tasks.size());
  std::vector<std::vector<Index>> crowded(tasks.size());
  std::vector<std::vector<std::vector<PartKey>>> frequent(tasks.size());
  for_each_in_parallel(tasks.size(), 1, context.jobs, [&](Index task) {
    HitSearch search{parts, context.limits};
    for_each_sorted_group(tasks[task], std::mem_fn(&PartKey::key), [&](auto holders) { search.add(holders); });
    near[task] = std::move(search.near);
    distant[task] = std::move(search.distant);
    crowded[task] = std::move(search.crowded);
    frequent[task] = std::move(search.frequent);
  });
  keys = std::vector<PartKey>();  // The sorting needs the memory.

  Candidates found;
  std::vector<std::vector<PartKey>> frequent_keys;
  for (std::size_t task = 0; task < tasks.size(); ++task) {
    std::ranges::copy(crowded[task], std::back_inserter(found.crowded));
    std::ranges::move(frequent[task], std::back_inserter(frequent_keys));
  }
  near.push_back(
      DistantSearch(sorted_pairs(distant, parts.size(), context.jobs), std::move(frequent_keys), parts, context.limits)
          .candidates(versions));
  found.pairs = sorted_pairs(near, parts.size(), context.jobs);
  found.pairs.erase(std::unique(found.pairs.begin(), found.pairs.end()), found.pairs.end());
  found.pairs.shrink_to_fit();
  return found;
}

}  // namespace walkover::match
