#include "model/hash.hpp"

#include <gtest/gtest.h>

#include <set>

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

}  // namespace
}  // namespace walkover
