#pragma once

#include <cstdint>
#include <string>

#include "db/database.hpp"
#include "pipeline/explain.hpp"
#include "report/table.hpp"

namespace walkover {

/// The facts that a deciding rule asked about, and any others that are out of the ordinary.
ResultTable facts_table(const Explanation& explained);
/// The rule that decided, and the checks that applied.
ResultTable rules_table(const Explanation& explained);

/// Why a game has its verdict: each source's words, how they were matched, the facts, the rules and the history.
std::string explain_game(Transaction& transaction, std::int64_t game, OutputFormat format);

}  // namespace walkover
