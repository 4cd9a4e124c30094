#pragma once

// Joins items into groups, the most certain join first. Events and players are both grouped this way.
//
// Every candidate pair is compared. The pair with the highest score is joined, and any pair that involves the new group
// is compared again before its turn, now as whole groups. So a scrap that fits two groups cannot fuse them: once it has
// joined one, that group's conflicts with the other count. A pair is not joined while one side has a rival, which is
// another group that fits about as well and cannot be joined too. Ties are broken by the items' numbers, which the
// callers give out by content, so the order of imports plays no part.
//
// Example: "Alder,A" is compared with "Alder, Ann" (score 20) and with "Alder, Arthur" (19). These two are rows of one
// table, so they are rivals, and "Alder,A" stays apart from both as doubtful.

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>

#include <numeric>
#include <queue>

#include <functional>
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

/// `Judge` knows the items. It provides:
/// - `Link`, a type with the members `comparison` and `distance` (which breaks ties, the lower first);
/// - `Link compare(a, b)` for two groups, a < b, which threads may call at the same time;
/// - `bool competes(group, chosen, link, other_link)`, whether the group's other link is as good as its link to
/// `chosen`;
/// - `bool exclude_each_other(link)`, whether two groups that compare so cannot both be joined to a third;
/// - `void join(a, b, link)`, after which the group is called a.
template <typename Judge>
class Clustering {
 public:
  using Link = typename Judge::Link;

  struct Compared {
    Link link;
    bool has_rival = false;
    std::pair<Index, Index> versions{no_index, no_index};  ///< Of the two groups when they were compared.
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

  /// Makes every comparison stale, for a judge whose scores depend on other groups than the two compared.
  void forget() {
    places_.clear();
    compared_.clear();
  }

  /// Makes the candidates the distinct pairs of groups that they now stand for, and compares those.
  void compare_all(std::vector<IndexPair>& candidates, unsigned jobs = 1) {
    constexpr std::size_t pairs_per_task = 256;
    for (IndexPair& pair : candidates) {
      pair = groups_pair(pair.first, pair.second);
    }
    std::erase_if(candidates, [](IndexPair pair) { return pair.first == pair.second; });
    sort_unique(candidates);
    places_.reserve(candidates.size());
    std::vector<std::pair<IndexPair, Compared*>> stale;
    for (const IndexPair& pair : candidates) {
      neighbours_[pair.first].clear();
      neighbours_[pair.second].clear();
      if (Compared& compared = compared_[place_of(pair)]; compared.versions != versions_of(pair)) {
        stale.emplace_back(pair, &compared);
      }
    }
    for (const auto& [a, b] : candidates) {
      neighbours_[a].push_back(b);
      neighbours_[b].push_back(a);
    }
    in_parallel(stale.size(), pairs_per_task, jobs, [&](std::size_t first, std::size_t last) {
      for (const auto& [pair, compared] : std::span(stale).subspan(first, last - first)) {
        *compared = {judge_.compare(pair.first, pair.second), false, versions_of(pair)};
      }
    });
  }

  /// After `compare_all`, joins the candidates that are the same, and says whether there were any. A join may make
  /// another possible, so repeat both until there are none. Pairs for which `must_wait` is true are left for later.
  bool join_same(std::span<const IndexPair> candidates,
                 const std::function<bool(IndexPair, const Link&)>& must_wait = {}) {
    std::vector<Offer> first_offers;
    for (const IndexPair& pair : candidates) {
      if (const Link& link = current(pair).link; link.comparison.same() && !(must_wait && must_wait(pair, link))) {
        first_offers.push_back({link.comparison.score, link.distance, pair});
      }
    }
    std::sort(first_offers.begin(), first_offers.end());

    bool joined = false;
    while (!first_offers.empty() || !later_offers_.empty()) {
      const Offer best = take_best(first_offers);
      const IndexPair pair = groups_pair(best.pair.first, best.pair.second);
      if (pair.first == pair.second) {
        continue;
      }
      const Link link = current(pair).link;
      if (must_wait && must_wait(pair, link)) {
        continue;
      }
      if (!link.comparison.same() || link.comparison.score < best.score) {
        offer(pair);
      } else if (has_rival(pair.first, pair.second, link) || has_rival(pair.second, pair.first, link)) {
        current(pair).has_rival = true;
      } else {
        join(pair.first, pair.second, link);
        joined = true;
      }
    }
    return joined;
  }

  /// The comparison of two groups as they are now. It is valid until the next call.
  Compared& current(IndexPair pair) {
    Compared& compared = compared_[place_of(pair)];
    if (compared.versions != versions_of(pair)) {
      compared = {judge_.compare(pair.first, pair.second), false, versions_of(pair)};
    }
    return compared;
  }

 private:
  struct Offer {
    int score;
    int distance;
    IndexPair pair;

    bool operator<(const Offer& other) const {
      return std::tie(score, other.distance, other.pair) < std::tie(other.score, distance, pair);
    }
  };

  IndexPair groups_pair(Index a, Index b) const { return std::minmax({groups_.of(a), groups_.of(b)}); }
  IndexPair versions_of(IndexPair pair) const { return {versions_[pair.first], versions_[pair.second]}; }

  Index place_of(IndexPair pair) {
    const auto [place, added] = places_.try_emplace(pair, static_cast<Index>(compared_.size()));
    if (added) {
      compared_.emplace_back();
    }
    return place->second;
  }

  Offer take_best(std::vector<Offer>& first_offers) {
    const bool later = first_offers.empty() || (!later_offers_.empty() && first_offers.back() < later_offers_.top());
    const Offer best = later ? later_offers_.top() : first_offers.back();
    later ? later_offers_.pop() : first_offers.pop_back();
    return best;
  }

  void offer(IndexPair pair) {
    if (const Link& link = current(pair).link; link.comparison.same()) {
      later_offers_.push({link.comparison.score, link.distance, pair});
    }
  }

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
  std::vector<Index> versions_;  ///< Counts each group's joins.
  std::vector<absl::InlinedVector<Index, 10>> neighbours_;
  absl::flat_hash_map<IndexPair, Index> places_;  ///< In `compared_`.
  std::deque<Compared> compared_;
  std::priority_queue<Offer> later_offers_;  ///< Pairs whose score has changed with a join.
};

}  // namespace walkover::match
