#include "model/hash.hpp"

#include <gtest/gtest.h>

#include <set>

#include "model/hash_index.hpp"

namespace walkover {
namespace {

TEST(Hash, PairsOfSmallNumbersAllDiffer) {
  std::set<std::uint64_t> hashes;
  for (std::uint64_t player = 0; player < 300; ++player) {
    for (std::uint64_t round = 0; round < 300; ++round) {
      hashes.insert(mix(player, round));
    }
  }
  EXPECT_EQ(hashes.size(), 90'000U);
}

TEST(HashIndex, FindsEachPlaceThoughHashesCollideAndItGrows) {
  HashIndex index;
  const auto hash = [](Index place) { return mix(place / 3, 0); };
  for (Index place = 0; place < 1000; ++place) {
    index.add(hash(place), place);
  }
  for (Index place = 0; place < 1100; ++place) {
    EXPECT_EQ(index.find(hash(place), [&](Index found) { return found == place; }), place < 1000 ? place : no_index);
  }
}

}  // namespace
}  // namespace walkover
