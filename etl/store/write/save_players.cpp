#include "store/write/save_players.hpp"

#include <fmt/core.h>

#include <set>
#include <unordered_set>

#include "db/columns.hpp"
#include "match/groups.hpp"
#include "store/lists/listed_players.hpp"

namespace walkover {
namespace {

using match::MatchedBy;

struct Standing {
  std::int32_t player = 0;
  MatchedBy matched_by = MatchedBy::name;

  bool operator==(const Standing&) const = default;
};

/// The persons who take part and are tied to the changed ones by a name, an id, a manual_group or a player, however
/// remotely.
class Neighbourhood {
 public:
  std::vector<match::Appearance> appearances;
  std::vector<std::int32_t> ids;
  std::vector<Standing> before;
  std::set<std::int32_t> players;
  std::vector<std::uint32_t> all_fide_ids;  ///< Also of the persons who no longer take part.

  void add(std::int32_t id, match::Appearance appearance, Standing standing, bool takes_part) {
    if (!seen_.insert(id).second) {
      return;
    }
    identities_.push_back(static_cast<std::int64_t>(appearance.identity));
    fide_ids_.push_back(appearance.player_name.fide_id);
    if (appearance.player_name.fide_id != 0) {
      all_fide_ids.push_back(appearance.player_name.fide_id);
    }
    national_ids_.push_back(appearance.player_name.national_id);
    manual_groups_.push_back(appearance.manual_group);
    if (standing.player != 0 && players.insert(standing.player).second) {
      new_players_.push_back(standing.player);
    }
    if (takes_part) {
      ids.push_back(id);
      before.push_back(standing);
      appearances.push_back(std::move(appearance));
    }
  }

  void add_stored(Transaction& transaction, const std::vector<std::int32_t>& wanted, bool takes_part) {
    add_rows(transaction.query(
                 fmt::format("SELECT {} FROM walkover.player_names WHERE name_id = ANY($1) AND NOT unknown", columns),
                 wanted),
             takes_part);
  }

  void spread(Transaction& transaction) {
    while (!identities_.empty()) {
      match::sort_unique(fide_ids_);
      match::sort_unique(national_ids_);
      match::sort_unique(manual_groups_);
      const QueryRows rows = transaction.query(
          fmt::format(
              "SELECT {} FROM walkover.player_names WHERE player_id IS NOT NULL AND name_id IN ("
              "SELECT name_id FROM walkover.player_names, unnest($1::bigint[]) key WHERE identity = key UNION "
              "SELECT name_id FROM walkover.player_names, unnest($2::integer[]) key WHERE fide_id = key UNION "
              "SELECT name_id FROM walkover.player_names, unnest($3::text[]) key WHERE national_id = key UNION "
              "SELECT name_id FROM walkover.player_names, unnest($4::integer[]) key WHERE manual_group = key UNION "
              "SELECT name_id FROM walkover.player_names, unnest($5::integer[]) key WHERE player_id = key)",
              columns),
          std::exchange(identities_, {}), std::exchange(fide_ids_, {}), std::exchange(national_ids_, {}),
          std::exchange(manual_groups_, {}), std::exchange(new_players_, {}));
      add_rows(rows, true);
    }
  }

 private:
  static constexpr std::string_view columns =
      "name_id, name, fide_id, national_id, namesake, identity, manual_group, player_id, matched_by";

  void add_rows(const QueryRows& rows, bool takes_part) {
    for (const QueryRow& found : rows) {
      RowReader row(found);
      const auto id = row.number();
      match::Appearance appearance{
          {row.text(), row.number<std::uint32_t>(), row.text(), row.text()}, row.number<std::uint64_t>(), row.number()};
      add(id, std::move(appearance), {row.number(), row.word<MatchedBy>()}, takes_part);
    }
  }

