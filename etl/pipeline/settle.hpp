#pragma once

#include "pipeline/ledger.hpp"
#include "pipeline/summary.hpp"
#include "rules/rule_set.hpp"

namespace walkover {

/// Matches all of a docket's claims afresh, decides each pairing, and gives the ledger what differs from what is
/// stored. Since nothing but ids carries over from earlier runs, the order of imports cannot matter.
void settle(Batch& batch, const RuleSet& rules, Ledger& ledger, Summary& summary);

}  // namespace walkover
