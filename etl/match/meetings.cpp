#include "match/meetings.hpp"

#include <map>
#include <tuple>

#include "match/days.hpp"
#include "match/groups.hpp"
#include "match/same_game.hpp"

namespace walkover::match {
namespace {

/// One game as far as it is put together, seen from the pair's first participant.
struct Meeting {
  std::vector<Seat*> seats;
  std::uint32_t round = 0;
  Date date;
  Index white = no_index;
  Points points = Points::unknown;
  bool forfeit = false;
  bool moves = false;

  void add(const ClaimSet& claim_set, Seat* seat) {
    const Claim& claim = claim_set.claims[seat->claim];
    seats.push_back(seat);
    round = round != 0 ? round : claim.round;
    date = date.exact() ? date : claim.date;
    white = white != no_index ? white : white_of(claim, *seat);
    points = points != Points::unknown ? points : points_of(mark_of(claim, *seat, seat->low()));
    forfeit = forfeit || is_forfeit(claim.mark);
    moves = moves || claim.play.plies >= 2;
  }

  auto looks() const { return std::tuple(round, date, white, points, forfeit); }
};

/// Two fits that are no further apart than this are not told apart: swapped colours are as likely as a wrong round.
constexpr int margin = 2;
constexpr int no_fit = -100;
/// Past this many games between two players, only those of the same round are compared.
constexpr std::size_t max_compared = 64;

int vote(bool known, bool agree, int weight) {
  return !known ? 0 : agree ? weight : -weight;
}

int fit_of(const Meeting& item, const Meeting& listed, const Rounds& rounds) {
  const Seat& seat = *item.seats.front();
  const bool scored = item.points != Points::unknown && listed.points != Points::unknown;
  // With no round to say otherwise, another day or the other colours can be a return game. A table gets neither
  // wrong; a record may have one of them wrong, or have been put off.
  if (item.round == 0 || item.round != listed.round) {
    const bool other_day = item.date.exact() && listed.date.exact() &&
                           Days::of(item.date).gap_to(Days::of(listed.date)) > (seat.table ? 0 : 1);
    const bool other_colours = item.white != no_index && listed.white != no_index && item.white != listed.white;
    if (seat.table ? other_day || other_colours
                   : other_day && (other_colours || (scored && item.points != listed.points))) {
      return no_fit;
    }
  }
  if (item.round != 0 && listed.round != 0 && item.round != listed.round) {
    // A record's round is wrong only if a table has that round, and a pairing with no result was simply redone.
    const bool covered = rounds.table_has(seat.player, item.round) || rounds.table_has(seat.opponent, item.round);
    const bool all_wrong =
        scored && item.points != listed.points && listed.white != no_index && item.white != listed.white;
    if (seat.table || !covered || all_wrong || (item.points == Points::unknown && !item.moves)) {
      return no_fit;
    }
  }
  return vote(item.round != 0 && listed.round != 0, item.round == listed.round, 3) +
         vote(item.date.exact() && listed.date.exact(), item.date == listed.date, 2) +
         vote(item.white != no_index && listed.white != no_index, item.white == listed.white, 2) +
         vote(scored, item.points == listed.points, 2) +
         vote(scored, listed.forfeit == (seat.table ? item.forfeit : !item.moves), 2) +
         // A grid has no rounds, so its one entry belongs to the record that has a result.
         (item.points == Points::unknown && !item.moves && listed.points != Points::unknown ? -1 : 0);
}

/// Gives each item the listed meeting that clearly fits it best, the best fits first.
class Assignment {
 public:
  Assignment(std::vector<Meeting>& items, std::vector<Meeting>& listed, const Rounds& rounds)
      : items_(items), listed_(listed), places_(items.size(), no_index), taken_(listed.size()), fits_(items.size()) {
    std::multimap<std::uint32_t, Index> by_round;
    for (Index j = 0; j < listed.size(); ++j) {
      by_round.emplace(listed.size() > max_compared ? listed[j].round : 0, j);
    }
    for (Index i = 0; i < items.size(); ++i) {
      auto [place, end] = by_round.equal_range(listed.size() > max_compared ? items[i].round : 0);
      for (; place != end && fits_[i].size() < max_compared; ++place) {
        if (const int fit = fit_of(items[i], listed[place->second], rounds); fit != no_fit) {
          fits_[i].emplace_back(-fit, place->second);
        }
      }
      std::sort(fits_[i].begin(), fits_[i].end());
    }
    while (settle_best()) {
    }
  }

  Index place(Index item) const { return places_[item]; }
  /// It fits a listed meeting that is still free, so it must not count beside it.
  bool undecided(Index item) const { return places_[item] == no_index && first_free(item) != fits_[item].end(); }

 private:
  using Fits = std::vector<std::pair<int, Index>>;

  Fits::const_iterator first_free(Index item) const {
    return std::find_if(fits_[item].begin(), fits_[item].end(), [&](const auto& fit) { return !taken_[fit.second]; });
  }

