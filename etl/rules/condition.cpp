#include "rules/condition.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace walkover {

Condition::Condition() {
  for (std::size_t i = 0; i < fact_count; ++i) {
    accepted_[i] = (1U << answers_of(static_cast<Fact>(i)).size()) - 1;
  }
}

void Condition::narrow(Fact fact, Answers answers) {
  accepted_[static_cast<std::size_t>(fact)] &= answers;
  asked_ |= 1U << static_cast<unsigned>(fact);
}

void Condition::narrow(const ValueTest& test) {
  const auto own = std::ranges::find_if(tests_, [&](const ValueTest& one) { return one.has_subject_of(test); });
  if (own == tests_.end()) {
    tests_.push_back(test);
  } else {
    own->accepted = own->accepted & test.accepted;
  }
}

bool Condition::holds(const Facts& facts) const {
  for (std::uint32_t rest = asked_; rest != 0; rest &= rest - 1) {
    const auto fact = static_cast<std::size_t>(std::countr_zero(rest));
    if ((accepted_[fact] >> facts[static_cast<Fact>(fact)] & 1U) == 0) {
      return false;
    }
  }
  return std::ranges::all_of(tests_, [&](const ValueTest& test) { return test.holds(facts.values.value()); });
}

bool Condition::meets(const ValueTest& test) const {
  const auto own = std::ranges::find_if(tests_, [&](const ValueTest& one) { return one.has_subject_of(test); });
  return !(own == tests_.end() ? test.accepted : own->accepted & test.accepted).empty();
}

bool Condition::overlaps(const Condition& other) const {
  for (std::size_t i = 0; i < fact_count; ++i) {
    if ((accepted_[i] & other.accepted_[i]) == 0) {
      return false;
    }
  }
  return std::ranges::all_of(other.tests_, [&](const ValueTest& test) { return meets(test); });
}

int Condition::facts_beyond(const Condition& other) const {
  int count = 0;
  for (std::size_t i = 0; i < fact_count; ++i) {
    count += (accepted_[i] & ~other.accepted_[i]) != 0 ? 1 : 0;
  }
  for (const ValueTest& test : other.tests_) {
    count += meets(test.opposite()) ? 1 : 0;
  }
  return count;
}

std::array<Condition, 2> Condition::split_by(const Condition& other) const {
  std::array<Condition, 2> parts = {*this, *this};
  for (std::size_t i = 0; i < fact_count; ++i) {
    if ((accepted_[i] & ~other.accepted_[i]) != 0) {
      parts[0].narrow(static_cast<Fact>(i), ~other.accepted_[i]);
      parts[1].narrow(static_cast<Fact>(i), other.accepted_[i]);
      return parts;
    }
  }
  const auto test = std::ranges::find_if(other.tests_, [&](const ValueTest& one) { return meets(one.opposite()); });
  parts[0].narrow(test->opposite());
  parts[1].narrow(*test);
  return parts;
}

std::string Condition::text() const {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < fact_count; ++i) {
    const auto fact = static_cast<Fact>(i);
    if (!asks(fact)) {
      continue;
    }
    const Words answers = answers_of(fact);
    std::vector<std::string_view> in;
    std::vector<std::string_view> out;
    for (std::size_t answer = 0; answer < answers.size(); ++answer) {
      ((accepted_[i] >> answer & 1U) != 0 ? in : out).push_back(answers[answer]);
    }
    const bool negate = !out.empty() && in.size() > out.size() + 1;
    parts.push_back(fmt::format("{}: {}{}", word(fact), negate ? "not " : "", fmt::join(negate ? out : in, " or ")));
  }
  for (const ValueTest& test : tests_) {
    parts.push_back(test.text());
  }
  return parts.empty() ? "always" : fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace walkover
