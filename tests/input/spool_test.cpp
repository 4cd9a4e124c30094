#include "input/spool.hpp"

#include <gtest/gtest.h>

namespace walkover {
namespace {

TEST(Spool, GivesBackWhatIsKeptInOrderFromMemoryAndFromItsFile) {
  for (const std::size_t memory_limit : {40, 4000}) {
    Spool spool(memory_limit);
    for (const char* moves : {"e4 e5", "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7", "c4", "Nf3 Nf6 g3 g6", "forgotten"}) {
      Wordings wordings;
      wordings.add({"raw", "", moves});
      spool.add(wordings);
    }
    spool.keep(4);
    std::string all;
    spool.for_each_part([&](std::span<const Wording> part) {
      EXPECT_EQ(part.size(), memory_limit == 40 ? 1U : 4U);
      for (const Wording& wording : part) {
        all.append(wording.raw).append(":").append(wording.moves).append(";");
      }
    });
    EXPECT_EQ(all, "raw:e4 e5;raw:d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7;raw:c4;raw:Nf3 Nf6 g3 g6;");
  }
}

}  // namespace
}  // namespace walkover
