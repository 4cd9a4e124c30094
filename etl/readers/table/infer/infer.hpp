#pragma once

#include "readers/table/choose.hpp"

namespace walkover::infer {

/// Reads a file that no profile knows. It drafts a profile from the structure of the file's tables, and has the table
/// reader read with that. A file may be cut into cells in several ways, so each sheet is shown to it in turn.
class Inference {
 public:
  Inference(std::span<const Profile> programs, const Vocabulary& vocabulary)
      : programs_(programs), vocabulary_(vocabulary) {}

  /// Keeps the sheet's reading if it has clearly more games than the best so far.
  void consider(const Sheet& sheet, Cut cut);

  /// True if the reading has so many games that no other way of cutting the file is worth the time.
  bool is_settled() const { return games_ > trial_rows; }

  /// The best reading. It has the advice `inferred_layout` if the structure and the standard signs settle it, and
  /// otherwise the finding `uncertain_reading`, which holds its games.
  std::optional<TableReading>& reading() { return reading_; }

  /// True if the best reading has found games that both players tell, and has made one row of each.
  bool has_joined_rows() const { return has_joined_rows_; }

  /// If results were seen that could not be read, what stood in the way.
  const std::optional<Finding>& obstacle() const { return obstacle_; }

 private:
  std::span<const Profile> programs_;
  const Vocabulary& vocabulary_;
  std::optional<TableReading> reading_;
  std::size_t games_ = 0;
  bool has_joined_rows_ = false;
  std::optional<Finding> obstacle_;
};

}  // namespace walkover::infer
