#include "match/candidates.hpp"

#include <absl/container/flat_hash_map.h>

#include "model/bucket_sort.hpp"
#include "model/sorted_groups.hpp"

namespace walkover::match {
namespace {

bool is_half_of_smaller(std::size_t pairs_of_players, const PartOutline& a, const PartOutline& b) {
  return pairs_of_players * 2 >= std::min(a.games, b.games);
}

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
  std::vector<std::vector<PartKey>> frequent;  ///< For `FrequentPairs`; only the keys that some table has.

  /// `holders` are the parts that share one key.
  void add(std::span<PartKey> holders) {
    if (holders.size() > limits.max_per_key()) {
      add_crowded(holders);
      const auto is_table = [&](const PartKey& holder) { return parts[holder.part].table; };
      if (kind_of(holders.front()) == KeyKind::pair && std::ranges::any_of(holders, is_table)) {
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

/// The pairs of players who have met so often that `HitSearch` follows them only through neighbouring months. A file
/// with wrong dates would then never meet its table, if most of its players are such regulars.
class FrequentPairs {
 public:
  /// `keys` has the holders of each such pair's key.
  FrequentPairs(std::vector<std::vector<PartKey>> keys, std::span<const PartOutline> parts)
      : keys_(std::move(keys)), parts_(parts) {
    std::ranges::stable_sort(keys_, {}, [](const std::vector<PartKey>& holders) { return holders.size(); });
    for (Index key = 0; key < keys_.size(); ++key) {
      for (const PartKey& holder : keys_[key]) {
        keys_of_part_[holder.part].push_back(key);
      }
    }
  }

  /// How many of these pairs both parts have.
  std::size_t count_shared(Index a, Index b) const {
    const auto one = keys_of_part_.find(a);
    const auto other = keys_of_part_.find(b);
    if (one == keys_of_part_.end() || other == keys_of_part_.end()) {
      return 0;
    }
    return std::ranges::count_if(one->second,
                                 [&](Index key) { return std::ranges::binary_search(other->second, key); });
  }

  /// The parts that share at least `least` of these pairs, and half of the smaller part's, where one of the two is a
  /// table. To save time, each part tries only those that have its rarest pair.
  std::vector<IndexPair> candidates(std::size_t least) const {
    std::vector<IndexPair> pairs;
    for (const auto& [part, keys] : keys_of_part_) {
      if (keys.size() < least) {
        continue;
      }
      for (const PartKey& holder : keys_[keys.front()]) {
        const PartOutline& other = parts_[holder.part];
        const std::size_t shared =
            holder.part != part && (parts_[part].table || other.table) ? count_shared(part, holder.part) : 0;
        if (shared >= least && is_half_of_smaller(shared, parts_[part], other)) {
          pairs.emplace_back(std::minmax(part, holder.part));
        }
      }
    }
    return pairs;
  }

 private:
  std::vector<std::vector<PartKey>> keys_;  ///< The one with the fewest holders first.
  std::span<const PartOutline> parts_;
  absl::flat_hash_map<Index, std::vector<Index>> keys_of_part_;  ///< Places in `keys_`, in order.
};

/// Two players who also met on a distant day prove little, since the members of a club meet again and again. So parts
/// that are far apart in time are compared only if they share at least half of the smaller part's pairs of players. If
/// neither is a table, they must also share more than one pair. `hits` must be sorted.
std::vector<IndexPair> distant_candidates(std::span<const IndexPair> hits, std::span<const PartOutline> parts,
                                          const FrequentPairs& frequent, bool versions) {
  std::vector<IndexPair> pairs;
  for_each_sorted_group(hits, std::identity(), [&](std::span<const IndexPair> group) {
    const auto [a, b] = group.front();
    const bool has_table = parts[a].table || parts[b].table;
    const std::size_t shared = group.size() + (has_table ? frequent.count_shared(a, b) : 0);
    const bool share_half = is_half_of_smaller(shared, parts[a], parts[b]);
    if (versions || (share_half && (group.size() > 1 || has_table))) {
      pairs.emplace_back(a, b);
    }
  });
  return pairs;
}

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
  return {context.reach_of(heading.first_day, heading.last_day), distinct, heading.origin == Origin::table};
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
  const FrequentPairs frequent_pairs(std::move(frequent_keys), parts);
  near.push_back(
      distant_candidates(sorted_pairs(distant, parts.size(), context.jobs), parts, frequent_pairs, versions));
  near.push_back(frequent_pairs.candidates(static_cast<std::size_t>(context.limits.few_games)));
  found.pairs = sorted_pairs(near, parts.size(), context.jobs);
  found.pairs.erase(std::unique(found.pairs.begin(), found.pairs.end()), found.pairs.end());
  found.pairs.shrink_to_fit();
  return found;
}

}  // namespace walkover::match
