#pragma once

#include "match/versions/corrections.hpp"
#include "pipeline/batch.hpp"

namespace walkover {

/// An id makes one player of any two names, so a mistyped one gives a game to a stranger. This adds a finding to each
/// new source that gives a FIDE or national id to a name unlike the one that the id had before. Either
/// name may be the wrong one, so no game is held, but no list with that file's games is published while it is open.
void add_id_findings(const match::Context& context, const match::Corrections& corrections, BatchWork& work);

}  // namespace walkover
