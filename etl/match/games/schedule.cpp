#include "match/games/schedule.hpp"

#include <algorithm>
#include <functional>

#include "model/sorted_groups.hpp"

namespace walkover::match {

Schedule::Schedule(const Context& context, const EventGroup& event, const Roster* roster,
                   std::span<const ResolvedClaim> claims)
    : context_(context), roster_(roster) {
  for (const ResolvedClaim& one : claims) {
    const Claim& claim = context_.claim(one.claim);
    if (one.has_opponent() && points_of(claim.mark) != Points::unknown) {
      last_decided_round_ = std::max(last_decided_round_, one.round);
    }
  }
  if (!event.has_table) {
    return;
  }
  for (const Index heading : event.headings) {
    round_robin_ = round_robin_ || context.heading(heading).round_robin;
    teams_ = teams_ || context.heading(heading).teams;
    final_round_ = std::max<std::uint32_t>(final_round_, context.heading(heading).rounds);
  }
  rounds_.emplace(context, claims);
  read_tables(claims);
  // If any source dates one of the tables' games on some day, a record of that day is not from a later round. That
  // holds even if the date is only the day of an export, since all of that file's records then have it.
  Index listed_pairing = no_index;
  for (const ResolvedClaim& one : claims) {
    listed_pairing = one.table ? one.pairing : listed_pairing;  // A pairing's table claims come first.
    if (const Date day = context_.claim(one.claim).date; one.pairing == listed_pairing && day.exact()) {
      last_listed_day_ = std::max(last_listed_day_, day.first_day());
    }
  }
  for_each_sorted_group(claims, std::mem_fn(&ResolvedClaim::pairing), [&](std::span<const ResolvedClaim> pairing) {
    if (std::ranges::all_of(pairing, &ResolvedClaim::table)) {
      const ResolvedClaim& lead = lead_of(pairing);
      pairs_without_record_.emplace(lead.low(), lead.high());
    }
  });
  find_last_round(claims);
}

void Schedule::read_tables(std::span<const ResolvedClaim> claims) {
  players_.resize(roster_->size());
  for (const ResolvedClaim& one : claims) {
    const Claim& claim = context_.claim(one.claim);
    // A partial table shows only a selection, such as the games among the leaders. A game that it lacks may still have
    // been played.
    if (!one.table || !detail_of(context_.heading(claim.heading).details, "partial").empty()) {
      continue;
    }
    players_[one.player].has_row = players_[one.player].has_row || (claim.has_opponent() && claim.is_cell());
    has_grid_ = has_grid_ || (one.round == 0 && claim.has_opponent() && claim.is_cell());
    if (one.round == 0) {
      continue;
    }
    if (one.has_opponent()) {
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
      const bool sat_out = mirror(mark) == Mark::unstated && half_points(points_of(mark)) == 0;
      if (sat_out) {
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

/// Whether a record's day is after those of the tables' games. That cannot be told if a table gives all of its rounds
/// the same day, which is then not their real day.
bool Schedule::is_dated_later(const ResolvedClaim& record) const {
  const Date day = context_.claim(record.claim).date;
  const bool has_real_days = listed_days_.first < listed_days_.last || table_rounds_.size() == 1;
  return has_real_days && day.exact() && !record.redated && day.first_day() > last_listed_day_;
}

/// Decides whether the tables' last round is the event's last. Games after it are a playoff if the tables look complete
/// and only a few players have such games. Otherwise the tables are just not up to date, and `final_round_` is 0.
void Schedule::find_last_round(std::span<const ResolvedClaim> claims) {
  const std::uint32_t listed = table_rounds_.empty() ? 0 : *table_rounds_.rbegin();
  const bool has_rows = std::ranges::any_of(players_, &PlayerRounds::has_row);
  // A table of one or two rounds is more likely the start of an event, unless that many rounds were planned.
  const bool is_long_enough = listed >= 3 || listed == final_round_ || (listed == 2 && has_rows);
  std::set<Index> later;
  for (const ResolvedClaim& one : claims) {
    if (one.has_opponent() && (one.round == 0 ? is_dated_later(one) : one.round > listed)) {
      later.insert({one.player, one.opponent});
    }
  }
  const Limits& limits = context_.limits;
  const std::size_t most_in_playoff =
      std::max<std::size_t>(limits.playoff_players, players_.size() * limits.playoff_players_percent / 100);
  const bool everyone_plays_on = later.size() > 2 && later.size() >= players_.size();
  const bool is_playoff = later.size() <= most_in_playoff && !everyone_plays_on;
  looks_finished_ = listed >= final_round_ && is_long_enough && is_playoff;
  final_round_ = looks_finished_ && listed == table_rounds_.size() ? listed : 0;
}

/// Whether a table gives the participant something other than this pairing in its round.
bool Schedule::displaced(std::span<const ResolvedClaim> claims, Index participant, std::uint32_t round) const {
  if (participant == no_index || (roster_->unknown(participant) && roster_->tables(participant).empty())) {
    return false;
  }
  const bool listed = std::ranges::any_of(claims, &ResolvedClaim::table);
  const auto others = rounds_->of(participant, round);
  return std::any_of(others.begin(), others.end(), [&](const ResolvedClaim& other) {
    const Claim& claim = context_.claim(other.claim);
    if (!other.table || other.pairing == claims.front().pairing || (listed && claim.mark == Mark::pending)) {
      return false;
    }
    // A blank in a round for which the table has no games says nothing. The report on the second half of an event has
    // such blanks for the first half.
    if (half_points(points_of(claim.mark)) == 0 && !rounds_with_games_.contains({claim.heading, round})) {
      return false;
    }
    // A table that has this pairing as well gives the player two games in the round, and so does not displace it.
    return std::none_of(claims.begin(), claims.end(),
                        [&](const ResolvedClaim& one) { return context_.claim(one.claim).heading == claim.heading; });
  });
}

/// Whether a list of pairings has another row for one of the claim's players in the same round.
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

/// Whether the tables cover a record's round, so that they would have the game if it had been played.
bool Schedule::should_be_listed(const ResolvedClaim& record, std::uint32_t round) const {
  const bool has_row = players_[record.player].has_row || players_[record.opponent].has_row;
  const Date day = record.redated ? Date() : context_.claim(record.claim).date;
  if (round != 0) {
    // If only the round says that a record is later than the tables, it may be one of their games with a wrong round.
    // A name that may be that of a table's player hides whether the tables have a game of these two.
    const bool has_open_name =
        record.guessed || !roster_->candidates(record.player).empty() || !roster_->candidates(record.opponent).empty();
    const bool only_round_is_later = !day.exact() || (listed_days_.known() && day.first_day() < listed_days_.last);
    const bool may_be_misnumbered =
        only_round_is_later &&
        (has_open_name || pairs_without_record_.contains(std::minmax(record.player, record.opponent)));
    return table_rounds_.contains(round) || (has_grid_ && has_row) || may_be_misnumbered;
  }
  // A record with neither a round nor a day shows no sign of being later than the tables. It may be one of their games
  // in which a name was not recognised, or a game of another event.
  if (!day.exact()) {
    return true;
  }
  // A list of pairings may lack the latest rounds, so a record with no round may be from one of those.
  const bool may_be_later = !listed_days_.known() || (is_dated_later(record) && !looks_finished_);
  return has_row || !may_be_later;
}

Listing Schedule::listing_of(std::span<const ResolvedClaim> claims, const ResolvedClaim& lead,
                             std::uint32_t round) const {
  const bool listed = std::ranges::any_of(claims, &ResolvedClaim::table);
  if (!listed && std::ranges::any_of(claims, &ResolvedClaim::ambiguous)) {
    return Listing::ambiguous;
  }
  if (rounds_ && (displaced(claims, lead.player, round) || displaced(claims, lead.opponent, round))) {
    return Listing::displaced;
  }
  if (rounds_ && !listed && lead.has_opponent()) {
    if (final_round_ != 0 && round > final_round_) {
      return Listing::extra_round;
    }
    if (should_be_listed(lead, round)) {
      return Listing::unlisted;
    }
  }
  const bool repeated = std::ranges::any_of(claims, [&](const ResolvedClaim& one) { return has_another_row(one); });
  return repeated ? Listing::repeated : Listing::clear;
}

/// Whether this round is one of two or more forfeits with which the participant's event ends.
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
  // A player who misses only the last round, and was present before it, has taken a bye and has not withdrawn.
  const bool gone = player.last_listed >= player.last_active + 2 || player.last_active > player.last_present;
  return round > player.last_active && gone ? Presence::after_last_game : Presence::between_games;
}

void Schedule::place(std::span<const ResolvedClaim> claims, std::uint32_t round, Pairing& pairing) const {
  const ResolvedClaim& lead = lead_of(claims);
  pairing.listing = listing_of(claims, lead, round);
  pairing.overdue = round != 0 && round < last_decided_round_;
  pairing.round_robin = round_robin_;
  pairing.teams = teams_;
  const bool placed = rounds_ && round != 0;
  pairing.presence = placed && !lead.has_opponent() ? presence_of(lead.player, round) : Presence::between_games;
  pairing.absentee_left =
      placed && lead.has_opponent() && (has_left(lead.player, round) || has_left(lead.opponent, round));
}

}  // namespace walkover::match
