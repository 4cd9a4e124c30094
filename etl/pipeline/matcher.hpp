#pragma once

#include <functional>

#include "match/matched_event.hpp"

namespace walkover {

/// Works the gatherings out on up to `jobs` threads, and visits them in order on the caller's. Each is emptied once it
/// has been visited, and `visit` must leave the dossier as it is.
void match_each(match::ClaimSet& claim_set, std::vector<match::Gathering>& gatherings, unsigned jobs,
                const std::function<void(const match::Gathering&, match::MatchedEvent&)>& visit);

}  // namespace walkover
