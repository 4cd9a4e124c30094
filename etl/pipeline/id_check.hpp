#pragma once

#include "pipeline/batch.hpp"

namespace walkover {

/// An id makes one player of any two names, so a mistyped one gives a game to a stranger. This adds a finding to each
/// new source that gives a FIDE id to a name unlike the one that the id had before.
void check_ids(Batch& batch);

}  // namespace walkover
