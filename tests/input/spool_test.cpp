#include "input/spool.hpp"

#include <gtest/gtest.h>

namespace walkover {
namespace {

TEST(Spool, GivesBackWhatIsKeptInAnyOrderFromMemoryAndFromItsFile) {
  for (const std::size_t memory_limit : {1, 40, 70, 4000}) {
    Spool spool(memory_limit);
    const auto add = [&](std::initializer_list<const char*> lines) {
      Wordings wordings;
      for (const char* moves : lines) {
        wordings.add({"raw", "", moves});
      }
      spool.add(wordings);
    };
    add({"e4 e5", "d4 d5 c4 e6"});
    add({"c4"});
    add({"forgotten"});
    add({"forgotten too"});
    spool.keep(3);
    add({"Nf3 Nf6", "g3"});
    const auto read = [&](const std::vector<Index>& places) {
      std::string all;
      spool.for_each(places, [&](Index place, const Wording& wording) {
        all.append(std::to_string(place)).append(wording.raw).append(":").append(wording.moves).append(";");
      });
      return all;
    };
    EXPECT_EQ(read({0, 1, 2, 3, 4}), "0raw:e4 e5;1raw:d4 d5 c4 e6;2raw:c4;3raw:Nf3 Nf6;4raw:g3;") << memory_limit;
    EXPECT_EQ(read({4, 1, 2, 0}), "4raw:g3;1raw:d4 d5 c4 e6;2raw:c4;0raw:e4 e5;") << memory_limit;
  }
}

}  // namespace
}  // namespace walkover
