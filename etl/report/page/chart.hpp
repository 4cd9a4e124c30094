#pragma once

#include <string>
#include <vector>

#include "report/audit_figures.hpp"
#include "report/page/templates.hpp"

namespace walkover {

struct ChartBar {
  std::string label;
  Share share;
  bool doubtful = false;  ///< Not a proven forfeit, so it is drawn in grey.
  std::string address;    ///< Of the games that it counts; may be empty.
};

/// Horizontal bars with their intervals, for _chart.html: a table that reads as well without them.
Values chart_values(std::string_view title, std::string_view note, const std::vector<ChartBar>& bars);

}  // namespace walkover
