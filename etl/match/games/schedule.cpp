#include "match/games/schedule.hpp"

#include <algorithm>

namespace walkover::match {
namespace {

/// A table such as that of the games among the leaders tells nothing by lacking a game.
bool shows_only_some_games(const Heading& heading) {
  return !detail_of(heading.details, "partial").empty();
}

}  // namespace

Schedule::Schedule(const Context& context, const EventGroup& event, const Roster* roster,
                   std::span<const ResolvedClaim> claims)
    : context_(context), roster_(roster) {
  for (const ResolvedClaim& one : claims) {
    const Claim& claim = context_.claim(one.claim);
    if (one.opponent != no_index && points_of(claim.mark) != Points::unknown) {
      last_decided_round_ = std::max(last_decided_round_, one.round);
    }
  }
  if (!event.has_table) {
    return;
  }
  for (const Index heading : event.headings) {
    round_robin_ = round_robin_ || context.claim_set.headings[heading].heading.round_robin;
    teams_ = teams_ || context.claim_set.headings[heading].heading.teams;
    final_round_ = std::max<std::uint32_t>(final_round_, context.claim_set.headings[heading].heading.rounds);
  }
  rounds_.emplace(context, claims);
  read_tables(claims);
  // A day on which a file has one of the tables' games is no later round's, even if it is only the day of an export.
  Index listed_pairing = no_index;
  for (const ResolvedClaim& one : claims) {
    listed_pairing = one.table ? one.pairing : listed_pairing;  // A pairing's table claims come first.
    if (const Date day = context_.claim(one.claim).date; one.pairing == listed_pairing && day.exact()) {
      last_listed_day_ = std::max(last_listed_day_, day.first_day());
    }
  }
  find_last_round(claims);
}

void Schedule::read_tables(std::span<const ResolvedClaim> claims) {
  players_.resize(roster_->size());
  for (const ResolvedClaim& one : claims) {
    const Claim& claim = context_.claim(one.claim);
    if (!one.table || shows_only_some_games(context_.claim_set.headings[claim.heading].heading)) {
      continue;
    }
    players_[one.player].has_row = players_[one.player].has_row || (claim.opponent != no_index && claim.is_cell());
    has_grid_ = has_grid_ || (one.round == 0 && claim.opponent != no_index && claim.is_cell());
    if (one.round == 0) {
      continue;
    }
    if (one.opponent != no_index) {
      table_rounds_.insert(one.round);
      listed_days_.include(claim.date.exact() ? Days::of(claim.date) : Days{});
      rounds_with_games_.emplace(claim.heading, one.round);
    }
    for (const Index participant : {one.player, one.opponent}) {
      if (participant == no_index || (participant != one.player && claim.is_cell())) {
        continue;
      }
      PlayerRounds& player = players_[participant];
      const Mark mark = mark_of(claim, one, participant);
      player.last_listed = std::max(player.last_listed, one.round);
      if (mirror(mark) == Mark::unstated && half_points(points_of(mark)) == 0) {
        continue;
      }
      player.first_active = std::min(player.first_active, one.round);
      player.last_active = std::max(player.last_active, one.round);
      if (mark == Mark::forfeit_loss) {
        player.forfeited.insert(one.round);
      } else {
        player.last_present = std::max(player.last_present, one.round);
      }
    }
  }
}

/// Games after a table's last round are a playoff if the table is whole and only a few players have them. Otherwise the
/// table is merely behind.
void Schedule::find_last_round(std::span<const ResolvedClaim> claims) {
  const std::uint32_t listed = table_rounds_.empty() ? 0 : *table_rounds_.rbegin();
  const bool has_rows =
      std::any_of(players_.begin(), players_.end(), [](const PlayerRounds& player) { return player.has_row; });
  const bool whole = listed == table_rounds_.size() && listed >= final_round_ &&
                     (listed >= 3 || listed == final_round_ || (listed == 2 && has_rows));
  std::set<Index> later;
  for (const ResolvedClaim& one : claims) {
    if (one.round > listed && one.opponent != no_index) {
      later.insert({one.player, one.opponent});
    }
  }
  const bool few =
      later.size() <=
          std::max(static_cast<std::size_t>(context_.limits.playoff_players),
                   players_.size() * static_cast<std::size_t>(context_.limits.playoff_players_percent) / 100) &&
      (later.size() <= 2 || later.size() < players_.size());
  final_round_ = whole && few ? listed : 0;
}

bool Schedule::displaced(std::span<const ResolvedClaim> claims, Index participant, std::uint32_t round) const {
  if (participant == no_index || (roster_->unknown(participant) && roster_->tables(participant).empty())) {
    return false;
  }
  const bool listed = std::any_of(claims.begin(), claims.end(), [](const ResolvedClaim& one) { return one.table; });
  const auto others = rounds_->of(participant, round);
  return std::any_of(others.begin(), others.end(), [&](const ResolvedClaim& other) {
    const Claim& claim = context_.claim(other.claim);
    if (!other.table || other.pairing == claims.front().pairing || (listed && claim.mark == Mark::pending)) {
      return false;
    }
    // The report of an event's second period leaves the first period's rounds blank.
    if (half_points(points_of(claim.mark)) == 0 && !rounds_with_games_.contains({claim.heading, round})) {
      return false;
    }
    // A table may give a player two games in a round.
    return std::none_of(claims.begin(), claims.end(),
                        [&](const ResolvedClaim& one) { return context_.claim(one.claim).heading == claim.heading; });
  });
}

bool Schedule::has_another_row(const ResolvedClaim& one) const {
  const Claim& row = context_.claim(one.claim);
  if (!one.table || row.is_cell()) {
    return false;
  }
  const auto beside = [&](const ResolvedClaim& other) {
    return other.claim != one.claim && context_.claim(other.claim).heading == row.heading;
  };
  return std::ranges::any_of(rounds_->of(one.player, one.round), beside) ||
         std::ranges::any_of(rounds_->of(one.opponent, one.round), beside);
}

Listing Schedule::listing_of(std::span<const ResolvedClaim> claims, const ResolvedClaim& lead,
                             std::uint32_t round) const {
  const auto any = [&](auto&& has) {
    return std::any_of(claims.begin(), claims.end(), [&](const ResolvedClaim& one) { return has(one); });
  };
  const bool listed = any([](const ResolvedClaim& one) { return one.table; });
  if (!listed && any([](const ResolvedClaim& one) { return one.ambiguous; })) {
    return Listing::ambiguous;
  }
  if (rounds_ && (displaced(claims, lead.player, round) || displaced(claims, lead.opponent, round))) {
    return Listing::displaced;
  }
  if (rounds_ && !listed && lead.opponent != no_index) {
    if (final_round_ != 0 && round > final_round_) {
      return Listing::extra_round;
    }
    const bool has_row = players_[lead.player].has_row || players_[lead.opponent].has_row;
    // A list of pairings may lack later rounds, so a record with no round may be one of those if its day is later too.
    // A list that gives all its rounds one day cannot show that.
    const Date day = context_.claim(lead.claim).date;
    const bool dated = day.exact() && listed_days_.known();
    const bool may_be_later = !dated || (day.first_day() > last_listed_day_ &&
                                         (listed_days_.first < listed_days_.last || table_rounds_.size() == 1));
    if (table_rounds_.contains(round) || (round == 0 && !may_be_later) || ((round == 0 || has_grid_) && has_row)) {
      return Listing::unlisted;
    }
  }
  return any([&](const ResolvedClaim& one) { return has_another_row(one); }) ? Listing::repeated : Listing::clear;
}

bool Schedule::has_left(Index participant, std::uint32_t round) const {
  const PlayerRounds& player = players_[participant];
  return player.forfeited.contains(round) && round > player.last_present && player.last_active == player.last_listed &&
         std::distance(player.forfeited.upper_bound(player.last_present), player.forfeited.end()) >= 2;
}

Presence Schedule::presence_of(Index participant, std::uint32_t round) const {
  const PlayerRounds& player = players_[participant];
  if (player.last_active == 0 || round < player.first_active) {
    return Presence::before_first_game;
  }
  // One last round off, taken by a player who was there before it, is only a bye.
  const bool gone = player.last_listed >= player.last_active + 2 || player.last_active > player.last_present;
  return round > player.last_active && gone ? Presence::after_last_game : Presence::between_games;
}

void Schedule::place(std::span<const ResolvedClaim> claims, std::uint32_t round, Pairing& pairing) const {
  const auto paired =
      std::find_if(claims.begin(), claims.end(), [](const ResolvedClaim& one) { return one.opponent != no_index; });
  const ResolvedClaim& lead = paired == claims.end() ? claims.front() : *paired;
  pairing.listing = listing_of(claims, lead, round);
  pairing.overdue = round != 0 && round < last_decided_round_;
  pairing.round_robin = round_robin_;
  pairing.teams = teams_;
  pairing.presence = Presence::between_games;
  pairing.absentee_left = false;
  if (!rounds_ || round == 0) {
    return;
  }
  if (lead.opponent == no_index) {
    pairing.presence = presence_of(lead.player, round);
  } else {
    pairing.absentee_left = has_left(lead.player, round) || has_left(lead.opponent, round);
  }
}

}  // namespace walkover::match
