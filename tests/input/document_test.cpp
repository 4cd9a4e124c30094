#include "input/document.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <random>

#include "fuzz/sample_files.hpp"
#include "input/sha256.hpp"

namespace walkover {
namespace {

namespace fs = std::filesystem;
using fuzz::compress;
using fuzz::pack;
using testing::ElementsAre;

std::string noise(std::size_t size) {
  std::mt19937 random(1);
  std::string text(size, ' ');
  std::ranges::generate(text, [&] { return static_cast<char>('a' + random() % 26); });
  return text;
}

class Documents : public testing::Test, public DocumentSink {
 protected:
  void SetUp() override { fs::create_directories(folder_); }
  void TearDown() override { fs::remove_all(folder_); }

  fs::path write(const std::string& name, const std::string& bytes) const {
    fs::create_directories((folder_ / name).parent_path());
    std::ofstream(folder_ / name, std::ios::binary) << bytes;
    return folder_ / name;
  }

  /// "name=start of the content" for each document, and "name!code" for each refusal.
  std::vector<std::string> found() {
    find_documents({folder_}, *this);
    return seen_;
  }

 private:
  void take(const Document& document) override {
    const std::string content = document.content();
    EXPECT_EQ(document.source.sha256, sha256(content));
    EXPECT_EQ(document.source.bytes, content.size());
    seen_.push_back(name_of(document.source) + '=' + content.substr(0, 3));
  }
  void refuse(const Source& source, const BadFile& fault) override {
    seen_.push_back(name_of(source) + '!' + fault.code());
  }
  std::string name_of(const Source& source) const { return fs::path(source.path).lexically_relative(folder_); }

