#pragma once

// Joins items into groups, the most certain join first. Events and players are both grouped this way.
//
// Every candidate pair is compared, and the pair with the highest score is joined first. Before a later pair is joined,
// it is compared again if either side has grown, this time as whole groups. A small item that fits two groups therefore
// cannot merge them: once it has joined one, all of that group's conflicts with the other count.
//
// A pair is not joined while one side has a rival. A rival is a third group that fits about as well, where only one of
// the two joins can be right. Ties are broken by the items' numbers. The callers number the items by their content, so
// the order of imports plays no part.
//
// Example: "Alder,A" is compared with "Alder, Ann" (score 20) and with "Alder, Arthur" (19). These two are rows of one
// table, so they are rivals, and "Alder,A" stays apart from both as doubtful.

#include <absl/container/inlined_vector.h>
#include <absl/container/node_hash_map.h>

#include <functional>
#include <numeric>
#include <queue>
#include "match/comparison.hpp"
#include "model/sorted_groups.hpp"
#include "model/workers.hpp"

namespace walkover::match {

/// Disjoint sets of the numbers below a size. A set is named by its smallest member.
class Groups {
 public:
  explicit Groups(std::size_t size) : parent_(size) { std::iota(parent_.begin(), parent_.end(), 0); }

  Index of(Index member) const {
    while (parent_[member] != member) {
      member = parent_[member] = parent_[parent_[member]];
    }
    return member;
  }

  Index join(Index a, Index b) {
    const Index x = of(a);
    const Index y = of(b);
    return parent_[std::max(x, y)] = std::min(x, y);
  }

 private:
  mutable std::vector<Index> parent_;
};

/// `Judge` is the part that knows what the items are. It provides:
/// - `Link`, the result of comparing two groups. It has a `comparison`, and a `distance` of which the lower wins a tie.
/// - `Link compare(a, b)` for two groups with a < b. Several threads may call it at once.
/// - `bool competes(group, chosen, link, other_link)`, which says whether the group's link to a third group is about as
///   good as its link to `chosen`.
/// - `bool exclude_each_other(link)`, which says that at most one of the two compared groups can be joined to a third.
/// - `void join(a, b, link)`, after which the joined group is called a.
template <typename Judge>
class Clustering {
 public:
  using Link = typename Judge::Link;

  struct Compared {
    Link link;
    bool has_rival = false;
    /// The `versions_` of the two groups when they were compared.
    IndexPair versions{no_index, no_index};
  };

  Clustering(Judge& judge, std::size_t size) : judge_(judge), groups_(size), versions_(size), neighbours_(size) {}

  Index group_of(Index item) const { return groups_.of(item); }

  /// Joins two groups whatever their score, as a user's decision does.
  void join(Index a, Index b, const Link& link) {
    const auto [kept, gone] = groups_pair(a, b);
    judge_.join(kept, gone, link);
    groups_.join(kept, gone);
    ++versions_[kept];
    if (neighbours_[kept].size() < neighbours_[gone].size()) {
      neighbours_[kept].swap(neighbours_[gone]);
    }
    neighbours_[kept].insert(neighbours_[kept].end(), neighbours_[gone].begin(), neighbours_[gone].end());
    neighbours_[gone] = {};
  }

  /// Discards every comparison. A judge needs this if a join can change the score of two groups that took no part in
  /// it.
  void forget() { compared_.clear(); }

  /// Replaces the items in `candidates` by their present groups, drops repeated pairs, and compares the pairs whose
  /// groups have changed since they were last compared.
  void compare_all(std::vector<IndexPair>& candidates, unsigned jobs = 1) {
    constexpr std::size_t pairs_per_task = 256;
    for (IndexPair& pair : candidates) {
      pair = groups_pair(pair.first, pair.second);
    }
    std::erase_if(candidates, [](IndexPair pair) { return pair.first == pair.second; });
    sort_unique(candidates);
    compared_.reserve(candidates.size());
    std::vector<std::pair<IndexPair, Compared*>> stale;
    for (const IndexPair& pair : candidates) {
      neighbours_[pair.first].clear();
      neighbours_[pair.second].clear();
      if (Compared& compared = compared_[pair]; compared.versions != versions_of(pair)) {
        stale.emplace_back(pair, &compared);
      }
    }
    for (const auto& [a, b] : candidates) {
      neighbours_[a].push_back(b);
      neighbours_[b].push_back(a);
    }
    for_each_in_parallel(stale.size(), pairs_per_task, jobs,
                         [&](Index i) { *stale[i].second = compare(stale[i].first); });
  }

