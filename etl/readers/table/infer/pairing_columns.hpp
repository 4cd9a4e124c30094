#pragma once

#include <array>

#include "readers/table/infer/profile_draft.hpp"

namespace walkover::infer {

/// Where a list of pairings has its players and its results.
struct PairingColumns {
  std::array<std::size_t, 2> names{no_column, no_column};
  /// One column for the result, or one for each side's score.
  std::array<std::size_t, 2> results{no_column, no_column};

  auto operator<=>(const PairingColumns&) const = default;
};

/// The blocks of a file that have these columns, taken as one.
struct PairingList {
  PairingColumns columns;
  RowBlock block;
};

/// The colour that a label names, alone or among other words, as "white_player" does; else `Field::other`.
Field colour_in_label(const Cell& label, const Knowledge& known);

/// Labels all the columns of a list. A column that may say more of a game than its result does becomes a guess.
GivenHeader label_pairings(const PairingList& list, const Knowledge& known, ProfileDraft& draft);

}  // namespace walkover::infer
