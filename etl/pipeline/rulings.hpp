#pragma once

#include <string>
#include <vector>

#include "pipeline/run.hpp"
#include "store/decisions/rulings.hpp"

namespace walkover {

/// Records rulings and acceptances within a run. Each throws Failure when what it names does not exist.
class Rulings {
 public:
  explicit Rulings(Run& run) : run_(run) {}

  /// Replaces any earlier ruling on the game. Throws Failure when the verdict would contradict itself.
  void rule(GameId game, Ruling ruling, const Signature& signature);
  void withdraw(GameId game, const Signature& signature);
  /// Closes the game's open findings of that code, or with none all of them. The verdict stays as it is, unless the
  /// game is held with its file: all that the file's finding holds is then released.
  void accept(GameId game, const std::optional<std::string>& code, const Signature& signature);
  void accept(std::int64_t finding, const Signature& signature);

  /// Decides the games again under their new rulings. If a game is now rated that may be a copy of another, this
  /// returns a space and a sentence that says so.
  std::string apply();

 private:
  Run& run_;
  std::vector<EventId> events_;
  std::vector<std::string> doubled_;
};

}  // namespace walkover
