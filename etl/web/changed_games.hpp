#pragma once

#include "pipeline/summary.hpp"
#include "report/page/templates.hpp"

namespace walkover::web {

/// What a run does to the games that were stored before it, for _changed_games.html. The rated ones come first.
Values changed_games_values(const Summary& summary);

}  // namespace walkover::web
