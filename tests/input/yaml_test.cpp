#include "input/yaml.hpp"

#include <gmock/gmock.h>

#include "model/error.hpp"

namespace walkover {
namespace {

TEST(Yaml, TakesEverySpellingOfYesAndNoButNoOtherWord) {
  for (const Yaml& item : Yaml::parse("[yes, Yes, YES, true, True, TRUE]", "x.yaml").items()) {
    EXPECT_TRUE(item.flag()) << item.text();
  }
  for (const Yaml& item : Yaml::parse("[no, No, NO, false, False, FALSE]", "x.yaml").items()) {
    EXPECT_FALSE(item.flag()) << item.text();
  }
  EXPECT_THROW(Yaml::parse("maybe", "x.yaml").flag(), Failure);
}

}  // namespace
}  // namespace walkover
