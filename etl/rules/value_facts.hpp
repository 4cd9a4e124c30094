#pragma once

// The facts that have a value instead of one of a few answers: numbers, the date, names and the kind. Any value may be
// unknown.
//
// A rule sees each value as a number. A date is its count of days, and a kind is its position among the kinds. A name
// is 1 if it matches the rule's pattern and 0 if it does not. Every comparison is therefore a set of numbers, and
// `rules check` can tell exactly whether some comparisons cover another.
//
// Example: `plies: [unknown, {at_most: 58}]` is the numbers from 0 to 58, and `unknown_value`.

#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "model/words.hpp"
#include "rules/number_set.hpp"

namespace re2 {
class RE2;
}

namespace walkover {

WALKOVER_ENUM(ValueFact, plies, round_number, board_number, lower_rating, higher_rating, rounds_left, date, event_name,
              section, team, kind);
constexpr std::size_t value_fact_count = static_cast<std::size_t>(ValueFact::kind) + 1;

enum class ValueType : std::uint8_t { number, date, text, kind };

constexpr int unknown_value = std::numeric_limits<int>::min();
/// No fact's number is above this, or below its negative.
constexpr int largest_fact_number = 999'999'999;

/// One line of help, which an editor shows.
std::string_view meaning_of(ValueFact fact);
ValueType type_of(ValueFact fact);
/// The least and the greatest number that the fact can have when it is known.
NumberSet::Range range_of(ValueFact fact);
NumberSet known_values(ValueFact fact);

/// One pairing's values. All are unknown at first.
class FactValues {
 public:
  FactValues() { numbers_.fill(unknown_value); }

  /// A number outside the fact's range, such as the round 0, leaves it unknown.
  void set(ValueFact fact, std::int64_t number);
  /// Adds a name to a fact. `team` can have two, one for each player. An empty name adds nothing.
  void add(ValueFact fact, std::string_view name);

  /// The fact's number. A name's is 0 unless it matches `pattern`, which may be null.
  int number(ValueFact fact, const re2::RE2* pattern = nullptr) const;
  /// The value as `explain` shows it.
  std::string text(ValueFact fact) const;

  bool operator==(const FactValues&) const = default;

 private:
  std::array<int, value_fact_count> numbers_{};
  std::vector<std::pair<ValueFact, std::string>> names_;
};

/// What a rule asks of one value.
struct ValueTest {
  ValueFact fact{};
  std::shared_ptr<const re2::RE2> pattern;  ///< Null unless a name is matched against one.
  NumberSet accepted;

  bool holds(const FactValues& values) const { return accepted.contains(values.number(fact, pattern.get())); }
  /// Whether the two tests are about the same fact and, for a name, the same pattern.
  bool has_subject_of(const ValueTest& other) const;
  /// The test that accepts all that this one does not, `unknown` included.
  ValueTest opposite() const;
  /// "plies: unknown or at most 58".
  std::string text() const;
};

}  // namespace walkover
