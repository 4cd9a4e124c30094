#pragma once

#include <utility>
#include <vector>

namespace walkover {

/// A set of whole numbers, such as "up to 3, or 7 to 9". It is empty at first.
class NumberSet {
 public:
  using Range = std::pair<int, int>;  ///< The first and the last number.

  NumberSet() = default;
  /// The numbers from `least` to `most`, or none if `least` is greater. `most` must be below the largest int.
  NumberSet(int least, int most);

  bool empty() const { return edges_.empty(); }
  bool contains(int number) const;
  /// In rising order, with a gap between any two.
  std::vector<Range> ranges() const;

  NumberSet operator&(const NumberSet& other) const;
  NumberSet operator|(const NumberSet& other) const;
  NumberSet operator-(const NumberSet& other) const;
  bool operator==(const NumberSet&) const = default;

 private:
  NumberSet combined(const NumberSet& other, bool (*keeps)(bool in_this, bool in_other)) const;

  std::vector<int> edges_;  ///< The first number of each range, and then the one after its last.
};

}  // namespace walkover
