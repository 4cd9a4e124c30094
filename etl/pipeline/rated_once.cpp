#include "pipeline/rated_once.hpp"

#include <absl/container/flat_hash_set.h>
#include <fmt/core.h>

#include <map>

#include "model/sorted_groups.hpp"

namespace walkover {
namespace {

constexpr int least_games_of_a_sizeable_event = 6;
/// Games in common are a small share if each event has so many times as many.
constexpr int small_share = 4;
constexpr int days_a_week = 7;

/// The ways in which games can be copies. It is the lowest two bits of a key.
enum class Sign : std::uint8_t { moves, day, round, event };

bool has_no_day_or_round(const RatedGame& game) {
  return game.round == 0 && !game.date.exact();
}

/// A record with no date may have joined others whose dates are wrong, so its event's days are not its own.
Days days_of_event(const RatedGames& rated, const RatedGame& game) {
  return game.in_table || game.date.known() ? rated.events.at(game.event).days : Days();
}

template <typename Visit>
void for_each_copy_key(const RatedGames& rated, const RatedGame& game, Visit visit) {
  for_each_sounds(rated.players, game.white, game.black, [&](std::pair<std::int32_t, std::int32_t> sounds) {
    const std::uint64_t pair = mix(sounds.first, sounds.second);
    const auto add = [&](Sign sign, bool applies, std::uint64_t value) {
      if (applies && (sign == Sign::moves || rated.sources.size() > 1)) {
        visit(mix(pair, value) << 2U | static_cast<unsigned>(sign));
      }
    };
    add(Sign::moves, moves_key(game.plies, game.moves) != 0, std::uint64_t{game.plies} << 32U | game.moves.whole);
    add(Sign::day, game.date.exact(), Date{0, game.date.month, game.date.day}.key());
    add(Sign::round, game.round != 0, game.round);
    add(Sign::event, game.in_table || has_no_day_or_round(game), game.event);
  });
}

template <typename Id>
bool are_parted(const absl::flat_hash_map<Id, std::int32_t>& groups, Id a, Id b) {
  return groups.contains(a) && groups.contains(b) && groups.at(a) != groups.at(b);
}

bool share_a_source(const RatedGame& a, const RatedGame& b) {
  return share_an_item(a.sources, b.sources);
}

bool have_swapped_colours(const Suspects& pair) {
  return pair.turned && pair.one->colours_known && pair.other->colours_known;
}

/// Whether two games with the very same moves may yet be two.
bool may_be_repeated(const RatedGame& a, const RatedGame& b) {
  // Two broadcasts of one round give a game two addresses.
  if (differ(a.game_tag, b.game_tag) && (share_a_source(a, b) || a.round == 0 || b.round == 0)) {
    return true;
  }
  return share_a_source(a, b) && differ(a.round, b.round) && a.result == Result::draw && b.result == Result::draw;
}

/// Whether something shows that two games without the same moves are two, whatever their days and rounds.
bool are_plainly_two(const RatedGames& rated, const Suspects& pair) {
  const RatedGame& a = *pair.one;
  const RatedGame& b = *pair.other;
  const bool other_moves =
      a.plies >= 2 && b.plies >= 2 && (a.plies == b.plies ? a.moves != b.moves : !a.moves.shares_start_with(b.moves));
  const bool return_game = have_swapped_colours(pair) && a.in_table == b.in_table;
  // A PGN file may number its rounds wrongly, and only a table of its own event would have shown that.
  const bool rounds_are_sure = a.event == b.event ? a.in_table || b.in_table : a.in_table && b.in_table;
  const bool other_round = differ(a.round, b.round) && rounds_are_sure;
  return share_a_source(a, b) || other_moves || differ(a.game_tag, b.game_tag) || return_game || other_round ||
         are_parted(rated.event_groups, a.event, b.event) ||
         are_parted(rated.player_groups, a.white, pair.turned ? b.black : b.white) ||
         are_parted(rated.player_groups, a.black, pair.turned ? b.white : b.black);
}

/// Whether the events of two games may have been played at the same time. If a date is missing, two tables' events are
/// still told apart by the seasons in their names, as "Winter Cup" and "Summer Cup" are.
bool may_overlap(const RatedGames& rated, const RatedGame& a, const RatedGame& b) {
  const Days one = days_of_event(rated, a);
  const Days other = days_of_event(rated, b);
  if (one.known() && other.known()) {
    return one.gap_to(other) == 0;
  }
  return !(a.in_table && b.in_table && differ(rated.events.at(a.event).season, rated.events.at(b.event).season));
}

/// What makes two games of like players suspects; empty if nothing does.
std::string_view in_common(const RatedGames& rated, const Suspects& pair) {
  const RatedGame& a = *pair.one;
  const RatedGame& b = *pair.other;
  if (moves_key(a.plies, a.moves) != 0 && a.plies == b.plies && a.moves == b.moves) {
    return may_be_repeated(a, b) ? "" : "moves";
  }
  if (are_plainly_two(rated, pair)) {
    return "";
  }
  if (a.date.exact() && a.date == b.date) {
    return "day";
  }
  if (a.round != 0 && a.round == b.round && may_overlap(rated, a, b)) {
    return "round";
  }
  if (a.event == b.event && a.in_table != b.in_table && has_no_day_or_round(a.in_table ? b : a)) {
    return "event";
  }
  // A club's evening falls on the same date again every few years. A mistyped year nearly always changes the weekday.
  const bool anniversary = a.date.exact() && a.date.month == b.date.month && a.date.day == b.date.day;
  return anniversary && (a.date.first_day() - b.date.first_day()) % days_a_week != 0 ? "day of another year" : "";
}

bool players_fit(const RatedPlayers& players, std::int32_t white, std::int32_t black, std::int32_t other_white,
                 std::int32_t other_black) {
  return surnames_fit(players.at(white).surnames, players.at(other_white).surnames) &&
         surnames_fit(players.at(black).surnames, players.at(other_black).surnames);
}

std::optional<Suspects> as_suspects(const RatedGames& rated, const RatedGame& a, const RatedGame& b) {
  const bool straight = players_fit(rated.players, a.white, a.black, b.white, b.black);
  if (!straight && !players_fit(rated.players, a.white, a.black, b.black, b.white)) {
    return std::nullopt;
  }
  Suspects pair{.one = std::min(&a, &b), .other = std::max(&a, &b), .turned = !straight};
  pair.in_common = in_common(rated, pair);
  return pair.in_common.empty() ? std::nullopt : std::optional(pair);
}

/// `holders` share one key.
void add_suspects_among(const RatedGames& rated, std::span<Keyed> holders, std::vector<Suspects>& suspects) {
  const auto sign = static_cast<Sign>(holders.front().key & 3U);
  const auto game_of = [&](const Keyed& one) -> const RatedGame& { return rated.games[one.index]; };
  const auto in_first_source = [&](const Keyed& one) {
    return std::ranges::count(game_of(one).sources, game_of(holders.front()).sources.front()) > 0;
  };
  if (sign != Sign::moves && std::ranges::all_of(holders, in_first_source)) {
    return;
  }

  // Two players may meet in round 1 of hundreds of events, of which only those that overlap need comparing.
  const auto days_of = [&](const Keyed& one) {
    const Days days = sign == Sign::round ? days_of_event(rated, game_of(one)) : Days{};
    return days.known() ? days : Days{INT_MIN, INT_MAX};
  };
  std::ranges::sort(holders, {}, [&](const Keyed& one) { return days_of(one).first; });
  for (auto one = holders.begin(); one != holders.end(); ++one) {
    const int last_day = days_of(*one).last;
    for (auto other = one + 1; other != holders.end() && days_of(*other).first <= last_day; ++other) {
      if (const auto pair = game_of(*one).checked || game_of(*other).checked
                                ? as_suspects(rated, game_of(*one), game_of(*other))
                                : std::nullopt) {
        suspects.push_back(*pair);
      }
    }
  }
}

/// The lower of two copies stays rated. Which was imported first counts only if nothing else tells them apart.
auto precedence_of_copy(const RatedGames& rated, const RatedGame& game) {
  const RatedEvent& event = rated.events.at(game.event);
  const int fullness = rated.players.at(game.white).name_length + rated.players.at(game.black).name_length;
  return std::tuple(!game.ruled, !game.in_table, -game.plies, -event.games.value_or(0), -fullness, !game.date.known(),
                    game.date, event.name, game.round == 0, game.round, game.id);
}

}  // namespace

bool surnames_fit(const SurnameKeys& a, const SurnameKeys& b) {
  return std::ranges::any_of(a, [&](std::int32_t one) {
    return one != 0 && std::ranges::any_of(b, [&](std::int32_t other) {
             return one >> initial_bits == other >> initial_bits && (one & other & any_initial) != 0;
           });
  });
}

CopySigns signs_of(const RatedGame& game) {
  return {game.event, game.white, game.black, game.round, game.date, moves_key(game.plies, game.moves)};
}

bool may_be_suspects(const RatedPlayers& players, const CopySigns& a, const CopySigns& b) {
  const bool same_day_of_year = a.date.exact() && a.date.month == b.date.month && a.date.day == b.date.day;
  return (a.event == b.event || same_day_of_year || (a.round != 0 && a.round == b.round) ||
          (a.moves_key != 0 && a.moves_key == b.moves_key)) &&
         (players_fit(players, a.white, a.black, b.white, b.black) ||
          players_fit(players, a.white, a.black, b.black, b.white));
}

std::vector<Suspects> find_suspects(const RatedGames& rated) {
  std::vector<Keyed> keys;
  keys.reserve(rated.games.size());
  for (Index game = 0; game < rated.games.size(); ++game) {
    for_each_copy_key(rated, rated.games[game], [&](std::uint64_t key) { keys.push_back({key, game}); });
  }
  std::vector<Suspects> suspects;
  for_each_shared_key(keys, [&](std::span<Keyed> holders) { add_suspects_among(rated, holders, suspects); });
  const auto games_of = [](const Suspects& pair) { return std::pair(pair.one, pair.other); };
  std::ranges::sort(suspects, {}, games_of);
  const auto same_games = [&](const Suspects& a, const Suspects& b) { return games_of(a) == games_of(b); };
  suspects.erase(std::unique(suspects.begin(), suspects.end(), same_games), suspects.end());
  return suspects;
}

void clear_small_shares(const RatedGames& rated, std::vector<Suspects>& suspects) {
  const auto events_of = [](const Suspects& pair) { return std::minmax({pair.one->event, pair.other->event}); };
  std::map<std::pair<EventId, EventId>, int> counts;
  for (const Suspects& pair : suspects) {
    ++counts[events_of(pair)];
  }
  std::erase_if(suspects, [&](const Suspects& pair) {
    // A table's game and a record of the same day complete each other, which two events' games would seldom do. So do
    // a table's game and a record that its own event's table lacks, since that record may be in the wrong event.
    const RatedGame& record = pair.one->in_table ? *pair.other : *pair.one;
    const bool table_and_record = pair.one->in_table != pair.other->in_table && !have_swapped_colours(pair) &&
                                  (pair.in_common == "day" || rated.events.at(record.event).has_table);
    const auto is_sizeable = [&](EventId id) {
      const RatedEvent& event = rated.events.at(id);
      return !event.roundless &&
             event.games >= std::max(least_games_of_a_sizeable_event, small_share * counts.at(events_of(pair)));
    };
    return pair.in_common != "moves" && !table_and_record && pair.one->event != pair.other->event &&
           is_sizeable(pair.one->event) && is_sizeable(pair.other->event);
  });
}

std::vector<CopyHold> holds_for(const RatedGames& rated, const std::vector<Suspects>& suspects) {
  const auto precedes = [&](const RatedGame* a, const RatedGame* b) {
    return precedence_of_copy(rated, *a) < precedence_of_copy(rated, *b);
  };
  absl::flat_hash_map<const RatedGame*, CopyHold> held;
  for (const Suspects& pair : suspects) {
    const bool disagree = pair.one->result != (pair.turned ? reversed(pair.other->result) : pair.other->result);
    for (const auto& [game, first] : {std::pair(pair.one, pair.other), std::pair(pair.other, pair.one)}) {
      if (!game->ruled && (precedes(first, game) || disagree) &&
          (!held.contains(game) || precedes(first, held[game].first))) {
        held[game] = {game, first, pair.in_common};
      }
    }
  }

  std::vector<CopyHold> holds;
  for (const RatedGame& game : rated.games) {
    const CopyHold hold = !held.empty() && held.contains(&game) ? held[&game] : CopyHold{&game};
    if (game.checked && game.first_copy != (hold.first != nullptr ? hold.first->id : 0)) {
      holds.push_back(hold);
    }
  }
  return holds;
}

std::vector<std::string> report_second_copies(const RatedGames& rated, const std::vector<CopyHold>& holds,
                                              Summary& summary) {
  std::vector<std::string> messages;
  absl::flat_hash_set<std::pair<EventId, EventId>> said;
  for (const auto& [game, first, in_common] : holds) {
    if (game->in_summary && (first == nullptr || game->first_copy == 0)) {
      summary.recount(game->reason, first != nullptr ? Rated::hold : Rated::yes);
    }
    std::string& message = messages.emplace_back();
    if (first == nullptr) {
      continue;
    }
    message = fmt::format(
        "the game at {}:{} has the same {} and players of the same names, so it may be this one; say whether it is",
        name_in_messages(rated.sources.at(first->shown_source).path), first->line, in_common);
    // The copies that two events have in common are one item to review.
    if (game->event == first->event || said.insert(std::minmax({game->event, first->event})).second) {
      summary.notices.push_back({rated.sources.at(game->shown_source).shown, game->line, std::string(rated_twice_code),
                                 Severity::review, false, message, game->id});
    }
  }
  return messages;
}

}  // namespace walkover
