#include "model/runs.hpp"

#include <numeric>

namespace walkover {

/// The pairs are dealt out by their first number, which leaves only short lists of second numbers to sort.
void sort_pairs(std::vector<IndexPair>& pairs) {
  if (pairs.empty()) {
    return;
  }
  const std::size_t firsts = std::size_t{std::max_element(pairs.begin(), pairs.end())->first} + 1;
  std::vector<std::size_t> starts(firsts + 1);
  for (const IndexPair& pair : pairs) {
    ++starts[pair.first];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Index> seconds(pairs.size());
  for (const IndexPair& pair : pairs) {
    seconds[--starts[pair.first]] = pair.second;
  }
  for (Index first = 0; first < firsts; ++first) {
    std::sort(seconds.data() + starts[first], seconds.data() + starts[first + 1]);
    for (std::size_t place = starts[first]; place < starts[first + 1]; ++place) {
      pairs[place] = {first, seconds[place]};
    }
  }
}

void sort_unique_pairs(std::vector<IndexPair>& pairs) {
  sort_pairs(pairs);
  pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
}

}  // namespace walkover
