#include "match/seating.hpp"

#include <map>
#include <optional>
#include <tuple>

#include "match/meetings.hpp"
#include "match/versions.hpp"

namespace walkover::match {
namespace {

/// In a pool a participant is a FIDE id or else a name, and is numbered by the first person to have it.
class PoolNames {
 public:
  explicit PoolNames(const ClaimSet& claim_set)
      : claim_set_(claim_set), known_(claim_set.player_name_count(), no_index) {}

  Index participant(Index player_name) {
    if (known_[player_name] == no_index) {
      const std::uint32_t id = claim_set_.player_name(player_name).fide_id;
      known_[player_name] =
          first_.try_emplace(id != 0 ? id : claim_set_.name(player_name).identity, player_name).first->second;
    }
    return known_[player_name];
  }

 private:
  const ClaimSet& claim_set_;
  std::vector<Index> known_;
  std::unordered_map<std::uint64_t, Index> first_;
};

std::vector<Seat> list_seats(const ClaimSet& claim_set, const Gathering& event, const Roster* roster) {
  std::optional<PoolNames> pool;
  if (roster == nullptr) {
    pool.emplace(claim_set);
  }
  const auto participant = [&](Index player_name) {
    return player_name == no_index ? no_index
           : pool                  ? pool->participant(player_name)
                                   : roster->participant(player_name);
  };
  std::vector<Seat> seats;
  seats.reserve(event.claims.size());
  for (const Index index : event.claims) {
    const Claim& claim = claim_set.claims[index];
    seats.push_back({.claim = index,
                     .player = participant(claim.player),
                     .opponent = participant(claim.opponent),
                     .table = event.has_table && claim_set.from_table(claim),
                     .ambiguous = event.ambiguous});
  }
  return seats;
}

/// Settles, a record at a time, the names that fit several players or are unknown: by who the tables say met.
class Identifier {
 public:
  Identifier(const ClaimSet& claim_set, const Roster& roster, std::span<Seat> seats)
      : claim_set_(claim_set), roster_(roster), listed_(roster.size()) {
    for (const Seat& seat : seats) {
      if (seat.table) {
        listed_[seat.player].push_back(&seat);
        if (seat.opponent != no_index) {
          listed_[seat.opponent].push_back(&seat);
        }
      }
    }
  }

  void identify(Seat& seat) const {
    const bool player_open = is_open(seat.player);
    if (!player_open && (seat.opponent == no_index || !is_open(seat.opponent))) {
      return;
    }
    // Start from the side that has a name.
    const bool from_opponent = seat.opponent != no_index && roster_.unknown(seat.player);
    const Index near = from_opponent ? seat.opponent : seat.player;
    const Index far = from_opponent ? seat.player : seat.opponent;
    std::map<std::pair<Index, Index>, int> fits;
    for (const Index who : is_open(near) ? roster_.candidates(near) : std::span(&near, 1)) {
      for (const Seat* entry : listed_[who]) {
        const Index other = entry->player == who ? entry->opponent : entry->player;
        if (const auto fit = fit_of(seat, near, far, *entry, who, other)) {
          int& best = fits.try_emplace({who, other}, *fit).first->second;
          best = std::max(best, *fit);
        }
      }
    }
    const auto best =
        std::max_element(fits.begin(), fits.end(), [](const auto& a, const auto& b) { return a.second < b.second; });
    if (best == fits.end()) {
      return;
    }
    if (std::count_if(fits.begin(), fits.end(), [&](const auto& fit) { return best->second - fit.second <= 2; }) > 1) {
      seat.ambiguous = true;
      return;
    }
    const auto [who, other] = best->first;
    const bool swapped = from_opponent && other != no_index;
    seat.player = swapped ? other : who;
    seat.opponent = swapped ? who : other;
  }

 private:
  bool is_open(Index participant) const {
    return roster_.tables(participant).empty() &&
           (roster_.unknown(participant) || !roster_.candidates(participant).empty());
  }

  std::optional<int> fit_of(const Seat& seat, Index near, Index far, const Seat& entry, Index who, Index other) const {
    const Claim& record = claim_set_.claims[seat.claim];
    const Claim& cell = claim_set_.claims[entry.claim];
    const bool same_round = record.round != 0 && record.round == cell.round;
    const Points mine = points_of(mark_of(record, seat, near));
    const Points theirs = points_of(mark_of(cell, entry, who));
    const int result = mine == Points::unknown || theirs == Points::unknown ? 0 : mine == theirs ? 2 : -2;
    if (far == no_index || roster_.unknown(far)) {
      // An empty board is written with "NN" as the opponent.
      const bool fits = far == no_index
                            ? other == no_index
                            : result >= 0 && (other != no_index || (record.play.plies < 2 && near == seat.player));
      return same_round && fits ? std::optional(0) : std::nullopt;
    }
    const auto others = roster_.candidates(far);
    if (other != far && std::find(others.begin(), others.end(), other) == others.end()) {
      return std::nullopt;
    }
    if (!same_round && (roster_.spelt_apart(near, who) || roster_.spelt_apart(far, other))) {
      return std::nullopt;
    }
    const Index white = white_of(cell, entry);
    const int colour = white == no_index ? 0 : (white == who) == (white_of(record, seat) == near) ? 2 : -2;
    const int date = !record.date.exact() || !cell.date.exact() ? 0 : record.date == cell.date ? 2 : -2;
    const int round = record.round == 0 || cell.round == 0 ? 0 : same_round ? 3 : -3;
    // A doubtful name needs more in its favour than against it.
    return round + result + colour + date >= 0 ? std::optional(round + result + colour + date) : std::nullopt;
  }