  fs::path folder_ = fs::temp_directory_path() / ("walkover-documents-" + std::to_string(::getpid()));
  std::vector<std::string> seen_;
};

TEST_F(Documents, AFolderIsReadInOrderWithoutHiddenFilesOrLoops) {
  write("b/2", "two");
  write("a", "one");
  write(".hidden/x", "no");
  const fs::path folder = write("c", "").parent_path();
  fs::create_directory_symlink(folder, folder / "b/loop");
  fs::create_symlink(folder / "gone", folder / "d");
  EXPECT_THAT(found(), ElementsAre("a=one", "b/2=two", "c=", "d!unreadable_file"));
}

TEST_F(Documents, AMissingPathStopsEverything) {
  EXPECT_THROW(find_documents({write("a", "one"), "no/such/file"}, *this), Failure);
  EXPECT_THAT(found(), ElementsAre("a=one"));
}

TEST_F(Documents, CompressionIsToldByContent) {
  write("1", compress("one", ARCHIVE_FILTER_GZIP));
  write("2", compress("two", ARCHIVE_FILTER_BZIP2));
  write("3", compress("six", ARCHIVE_FILTER_XZ));
  write("4", compress("ten", ARCHIVE_FILTER_ZSTD));
  write("5", compress("a", ARCHIVE_FILTER_GZIP) + compress("b", ARCHIVE_FILTER_GZIP));
  EXPECT_THAT(found(), ElementsAre("1=one", "2=two", "3=six", "4=ten", "5=ab"));
}

TEST_F(Documents, ArchivesMayHoldArchivesButASpreadsheetIsWhole) {
  const std::string sheet = pack({{"[Content_Types].xml", "x"}}, ARCHIVE_FORMAT_ZIP);
  const std::string zip = pack({{"r/1", "one"}, {"__MACOSX/r/._1", "no"}, {"sheet", sheet}}, ARCHIVE_FORMAT_ZIP);
  write("week", pack({{"./zip", zip}, {"2", "two"}}, ARCHIVE_FORMAT_TAR_USTAR, ARCHIVE_FILTER_GZIP));
  EXPECT_THAT(found(), ElementsAre("week/zip/r/1=one", "week/zip/sheet=PK\x03", "week/2=two"));
}

TEST_F(Documents, LargeMembersAreOpenedAgain) {
  const std::string large = noise(5'000'000);
  write("big", pack({{"1", "one" + large}, {"2", "two"}, {"3", "six" + large}}, ARCHIVE_FORMAT_TAR_USTAR,
                    ARCHIVE_FILTER_ZSTD));
  EXPECT_THAT(found(), ElementsAre("big/1=one", "big/2=two", "big/3=six"));
}

TEST_F(Documents, DamageIsFoundBeforeAnythingIsTaken) {
  const std::string text = noise(20'000);
  std::string name;
  for (const int filter : {ARCHIVE_FILTER_GZIP, ARCHIVE_FILTER_BZIP2, ARCHIVE_FILTER_XZ, ARCHIVE_FILTER_ZSTD}) {
    write(name += 'x', compress(text, filter).substr(0, 6000));
  }
  std::string wrong_sum = compress(text, ARCHIVE_FILTER_GZIP);
  wrong_sum[wrong_sum.size() - 6] ^= 1;
  write("y", wrong_sum);
  write("z", pack({{"1", text}}, ARCHIVE_FORMAT_ZIP).substr(0, 6000));
  EXPECT_THAT(found(), testing::AllOf(testing::SizeIs(6), testing::Each(testing::EndsWith("!damaged_archive"))));
}

TEST_F(Documents, NestingAndExpansionHaveLimits) {
  std::string deep = "one";
  for (int layer = 0; layer < 7; ++layer) {
    deep = compress(deep, ARCHIVE_FILTER_GZIP);
  }
  write("deep", deep);
  write("wide", compress(std::string(std::size_t{80} << 20U, ' '), ARCHIVE_FILTER_ZSTD));
  EXPECT_THAT(found(), ElementsAre("deep!archive_too_deep", "wide!archive_too_large"));
}

TEST_F(Documents, APipeCanBeReadTwice) {
  int ends[2];
  ASSERT_EQ(::pipe(ends), 0);
  ASSERT_EQ(::write(ends[1], "one", 3), 3);
  ::close(ends[1]);
  const OpenedFile file = open_file("/dev/fd/" + std::to_string(ends[0]));
  ::close(ends[0]);
  for (int pass = 0; pass < 2; ++pass) {
    std::string bytes;
    file.open()->fill(bytes, 100);
    EXPECT_EQ(bytes, "one");
  }
}

TEST_F(Documents, AFileThatShrinksMeanwhileIsRefused) {
  const OpenedFile file = open_file(write("a", "one two"));
  write("a", "one");
  std::string bytes;
  EXPECT_THROW(file.open()->fill(bytes, 100), BadFile);
}

TEST_F(Documents, WhatFollowsTheLastStreamMustBeAnotherOrZeros) {
  for (const auto& [name, filter] : {std::pair("bz", ARCHIVE_FILTER_BZIP2), std::pair("xz", ARCHIVE_FILTER_XZ),
                                     std::pair("zs", ARCHIVE_FILTER_ZSTD)}) {
    write(std::string(name) + "1", compress("a", filter) + compress("b", filter));
    write(std::string(name) + "2", compress("a", filter) + compress("b", filter).replace(1, 1, "?"));
  }
  write("zz", compress("a", ARCHIVE_FILTER_BZIP2) + std::string(100'000, '\0'));
  EXPECT_THAT(found(), ElementsAre("bz1=ab", "bz2!damaged_archive", "xz1=ab", "xz2!damaged_archive", "zs1=ab",
                                   "zs2!damaged_archive", "zz=a"));
}

TEST_F(Documents, ATarFileMustEndWhereItSaysSo) {
  const std::string tar = pack({{"1", "one"}, {"2", "two"}}, ARCHIVE_FORMAT_TAR_USTAR);
  write("cut", tar.substr(0, 1024));
  write("wiped", std::string(tar).replace(1024, 512, 512, '\0'));
  EXPECT_THAT(found(), ElementsAre("cut/1=one", "cut!damaged_archive", "wiped/1=one", "wiped!damaged_archive"));
}

TEST_F(Documents, AZstdFileWithALongWindowIsTooLargeAndNotDamaged) {
  using namespace std::string_literals;
  // A frame that asks for a window of 2 GB, and has one raw block of three bytes.
  write("long", "\x28\xB5\x2F\xFD\x00\xA8\x19\x00\x00one"s);
  EXPECT_THAT(found(), ElementsAre("long!archive_too_large"));
}

}  // namespace
}  // namespace walkover
