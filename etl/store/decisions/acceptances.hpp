// Stores the acceptances of findings. pipeline/file_holds.hpp describes the findings that have a key.
#pragma once

#include <map>
#include <set>

#include "store/decisions/rulings.hpp"

namespace walkover {

/// Returns the game's open findings that have this code, or all of them if no code is given.
QueryRows open_findings_of_game(Transaction& transaction, GamePlace place, const std::optional<std::string>& code);
/// Returns the finding if it is open, together with its twins. Those report the same fault, in the same game or in
/// another copy of the file.
QueryRows open_finding_and_twins(Transaction& transaction, std::int64_t finding);

/// Accepts findings that one of the two functions above has returned. Returns the events in which this may release
/// games.
std::vector<EventId> accept_findings(Transaction& transaction, const QueryRows& findings, const Signature& signature);

/// Returns the ids of the open `id_name_mismatch` findings about these events' files.
std::vector<std::int64_t> open_id_doubts(Transaction& transaction, const std::vector<EventId>& events);

std::set<std::string> accepted_keys(Transaction& transaction);
/// Returns the findings that have a key and are not accepted, by the id of their source.
std::multimap<std::int64_t, Finding> unaccepted_findings_with_keys(Transaction& transaction);

}  // namespace walkover
