#pragma once

#include "rules/decide.hpp"
#include "store/decisions/rulings.hpp"

namespace walkover {

/// A stored game, matched and decided once more so as to show the facts and the rules behind its verdict.
struct Explanation {
  GamePlace place;
  RuleSet rules;  ///< The database's rules, into which `decision` points.
  bool bye = false;
  bool retired = false;
  Evidence evidence;
  Decision decision;
};

/// Matches and decides the game again, without writing anything. Throws Failure if there is no such game.
Explanation explain(Transaction& transaction, GameId game);

}  // namespace walkover
