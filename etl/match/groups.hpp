#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

#include "model/player_name.hpp"

namespace walkover::match {

/// Disjoint sets of the numbers below a size.
class Groups {
 public:
  explicit Groups(std::size_t size) : parent_(size) { std::iota(parent_.begin(), parent_.end(), 0); }

  /// A set is named by its smallest member.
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

/// Calls `visit` with each run of neighbours that have equal keys.
template <typename Item, typename Key, typename Visit>
void for_each_sorted_run(std::vector<Item>& items, Key key, Visit visit) {
  for (std::size_t first = 0, last = 0; first < items.size(); first = last) {
    while (last < items.size() && key(items[last]) == key(items[first])) {
      ++last;
    }
    visit(std::span<Item>(items).subspan(first, last - first));
  }
}

/// The same after sorting by the key. Within a run the order is kept.
template <typename Item, typename Key, typename Visit>
void for_each_run(std::vector<Item>& items, Key key, Visit visit) {
  std::stable_sort(items.begin(), items.end(), [&](const Item& a, const Item& b) { return key(a) < key(b); });
  for_each_sorted_run(items, key, visit);
}

/// Both are known, and they are not the same.
template <typename Value>
bool differ(Value a, Value b) {
  return a != Value{} && b != Value{} && a != b;
}

/// A number filed under a hash.
struct Keyed {
  std::uint64_t key;
  Index index;

  auto operator<=>(const Keyed&) const = default;
};

template <typename Visit>
void for_each_run(std::vector<Keyed>& items, Visit visit) {
  for_each_run(
      items, [](const Keyed& item) { return item.key; }, visit);
}

template <typename Item>
void sort_unique(std::vector<Item>& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace walkover::match
