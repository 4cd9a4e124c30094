#pragma once

// Stores rulings and the acceptances of findings; pipeline/rulings.hpp checks them and applies them.

#include <string>

#include "db/database.hpp"
#include "model/batch.hpp"

namespace walkover {

/// Who takes a decision, and why.
struct Signature {
  std::string who;
  std::string why;
};

struct GamePlace {
  EventId event = 0;
  GameId game = 0;  ///< Another than was asked for, if that one was merged into it.
};

/// Throws Failure when there is no such game.
GamePlace find_game(Transaction& transaction, GameId game);

/// Throws Failure for a retired pairing, which cannot be ruled on.
Verdict verdict_to_rule_on(Transaction& transaction, GamePlace place);

/// Withdraws any earlier ruling on the game.
void insert_ruling(Transaction& transaction, std::int64_t id, GamePlace place, const Ruling& ruling,
                   const Signature& signature);

/// False if the game has no ruling.
bool withdraw_ruling(Transaction& transaction, GamePlace place, const Signature& signature);

std::uint64_t count_rulings(Transaction& transaction);

}  // namespace walkover