  /// Meetings that look the same in every way can be exchanged, so they are no rivals. Nor are a table's.
  bool clear(Index item, Fits::const_iterator best) const {
    return items_[item].seats.front()->table || std::none_of(best + 1, fits_[item].end(), [&](const auto& other) {
             return !taken_[other.second] && other.first - best->first <= margin &&
                    listed_[other.second].looks() != listed_[best->second].looks();
           });
  }

  bool settle_best() {
    std::vector<std::tuple<int, Index, Index>> offers;
    for (Index i = 0; i < items_.size(); ++i) {
      if (undecided(i) && clear(i, first_free(i))) {
        offers.emplace_back(first_free(i)->first, i, first_free(i)->second);
      }
    }
    std::sort(offers.begin(), offers.end());
    for (const auto& [fit, item, place] : offers) {
      if (fit == std::get<0>(offers.front()) && !taken_[place]) {
        places_[item] = place;
        taken_[place] = true;
      }
    }
    return !offers.empty();
  }

  std::vector<Meeting>& items_;
  std::vector<Meeting>& listed_;
  std::vector<Index> places_;
  std::vector<bool> taken_;
  std::vector<Fits> fits_;
};

void merge_into(const ClaimSet& claim_set, std::vector<Meeting>& items, std::vector<Meeting>& listed,
                const Rounds* rounds) {
  if (listed.empty()) {
    listed = std::move(items);
    return;
  }
  const Assignment assignment(items, listed, *rounds);
  for (Index i = 0; i < items.size(); ++i) {
    for (Seat* seat : items[i].seats) {
      seat->ambiguous = seat->ambiguous || assignment.undecided(i);
      if (assignment.place(i) != no_index) {
        listed[assignment.place(i)].add(claim_set, seat);
      }
    }
  }
  for (Index i = 0; i < items.size(); ++i) {
    if (assignment.place(i) == no_index) {
      listed.push_back(std::move(items[i]));
    }
  }
}

/// One table's meetings of the pair. The nth cell of a round in one row mirrors the nth in the other.
std::vector<Meeting> meetings_in_table(const ClaimSet& claim_set, std::span<Seat> seats) {
  std::map<std::pair<std::uint32_t, Index>, std::uint32_t> seen;
  std::map<std::pair<std::uint32_t, std::uint32_t>, Meeting> found;
  for (Seat& seat : seats) {
    const Claim& claim = claim_set.claims[seat.claim];
    const std::uint32_t nth = ++seen[{claim.round, claim.opponent_mark == Mark::unstated ? seat.player : no_index}];
    found[{claim.round, nth}].add(claim_set, &seat);
  }
  std::vector<Meeting> meetings;
  meetings.reserve(found.size());
  for (auto& entry : found) {
    meetings.push_back(std::move(entry.second));
  }
  return meetings;
}

/// Marks games that have nothing but their moves to tell them apart.
void mark_repeats(const ClaimSet& claim_set, std::vector<Meeting>& meetings) {
  const auto looks = [&](const Meeting* meeting) {
    const Claim& claim = claim_set.claims[meeting->seats.front()->claim];
    return std::tuple(meeting->round, meeting->date, meeting->white, meeting->points, claim.board, claim.game_tag,
                      claim.meeting);
  };
  std::vector<Meeting*> suspects;
  for (Meeting& meeting : meetings) {
    if (meeting.round != 0 && meeting.points != Points::unknown) {
      suspects.push_back(&meeting);
    }
  }
  for_each_run(suspects, looks, [](std::span<Meeting*> run) {
    for (Meeting* meeting : run) {
      meeting->seats.front()->repeated = run.size() > 1;
    }
  });
}

}  // namespace

void number_meetings(const ClaimSet& claim_set, std::span<Seat> seats, bool strangers, const Rounds* rounds,
                     Index& next) {
  if (seats.size() == 1) {
    seats.front().pairing = next++;
    return;
  }
  std::vector<Meeting> meetings;
  while (!seats.empty() && seats.front().table) {
    const Index heading = claim_set.claims[seats.front().claim].heading;
    const auto end = std::find_if(seats.begin(), seats.end(),
                                  [&](const Seat& seat) { return claim_set.claims[seat.claim].heading != heading; });
    std::vector<Meeting> items = meetings_in_table(claim_set, {seats.begin(), end});
    merge_into(claim_set, items, meetings, rounds);
    seats = {end, seats.end()};
  }
  std::vector<Meeting> games;
  for (const std::vector<Seat*>& records : sort_into_games(claim_set, seats, strangers)) {
    Meeting& game = games.emplace_back();
    for (Seat* record : records) {
      game.add(claim_set, record);
    }
  }
  merge_into(claim_set, games, meetings, rounds);
  if (!strangers) {
    mark_repeats(claim_set, meetings);
  }
  for (const Meeting& meeting : meetings) {
    for (Seat* seat : meeting.seats) {
      seat->pairing = next;
    }
    ++next;
  }
}

}  // namespace walkover::match
