#pragma once

#include <cstdint>
#include <string>

#include "db/database.hpp"
#include "report/table.hpp"

namespace walkover {

/// Why a game has its verdict: each source's words, how they were matched, the facts, the rules and the history.
std::string explain_game(Transaction& transaction, std::int64_t game, OutputFormat format);

}  // namespace walkover
