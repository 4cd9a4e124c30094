#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "rules/facts.hpp"

namespace walkover {

/// A rule's `when`: for every fact, the answers or values that it accepts. A new condition accepts everything.
class Condition {
 public:
  /// A set of answers, with one bit for each.
  using Answers = std::uint32_t;

  Condition();

  void narrow(Fact fact, Answers answers);
  void narrow(const ValueTest& test);
  bool asks(Fact fact) const { return (asked_ >> static_cast<unsigned>(fact) & 1U) != 0; }
  /// The tests of values. No two of them test the same thing.
  const std::vector<ValueTest>& tests() const { return tests_; }

  bool holds(const Facts& facts) const;
  bool overlaps(const Condition& other) const;

  /// The number of facts for which this accepts something that `other` refuses. If it is 0, `other` holds whenever this
  /// does.
  int facts_beyond(const Condition& other) const;
  /// Splits this condition in two at the first of those facts. One half has the answers that `other` refuses, and the
  /// other half those that it accepts.
  std::array<Condition, 2> split_by(const Condition& other) const;

  /// "result: win or draw; moves: none".
  std::string text() const;

 private:
  /// Whether this accepts anything that the test does.
  bool meets(const ValueTest& test) const;

  std::array<Answers, fact_count> accepted_{};
  std::uint32_t asked_ = 0;
  std::vector<ValueTest> tests_;
};

}  // namespace walkover
