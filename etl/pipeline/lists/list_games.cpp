#include "pipeline/lists/list_games.hpp"

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>

#include <cmath>

#include "model/error.hpp"
#include "model/hash.hpp"
#include "model/sorted_groups.hpp"
#include "store/lists/periods.hpp"
#include "store/read/rating_games.hpp"
#include "store/read/selection.hpp"

namespace walkover {

ListReader::ListReader(Transaction& transaction, const rating::List& list, PlayerScope scope)
    : transaction_(transaction),
      list_(list),
      system_(rating::make_system(list)),
      traits_(system_->traits()),
      regulations_(list.system == "fide" && !list.parameters.empty()
                       ? rating::parse_regulations(list.parameters, list.parameters_file)
                       : rating::load_regulations()),
      kinds_(regulations_.clock),
      players_(transaction, list, *system_, scope) {
  plan_for_selections(transaction);
}

std::vector<JudgedGame> ListReader::read(const std::vector<std::int32_t>& events, const std::string& condition) {
  return read(events, condition, false);
}

std::optional<JudgedGame> ListReader::read_as_rated(std::int32_t event, std::int64_t game) {
  const std::vector<JudgedGame> games = read({event}, fmt::format("g.game_id = {}", game), true);
  return games.empty() ? std::nullopt : std::optional(games.front());
}

std::vector<JudgedGame> ListReader::read_bearing_on(const std::vector<std::int32_t>& players, rating::Month period) {
  std::vector<JudgedGame> games;
  if (traits_.only_own_games) {
    const PlayersGames own = games_of_players(transaction_, players);
    games = read(own.events, own.condition);
  } else {
    games = read(events_in_periods(transaction_, list_, period, period));
  }
  std::erase_if(games, [&](const JudgedGame& one) { return one.game.period != period; });
  return games;
}

std::vector<JudgedGame> ListReader::read(const std::vector<std::int32_t>& events, const std::string& condition,
                                         bool as_rated) {
  std::vector<JudgedGame> games;
  if (events.empty()) {
    return games;
  }
  std::vector<std::int32_t> missing = events;
  std::erase_if(missing, [&](std::int32_t event) { return events_.contains(event); });
  load_rating_events(transaction_, missing, events_);
  const auto add = [&](const rating::Game& game) {
    JudgedGame& one = games.emplace_back();
    one.left_out = judge(game, one);
  };
  // The connection cannot load players while it is streaming games, so the games wait here until their players are
  // loaded.
  std::vector<rating::Game> waiting;
  std::vector<std::int32_t> players;
  for_each_rating_game(transaction_, {regulations_.long_event_days, traits_.closing_days, events, condition},
                       [&](rating::Game game) {
                         game.rated = game.rated || as_rated;
                         game.held = game.held && !as_rated;
                         if (players_.loads_as_needed()) {
                           players.insert(players.end(), {game.sides[0].player, game.sides[1].player});
                           waiting.push_back(std::move(game));
                         } else {
                           add(game);
                         }
                       });
  players_.load(std::move(players));
  std::ranges::for_each(waiting, add);
  move_late_games(games);
  return games;
}

bool ListReader::takes_kind(const rating::Game& read, const rating::GameKind& found) {
  if (!list_.kind || !traits_.kind_limits || !found.control) {
    return !list_.kind || found.kind == list_.kind;
  }
  // A game counts by the slowest time control of its section, except a tie-break, which counts by its own.
  const int slowest = read.category == Category::tie_break ? 0 : kinds_.slowest_seconds(events_.at(read.event));
  const int seconds = std::max(found.control->seconds, slowest);
  return seconds >= traits_.kind_limits->least && seconds <= traits_.kind_limits->most;
}

LeftOut ListReader::judge(const rating::Game& read, JudgedGame& judged) {
  rating::ListGame& game = judged.game;
  // A year far in the future is a typing error. The game is treated as undated, or the list would get thousands of
  // empty periods.
  const rating::Month month = read.period.year > this_year_ + 1 ? 0 : rating::month_number(read.period);
  const auto& [white, black] = read.sides;
  game = {.id = read.id,
          .event = read.event,
          .period = month == 0 ? 0 : list_.period_of(month),
          .round = static_cast<std::uint32_t>(read.round),
          .counted = read.counted,
          .begun = read.begun,
          .half_points = {static_cast<std::uint8_t>(white.score / 50), static_cast<std::uint8_t>(black.score / 50)},
          .match = read.match};
  if (!read.rated && !read.held) {
    return LeftOut::not_rated;
  }
  if (!list_.categories.contains(read.category)) {
    return LeftOut::other_category;
  }
  const rating::Event& event = events_.at(read.event);
  const rating::GameKind found =
      kinds_.kind_of_game(event, {event.row_control(read.id), read.time_control}, read.category);
  judged.kind_is_assumed = list_.kind && !found.control && !event.kind;
  if (!takes_kind(read, found)) {
    return LeftOut::other_kind;
  }
  if (found.control && found.control->odds) {
    return LeftOut::time_odds;
  }
  game.seconds = found.control ? found.control->seconds : 0;
  if (white.player == 0 || black.player == 0) {
    return LeftOut::unknown_player;
  }
  if (white.player == black.player) {
    return LeftOut::same_player;
  }
  if (list_.members_only && !(players_.is_member(white.player) && players_.is_member(black.player))) {
    return LeftOut::not_a_member;
  }
  if (month < list_.from) {
    const bool earlier = read.period.known() && read.period.year < list_.from / 12;
    return month == 0 && !earlier ? LeftOut::undated : LeftOut::before_list;
  }
  if (read.held) {
    return LeftOut::held;
  }
  game.players = {players_.place_of(white.player), players_.place_of(black.player)};
  return LeftOut::counts;
}

/// Moves games whose period is already published, if the system (like FIDE's) puts late games into a later list.
///
/// - A game that was published stays in the period in which it was published. If its source was removed and imported
///   again, it has a new id, so it is recognised by its players.
/// - Any other game goes into the next period to be published, or is left out if it is too late even for that.
/// - Games are not moved if a user has set their event's period.
void ListReader::move_late_games(std::vector<JudgedGame>& games) {
  const auto is_past = [&](const JudgedGame& one) {
    return traits_.lists_to_report > 0 && one.left_out == LeftOut::counts && one.game.period <= list_.last_published &&
           !events_.at(one.game.event).period_is_set;
  };
  const auto is_in_time = [&](const rating::ListGame& game, rating::Month period) {
    return period - game.period < traits_.lists_to_report * list_.months;
  };
  rating::Month first = list_.next_to_publish();
  for (const JudgedGame& one : games) {
    first = is_past(one) ? std::min(first, one.game.period) : first;
  }
  absl::flat_hash_map<std::int64_t, rating::Month> published;
  for (rating::Month period = first; period <= list_.last_published; period += list_.months) {
    for (const rating::ListGame& game : load_period_games(transaction_, list_, period, true)) {
      published[game.id] = period;
    }
  }
  std::optional<VanishedGames> vanished;
  const auto published_in = [&](const rating::ListGame& game) {
    if (const auto found = published.find(game.id); found != published.end() && found->second >= game.period) {
      return found->second;
    }
    if (!vanished) {
      vanished = vanished_games(transaction_, list_, first);
    }
    const auto [one, other] = std::minmax(players_.all()[game.players[0]].name, players_.all()[game.players[1]].name);
    const auto found = vanished->lower_bound({one, other, game.period});
    const bool same_players = found != vanished->end() && std::get<0>(*found) == one && std::get<1>(*found) == other;
    return same_players && is_in_time(game, std::get<2>(*found)) ? std::get<2>(*found) : 0;
  };
  for (JudgedGame& one : games) {
    if (!is_past(one)) {
      continue;
    }
    if (const rating::Month period = published_in(one.game); period != 0) {
      one.game.period = period;
    } else if (is_in_time(one.game, list_.next_to_publish())) {
      one.game.period = list_.next_to_publish();
    } else {
      one.left_out = LeftOut::too_late;
    }
  }
}

std::vector<rating::ListGame> ListReader::in_order(const std::vector<JudgedGame>& games, rating::Month first) const {
  struct EventGames {
    Date last;
    Date first{UINT16_MAX};
    std::vector<const rating::ListGame*> games;
  };
  std::map<std::pair<rating::Month, std::int32_t>, EventGames> by_event;
  std::size_t count = 0;
  for (const JudgedGame& one : games) {
    if (const rating::ListGame& game = one.game; one.left_out == LeftOut::counts && game.period >= first) {
      EventGames& of_event = by_event[{game.period, game.event}];
      of_event.last = std::max(of_event.last, game.counted);
      of_event.first = std::min(of_event.first, game.begun);
      of_event.games.push_back(&game);
      ++count;
    }
  }
  std::map<std::tuple<rating::Month, Date, Date, std::string_view, std::string_view, std::int32_t>, EventGames*> order;
  for (auto& [key, of_event] : by_event) {
    const rating::Event& event = events_.at(key.second);
    order[{key.first, of_event.last, of_event.first, event.name, event.section, key.second}] = &of_event;
  }
  std::vector<rating::ListGame> sorted;
  sorted.reserve(count);
  for (const auto& [key, of_event] : order) {
    std::ranges::sort(of_event->games, {},
                      [](const rating::ListGame* game) { return std::tuple(game->counted, game->round, game->id); });
    for (const rating::ListGame* game : of_event->games) {
      sorted.push_back(*game);
    }
  }
  return sorted;
}

void replay_periods(
    const rating::System& system, rating::PeriodWork work, rating::Month first, rating::Month last,
    const std::function<void(const rating::PeriodWork&, std::span<const std::pair<Index, int>>)>& done) {
  const std::span<const rating::ListGame> games = work.games;
  std::vector<rating::Month> raised = system.traits().raised_periods;
  std::erase_if(raised, [&](rating::Month period) { return period < first || period > last; });
  std::set<rating::Month> periods(raised.begin(), raised.end());
  for (const rating::ListGame& game : games) {
    periods.insert(periods.end(), game.period);
  }
  for (const rating::Month period : periods) {
    work.period = period;
    work.games = {std::ranges::lower_bound(games, period, {}, &rating::ListGame::period),
                  std::ranges::upper_bound(games, period, {}, &rating::ListGame::period)};
    std::vector<std::pair<Index, int>> players;
    for (const rating::ListGame& game : work.games) {
      for (const Index player : game.players) {
        players.emplace_back(player, work.standings[player].games);
      }
    }
    sort_unique(players);
    const std::size_t playing = players.size();
    system.rate(work);
    if (std::ranges::count(raised, period) != 0) {
      for (Index player = 0; player < work.standings.size(); ++player) {
        const bool has_played =
            std::ranges::binary_search(std::span(players).first(playing), player, {}, &std::pair<Index, int>::first);
        if (system.raise(work.standings[player], period) && !has_played) {
          players.emplace_back(player, work.standings[player].games);
        }
      }
    }
    for (const auto& entry : players) {
      const Index player = entry.first;
      rating::Standing& standing = work.standings[player];
      standing.period = work.period;
      if (!(std::abs(standing.rating.value_or(0)) < 1e6)) {
        throw Failure(fmt::format("the rating of {} in {} is out of all range; create the list with other parameters",
                                  work.players[player].name, rating::month_text(work.period)));
      }
    }
    done(work, players);
  }
}

}  // namespace walkover
