#include "pipeline/nothing_lost.hpp"

#include <fmt/core.h>

#include "match/players/name.hpp"
#include "pipeline/source_findings.hpp"

namespace walkover {
namespace {

/// Whether two claims come from different rows of one table, and so must be different games. The exception is a
/// crosstable, which shows each game twice: once in each player's row, and so from opposite sides.
bool are_two_rows_of_a_table(const PairingClaim& a, const PairingClaim& b) {
  const bool of_one_table =
      a.origin == Origin::table && !a.superseded && !b.superseded && a.claim->heading == b.claim->heading;
  return of_one_table && a.claim->is_cell() == b.claim->is_cell() && (!a.claim->is_cell() || a.reversed == b.reversed);
}

}  // namespace

bool LossCheck::follows_rereading(StoredRuling& ruling, const Pairing& pairing) const {
  const std::array names = {pairing.white, pairing.black};
  const bool just_reread = std::ranges::any_of(pairing.claims, [&](const PairingClaim& one) {
    return index_of(one) < batch_.new_claims && batch_.claim_set.version_of(index_of(one)).reread_of != 0;
  });
  return just_reread && std::exchange(ruling.names, names) != names;
}

const Finding* LossCheck::loss_in(const Pairing& pairing, const StoredRuling* ruling) const {
  static const Finding rows_joined{
      "rows_joined", Severity::review,
      "two rows of one table were taken for this one game, so a game may be lost; split the event or the player"};
  static const Finding ruling_moved{std::string(ruling_moved_code), Severity::review,
                                    "the sources now give this game to other players than those whose game was ruled "
                                    "on; rule on it again, or withdraw the ruling"};
  if (ruling != nullptr && !(has_player(pairing, ruling->names[0]) && has_player(pairing, ruling->names[1]))) {
    return &ruling_moved;
  }
  for (auto one = pairing.claims.begin(); one != pairing.claims.end(); ++one) {
    if (std::any_of(one + 1, pairing.claims.end(),
                    [&](const PairingClaim& other) { return are_two_rows_of_a_table(*one, other); })) {
      return &rows_joined;
    }
  }
  return nullptr;
}

void LossCheck::note_removed(std::span<const GameRow* const> before, const GameRow& row, const Pairing& pairing) {
  const ClaimSet& set = batch_.claim_set;
  bool one_stays = !row.retired && row.verdict.reason != Reason::cancelled;
  for (const GameRow* game : before) {
    if (game->verdict.rated != Rated::yes || std::exchange(one_stays, false)) {
      continue;
    }
    Index cause = index_of(std::ranges::max(pairing.claims, {}, &PairingClaim::arrival));
    if (row.retired) {
      const match::Successor& successor = corrections_.successors.at(cause);
      if (successor.plain) {
        continue;
      }
      cause = successor.claim;
    }
    removed_[set.claim_sources[cause]].push_back(
        fmt::format("{} ({} - {})", game->id, set.player_name(game->white).name, set.player_name(game->black).name));
  }
}

void LossCheck::report() {
  for (const auto& [source, games] : std::exchange(removed_, {})) {
    batch_.findings.push_back(
        {source,
         {"games_removed", Severity::review,
          fmt::format(
              "with this file, rated games are paired otherwise, cancelled or found to be copies of others, and "
              "no longer count: {}; accept this if it is right, or else remove the source",
              some_of(games))}});
  }
}

Index LossCheck::index_of(const PairingClaim& attached) const {
  return static_cast<Index>(attached.claim - batch_.claim_set.claims.data());
}

/// Whether a current claim of the pairing still has this player: under the same name, a longer or shorter form of it,
/// the same FIDE id, or a name that a user merged with it. A placeholder such as "?" fits anybody.
bool LossCheck::has_player(const Pairing& pairing, Index name) const {
  const ClaimSet& set = batch_.claim_set;
  if (name == no_index || context_.is_unknown(name) || name == pairing.white || name == pairing.black) {
    return true;
  }
  const PlayerName& ruled = set.player_name(name);
  const NameParts parts = match::split_name(ruled.name);
  const auto is_same = [&](Index other) {
    return other != no_index &&
           (match::likeness(parts, context_.name(other)) >= match::Likeness::shortened ||
            (ruled.fide_id != 0 && ruled.fide_id == set.player_name(other).fide_id) ||
            (set.manual_group_of(name) != 0 && set.manual_group_of(name) == set.manual_group_of(other)));
  };
  return std::ranges::any_of(pairing.claims, [&](const PairingClaim& one) {
    return !one.superseded && (is_same(one.claim->player) || is_same(one.claim->opponent));
  });
}

}  // namespace walkover
