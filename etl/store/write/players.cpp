#include "store/write/players.hpp"
#include "model/sorted_groups.hpp"

#include <fmt/core.h>

#include <unordered_set>

#include "db/columns.hpp"
#include "store/event_rows.hpp"
#include "store/lists/listed_players.hpp"

namespace walkover {
namespace {

/// Follows names, ids, manual groups and players from some names until no further name turns up.
class NameSearch {
 public:
  NameSearch(RelatedNames& related, const MembershipOf& membership_of)
      : related_(related), membership_of_(membership_of) {}

  void add(std::int32_t id, Appearance appearance, NameOwner owner, bool takes_part) {
    if (!seen_.insert(id).second) {
      return;
    }
    identities_.push_back(static_cast<std::int64_t>(appearance.identity));
    fide_ids_.push_back(appearance.name.fide_id);
    if (appearance.name.fide_id != 0) {
      related_.fide_ids.push_back(appearance.name.fide_id);
    }
    national_ids_.push_back(appearance.name.national_id);
    manual_groups_.push_back(appearance.manual_group);
    appearance.membership = membership_of_(appearance.name);
    members_.insert(members_.end(), {appearance.membership.member, owner.member});
    if (owner.player != 0 && related_.players.insert(owner.player).second) {
      players_.push_back(owner.player);
    }
    if (takes_part) {
      related_.ids.push_back(id);
      related_.owners.push_back(std::move(owner));
      related_.appearances.push_back(std::move(appearance));
    } else {
      const bool by_id = appearance.name.fide_id != 0 && !appearance.name.entrant;
      related_.players_of_gone.emplace(by_id ? appearance.name.fide_id : appearance.identity, owner.player);
    }
  }

  void add_stored(Transaction& transaction, const std::vector<std::int32_t>& ids, bool takes_part) {
    add_rows(
        transaction.query(
            fmt::format("SELECT {} FROM walkover.player_names WHERE name_id = ANY($1) AND NOT unknown", columns), ids),
        takes_part);
  }

  void follow(Transaction& transaction) {
    while (!identities_.empty()) {
      sort_unique(fide_ids_);
      sort_unique(national_ids_);
      sort_unique(manual_groups_);
      sort_unique(members_);
      add_rows(transaction.query(fmt::format(R"(
                 SELECT {} FROM walkover.player_names WHERE player_id IS NOT NULL AND name_id IN (
                   SELECT name_id FROM walkover.player_names, unnest($1::bigint[]) key WHERE identity = key UNION
                   SELECT name_id FROM walkover.player_names, unnest($2::integer[]) key WHERE fide_id = key UNION
                   SELECT name_id FROM walkover.player_names, unnest($3::text[]) key WHERE national_id = key UNION
                   SELECT name_id FROM walkover.player_names, unnest($4::integer[]) key WHERE manual_group = key UNION
                   SELECT name_id FROM walkover.player_names, unnest($6::text[]) key WHERE member_id = key UNION
                   SELECT name_id FROM walkover.player_names, unnest($5::integer[]) key WHERE player_id = key))",
                                             columns),
                                 std::exchange(identities_, {}), std::exchange(fide_ids_, {}),
                                 std::exchange(national_ids_, {}), std::exchange(manual_groups_, {}),
                                 std::exchange(players_, {}), std::exchange(members_, {})),
               true);
    }
  }

 private:
  static constexpr std::string_view columns =
      "name_id, name, fide_id, national_id, namesake, unknown, birth_year, entrant, identity, manual_group, player_id, "
      "matched_by, weights, member_id";

  void add_rows(const QueryRows& rows, bool takes_part) {
    for (const QueryRow& found : rows) {
      RowReader row(found);
      const auto id = row.number();
      Appearance appearance{{row.text(), row.number<std::uint32_t>(), row.text(), row.text(), row.flag(),
                             row.number<std::uint16_t>(), row.flag()},
                            row.number<std::uint64_t>(),
                            row.number()};
      add(id, std::move(appearance), {row.number(), row.word<MatchedBy>(), row.text(), row.text()}, takes_part);
    }
  }

