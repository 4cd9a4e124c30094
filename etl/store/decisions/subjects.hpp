#pragma once

// Tells whether the subjects of a decision have changed since the user looked at them. A subject's version is a short
// hash of everything that could affect a decision about it.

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

/// Returns one version for all the subjects, whatever their order. For a single game it is that game's version.
std::string version_of(Transaction& transaction, const Subjects& subjects);

}  // namespace walkover
