#pragma once

#include <cstdint>
#include <optional>

#include "db/database.hpp"
#include "report/table.hpp"

namespace walkover {

/// Pairs of players who may be one, the likeliest first. Nothing is merged on such grounds without a person's word.
ResultTable suggest_players(Transaction& transaction, std::optional<std::int64_t> player);

}  // namespace walkover
