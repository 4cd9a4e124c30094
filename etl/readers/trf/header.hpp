#pragma once

// Reads the TRF records that describe the event, including those that say how results are scored.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "model/claim.hpp"
#include "model/event.hpp"
#include "model/source.hpp"
#include "readers/trf/line.hpp"

namespace walkover::trf {

/// What an event gives for each kind of result: 1, ½ and 0 unless its records say otherwise.
class Scale {
 public:
  /// True for the codes 162 and XXS, and bbpPairings' BBW to BBU.
  static bool is_scoring_record(std::string_view code);
  /// False when a part of the record cannot be read.
  bool read(const Line& line);

  std::optional<double> score(const Claim& claim) const;
  /// What a game with the result X or ? counts for in the totals until it is finished; 0 unless a record says.
  double adjourned() const { return of("ADJ"); }
  /// What a round with no opponent and these points is worth as 1, ½ or 0, if that is not the mark's usual value.
  Points award(Mark mark, std::optional<double> points) const;

 private:
  bool set(std::string_view names, std::string_view points);
  double of(std::string_view name) const { return points_.find(name)->second; }

  /// Points by the names of the XXS record. PAB, the pairing's bye, is absent unless set, and then scores as a win.
  /// ADJ, an adjourned game, has no name in XXS.
  std::map<std::string, double, std::less<>> points_ = {{"WW", 1},  {"BW", 1},    {"WD", 0.5}, {"BD", 0.5},
                                                        {"WL", 0},  {"BL", 0},    {"FW", 1},   {"FL", 0},
                                                        {"FPB", 1}, {"HPB", 0.5}, {"ZPB", 0},  {"ADJ", 0}};
};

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

/// What the records other than players and teams say of the event.
struct Header {
  Heading heading;
  std::string federation;
  std::vector<Date> round_dates;  ///< Round 1 first; it may be shorter than the event.
  Scale scale;
  UnusualPoints unusual_points;
  bool totals_follow_scale = true;  ///< False if a record about points cannot be read, or is about whole teams.
};

Header read_header(const std::vector<Line>& lines, std::vector<Finding>& findings);

}  // namespace walkover::trf
