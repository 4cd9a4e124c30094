#include "match/schedule.hpp"

#include <algorithm>

namespace walkover::match {
namespace {

/// More players than this after a table's last round mean that the table is behind, not that there was a playoff.
constexpr std::size_t max_playoff_players = 4;

}  // namespace

Schedule::Schedule(const ClaimSet& claim_set, const Gathering& event, const Roster* roster, std::span<Seat> seats)
    : claim_set_(claim_set), roster_(roster) {
  for (const Seat& seat : seats) {
    const Claim& claim = claim_set.claims[seat.claim];
    if (!seat.superseded && seat.opponent != no_index && points_of(claim.mark) != Points::unknown) {
      last_decided_round_ = std::max(last_decided_round_, claim.round);
    }
  }
  if (!event.has_table) {
    return;
  }
  for (const Index heading : event.headings) {
    round_robin_ = round_robin_ || claim_set.headings[heading].heading.round_robin;
    teams_ = teams_ || claim_set.headings[heading].heading.teams;
    final_round_ = std::max<std::uint32_t>(final_round_, claim_set.headings[heading].heading.rounds);
  }
  rounds_.emplace(claim_set, seats);
  read_tables(seats);
  find_last_round(seats);
}

void Schedule::read_tables(std::span<const Seat> seats) {
  cards_.resize(roster_->size());
  for (const Seat& seat : seats) {
    const Claim& claim = claim_set_.claims[seat.claim];
    if (!seat.table || seat.superseded) {
      continue;
    }
    cards_[seat.player].has_row =
        cards_[seat.player].has_row || (claim.opponent != no_index && claim.opponent_mark == Mark::unstated);
    has_grid_ = has_grid_ || (claim.round == 0 && claim.opponent != no_index && claim.opponent_mark == Mark::unstated);
    if (claim.round == 0) {
      continue;
    }
    if (seat.opponent != no_index) {
      table_rounds_.insert(claim.round);
    }
    for (const Index participant : {seat.player, seat.opponent}) {
      if (participant == no_index || (participant != seat.player && claim.opponent_mark == Mark::unstated)) {
        continue;
      }
      Card& card = cards_[participant];
      const Mark mark = mark_of(claim, seat, participant);
      card.last_listed = std::max(card.last_listed, claim.round);
      if (mirror(mark) == Mark::unstated && half_points(points_of(mark)) == 0) {
        continue;
      }
      card.first_active = std::min(card.first_active, claim.round);
      card.last_active = std::max(card.last_active, claim.round);
      if (mark == Mark::forfeit_loss) {
        card.forfeited.insert(claim.round);
      } else {
        card.last_present = std::max(card.last_present, claim.round);
      }
    }
  }
}

void Schedule::find_last_round(std::span<const Seat> seats) {
  const std::uint32_t listed = table_rounds_.empty() ? 0 : *table_rounds_.rbegin();
  const bool has_rows = std::any_of(cards_.begin(), cards_.end(), [](const Card& card) { return card.has_row; });
  const bool whole = listed == table_rounds_.size() && listed >= final_round_ &&
                     (listed >= 3 || listed == final_round_ || (listed == 2 && has_rows));
  std::set<Index> later;
  for (const Seat& seat : seats) {
    if (!seat.superseded && claim_set_.claims[seat.claim].round > listed && seat.opponent != no_index) {
      later.insert({seat.player, seat.opponent});
    }
  }
  const bool few = later.size() <= std::max(max_playoff_players, cards_.size() / 10) &&
                   (later.size() <= 2 || later.size() < cards_.size());
  final_round_ = whole && few ? listed : 0;
}

bool Schedule::displaced(std::span<const Seat> seats, Index participant, std::uint32_t round) const {
  if (participant == no_index || (roster_->unknown(participant) && roster_->tables(participant).empty())) {
    return false;
  }
  const bool listed =
      std::any_of(seats.begin(), seats.end(), [](const Seat& seat) { return seat.table && !seat.superseded; });
  const auto others = rounds_->of(participant, round);
  return std::any_of(others.begin(), others.end(), [&](const Seat* other) {
    const Claim& claim = claim_set_.claims[other->claim];
    if (!other->table || other->superseded || other->pairing == seats.front().pairing ||
        (listed && claim.mark == Mark::pending)) {
      return false;
    }
    // A table may give a player two games in a round.
    return std::none_of(seats.begin(), seats.end(),
                        [&](const Seat& seat) { return claim_set_.claims[seat.claim].heading == claim.heading; });
  });
}

bool Schedule::has_another_row(const Seat& seat) const {
  const Claim& row = claim_set_.claims[seat.claim];
  if (!seat.table || row.opponent_mark == Mark::unstated) {
    return false;
  }
  const auto beside = [&](const Seat* other) {
    return other != &seat && claim_set_.claims[other->claim].heading == row.heading;
  };
  return std::ranges::any_of(rounds_->of(seat.player, row.round), beside) ||
         std::ranges::any_of(rounds_->of(seat.opponent, row.round), beside);
}

Listing Schedule::listing_of(std::span<const Seat> seats, const Seat& lead, const Pairing& pairing) const {
  const auto any = [&](auto&& has) {
    return std::any_of(seats.begin(), seats.end(), [&](const Seat& seat) { return !seat.superseded && has(seat); });
  };
  const bool listed = any([](const Seat& seat) { return seat.table; });
  if (!listed && any([](const Seat& seat) { return seat.ambiguous; })) {
    return Listing::ambiguous;
  }
  if (any([](const Seat& seat) { return seat.outdated; })) {
    return Listing::outdated;
  }
  if (rounds_ && (displaced(seats, lead.player, pairing.round) || displaced(seats, lead.opponent, pairing.round))) {
    return Listing::displaced;
  }
  if (rounds_ && !listed && lead.opponent != no_index) {
    if (final_round_ != 0 && pairing.round > final_round_) {
      return Listing::extra_round;
    }
    const bool has_row = cards_[lead.player].has_row || cards_[lead.opponent].has_row;
    if (table_rounds_.contains(pairing.round) || ((pairing.round == 0 || has_grid_) && has_row)) {
      return Listing::unlisted;
    }
  }
  return any([&](const Seat& seat) { return seat.repeated || has_another_row(seat); }) ? Listing::repeated
                                                                                       : Listing::clear;
}

bool Schedule::has_left(Index participant, std::uint32_t round) const {
  const Card& card = cards_[participant];
  return card.forfeited.contains(round) && round > card.last_present && card.last_active == card.last_listed &&
         std::distance(card.forfeited.upper_bound(card.last_present), card.forfeited.end()) >= 2;
}

Presence Schedule::presence_of(Index participant, std::uint32_t round) const {
  const Card& card = cards_[participant];
  if (card.last_active == 0 || round < card.first_active) {
    return Presence::before_first_game;
  }
  // One last round off, taken by a player who was there before it, is only a bye.
  const bool gone = card.last_listed >= card.last_active + 2 || card.last_active > card.last_present;
  return round > card.last_active && gone ? Presence::after_last_game : Presence::between_games;
}

void Schedule::place(std::span<const Seat> seats, Pairing& pairing) const {
  const auto paired =
      std::find_if(seats.begin(), seats.end(), [](const Seat& seat) { return seat.opponent != no_index; });
  const Seat& lead = paired == seats.end() ? seats.front() : *paired;
  pairing.listing = listing_of(seats, lead, pairing);
  pairing.overdue = pairing.round != 0 && pairing.round < last_decided_round_;
  pairing.round_robin = round_robin_;
  pairing.teams = teams_;
  pairing.presence = Presence::between_games;
  pairing.absentee_left = false;
  if (!rounds_ || pairing.round == 0) {
    return;
  }
  if (lead.opponent == no_index) {
    pairing.presence = presence_of(lead.player, pairing.round);
  } else {
    pairing.absentee_left = has_left(lead.player, pairing.round) || has_left(lead.opponent, pairing.round);
  }
}

}  // namespace walkover::match
