#pragma once

#include "match/versions/corrections.hpp"
#include "pipeline/batch.hpp"

namespace walkover {

/// Adds a finding to each new source that gives a FIDE or national id to a name unlike the one that had the id before.
///
/// Two names with one id are always one player, so a mistyped id gives a game to a stranger. No game is held, because
/// either name may be the wrong one. But while the finding is open, no list with that file's games can be published.
void add_id_findings(const match::Context& context, const match::Corrections& corrections, BatchWork& work);

}  // namespace walkover
