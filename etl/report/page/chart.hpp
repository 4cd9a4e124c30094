#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/audit_figures.hpp"

namespace walkover {

struct ChartBar {
  std::string label;
  Share share;
  bool doubtful = false;  ///< Not a proven forfeit, so it is drawn in grey.
};

/// Horizontal bars with their intervals, as a table that reads as well without them. Empty when there are no bars.
std::string chart_markup(std::string_view title, std::string_view note, const std::vector<ChartBar>& bars);

}  // namespace walkover
