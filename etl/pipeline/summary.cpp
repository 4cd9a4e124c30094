#include "pipeline/summary.hpp"

#include <algorithm>

namespace walkover {

void Summary::count(Verdict verdict) {
  verdict.cause = Cause::unstated;
  const auto found =
      std::find_if(outcomes.begin(), outcomes.end(), [&](const auto& outcome) { return outcome.first == verdict; });
  if (found == outcomes.end()) {
    outcomes.emplace_back(verdict, 1);
  } else {
    ++found->second;
  }
}

}  // namespace walkover
