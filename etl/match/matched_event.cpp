#include "match/matched_event.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "match/seating.hpp"

namespace walkover::match {
namespace {

const Roster* pointer_to(const std::optional<Roster>& roster) {
  return roster ? &*roster : nullptr;
}

/// Keeps the known value that has the most authority; the greater value breaks a tie, whatever the claims' order.
template <typename Value>
struct Best {
  std::pair<int, Value> best{-1, {}};

  void offer(int authority, Value value) {
    if (value != Value{}) {
      best = std::max(best, {authority, value});
    }
  }
  Value value() const { return best.second; }
};

}  // namespace

MatchedEvent::MatchedEvent(const ClaimSet& claim_set, const Gathering& event)
    : claim_set_(claim_set),
      roster_(event.pool ? std::optional<Roster>() : std::optional<Roster>(std::in_place, claim_set, event)),
      seats_(seat_claims(claim_set, event, pointer_to(roster_))),
      schedule_(claim_set, event, pointer_to(roster_), seats_),
      sections_(split_into_sections(claim_set, event, pointer_to(roster_))) {
  if (!roster_) {
    return;
  }
  player_names_.resize(roster_->size(), no_index);
  for (Index participant = 0; participant < roster_->size(); ++participant) {
    if (roster_->is_participant(participant)) {
      const Index only = roster_->only_player_name(participant);
      player_names_[participant] = only != no_index ? only : claim_set.find(roster_->player_name(participant));
      if (player_names_[participant] == no_index) {
        unnamed_.push_back(participant);
      }
    }
  }
  ratings_.resize(event.entries.empty() ? 0 : roster_->size());
  std::vector<Index> entries = event.entries;
  // The last to write wins: the latest version of a file, and among files a fixed one.
  const auto order = [&](Index entry) {
    const Version& version = claim_set.sources[claim_set.headings[claim_set.entries[entry].heading].source];
    return std::pair(version.file, version.number);
  };
  std::stable_sort(entries.begin(), entries.end(), [&](Index a, Index b) { return order(a) < order(b); });
  for (const Index index : entries) {
    if (const Entry& entry = claim_set.entries[index]; entry.rating != 0) {
      ratings_[roster_->participant(entry.player_name)] = entry.rating;
    }
  }
}

void MatchedEvent::add_new_player_names(ClaimSet& claim_set) {
  for (const Index participant : std::exchange(unnamed_, {})) {
    player_names_[participant] = claim_set.intern(roster_->player_name(participant));
  }
}

/// The moves show who really had White. Otherwise a table's word counts; with none, the first named stands in.
Index MatchedEvent::white_among(std::span<const Seat> seats, const Seat& lead, Pairing& pairing) const {
  Index white = lead.player;
  std::tuple<bool, bool, int, bool> best;
  pairing.colours_known = false;
  for (const Seat& seat : seats) {
    const Claim& claim = claim_set_.claims[seat.claim];
    const Index said = white_of(claim, seat);
    const std::tuple rank(true, !seat.superseded, claim.play.plies >= 2 ? claim.play.plies : 0, seat.table);
    if (seat.opponent != no_index && said != no_index && rank > best) {
      best = rank;
      white = said;
      pairing.colours_known = true;
    }
  }
  const bool cell = claim_set_.claims[lead.claim].opponent_mark == Mark::unstated;
  return pairing.colours_known || !cell ? white : lead.low();
}

void MatchedEvent::fill_details(std::span<const Seat> seats, Index white, Index black, Pairing& pairing) const {
  Best<std::uint32_t> round;
  Best<std::uint16_t> board;
  Best<Date> date;
  Best<std::uint16_t> white_rating;
  Best<std::uint16_t> black_rating;
  pairing.claims.clear();
  for (const Seat& seat : seats) {
    const Claim& claim = claim_set_.claims[seat.claim];
    const bool reversed = seat.player != white;
    pairing.claims.push_back({&claim, seat.table ? Origin::table : Origin::pgn, reversed,
                              claim_set_.version_of(seat.claim).results_only, seat.superseded,
                              claim_set_.version_of(seat.claim).number});
    const int authority = seat.superseded ? 0 : seat.table ? 3 : 1;
    round.offer(authority, claim.round);
    board.offer(authority, claim.board);
    // A table has the day planned for the round, a record the day of play.
    date.offer(seat.superseded ? 0 : !claim.date.exact() ? 1 : seat.table ? 2 : 3, claim.date);
    white_rating.offer(authority, reversed ? claim.opponent_rating : claim.player_rating);
    black_rating.offer(authority, reversed ? claim.player_rating : claim.opponent_rating);
  }
  if (!ratings_.empty()) {
    white_rating.offer(2, ratings_[white]);
    black_rating.offer(2, black == no_index ? 0 : ratings_[black]);
  }
  pairing.round = round.value();
  pairing.board = board.value();
  pairing.date = date.value();
  pairing.white_rating = white_rating.value();
  pairing.black_rating = black == no_index ? 0 : black_rating.value();
}

Index MatchedEvent::section_of(std::span<const Seat> seats) const {
  const Seat& first = seats.front();
  if (sections_.events.size() == 1 || first.table) {
    return sections_.of_heading(claim_set_.claims[first.claim].heading);
  }
  Index section = no_index;
  for (const Index participant : {first.player, first.opponent}) {
    for (const Index table : participant == no_index ? std::span<const Index>() : roster_->tables(participant)) {
      section = std::min(section, sections_.of_heading(table));
    }
  }
  return section == no_index ? 0 : section;
}

bool MatchedEvent::next(Pairing& pairing, Index& section) {
  if (next_seat_ == seats_.size()) {
    return false;
  }
  const auto first = seats_.begin() + static_cast<std::ptrdiff_t>(next_seat_);
  const auto last = std::find_if(first, seats_.end(), [&](const Seat& seat) { return seat.pairing != first->pairing; });
  const std::span<const Seat> seats(first, last);
  next_seat_ += seats.size();

  const auto paired = std::find_if(first, last, [](const Seat& seat) { return seat.opponent != no_index; });
  const Seat& lead = paired == last ? *first : *paired;
  const Index white = white_among(seats, lead, pairing);
  const Index black = white == lead.player ? lead.opponent : lead.player;
  fill_details(seats, white, black, pairing);
  if (roster_) {
    pairing.white = player_names_[white];
    pairing.black = black == no_index ? no_index : player_names_[black];
  } else {
    const Claim& claim = claim_set_.claims[lead.claim];
    pairing.white = white == lead.player ? claim.player : claim.opponent;
    pairing.black = white == lead.player ? claim.opponent : claim.player;
  }
  pairing.players_known = !claim_set_.player_name(pairing.white).unknown &&
                          (black == no_index || !claim_set_.player_name(pairing.black).unknown);
  schedule_.place(seats, pairing);
  section = section_of(seats);
  return true;
}

}  // namespace walkover::match
