#pragma once

#include <string>
#include <vector>

#include "pipeline/run.hpp"
#include "store/decisions/rulings.hpp"

namespace walkover {

/// Records rulings and acceptances within a run. Each method throws Failure if an id does not exist.
class Rulings {
 public:
  explicit Rulings(Run& run) : run_(run) {}

  /// Replaces any earlier ruling on the game. Throws Failure when the verdict would contradict itself.
  void rule(GameId game, Ruling ruling, const Signature& signature);
  void withdraw(GameId game, const Signature& signature);
  /// Accepts the game's open findings that have this code, or all of them if no code is given. The verdict does not
  /// change, with one exception: accepting a finding that holds a whole file releases all the games that it holds.
  void accept(GameId game, const std::optional<std::string>& code, const Signature& signature);
  void accept(std::int64_t finding, const Signature& signature);

  /// Decides the games again under their new rulings. If a ruling rates a game that may be a copy of another, this
  /// returns a warning that starts with a space. Otherwise it returns an empty text.
  std::string apply();

 private:
  Run& run_;
  std::vector<EventId> events_;
  std::vector<std::string> doubled_;
};

}  // namespace walkover
