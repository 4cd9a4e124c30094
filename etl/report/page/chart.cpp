#include "report/page/chart.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace walkover {
namespace {

/// The interval of a bar for fewer pairings than this does not set the scale, because it would flatten the others.
constexpr std::int64_t fair_sample = 50;

/// The percentage at the right edge. Every bar fits within it.
double scale_of(const std::vector<ChartBar>& bars) {
  const auto fair = [](const ChartBar& bar) { return bar.share.whole >= fair_sample && bar.share.part > 0; };
  const bool any_fair = std::ranges::any_of(bars, fair);
  double most = 0;
  for (const ChartBar& bar : bars) {
    most = std::max(most, fair(bar) || !any_fair ? bar.share.high : bar.share.percent);
  }
  for (const double step : {0.1, 0.2, 0.5, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 10.0, 15.0, 20.0, 30.0, 40.0, 60.0, 80.0}) {
    if (most <= step) {
      return step;
    }
  }
  return 100;
}

}  // namespace

Values chart_values(std::string_view title, std::string_view note, const std::vector<ChartBar>& bars) {
  const double scale = scale_of(bars);
  const auto across = [&](double percent) { return std::min(100.0, 100 * percent / scale); };
  Values chart = {{"title", title}, {"note", note}, {"scale", fmt::format("{:g}", scale)}, {"bars", ""}};
  for (const auto& [label, share, doubtful, address] : bars) {
    chart["bars"].items.push_back({{"label", label},
                                   {"href", share.part > 0 ? address : ""},
                                   {"doubtful", doubtful},
                                   {"beyond", share.high > scale},
                                   {"interval", share.interval()},
                                   {"width", fmt::format("{:.1f}", across(share.percent))},
                                   {"left", fmt::format("{:.1f}", across(share.low))},
                                   {"right", fmt::format("{:.1f}", 100 - across(share.high))},
                                   {"percentage", share.percentage()},
                                   {"counts", share.counts()}});
  }
  return chart;
}

}  // namespace walkover
