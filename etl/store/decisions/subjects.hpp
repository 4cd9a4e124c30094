#pragma once

// Tells whether the things that a decision is about have changed since somebody looked at them. A version is a short
// hash of all that bears on a decision about the thing.

#include <map>

#include "store/decisions/groups.hpp"

namespace walkover {

struct Subjects {
  std::vector<GameId> games;
  std::vector<EventId> events;
  RowIdList players;
  RowIdList sources;
};

/// For each of these games, a version that changes whenever its sources, its verdict, its findings or its rulings do.
std::map<GameId, std::string> game_versions(Transaction& transaction, const std::vector<GameId>& games);

/// One version for all the subjects, in any order. For a single game it is the game's own.
std::string version_of(Transaction& transaction, const Subjects& subjects);

/// The latest decision that touched one of the events or players, if any did: who, what and why.
QueryRows latest_decision_about(Transaction& transaction, const Subjects& subjects);

}  // namespace walkover
