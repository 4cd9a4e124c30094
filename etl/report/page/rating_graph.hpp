#pragma once

#include <span>
#include <string>

#include "model/list.hpp"

namespace walkover {

struct RatingPoint {
  rating::Month period = 0;
  int rating = 0;
};

/// A rating's history as an inline picture, in a class `graph`, that also says it in words. The line runs on to `last`.
/// A `labelled` one is large, and has its lowest and highest rating and its first and last period written in.
std::string rating_graph(std::span<const RatingPoint> points, rating::Month first, rating::Month last, bool labelled);

inline constexpr std::string_view graph_style = R"css(
.graph { width: 9rem; height: 1.6rem; vertical-align: middle; overflow: visible; }
.graph.large { width: 100%; max-width: 40rem; height: auto; }
.graph polyline { fill: none; stroke: var(--bar); stroke-width: 1.5; stroke-linejoin: round; }
.graph circle { fill: var(--bar); }
.graph line { stroke: var(--rule); }
.graph text { fill: var(--faint); font-size: 13px; }
)css";

}  // namespace walkover
