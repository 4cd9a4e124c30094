#include "report/page/chart.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "report/page/markup.hpp"

namespace walkover {
namespace {

/// Bars for fewer pairings than this do not set the scale, because one forfeit in two games would flatten the others.
constexpr std::int64_t fair_sample = 50;

/// The percentage at the right edge.
double scale_of(const std::vector<ChartBar>& bars) {
  const auto fair = [](const ChartBar& bar) { return bar.share.whole >= fair_sample && bar.share.part > 0; };
  const bool any_fair = std::ranges::any_of(bars, fair);
  double most = 0;
  for (const ChartBar& bar : bars) {
    most = fair(bar) || !any_fair ? std::max(most, bar.share.high) : most;
  }
  for (const double step : {0.1, 0.2, 0.5, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 10.0, 15.0, 20.0, 30.0, 40.0, 60.0, 80.0}) {
    if (most <= step) {
      return step;
    }
  }
  return 100;
}

std::string bar_markup(const ChartBar& bar, double scale) {
  const auto across = [&](double percent) { return std::min(100.0, 100 * percent / scale); };
  const Share& share = bar.share;
  return fmt::format(R"(<tr><th scope="row">{}</th><td class="plot"><div class="track{}{}" title="95% interval: {}%">)"
                     R"(<b style="width:{:.1f}%"></b><i style="left:{:.1f}%;right:{:.1f}%"></i></div></td>)"
                     R"(<td class="number">{}</td><td class="number"><small>{}</small></td></tr>)"
                     "\n",
                     escaped(bar.label), bar.doubtful ? " doubtful" : "", share.high > scale ? " beyond" : "",
                     share.interval(), across(share.percent), across(share.low), 100 - across(share.high),
                     escaped(share.percentage()), share.counts());
}

}  // namespace

std::string chart_markup(std::string_view title, std::string_view note, const std::vector<ChartBar>& bars) {
  if (bars.empty()) {
    return "";
  }
  const double scale = scale_of(bars);
  std::string markup = fmt::format("<figure>\n<figcaption><h3>{}</h3><p>{}</p></figcaption>\n<table class=\"chart\">\n",
                                   escaped(title), escaped(note));
  for (const ChartBar& bar : bars) {
    markup += bar_markup(bar, scale);
  }
  return markup +
         fmt::format(R"(<tr aria-hidden="true"><td></td><td><div class="axis"><span>0</span><span>{:g}%</span>)"
                     "</div></td><td></td><td></td></tr>\n</table>\n</figure>\n",
                     scale);
}

}  // namespace walkover
