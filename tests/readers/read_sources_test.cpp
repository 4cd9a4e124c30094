#include "readers/read_sources.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "pgn/pgn_sample.hpp"

namespace walkover {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

class Sources : public testing::Test, public SourceSink {
 protected:
  void SetUp() override { fs::create_directories(folder_); }
  void TearDown() override { fs::remove_all(folder_); }

  void write(const std::string& name, const std::string& bytes) const {
    std::ofstream(folder_ / name, std::ios::binary) << bytes;
  }

  std::vector<std::string> read(const ReadOptions& options = {}) {
    read_sources({folder_}, options, *this);
    return seen_;
  }

 private:
  bool begin(const Source& source, const SourceAccess& /*access*/) override { return !source.path.ends_with("known"); }
  void take(Reading reading) override { seen_.push_back(reading.player_names.at(0).name); }
  void end(const Source& source) override {
    seen_.push_back(fmt::format("{} {} {}", source.format, source.encoding, source.records));
  }
  void refuse(const Source&, const BadFile& fault) override { seen_.push_back(fault.code()); }
  void progress(std::uint64_t) override {}

  fs::path folder_ = fs::temp_directory_path() / fmt::format("walkover-sources-{}", ::getpid());
  std::vector<std::string> seen_;
};

TEST_F(Sources, TheContentTellsTheFormatAndNotTheName) {
  write("a.trf", pgn::game("*", "*") + pgn::game("1-0", "1-0"));
  write("b.pgn", fmt::format("{:80} 1.0    1  0000 - U\n", "001    1      Cedar, Cat"));
  EXPECT_THAT(read(), ElementsAre("Alder, Ann", "pgn UTF-8 2", "Cedar, Cat", "trf UTF-8 1"));
}

TEST_F(Sources, ABadFileNeverStopsTheOthers) {
  write("a", " \n");
  write("b", "\x89PNG\r\n\x1A\n\x01\x02\x03");
  write("c", "Dear arbiter,\nthe games follow tomorrow.\n");
  write("d", pgn::game("*", "*"));
  EXPECT_THAT(read(), ElementsAre("empty_file", "binary_file", "unknown_format", "Alder, Ann", "pgn UTF-8 1"));
}

TEST_F(Sources, TheSinkMaySkipASource) {
  write("known", pgn::game("*", "*"));
  EXPECT_THAT(read(), testing::IsEmpty());
}

TEST_F(Sources, ADeclaredEncodingIsCheckedAndObeyed) {
  write("a", pgn::replaced(pgn::game("*", "*"), "Ann", "\xDF"));
  EXPECT_THROW(read({.encoding = "klingon"}), Failure);
  EXPECT_THAT(read({.encoding = "cp1251"}), ElementsAre("Alder, Я", "pgn windows-1251 1"));
}

}  // namespace
}  // namespace walkover
