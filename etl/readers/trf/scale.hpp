#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "model/claim.hpp"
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

}  // namespace walkover::trf
