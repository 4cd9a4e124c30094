#pragma once

// Helpers for finding equal keys by sorting. A group is a stretch of a sorted list whose items have the same key.

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "model/index.hpp"

namespace walkover {

/// Calls `visit` with each group of a list that is already sorted by `key`.
template <typename List, typename Key, typename Visit>
void for_each_sorted_group(List& items, Key key, Visit visit) {
  for (std::size_t first = 0, last = 0; first < items.size(); first = last) {
    while (last < items.size() && key(items[last]) == key(items[first])) {
      ++last;
    }
    visit(std::span(items).subspan(first, last - first));
  }
}

/// With `std::sort`, `check` takes 2% longer.
template <typename List>
void sort_unique(List& items) {
  boost::sort::pdqsort_branchless(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// Sorts items that are costly to move by keys that are costly to work out. `key_of` is called once for each item.
template <typename Item, typename KeyOf>
void sort_by_cached_key(std::vector<Item>& items, KeyOf key_of) {
  std::vector<std::pair<decltype(key_of(items.front())), Index>> order;
  order.reserve(items.size());
  for (Index i = 0; i < items.size(); ++i) {
    order.emplace_back(key_of(items[i]), i);
  }
  std::ranges::sort(order);
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const auto& place : order) {
    sorted.push_back(std::move(items[place.second]));
  }
  items = std::move(sorted);
}

/// An index into some list, filed under a hash.
struct Keyed {
  std::uint64_t key;
  Index index;

  auto operator<=>(const Keyed&) const = default;
};

/// Sorts the items, drops repeated ones, and calls `visit` with each group of two or more that have the same key.
template <typename Visit>
void for_each_shared_key(std::vector<Keyed>& items, Visit visit) {
  sort_unique(items);
  for_each_sorted_group(
      items, [](const Keyed& item) { return item.key; },
      [&](std::span<Keyed> group) {
        if (group.size() > 1) {
          visit(group);
        }
      });
}

/// Whether two lists share an item. They must be short, since each item of one is compared with each of the other.
template <typename List>
bool share_an_item(const List& a, const List& b) {
  return std::ranges::find_first_of(a, b) != a.end();
}

/// The same for sorted lists, which may be long. The search is quickest if the first is the shorter.
template <typename List>
bool have_one_in_common(const List& few, const List& many) {
  return std::ranges::any_of(few, [&](const auto& item) { return std::ranges::binary_search(many, item); });
}

/// True if both values are known and they are not the same. A value is unknown if it is 0, empty, or the first of its
/// enum.
template <typename Value>
bool differ(const Value& a, const Value& b) {
  return a != Value{} && b != Value{} && a != b;
}

}  // namespace walkover