  RelatedNames& related_;
  const MembershipOf& membership_of_;
  std::unordered_set<std::int32_t> seen_;
  // What is still to be followed.
  std::vector<std::int64_t> identities_;
  std::vector<std::uint32_t> fide_ids_;
  std::vector<std::string> national_ids_;
  std::vector<std::int32_t> manual_groups_;
  std::vector<std::int32_t> players_;
  std::vector<std::string> members_;
};

std::vector<std::int32_t> no_longer_taking_part(Transaction& transaction, const std::vector<std::int32_t>& released) {
  if (released.empty()) {
    return {};
  }
  std::vector<std::int32_t> names;
  std::vector<std::int32_t> players;
  for (const QueryRow& row : transaction.query(
           "SELECT name_id, player_id FROM walkover.player_names WHERE name_id = ANY($1) AND player_id IS NOT NULL",
           released)) {
    names.push_back(row.get<std::int32_t>(0));
    players.push_back(row.get<std::int32_t>(1));
  }
  return names.empty() ? names
                       : first_column(transaction.query(R"(
    SELECT unnest($1::integer[])
    EXCEPT SELECT white_name_id FROM walkover.pairings WHERE white_id = ANY($2)
    EXCEPT SELECT black_name_id FROM walkover.pairings WHERE black_id = ANY($2)
    EXCEPT SELECT participant_id FROM walkover.entries WHERE participant_id = ANY($1) ORDER BY 1)",
                                                        names, players));
}

/// For each player, the oldest id that their names had and no earlier player has taken; 0 if there is none. An id that
/// is left over goes to a name that has a gone one's FIDE id, or that differs from it only in its ids or year of
/// birth, as when a table adds those.
std::vector<std::int32_t> ids_to_keep(const RelatedNames& related, const std::vector<Player>& players,
                                      std::set<std::int32_t>& free) {
  std::vector<std::int32_t> ids(players.size());
  for (const bool left_over : {false, true}) {
    for (std::size_t i = 0; i < players.size() && !free.empty(); ++i) {
      std::int32_t oldest = INT32_MAX;
      for (const PlayerAppearance& one : players[i].appearances) {
        const Appearance& now = related.appearances[one.appearance];
        const auto gone = related.players_of_gone.find(
            related.players_of_gone.contains(now.name.fide_id) ? now.name.fide_id : now.identity);
        const std::int32_t old = !left_over                              ? related.owners[one.appearance].player
                                 : gone != related.players_of_gone.end() ? gone->second
                                                                         : 0;
        oldest = free.contains(old) ? std::min(oldest, old) : oldest;
      }
      ids[i] = ids[i] == 0 && free.erase(oldest) != 0 ? oldest : ids[i];
    }
  }
  return ids;
}

