#pragma once

#include <vector>

#include "report/table.hpp"
#include "web/templates.hpp"

namespace walkover::web {

/// A crosstable gives a game twice, once in each player's row. This makes one row of the two, so that a card shows all
/// that one source says.
ResultTable one_row_a_source(const ResultTable& claims);

/// Each row of `turned_claims` as a card, with its file and line, its moves, its final position and its source's own
/// lines. Whatever it says otherwise than most of the others is marked. Only the first `most` get a card.
std::vector<Values> claim_cards(const ResultTable& claims, std::size_t most);

}  // namespace walkover::web