  /// Call this after `compare_all`. It joins the candidates that compare as the same, except those for which
  /// `must_wait` is true, and returns whether it joined any. One join can make another possible, so callers repeat both
  /// steps until it returns false.
  bool join_same(std::span<const IndexPair> candidates,
                 const std::function<bool(IndexPair, const Link&)>& must_wait = {}) {
    std::priority_queue<Offer> offers;
    const auto may_join = [&](IndexPair pair, const Link& link) {
      return link.comparison.same() && !(must_wait && must_wait(pair, link));
    };
    for (const IndexPair& pair : candidates) {
      if (const Link& link = current(pair).link; may_join(pair, link)) {
        offers.push({link.comparison.score, link.distance, pair});
      }
    }
    bool joined = false;
    while (!offers.empty()) {
      const Offer best = offers.top();
      offers.pop();
      const IndexPair pair = groups_pair(best.pair.first, best.pair.second);
      if (pair.first == pair.second || !may_join(pair, current(pair).link)) {
        continue;
      }
      // An earlier join may have lowered the pair's score, and then other offers go first.
      if (const Link& link = current(pair).link; link.comparison.score < best.score) {
        offers.push({link.comparison.score, link.distance, pair});
      } else if (has_rival(pair.first, pair.second, link) || has_rival(pair.second, pair.first, link)) {
        current(pair).has_rival = true;
      } else {
        join(pair.first, pair.second, link);
        joined = true;
      }
    }
    return joined;
  }

  /// Repeats those two steps until nothing more is joined.
  void join_all_same(std::vector<IndexPair>& candidates, unsigned jobs = 1) {
    do {
      compare_all(candidates, jobs);
    } while (join_same(candidates));
  }

  /// The comparison of two groups as they are now.
  Compared& current(IndexPair pair) {
    Compared& compared = compared_[pair];
    if (compared.versions != versions_of(pair)) {
      compared = compare(pair);
    }
    return compared;
  }

 private:
  /// A pair that is waiting to be joined. The greatest offer goes first.
  struct Offer {
    int score;
    decltype(Link::distance) distance;
    IndexPair pair;

    bool operator<(const Offer& other) const {
      return std::tie(score, other.distance, other.pair) < std::tie(other.score, distance, pair);
    }
  };

  IndexPair groups_pair(Index a, Index b) const { return std::minmax({groups_.of(a), groups_.of(b)}); }
  IndexPair versions_of(IndexPair pair) const { return {versions_[pair.first], versions_[pair.second]}; }
  Compared compare(IndexPair pair) const { return {judge_.compare(pair.first, pair.second), false, versions_of(pair)}; }

  bool has_rival(Index group, Index chosen, const Link& link) {
    if (!judge_.competes(group, chosen, link, link)) {
      return false;
    }
    auto& others = neighbours_[group];
    for (Index& other : others) {
      other = groups_.of(other);
    }
    sort_unique(others);
    return std::ranges::any_of(others, [&](Index other) {
      return other != group && other != chosen &&
             judge_.competes(group, chosen, link, current(groups_pair(group, other)).link) &&
             judge_.exclude_each_other(current(groups_pair(chosen, other)).link);
    });
  }

  Judge& judge_;
  Groups groups_;
  std::vector<Index> versions_;  ///< Counts each group's joins, to tell when a comparison is out of date.
  std::vector<absl::InlinedVector<Index, 10>> neighbours_;
  absl::node_hash_map<IndexPair, Compared> compared_;  ///< References to its values stay valid as it grows.
};

}  // namespace walkover::match
