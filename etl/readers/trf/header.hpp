#pragma once

#include <string>
#include <vector>

#include "model/event.hpp"
#include "model/source.hpp"
#include "readers/trf/line.hpp"
#include "readers/trf/scale.hpp"
#include "readers/trf/unusual_points.hpp"

namespace walkover::trf {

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
