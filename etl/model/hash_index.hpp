#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "model/player_name.hpp"

namespace walkover {

/// Faster than `hash_of`, but it may differ between builds, so it is never stored and orders nothing.
inline std::uint64_t quick_hash(std::string_view text) {
  return text.empty() ? 0 : std::hash<std::string_view>()(text);
}

/// Finds places in a list by a well-mixed hash of their items. It is one flat array, as the standard's maps cost an
/// allocation and a cache miss an item.
class HashIndex {
 public:
  /// A place under the hash for which `fits` holds; else `no_index`.
  template <typename Fits>
  Index find(std::uint64_t hash, const Fits& fits) const {
    const auto key = static_cast<std::uint32_t>(hash);
    for (std::size_t at = key & mask(); slots_[at].place != no_index; at = (at + 1) & mask()) {
      if (slots_[at].key == key && fits(slots_[at].place)) {
        return slots_[at].place;
      }
    }
    return no_index;
  }

  void add(std::uint64_t hash, Index place) {
    if (++size_ * 2 > slots_.size()) {
      for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
        if (slot.place != no_index) {
          put(slot);
        }
      }
    }
    put({static_cast<std::uint32_t>(hash), place});
  }

 private:
  struct Slot {
    std::uint32_t key = 0;
    Index place = no_index;
  };

  std::size_t mask() const { return slots_.size() - 1; }

  void put(Slot slot) {
    std::size_t at = slot.key & mask();
    while (slots_[at].place != no_index) {
      at = (at + 1) & mask();
    }
    slots_[at] = slot;
  }

  std::vector<Slot> slots_ = std::vector<Slot>(64);
  std::size_t size_ = 0;
};

}  // namespace walkover
