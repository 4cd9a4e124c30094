#pragma once

// Stores player names and the players whom they stand for. A player exists only while one of their names takes part in
// an event, or a rating list has their FIDE id.

#include <set>
#include <vector>

#include "db/database.hpp"
#include "model/batch.hpp"
#include "model/player.hpp"
#include "model/rated_game.hpp"

namespace walkover {

/// A name to store for the first time.
struct NewName {
  std::int32_t id = 0;
  const PlayerName* name = nullptr;
  std::uint64_t identity = 0;
  bool takes_part = false;
};

struct NameChanges {
  std::vector<NewName> added;
  std::vector<std::int32_t> joined;    ///< Stored names that take part in something, and whose player must be found.
  std::vector<std::int32_t> released;  ///< Stored names that may no longer take part in anything.
  bool first = false;                  ///< No name is stored yet.
};

/// Which player a name stands for, and why.
struct NameOwner {
  std::int32_t player = 0;
  MatchedBy matched_by = MatchedBy::name;
  std::string weights;
  std::string member;  ///< Whom the register or an assignment ties the name to.

  bool operator==(const NameOwner&) const = default;
};

/// The names that take part and are tied to the changed ones by a name, an id, a member, a manual group or a player,
/// however remotely. The added names come first.
struct RelatedNames {
  std::vector<Appearance> appearances;
  std::vector<std::int32_t> ids;  ///< Beside the appearances, as are the owners.
  std::vector<NameOwner> owners;  ///< As stored.
  std::size_t added = 0;
  std::vector<std::int32_t> gone;                         ///< Names that no longer take part.
  std::map<std::uint64_t, std::int32_t> players_of_gone;  ///< By the FIDE id of each of those, or else its identity.
  std::set<std::int32_t> players;
  std::vector<std::uint32_t> fide_ids;  ///< Also of the names that are gone.
};

using MembershipOf = std::function<Membership(const PlayerName&)>;
RelatedNames load_related_names(Transaction& transaction, const NameChanges& changes,
                                const MembershipOf& membership_of);

struct WrittenPlayers {
  std::vector<NameOwner> owners;  ///< Beside the related names.
  RatedPlayers players;
  std::vector<std::int32_t> respelt;  ///< The stored players whose surnames now sound otherwise.
};

/// Writes the new names, and the players into whom the related names were sorted.
WrittenPlayers write_players(Transaction& transaction, Counters& counters, const NameChanges& changes,
                             const RelatedNames& related, std::vector<Player> players);

/// Gives the stored games of players who have lost a name the ids of the players whom their names now stand for.
void update_players_of_games(Transaction& transaction, const std::vector<std::int32_t>& former_players);

std::vector<std::int32_t> names_taking_part(Transaction& transaction);

/// Every stored name with its id and its `identity`, and a way to correct those, for when the way to compute it
/// changes.
std::vector<std::tuple<std::int32_t, std::string, std::uint64_t>> stored_identities(Transaction& transaction);
void update_identities(Transaction& transaction, const std::vector<std::int32_t>& names,
                       const std::vector<std::int64_t>& identities);

}  // namespace walkover
