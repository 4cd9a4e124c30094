#pragma once

#include "pipeline/batch.hpp"

namespace walkover {

/// About how much memory a claim takes while it is matched and written, as measured.
inline constexpr std::size_t bytes_per_claim = 330;

/// The most memory that a claim set will take.
std::size_t memory_for(const ClaimSet& claim_set);

/// The last source of a batch, while its readings are added to that batch.
class SourceInBatch {
 public:
  /// The batch must have just been given the source. Without `keeps_wordings`, the claims' text is dropped.
  SourceInBatch(BatchWork& work, bool keeps_wordings);

  /// The source's place in the batch's lists.
  Index index() const { return index_; }
  /// What its readings have added to `memory_for`.
  std::size_t memory() const { return memory_for(batch().claim_set) - memory_before_; }

  /// `headings` are the places of the reading's headings in the claim set. `ordinal` counts the source's claims.
  void add(Reading reading, std::span<const Index> headings, std::uint32_t& ordinal);

  /// Takes the source out of the batch. Its headings and names may stay: nothing refers to them any more, so they are
  /// never matched or stored.
  void remove();

 private:
  Batch& batch() const { return work_->batch; }

  BatchWork* work_;
  bool keeps_wordings_;
  Index index_;
  std::size_t first_claim_;
  std::size_t first_entry_;
  std::size_t memory_before_;
};

}  // namespace walkover
