#pragma once

// Helpers for finding equal keys by sorting. A run is a stretch of a sorted list whose items have the same key.

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "model/index.hpp"

namespace walkover {

/// Calls `visit` with each run of a list that is already sorted by `key`.
template <typename List, typename Key, typename Visit>
void for_each_sorted_group(List& items, Key key, Visit visit) {
  for (std::size_t first = 0, last = 0; first < items.size(); first = last) {
    while (last < items.size() && key(items[last]) == key(items[first])) {
      ++last;
    }
    visit(std::span(items).subspan(first, last - first));
  }
}

template <typename List>
void sort_unique(List& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// A place in some list, under a hash.
struct Keyed {
  std::uint64_t key;
  Index index;

  auto operator<=>(const Keyed&) const = default;
};

/// Sorts the items, drops repeated ones, and calls `visit` with each run of two or more.
template <typename Visit>
void for_each_shared_key(std::vector<Keyed>& items, Visit visit) {
  sort_unique(items);
  for_each_sorted_group(
      items, [](const Keyed& item) { return item.key; },
      [&](std::span<Keyed> run) {
        if (run.size() > 1) {
          visit(run);
        }
      });
}

/// True if both values are known (not 0 or empty) and they are not the same.
template <typename Value>
bool differ(const Value& a, const Value& b) {
  return a != Value{} && b != Value{} && a != b;
}

}  // namespace walkover
