#include "input/yaml.hpp"

#include <gmock/gmock.h>

#include "input/builtin.hpp"
#include "support/failure.hpp"

namespace walkover {
namespace {

TEST(Yaml, NoBreakSpacesInTheLayoutAreSpaces) {
  const Yaml file = Yaml::parse("a:\n\u00A0\u00A0-\u00A0b:\u00A0c\u00A0d\n", "a.yaml");
  EXPECT_EQ(file.at("a").items().at(0).at("b").text(), "c\u00A0d");
}

TEST(Yaml, TakesEverySpellingOfYesAndNoButNoOtherWord) {
  for (const Yaml& item : Yaml::parse("[yes, Yes, YES, true, True, TRUE]", "x.yaml").items()) {
    EXPECT_TRUE(item.flag()) << item.text();
  }
  for (const Yaml& item : Yaml::parse("[no, No, NO, false, False, FALSE]", "x.yaml").items()) {
    EXPECT_FALSE(item.flag()) << item.text();
  }
  EXPECT_THROW(Yaml::parse("maybe", "x.yaml").flag(), Failure);
}

TEST(Yaml, WhatWouldBeReadOnlyInPartIsRefusedWithItsLine) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"a: 1\nb: \"two\nc: 3\n", "x.yaml:2: a quote opens here"},
      {"a: 1\nb:\n  - 'two\n  - 3\n", "x.yaml:3: a quote opens here"},
      {"a: 1\n---\nb: 2\n", "x.yaml:2: a second YAML document"},
      {"a: 1\n...\nb: 2\n", "x.yaml:3: a second YAML document"},
      {"a: 1\n---\n---\nb: 2\n", "x.yaml:3: a second YAML document"},
      {" a: 1\n b: 2\nc: 3\n", "x.yaml:3: a second YAML document"}};
  for (const auto& one : cases) {
    EXPECT_THAT(failure_of([&] { Yaml::parse(one.first, "x.yaml"); }), testing::StartsWith(std::string(one.second)));
  }
}

TEST(Yaml, MarkersAroundOneDocumentAndQuotesOverTwoLinesAreRead) {
  EXPECT_EQ(Yaml::parse("---\na: \"one\n  two\"\n...\n", "x.yaml").at("a").text(), "one two");
  EXPECT_EQ(Yaml::parse("a: it's\n---\n# The end\n", "x.yaml").at("a").text(), "it's");
}

TEST(Yaml, EveryBuiltInFileIsReadToItsEnd) {
  for (const BuiltinFile& file : builtin_files()) {
    if (file.path.ends_with(".yaml")) {
      EXPECT_NO_THROW(Yaml::parse(file.text, std::string(file.path)));
    }
  }
}

}  // namespace
}  // namespace walkover
