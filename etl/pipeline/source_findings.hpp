#pragma once

// Raises the findings about a source that its reader cannot, because they depend on what is already stored.

#include "match/versions/corrections.hpp"
#include "pipeline/batch.hpp"
#include "pipeline/run.hpp"

namespace walkover {

/// Gives advice if a source lacks whole rounds or events that its previous version had. Their games stay rated and are
/// not held, because this is normal for a file that has only the latest round.
void report_rounds_left_behind(Run& run, std::int32_t source, const std::string& shown);

/// Adds a finding about a source, unless the source already has it or it was accepted for another version of the file.
void raise_once(Run& run, std::int32_t source, const std::string& shown, const Finding& finding);

/// Joins the items with commas, as in "2, 5, 9". After ten items it only says how many more there are.
std::string some_of(const std::vector<std::string>& games);

/// Adds a finding to each new source that gives a FIDE or national id to a name unlike the one that had the id before.
///
/// Two names with one id are always one player, so a mistyped id gives a game to a stranger. No game is held, because
/// either name may be the wrong one. But while the finding is open, no list with that file's games can be published.
void add_id_findings(const match::Context& context, const match::Corrections& corrections, BatchWork& work);

}  // namespace walkover
