#include "input/inbox.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "support/temporary_folder.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::Key;

TEST(Inbox, PatternsFindFilesAtTheirDepth) {
  const TemporaryFolder folder;
  for (const char* name : {"a.pgn", "b.TRF", ".hidden.pgn", "x/c.pgn", "x/y/d.PGN", "[2026]/e.pgn"}) {
    folder.write(name, "");
  }
  std::filesystem::create_directory_symlink(folder.path(), folder.path() / "x/loop");
  const auto found = [&](const char* pattern) {
    std::string names;
    for (const std::filesystem::path file : matching_files(folder.path(), pattern)) {
      names += file.stem().string();
    }
    return names;
  };
  EXPECT_EQ(found("*.pgn"), "a");
  EXPECT_EQ(found("[a-b].???"), "ab");
  EXPECT_EQ(found("*/*.pgn"), "ec");
  EXPECT_EQ(found("**/*.pgn"), "eacd");
  EXPECT_EQ(found("**"), "eabcd");
  EXPECT_EQ(found("x/y*/"), "d");
  EXPECT_EQ(found("[2026]/*"), "e");
  EXPECT_EQ(found("*.csv"), "");
}

TEST(Inbox, AFileThatKeepsChangingIsUnfinishedAndAFreshOneIsNot) {
  const TemporaryFolder folder;
  const std::string fresh = folder.write("fresh.pgn", "*");
  const std::string growing = folder.write("growing.pgn", "*");
  // As a writer on another machine would, it changes the file without having it open here.
  std::jthread writer([&](const std::stop_token& stop) {
    for (std::uintmax_t size = 2; !stop.stop_requested(); ++size) {
      std::filesystem::resize_file(growing, size);
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  });
  EXPECT_THAT(unfinished_files({fresh, growing}, std::chrono::seconds(2)), ElementsAre(Key(growing)));
}

}  // namespace
}  // namespace walkover
