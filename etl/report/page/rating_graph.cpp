#include "report/page/rating_graph.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace walkover {

std::string rating_graph(std::span<const RatingPoint> points, rating::Month first, rating::Month last, bool labelled) {
  if (points.empty()) {
    return "";
  }
  const auto [lowest, highest] = std::ranges::minmax(points, {}, &RatingPoint::rating);
  // Without a minimum range on the axis, a change of two points would look like a collapse.
  constexpr int least_range = 60;
  const double range = std::max(highest.rating - lowest.rating, least_range);
  const double middle = (highest.rating + lowest.rating) / 2.0;
  const double width = labelled ? 440 : 135;
  const double height = labelled ? 160 : 24;
  const double left = labelled ? 54 : 2;
  const double plot = labelled ? height - 36 : height - 4;
  const auto x = [&](rating::Month month) {
    return left + (width - left - 4) * (month - first) / std::max(last - first, 1);
  };
  const auto y = [&, top = labelled ? 8 : 2](int rating) { return top + plot * (0.5 - (rating - middle) / range); };

  std::string line;
  std::string marks;
  for (std::size_t i = 0; i < points.size(); ++i) {
    // A rating stays as it is through the periods without games.
    if (i > 0 && points[i].period - points[i - 1].period > 1) {
      line += fmt::format("{:.1f},{:.1f} ", x(points[i].period - 1), y(points[i - 1].rating));
    }
    line += fmt::format("{:.1f},{:.1f} ", x(points[i].period), y(points[i].rating));
    if (labelled || i + 1 == points.size()) {
      marks +=
          fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}"><title>{}: {}</title></circle>)", x(points[i].period),
                      y(points[i].rating), labelled ? 3 : 2, rating::month_text(points[i].period), points[i].rating);
    }
  }
  std::string labels;
  if (labelled) {
    for (const int value : highest.rating - lowest.rating < range / 8 ? std::vector{highest.rating}
                                                                      : std::vector{lowest.rating, highest.rating}) {
      labels += fmt::format(R"(<line x1="{0}" x2="{1}" y1="{2:.1f}" y2="{2:.1f}"/><text y="{2:.1f}" dy="4">{3}</text>)",
                            left, width, y(value), value);
    }
    labels += fmt::format(R"(<text x="{0}" y="{1}">{2}</text><text x="{3}" y="{1}" text-anchor="end">{4}</text>)", left,
                          height - 4, rating::month_text(first), width, rating::month_text(last));
  }
  return fmt::format(
      R"(<svg class="graph{}" viewBox="0 0 {} {}" role="img" aria-label="From {} in {} to {}">{}<polyline points="{}{:.1f},{:.1f}"/>{}</svg>)",
      labelled ? " large" : "", width, height, points.front().rating, rating::month_text(points.front().period),
      points.back().rating, labels, line, x(last), y(points.back().rating), marks);
}

}  // namespace walkover
