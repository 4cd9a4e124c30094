#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>
#include <string>
#include <vector>

namespace walkover {

/// With a fixed seed, so that a failure can be repeated.
inline void expect_always(int cases, const std::function<void()>& property) {
  rc::detail::TestParams params;
  params.seed = 1;
  params.maxSuccess = cases;
  const auto result = rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata(), params);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

/// From 0 up to, but not including, `end`.
inline std::size_t any_below(std::size_t end) {
  return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, end));
}

inline std::string any_of(const std::vector<std::string>& pieces) {
  return pieces[any_below(pieces.size())];
}

inline std::string damaged(std::string text, const std::vector<std::string>& pieces) {
  for (int edits = *rc::gen::inRange(1, 12); edits > 0; --edits) {
    const std::size_t at = any_below(text.size());
    const std::size_t length = any_below(4);
    text.replace(at, length, any_of(pieces));
  }
  return text;
}

}  // namespace walkover
