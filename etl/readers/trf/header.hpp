#pragma once

#include <string>
#include <vector>

#include "model/finding.hpp"
#include "model/heading.hpp"
#include "readers/trf/line.hpp"
#include "readers/trf/scale.hpp"

namespace walkover::trf {

/// What the records other than players and teams say of the event.
struct Header {
  Heading heading;
  std::string federation;
  std::vector<Date> round_dates;  ///< Round 1 first; it may be shorter than the event.
  Scale scale;
  bool totals_follow_scale = true;  ///< False after penalties, bonuses or a scoring record that cannot be read.
};

Header read_header(const std::vector<Line>& lines, std::vector<Finding>& findings);

}  // namespace walkover::trf