/// `free` loses the ids that are kept.
WrittenPlayers write_player_rows(Transaction& transaction, Counters& counters, const RelatedNames& related,
                                 std::vector<Player> players, std::set<std::int32_t>& free) {
  // When a player is split, the id stays with the oldest name.
  std::ranges::sort(players, {}, [&](const Player& player) {
    std::int32_t id = INT32_MAX;
    for (const PlayerAppearance& one : player.appearances) {
      id = std::min(id, related.ids[one.appearance]);
    }
    return id;
  });
  WrittenPlayers written{.owners = std::vector<NameOwner>(related.ids.size())};
  std::vector<std::int32_t> kept;
  std::vector<std::string> names;
  std::vector<std::uint32_t> fide_ids;
  std::vector<std::string> national_ids;
  std::vector<std::string> members;
  std::array<std::vector<std::int32_t>, 2> surnames;
  PlayersByFideId listed = only_listed(transaction, related.fide_ids);
  CopyIn copy(transaction, "walkover.players");
  const std::vector<std::int32_t> old_ids = ids_to_keep(related, players, free);
  for (std::size_t i = 0; i < players.size(); ++i) {
    Player& player = players[i];
    std::int32_t id = old_ids[i];
    if (id != 0) {
      kept.push_back(id);
      names.push_back(player.name.name);
      fide_ids.push_back(player.name.fide_id);
      national_ids.push_back(player.name.national_id);
      members.push_back(player.member);
      surnames[0].push_back(player.surnames[0]);
      surnames[1].push_back(player.surnames[1]);
    } else {
      const auto as_listed = listed.extract(player.name.fide_id);
      id = as_listed ? as_listed.mapped() : counters.player++;
      RowWriter row(copy);
      row.integer("player_id", id).text("name", player.name.name).integer_or_null("fide_id", player.name.fide_id);
      row.text_or_null("national_id", player.name.national_id).text_or_null("member_id", player.member);
      row.integer("surname_key", player.surnames[0]).integer_or_null("other_surname_key", player.surnames[1]);
    }
    written.players[id] = {player.surnames, static_cast<int>(player.name.name.size())};
    for (PlayerAppearance& one : player.appearances) {
      written.owners[one.appearance] = {id, one.matched_by, std::move(one.comparison),
                                        related.appearances[one.appearance].membership.member};
    }
  }
  copy.finish();
  if (!kept.empty()) {
    transaction.execute(R"(
      UPDATE walkover.players p SET (name, fide_id, national_id, member_id) = (n.name, n.fide_id, n.national_id, n.member_id)
      FROM (SELECT player_id, name, nullif(fide_id, 0), nullif(national_id, ''), nullif(member_id, '')
            FROM unnest($1::integer[], $2::text[], $3::integer[], $4::text[], $5::text[])
                 u (player_id, name, fide_id, national_id, member_id)) n (player_id, name, fide_id, national_id, member_id)
      WHERE p.player_id = n.player_id
        AND (p.name, p.fide_id, p.national_id, p.member_id) IS DISTINCT FROM (n.name, n.fide_id, n.national_id, n.member_id))",
                        kept, names, fide_ids, national_ids, members);
    written.respelt = first_column(transaction.query(R"(
      UPDATE walkover.players p SET (surname_key, other_surname_key) = (n.one, nullif(n.other, 0))
      FROM unnest($1::integer[], $2::integer[], $3::integer[]) n (player_id, one, other)
      WHERE p.player_id = n.player_id AND (surname_key, other_surname_key) IS DISTINCT FROM (n.one, nullif(n.other, 0))
      RETURNING p.player_id)",
                                                     kept, surnames[0], surnames[1]));
  }
  return written;
}

void write_new_names(Transaction& transaction, const std::vector<NewName>& names,
                     const std::vector<NameOwner>& owners) {
  CopyIn copy(transaction, "walkover.player_names");
  const NameOwner nobody;
  std::size_t place = 0;
  for (const NewName& added : names) {
    const NameOwner& owner = added.takes_part ? owners[place++] : nobody;
    RowWriter row = write_row(copy, name_columns, *added.name);
    row.integer("name_id", added.id).big("identity", added.identity).integer_or_null("player_id", owner.player);
    row.text_or_null("matched_by", owner.player == 0 ? "" : word(owner.matched_by));
    row.text_or_null("weights", owner.weights).text_or_null("member_id", owner.member);
  }
  copy.finish();
}

