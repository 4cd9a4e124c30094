// Stores the acceptances of findings. pipeline/file_holds.hpp describes the findings that have a key.
#pragma once

#include <map>
#include <set>

#include "store/decisions/rulings.hpp"

namespace walkover {

/// The game's open findings of that code, or with no code all of them.
QueryRows open_findings_of_game(Transaction& transaction, GamePlace place, const std::optional<std::string>& code);
/// The finding if it is open, along with those that tell of the same fault in the same game or in a twin file.
QueryRows open_finding_and_twins(Transaction& transaction, std::int64_t finding);

/// Accepts the findings that one of those two has returned. Returns the events whose games this may release.
std::vector<EventId> accept_findings(Transaction& transaction, const QueryRows& findings, const Signature& signature);

/// The open findings `id_name_mismatch` about the files of these events.
std::vector<std::int64_t> open_id_doubts(Transaction& transaction, const std::vector<EventId>& events);

std::set<std::string> accepted_keys(Transaction& transaction);
/// By the id of their source.
std::multimap<std::int64_t, Finding> unaccepted_findings_with_keys(Transaction& transaction);

}  // namespace walkover
