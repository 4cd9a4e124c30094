#pragma once

#include <string>
#include <vector>

#include "db/database.hpp"
#include "rules/decide.hpp"
#include "store/decisions/rulings.hpp"

namespace walkover {

/// One claim's part in a game.
struct Contribution {
  std::int64_t source = 0;
  std::uint32_t ordinal = 0;
  std::string matched_by;  ///< In words: what ties it to this pairing and its players.
};

/// A stored game, matched and decided once more so as to show the steps.
struct Inquiry {
  GamePlace place;
  bool bye = false;
  bool retired = false;
  Evidence evidence;
  Decision decision;
  std::vector<Contribution> contributions;
};

/// It only reads. The answer points into `rules`.
Inquiry inquire(Transaction& transaction, const RuleSet& rules, GameId game);

}  // namespace walkover
