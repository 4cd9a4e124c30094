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

}  // namespace walkover
