#include "rules/number_set.hpp"

#include <algorithm>
#include <iterator>

namespace walkover {

NumberSet::NumberSet(int least, int most) {
  if (least <= most) {
    edges_ = {least, most + 1};
  }
}

bool NumberSet::contains(int number) const {
  return (std::ranges::upper_bound(edges_, number) - edges_.begin()) % 2 == 1;
}

std::vector<NumberSet::Range> NumberSet::ranges() const {
  std::vector<Range> all;
  for (std::size_t i = 0; i < edges_.size(); i += 2) {
    all.emplace_back(edges_[i], edges_[i + 1] - 1);
  }
  return all;
}

NumberSet NumberSet::combined(const NumberSet& other, bool (*keeps)(bool in_this, bool in_other)) const {
  std::vector<int> edges;
  std::ranges::set_union(edges_, other.edges_, std::back_inserter(edges));
  NumberSet result;
  for (const int edge : edges) {
    const bool is_inside = result.edges_.size() % 2 == 1;
    if (keeps(contains(edge), other.contains(edge)) != is_inside) {
      result.edges_.push_back(edge);
    }
  }
  return result;
}

NumberSet NumberSet::operator&(const NumberSet& other) const {
  return combined(other, [](bool in_this, bool in_other) { return in_this && in_other; });
}

NumberSet NumberSet::operator|(const NumberSet& other) const {
  return combined(other, [](bool in_this, bool in_other) { return in_this || in_other; });
}

NumberSet NumberSet::operator-(const NumberSet& other) const {
  return combined(other, [](bool in_this, bool in_other) { return in_this && !in_other; });
}

}  // namespace walkover
