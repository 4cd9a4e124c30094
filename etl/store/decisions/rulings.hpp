#pragma once

// Stores rulings. pipeline/rulings.hpp checks and applies them.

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
  GameId game = 0;  ///< If the requested game was merged, this is the game that it went into.
};

/// Finds a game by its id, or by the id of a game that was merged into it. Throws Failure if there is no such game.
GamePlace find_game(Transaction& transaction, GameId game);

/// Returns the game's stored verdict. Throws Failure if its sources no longer have the pairing, since it cannot be
/// ruled on then.
Verdict verdict_to_rule_on(Transaction& transaction, GamePlace place);

/// Stores a ruling, and withdraws any earlier ruling on the game.
void insert_ruling(Transaction& transaction, std::int64_t id, GamePlace place, const Ruling& ruling,
                   const Signature& signature);

/// Returns false if the game has no ruling.
bool withdraw_ruling(Transaction& transaction, GamePlace place, const Signature& signature);

std::uint64_t count_rulings(Transaction& transaction);

}  // namespace walkover
