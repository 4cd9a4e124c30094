#include "match/versions.hpp"

#include <map>
#include <set>
#include <utility>

#include "match/rounds.hpp"
#include "model/hash.hpp"

namespace walkover::match {
namespace {

bool replaces(const ClaimSet& claim_set, const Seat& later, const Seat& earlier) {
  const Version& now = claim_set.version_of(later.claim);
  const Version& before = claim_set.version_of(earlier.claim);
  // A version that has no result where an earlier one had is silent, and silence deletes nothing.
  const bool silent =
      claim_set.claims[later.claim].mark == Mark::pending && claim_set.claims[earlier.claim].mark != Mark::pending;
  return now.file == before.file && now.number > before.number && later.table == earlier.table && !silent;
}

bool has_versions(const ClaimSet& claim_set, std::span<const Seat> seats) {
  std::map<std::uint64_t, Index> sources;
  Index last = no_index;
  return std::any_of(seats.begin(), seats.end(), [&](const Seat& seat) {
    const Index source = claim_set.claim_sources[seat.claim];
    return source != std::exchange(last, source) &&
           sources.try_emplace(claim_set.sources[source].file, source).first->second != source;
  });
}

/// A later version replaces a claim by speaking of the same pairing, or by giving a player another in that round.
void supersede(const ClaimSet& claim_set, std::vector<Seat>& seats, const Roster* roster) {
  const Rounds rounds(claim_set, seats);
  for (std::size_t first = 0, last = 0; first < seats.size(); first = last) {
    while (last < seats.size() && seats[last].pairing == seats[first].pairing) {
      ++last;
    }
    const std::span<Seat> pairing = std::span(seats).subspan(first, last - first);
    for (Seat& seat : pairing) {
      seat.superseded = std::any_of(pairing.begin(), pairing.end(),
                                    [&](const Seat& other) { return replaces(claim_set, other, seat); });
      for (const Index participant : {seat.player, seat.opponent}) {
        if (participant == no_index || roster == nullptr || roster->unknown(participant)) {
          continue;
        }
        for (const Seat* other : rounds.of(participant, claim_set.claims[seat.claim].round)) {
          const bool same_pair = other->low() == seat.low() && other->high() == seat.high();
          seat.superseded = seat.superseded || (!same_pair && replaces(claim_set, *other, seat));
        }
      }
    }
  }
}

/// What stays the same when a game's round, day or opponent is corrected; 0 for what a claim does not have.
std::array<std::uint64_t, 3> traits_of(const ClaimSet& claim_set, const Seat& seat) {
  const Claim& claim = claim_set.claims[seat.claim];
  const std::uint64_t file = claim_set.version_of(seat.claim).file;
  const std::uint64_t day = mix(mix(claim.date.year, claim.date.month * 32U + claim.date.day), claim.game_tag);
  const std::uint64_t moves = mix(mix(file, claim.play.digest.whole), day);
  const bool long_game = claim.play.plies >= 10;
  return {mix(mix(mix(file, seat.player), seat.opponent), mix(day, claim.play.digest.whole)),
          long_game ? mix(moves, seat.player) : 0, long_game ? mix(moves, seat.opponent) : 0};
}

/// A file that is merely silent about a game deletes nothing. But if the game is gone and its like has appeared, it
/// was most likely corrected, and only a person can say so.
void mark_outdated(const ClaimSet& claim_set, std::vector<Seat>& seats) {
  const auto whole_game = [&](const Seat& seat) {
    return !seat.superseded && seat.opponent != no_index &&
           claim_set.claims[seat.claim].opponent_mark != Mark::unstated;
  };
  std::set<std::pair<Index, std::uint64_t>> carried_on;
  for (const Seat& seat : seats) {
    if (seat.superseded) {
      carried_on.emplace(seat.pairing, claim_set.version_of(seat.claim).file);
    }
  }
  std::map<std::uint64_t, std::int64_t> newest;
  for (const Seat& seat : seats) {
    const Version& version = claim_set.version_of(seat.claim);
    if (whole_game(seat) && !carried_on.contains({seat.pairing, version.file})) {
      for (const std::uint64_t trait : traits_of(claim_set, seat)) {
        newest[trait] = std::max(newest[trait], version.number);
      }
    }
  }
  newest.erase(0);
  for (Seat& seat : seats) {
    if (whole_game(seat)) {
      seat.outdated = std::ranges::any_of(traits_of(claim_set, seat), [&](std::uint64_t trait) {
        const auto found = newest.find(trait);
        return found != newest.end() && found->second > claim_set.version_of(seat.claim).number;
      });
    }
  }
}

}  // namespace

void compare_versions(const ClaimSet& claim_set, std::vector<Seat>& seats, const Roster* roster) {
  if (has_versions(claim_set, seats)) {
    supersede(claim_set, seats, roster);
    mark_outdated(claim_set, seats);
  }
}

}  // namespace walkover::match
