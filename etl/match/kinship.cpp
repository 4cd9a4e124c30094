#include "match/kinship.hpp"

#include "match/groups.hpp"

namespace walkover::match {
namespace {

bool same_players(const Overlap& overlap) {
  return overlap.common_players * 2 >= overlap.players && overlap.common_players > 0;
}

/// Whether a table is a correction of the one that was saved under its path before, rather than next week's.
bool is_revision(const Account& a, const Account& b, const Overlap& overlap) {
  if (a.file == 0 || a.file != b.file || a.name != b.name) {
    return false;
  }
  if (a.days.known() && a.days.first == b.days.first) {
    return same_players(overlap);
  }
  const int against = overlap.disputed + overlap.clashes - overlap.redated;
  const int agreeing = overlap.same + (overlap.redated >= 3 && against == 0 ? overlap.redated : 0);
  const bool lone_correction = overlap.disputed == overlap.pairings && overlap.pairings <= 2 && overlap.pairings > 0;
  return lone_correction || (agreeing > 0 && against * 2 <= agreeing + 1);
}

bool one_event_by_name(const Account& a, const Account& b, const Overlap& overlap) {
  const bool dated = a.days.known() && b.days.known();
  // A forfeit and its correction differ, so a few other results must not part what name and date unite.
  const int agreeing = overlap.same + overlap.moved;

  if (agreeing + overlap.disputed > 0) {
    return overlap.clashes <= agreeing + overlap.disputed &&
           ((dated && a.days.gap_to(b.days) == 0) || !contradict(overlap));
  }
  if (a.chain == b.chain && differ(a.edition, b.edition)) {
    return false;
  }
  if (overlap.clashes > 0) {
    // One game against a table may be the very conflict that a person should see.
    return overlap.clashes == 1 && a.origin != b.origin && a.days.gap_to(b.days) == 0;
  }
  const bool records = a.origin == Origin::pgn && b.origin == Origin::pgn;
  if (records && dated && a.name != 0 && a.site == b.site && a.section == b.section) {
    return a.days.gap_to(b.days) == 0 || (!a.bare_year && !b.bare_year);
  }
  // With no name either, only the same days say that the same people are at the same event. The top boards change from
  // one day to the next, so within one file a few will do.
  const bool same_file = records && a.name == 0 && a.chain == b.chain;
  return (same_players(overlap) || (same_file && overlap.common_players >= 2)) &&
         (a.name != 0 || a.days.gap_to(b.days) <= 1);
}

}  // namespace

bool other_seasons(const Account& a, const Account& b) {
  return differ(a.year_in_name, b.year_in_name) || a.days.gap_to(b.days) > days_of_another_season;
}

bool contradict(const Overlap& overlap) {
  const int against = overlap.clashes + overlap.disputed;
  return against >= 3 && against * 2 > overlap.same + overlap.moved && against * 5 >= overlap.pairings;
}

bool one_event_by_games(const Account& a, const Account& b, const Overlap& overlap) {
  if (a.origin == Origin::pgn && b.origin == Origin::pgn) {
    return overlap.twins + overlap.dated > (overlap.clashes + overlap.disputed) * 3;
  }
  // The same club players meet week after week, and half of their results repeat by chance.
  // A list with no name, and no dates to compare, has nothing but its games to be known by.
  const Account& smaller = a.claims.size() <= b.claims.size() ? a : b;
  const Account& larger = a.claims.size() <= b.claims.size() ? b : a;
  const bool bare = (!a.days.known() || !b.days.known()) &&
                    (smaller.name == 0 || (larger.name == 0 && larger.claims.size() == smaller.claims.size()));
  const bool enough =
      overlap.same >= 3 || overlap.dated > 0 || (overlap.same > 0 && overlap.same == overlap.pairings && bare);
  const int per_dispute = a.origin != b.origin && overlap.dated * 2 >= overlap.same ? 3 : 6;
  return enough && overlap.disputed * per_dispute <= overlap.same + 1 && overlap.clashes * 4 <= overlap.same &&
         overlap.moved <= overlap.same;
}

int strength(const std::vector<Account>& accounts, AccountPair pair, Overlaps& overlaps) {
  const Account& a = accounts[pair.first];
  const Account& b = accounts[pair.second];
  if (differ(a.section, b.section) && a.origin == b.origin && a.name == b.name) {
    return 0;
  }
  if (other_seasons(a, b)) {
    return 0;
  }
  const Overlap overlap = overlaps.between(pair.first, pair.second);
  // "Open" in two towns is two events; a league's season in two towns is one.
  const bool other_towns = a.origin == Origin::pgn && b.origin == Origin::pgn && differ(a.site, b.site) && !a.numbered;
  const bool same_name =
      a.name == b.name ? a.name != 0 || (a.origin == Origin::pgn && b.origin == Origin::pgn)
                       : a.name_without_year == b.name_without_year && a.name_without_year != 0 && overlap.same > 0;
  const bool by_name = is_revision(a, b, overlap) || (same_name && !other_towns && one_event_by_name(a, b, overlap));
  if (!by_name && (a.days.gap_to(b.days) > 3 || !one_event_by_games(a, b, overlap))) {
    return 0;
  }
  const int evidence = overlap.same + 2 * overlap.dated + 3 * overlap.twins - 2 * (overlap.disputed + overlap.clashes);
  if (!by_name && overlap.same < 3 && overlap.dated + overlap.twins == 0) {
    return faint_link;
  }
  return faint_link + 1 + 2 * std::clamp(evidence, 0, 1'000'000) + (by_name ? 1 : 0);
}

}  // namespace walkover::match