void update_owners(Transaction& transaction, const RelatedNames& related, const std::vector<NameOwner>& owners) {
  std::vector<std::int32_t> ids = related.gone;
  std::vector<std::int32_t> players(ids.size(), 0);
  std::vector<std::optional<std::string_view>> matched_by(ids.size());
  std::vector<std::string_view> weights(ids.size(), "");
  std::vector<std::string_view> members(ids.size(), "");
  for (std::size_t i = related.added; i < owners.size(); ++i) {
    if (owners[i] != related.owners[i]) {
      ids.push_back(related.ids[i]);
      players.push_back(owners[i].player);
      matched_by.emplace_back(word(owners[i].matched_by));
      weights.emplace_back(owners[i].weights);
      members.emplace_back(owners[i].member);
    }
  }
  if (!ids.empty()) {
    transaction.execute(R"(
      UPDATE walkover.player_names p
      SET player_id = nullif(n.player_id, 0), matched_by = n.matched_by, weights = nullif(n.weights, ''), member_id = nullif(n.member_id, '')
      FROM unnest($1::integer[], $2::integer[], $3::walkover.matched_by[], $4::text[], $5::text[]) n (name_id, player_id, matched_by, weights, member_id)
      WHERE p.name_id = n.name_id)",
                        ids, players, matched_by, weights, members);
  }
}

}  // namespace

RelatedNames load_related_names(Transaction& transaction, const NameChanges& changes,
                                const MembershipOf& membership_of) {
  RelatedNames related{.gone = no_longer_taking_part(transaction, changes.released)};
  NameSearch search(related, membership_of);
  for (const NewName& added : changes.added) {
    if (added.takes_part) {
      search.add(added.id, {*added.name, added.identity}, {}, true);
    }
  }
  related.added = related.ids.size();
  if (!changes.first) {
    search.add_stored(transaction, related.gone, false);
    search.add_stored(transaction, changes.joined, true);
    search.follow(transaction);
  }
  return related;
}

WrittenPlayers write_players(Transaction& transaction, Counters& counters, const NameChanges& changes,
                             const RelatedNames& related, std::vector<Player> players) {
  std::set<std::int32_t> unused = related.players;
  WrittenPlayers written = write_player_rows(transaction, counters, related, std::move(players), unused);
  write_new_names(transaction, changes.added, written.owners);
  update_owners(transaction, related, written.owners);
  PlayersByFideId gone;
  if (!unused.empty()) {
    for (const QueryRow& row :
         transaction.query("DELETE FROM walkover.players WHERE player_id = ANY($1) RETURNING fide_id, player_id",
                           std::vector(unused.begin(), unused.end()))) {
      gone.emplace(row.integer(0), row.integer(1));
    }
  }
  update_listed_players(transaction, counters, related.fide_ids, gone);
  return written;
}

void update_players_of_games(Transaction& transaction, const std::vector<std::int32_t>& former_players) {
  if (former_players.empty()) {
    return;
  }
  for (const std::string_view side : {"white", "black"}) {
    transaction.execute(fmt::format(R"(
      UPDATE walkover.pairings SET {0}_id = n.player_id FROM walkover.player_names n
      WHERE {0}_id = ANY($1) AND n.name_id = {0}_name_id AND n.player_id IS DISTINCT FROM {0}_id)",
                                    side),
                        former_players);
  }
}

std::vector<std::int32_t> names_taking_part(Transaction& transaction) {
  return first_column(transaction.query("SELECT name_id FROM walkover.player_names WHERE player_id IS NOT NULL"));
}

std::vector<std::tuple<std::int32_t, std::string, std::uint64_t>> stored_identities(Transaction& transaction) {
  std::vector<std::tuple<std::int32_t, std::string, std::uint64_t>> names;
  for (CopyOut copy(transaction, "SELECT name_id, name, identity FROM walkover.player_names"); copy.next();) {
    names.emplace_back(copy.get<std::int32_t>(0), copy.text(1), copy.get<std::uint64_t>(2));
  }
  return names;
}

void update_identities(Transaction& transaction, const std::vector<std::int32_t>& names,
                       const std::vector<std::int64_t>& identities) {
  transaction.execute(
      "UPDATE walkover.player_names p SET identity = n.identity FROM unnest($1::integer[], $2::bigint[]) n (name_id, "
      "identity) "
      "WHERE p.name_id = n.name_id",
      names, identities);
}

}  // namespace walkover
