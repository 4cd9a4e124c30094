#pragma once

#include <cstdint>

#include "model/claim.hpp"
#include "pipeline/batch.hpp"

namespace walkover {

/// About how much memory a claim takes while it is matched and written, as measured.
inline constexpr std::size_t bytes_per_claim = 330;

/// Estimates how many bytes a claim set takes at its peak.
std::size_t memory_for(const ClaimSet& claim_set);

/// Adds the readings of one source to a batch, and can take them out again. The source must be the batch's last.
class SourceInBatch {
 public:
  /// Call it right after the source is added to the batch. If `keeps_wordings` is false, the claims' text is dropped.
  SourceInBatch(BatchWork& work, bool keeps_wordings);

  /// The source's index in the batch's lists.
  Index index() const { return index_; }
  /// The bytes that this source has added to the batch, as `memory_for` estimates them.
  std::size_t memory() const { return memory_for(batch().claim_set) - memory_before_; }

  /// Adds a reading. `headings` gives the claim set's index for each of the reading's headings. `ordinal` counts the
  /// source's claims from one reading to the next.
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

/// Tells whether a PGN file has only results, so that its games without moves are no sign of forfeits. A few wins
/// without moves could all be forfeits. Five or more could not, and nor could a draw.
struct RecordCounts {
  static constexpr std::uint64_t enough_results = 5;

  std::uint64_t with_moves = 0;
  std::uint64_t results = 0;
  std::uint64_t draws = 0;

  void add(const Claim& claim) {
    with_moves += claim.play.written_plies > 0 ? 1 : 0;
    if (claim.opponent != no_index && claim.ending <= Ending::normal) {
      const bool black_wins = claim.mark == Mark::loss && claim.opponent_mark == Mark::win;
      results += claim.mark == Mark::win || claim.mark == Mark::draw || black_wins ? 1 : 0;
      draws += claim.mark == Mark::draw ? 1 : 0;
    }
  }

  bool results_only() const { return with_moves == 0 && (results >= enough_results || (results >= 2 && draws > 0)); }
};

}  // namespace walkover