  std::unordered_set<std::int32_t> seen_;
  // What is still to be followed up.
  std::vector<std::int64_t> identities_;
  std::vector<std::uint32_t> fide_ids_;
  std::vector<std::string> national_ids_;
  std::vector<std::int32_t> manual_groups_;
  std::vector<std::int32_t> new_players_;
};

std::vector<std::int32_t> no_longer_taking_part(Transaction& transaction, const std::vector<std::int32_t>& released) {
  std::vector<std::int32_t> gone;
  if (released.empty()) {
    return gone;
  }
  for (const QueryRow& row : transaction.query(
           "SELECT name_id FROM walkover.player_names p WHERE name_id = ANY($1) AND player_id IS NOT NULL "
           "AND NOT EXISTS ("
           "SELECT FROM walkover.pairings WHERE white_name_id = p.name_id AND NOT retired UNION ALL "
           "SELECT FROM walkover.pairings WHERE black_name_id = p.name_id AND NOT retired UNION ALL "
           "SELECT FROM walkover.entries WHERE participant_id = p.name_id)",
           released)) {
    gone.push_back(row.get<std::int32_t>(0));
  }
  return gone;
}

/// Gives each player the oldest id among those that their persons had, and writes the players. Returns the standings.
std::vector<Standing> write_players(Transaction& transaction, Counters& counters, Neighbourhood& near) {
  std::vector<match::Player> players = match::gather_players(near.appearances);
  // When a player is split, the id stays with the oldest person.
  const auto oldest = [&](const match::Player& player) {
    std::int32_t id = INT32_MAX;
    for (const auto& appearance : player.appearances) {
      id = std::min(id, near.ids[appearance.first]);
    }
    return id;
  };
  std::sort(players.begin(), players.end(), [&](const auto& a, const auto& b) { return oldest(a) < oldest(b); });
  std::vector<Standing> after(near.ids.size());
  std::vector<std::int32_t> kept;
  std::vector<std::string> names;
  std::vector<std::uint32_t> fide_ids;
  std::vector<std::string> national_ids;
  PlayersByFideId listed = only_listed(transaction, near.all_fide_ids);
  CopyIn copy(transaction, "walkover.players (player_id, name, fide_id, national_id)");
  for (const match::Player& player : players) {
    std::int32_t id = INT32_MAX;
    for (const auto& appearance : player.appearances) {
      const std::int32_t old = near.before[appearance.first].player;
      id = near.players.contains(old) ? std::min(id, old) : id;
    }
    if (near.players.erase(id) != 0) {
      kept.push_back(id);
      names.push_back(player.player_name.name);
      fide_ids.push_back(player.player_name.fide_id);
      national_ids.push_back(player.player_name.national_id);
    } else {
      const auto as_listed = listed.extract(player.player_name.fide_id);
      id = as_listed ? as_listed.mapped() : counters.player++;
      RowWriter(copy, 4)
          .integer(id)
          .text(player.player_name.name)
          .integer_or_null(player.player_name.fide_id)
          .text_or_null(player.player_name.national_id);
    }
    for (const auto& [index, matched_by] : player.appearances) {
      after[index] = {id, matched_by};
    }
  }
  copy.finish();
  if (!kept.empty()) {
    transaction.execute(
        "UPDATE walkover.players p SET (name, fide_id, national_id) = (n.name, n.fide_id, n.national_id) FROM ("
        "SELECT player_id, name, nullif(fide_id, 0) AS fide_id, nullif(national_id, '') AS national_id FROM "
        "unnest($1::integer[], $2::text[], $3::integer[], $4::text[]) u (player_id, name, fide_id, national_id)) n "
        "WHERE p.player_id = n.player_id AND (p.name, p.fide_id, p.national_id) IS DISTINCT FROM (n.name, n.fide_id, "
        "n.national_id)",
        kept, names, fide_ids, national_ids);
  }
  return after;
}

}  // namespace

void save_players(Transaction& transaction, Counters& counters, const NameChanges& changes) {
  Neighbourhood near;
  for (const NewName& added : changes.added) {
    if (added.takes_part) {
      near.add(added.id, {*added.player_name, added.name->identity}, {}, true);
    }
  }
  const std::size_t added_count = near.ids.size();
  std::vector<std::int32_t> ids = no_longer_taking_part(transaction, changes.released);
  if (!changes.first) {
    near.add_stored(transaction, ids, false);
    near.add_stored(transaction, changes.joined, true);
    near.spread(transaction);
  }
  const std::vector<Standing> after = write_players(transaction, counters, near);

  CopyIn copy(
      transaction,
      "walkover.player_names (name_id, identity, first_key, last_key, stem, name, fide_id, national_id, namesake, "
      "unknown, player_id, matched_by)");
  std::size_t place = 0;
  for (const NewName& added : changes.added) {
    const PlayerName& player_name = *added.player_name;
    const Standing standing = added.takes_part ? after[place++] : Standing{};
    RowWriter row(copy, 12);
    row.integer(added.id);
    for (const std::uint64_t hash : {added.name->identity, added.name->keys[0], added.name->keys[1]}) {
      row.big(static_cast<std::int64_t>(hash));
    }
    row.small(added.name->stem())
        .text(player_name.name)
        .integer_or_null(player_name.fide_id)
        .text_or_null(player_name.national_id)
        .text_or_null(player_name.namesake);
    row.flag(player_name.unknown)
        .integer_or_null(standing.player)
        .text_or_null(standing.player == 0 ? "" : word(standing.matched_by));
  }
  copy.finish();

  std::vector<std::int32_t> players(ids.size(), 0);
  std::vector<std::string_view> matched_by(ids.size(), "");
  for (std::size_t i = added_count; i < after.size(); ++i) {
    if (after[i] != near.before[i]) {
      ids.push_back(near.ids[i]);
      players.push_back(after[i].player);
      matched_by.push_back(word(after[i].matched_by));
    }
  }
  PlayersByFideId gone;
  if (!ids.empty()) {
    transaction.execute(
        "UPDATE walkover.player_names p SET player_id = nullif(n.player_id, 0), matched_by = nullif(n.matched_by, "
        "'')::walkover.matched_by "
        "FROM unnest($1::integer[], $2::integer[], $3::text[]) n (name_id, player_id, matched_by) WHERE p.name_id "
        "= n.name_id",
        ids, players, matched_by);
    for (const QueryRow& row :
         transaction.query("DELETE FROM walkover.players WHERE player_id = ANY($1) RETURNING fide_id, player_id",
                           std::vector(near.players.begin(), near.players.end()))) {
      gone.emplace(row.integer(0), row.integer(1));
    }
  }
  settle_listed_players(transaction, counters, near.all_fide_ids, gone);
}

}  // namespace walkover
