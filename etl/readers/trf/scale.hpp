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
  /// 162, XXS, and bbpPairings' BBW to BBU.
  static bool is_scoring_record(std::string_view code);
  /// False when a part of the record cannot be read.
  bool read(const Line& line);

  std::optional<double> score(const Claim& claim) const;
  /// A round with no opponent on FIDE's scale, where the event makes it worth more or less than its mark says.
  Points award(const Claim& claim) const;

 private:
  bool set(std::string_view names, std::string_view points);
  double of(std::string_view name) const { return points_.find(name)->second; }

  /// By the names that XXS uses. PAB is missing for as long as it follows the win.
  std::map<std::string, double, std::less<>> points_ = {{"WW", 1},  {"BW", 1},    {"WD", 0.5}, {"BD", 0.5},
                                                        {"WL", 0},  {"BL", 0},    {"FW", 1},   {"FL", 0},
                                                        {"FPB", 1}, {"HPB", 0.5}, {"ZPB", 0}};
};

}  // namespace walkover::trf
