#pragma once

#include "db/database.hpp"
#include "match/players/name.hpp"
#include "report/table.hpp"

namespace walkover {

/// Nobody reads through more when all players are listed at once.
constexpr std::size_t most_suggestions_per_player = 3;

struct Suggestions {
  ResultTable table;
  std::size_t crowded = 0;  ///< Names that share a surname and an initial with too many others to be compared with all.
  std::size_t cut = 0;      ///< Players who have more suggestions than are listed.
};

/// Pairs of players whose names are alike, who never met and have no ids that differ; the likeliest first. `player` is
/// 0 for all of them.
Suggestions suggest_players(Transaction& transaction, std::int32_t player,
                            match::Likeness least = match::Likeness::sounds_alike);

}  // namespace walkover
