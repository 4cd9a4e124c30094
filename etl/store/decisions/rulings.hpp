#pragma once

#include <string>
#include <vector>

#include "store/run.hpp"

namespace walkover {

/// Who takes a decision, and why.
struct Signature {
  std::string who;
  std::string why;
};

/// Records rulings and acceptances within a run. Each throws Failure when what it names does not exist.
class Rulings {
 public:
  explicit Rulings(Run& run) : run_(run) {}

  /// Replaces any earlier ruling on the game. Throws Failure when the verdict would contradict itself.
  void rule(GameId game, Ruling ruling, const Signature& signature);
  void withdraw(GameId game, const Signature& signature);
  /// Closes the game's open findings of that code. The verdict stays as it is.
  void accept(GameId game, const std::string& code, const Signature& signature);
  void accept(std::int64_t finding, const Signature& signature);

  /// Decides the games again under their new rulings.
  void apply();

 private:
  std::uint64_t retire_rulings(EventId event, GameId game, const Signature& signature);

  Run& run_;
  std::vector<EventId> events_;
};

struct GamePlace {
  EventId event = 0;
  GameId game = 0;  ///< Another than was asked for, if that one was merged into it.
};

/// Throws Failure when there is no such game.
GamePlace find_game(Transaction& transaction, GameId game);

}  // namespace walkover
