#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <tuple>

#include "readers/trf/line.hpp"

namespace walkover::trf {

/// The 299 records of an individual event. Each gives some players, or all, other points than the scoring does for one
/// kind of result, in one round or all. One that names no kind is a bonus or a penalty. They change totals and the
/// value of byes, and never a game's result.
class UnusualPoints {
 public:
  /// False if the record cannot be read.
  bool read(const Line& line);

  /// What a cell with this result letter scores, if a record says. `player` is a start number.
  std::optional<double> of_cell(char letter, std::uint32_t player, std::uint32_t round) const;
  /// The sum of a player's bonuses and penalties.
  double bonus(std::uint32_t player) const;

 private:
  /// By letter, start number and round, where 0 stands for all.
  std::map<std::tuple<char, std::uint32_t, std::uint32_t>, double> cells_;
  std::map<std::uint32_t, double> bonuses_;  ///< By start number, likewise.
};

}  // namespace walkover::trf
