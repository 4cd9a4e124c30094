#include "model/batch.hpp"

#include "model/hash.hpp"

namespace walkover {

Index Batch::add_source(const Source& source, std::int64_t id, bool results_only) {
  const std::uint64_t content = hash_of(source.sha256);
  // Standard input has no name, so one piped file is never a version of another.
  claim_set.sources.push_back({source.path == "-" ? content : hash_of(source.path), content, id, results_only});
  sources.push_back(source);
  return static_cast<Index>(sources.size() - 1);
}

Index Batch::add_reason(MatchReason reason) {
  const auto [place, added] = reason_places.try_emplace(reason, static_cast<Index>(reasons.size()));
  if (added) {
    reasons.push_back(std::move(reason));
  }
  return place->second;
}

}  // namespace walkover