  const ClaimSet& claim_set_;
  const Roster& roster_;
  std::vector<std::vector<const Seat*>> listed_;
};

/// Sorts by pair; then tables before records, tables with rounds before grids, and otherwise by content.
void sort_by_pair(const ClaimSet& claim_set, const Gathering& event, std::vector<Seat>& seats) {
  std::map<Index, std::uint64_t> ranks;
  for (const Seat& seat : seats) {
    if (seat.table) {
      const Claim& claim = claim_set.claims[seat.claim];
      std::uint64_t& rank =
          ranks.try_emplace(claim.heading, claim_set.version_of(seat.claim).content | 1ULL << 63U).first->second;
      rank &= claim.round != 0 ? ~(1ULL << 63U) : ~0ULL;
    }
  }
  std::sort(seats.begin(), seats.end(), [&](const Seat& a, const Seat& b) {
    if (a.low() != b.low() || a.high() != b.high() || a.table != b.table) {
      return std::tuple(a.low(), a.high(), !a.table) < std::tuple(b.low(), b.high(), !b.table);
    }
    const auto order = [&](const Seat& seat) {
      const Claim& claim = claim_set.claims[seat.claim];
      const std::uint64_t rank =
          event.has_table && seat.table ? ranks.at(claim.heading) : claim_set.version_of(seat.claim).content;
      return std::tuple(rank, seat.table ? claim.heading : 0, claim.meeting, claim.line, seat.claim);
    };
    return order(a) < order(b);
  });
}

/// One participant's rounds with no opponent: the nth of a round in one source is the nth in another.
void number_lone_rounds(const ClaimSet& claim_set, std::span<Seat> seats, bool unknown, Index& next) {
  std::map<std::pair<Index, std::uint32_t>, Index> seen;
  std::map<std::pair<std::uint32_t, Index>, Index> numbers;
  for (Seat& seat : seats) {
    const Claim& claim = claim_set.claims[seat.claim];
    // A PGN file that repeats a round's bye means the same one.
    const bool counted = seat.table || claim.round == 0 || unknown;
    const Index nth = counted ? seen[{claim_set.claim_sources[seat.claim], claim.round}]++ : 0;
    const auto [number, added] = numbers.try_emplace({claim.round, nth}, next);
    seat.pairing = number->second;
    next += added ? 1 : 0;
  }
}

/// Whether a table's entry with no opponent can be its side of a pairing that another source names in full.
bool belongs_to(const ClaimSet& claim_set, const Seat& lone, const Seat& paired) {
  const Claim& cell = claim_set.claims[lone.claim];
  const Mark other = mark_of(claim_set.claims[paired.claim], paired, lone.player);
  if (mirror(cell.mark) != Mark::unstated) {
    return true;
  }
  // Some programs export a forfeit as a bare point and a bare absence.
  return (cell.mark == Mark::unplayed_win && other == Mark::forfeit_win) ||
         (cell.mark == Mark::not_paired && other == Mark::forfeit_loss);
}

void attach_lone_entries(const ClaimSet& claim_set, std::span<Seat> seats, const Rounds& rounds) {
  for (Seat& lone : seats) {
    if (!lone.table || lone.opponent != no_index) {
      continue;
    }
    const Claim& cell = claim_set.claims[lone.claim];
    const Seat* host = nullptr;
    bool single = true;
    for (const Seat* other : rounds.of(lone.player, cell.round)) {
      if (other->opponent == no_index || other->ambiguous) {
        continue;
      }
      const bool own_table = claim_set.claims[other->claim].heading == cell.heading;
      single = single && !own_table && (host == nullptr || host->pairing == other->pairing);
      host = belongs_to(claim_set, lone, *other) ? other : host;
    }
    if (host != nullptr && single) {
      lone.pairing = host->pairing;
    }
  }
}

}  // namespace

std::vector<Seat> seat_claims(const ClaimSet& claim_set, const Gathering& event, const Roster* roster) {
  std::vector<Seat> seats = list_seats(claim_set, event, roster);
  std::optional<Rounds> rounds;
  if (event.has_table) {
    const Identifier identifier(claim_set, *roster, seats);
    for (Seat& seat : seats) {
      if (!seat.table) {
        identifier.identify(seat);
      }
    }
  }
  sort_by_pair(claim_set, event, seats);
  if (event.has_table) {
    rounds.emplace(claim_set, seats);
  }
  const auto unknown = [&](Index participant) {
    return roster != nullptr ? roster->unknown(participant) : claim_set.player_name(participant).unknown;
  };
  Index next = 0;
  for (auto first = seats.begin(); first != seats.end();) {
    const auto last = std::find_if(first, seats.end(), [&](const Seat& seat) {
      return seat.low() != first->low() || seat.high() != first->high();
    });
    if (first->opponent == no_index) {
      number_lone_rounds(claim_set, {first, last}, unknown(first->player), next);
    } else {
      number_meetings(claim_set, {first, last}, unknown(first->player) || unknown(first->opponent),
                      rounds ? &*rounds : nullptr, next);
    }
    first = last;
  }
  if (event.has_table) {
    // Sorting records into games has moved them.
    attach_lone_entries(claim_set, seats, Rounds(claim_set, seats));
  }
  const auto by_pairing = [](const Seat& a, const Seat& b) {
    return std::pair(a.pairing, !a.table) < std::pair(b.pairing, !b.table);
  };
  if (!std::is_sorted(seats.begin(), seats.end(), by_pairing)) {
    std::stable_sort(seats.begin(), seats.end(), by_pairing);
  }
  compare_versions(claim_set, seats, roster);
  return seats;
}

}  // namespace walkover::match
