#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "rules/facts.hpp"

namespace walkover {

/// The answers and the values that a rule accepts, for every fact. It starts by accepting all.
class Condition {
 public:
  /// One bit an answer.
  using Answers = std::uint32_t;

  Condition();

  void narrow(Fact fact, Answers answers);
  void narrow(const ValueTest& test);
  bool asks(Fact fact) const { return (asked_ >> static_cast<unsigned>(fact) & 1U) != 0; }
  /// No two have the same subject.
  const std::vector<ValueTest>& tests() const { return tests_; }

  bool holds(const Facts& facts) const;
  bool overlaps(const Condition& other) const;

  /// In how many facts this accepts something that `other` does not. With none, `other` covers it.
  int facts_beyond(const Condition& other) const;
  /// Parts this by the first of those facts: into what `other` refuses there, and what it accepts.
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
