// FIDE's system, by config/ratings.yaml, with the list's own ratings in place of FIDE's.
//
// An event is rated on the ratings and K of the list in force on its first day, and a period's changes are added up and
// rounded once. Only games against rated opponents count. An unrated player's games are pooled until they give a first
// rating. Example: a 2053 with K 20 who expects 3.01 from five games and scores 3 changes by -0.2, and stays 2053.

#include <algorithm>
#include <cmath>

#include "rating/fide_rules.hpp"
#include "rating/system.hpp"

namespace walkover::rating {
namespace {

/// A player's row in the list that followed one period.
struct FideRow {
  std::int32_t period = 0;
  std::int32_t rating = 0;  ///< 0 for none.
  std::int32_t peak = 0;
  std::int32_t games = 0;  ///< Since the player was last unrated.
  std::int32_t own_k = 0;  ///< From the opening file.
};

/// What this system keeps in `Standing::system_state`. The numbers there are, in order: whether the player has had a
/// first event, the number of rows, the rows, and the pooled games.
struct FideHistory {
  bool has_played = false;
  std::vector<FideRow> rows;  ///< The latest few, the oldest first.
  std::vector<PooledGame> pool;

  explicit FideHistory(const std::vector<std::int32_t>& state) : has_played(!state.empty() && state[0] != 0) {
    std::size_t at = 2;
    for (; !state.empty() && std::ssize(rows) < state[1]; at += 5) {
      rows.push_back({state[at], state[at + 1], state[at + 2], state[at + 3], state[at + 4]});
    }
    for (; at < state.size(); at += 3) {
      pool.push_back({state[at], state[at + 1], state[at + 2]});
    }
  }

  std::vector<std::int32_t> state() const {
    std::vector<std::int32_t> numbers = {has_played ? 1 : 0, static_cast<std::int32_t>(rows.size())};
    for (const FideRow& row : rows) {
      numbers.insert(numbers.end(), {row.period, row.rating, row.peak, row.games, row.own_k});
    }
    for (const PooledGame& game : pool) {
      numbers.insert(numbers.end(), {game.month, game.opponent, game.score});
    }
    return numbers;
  }

  /// The row in force during a month.
  FideRow during(Month month) const {
    const auto found = std::find_if(rows.rbegin(), rows.rend(), [&](const FideRow& row) { return row.period < month; });
    return found == rows.rend() ? FideRow{} : *found;
  }
};

class Fide : public System {
 public:
  explicit Fide(const List& list)
      : list_(list),
        kind_(list.kind.value_or(RatingKind::standard)),
        regulations_(list.parameters.empty() ? load_regulations()
                                             : parse_regulations(list.parameters, list.parameters_file)) {
    for (const Edition& edition : regulations_.editions[static_cast<std::size_t>(kind_)]) {
      if (const Month month = month_number(edition.from); edition.raise_percent != 0 && list.from < month) {
        raises_[list.period_of(month) - list.months] = &edition;
      }
    }
  }

  SystemTraits traits() const override {
    SystemTraits traits{.uses_ages = true,
                        .needs_openings = true,
                        .closing_days = regulations_.closing_days,
                        .lists_to_report = regulations_.lists_to_report,
                        .only_own_games = true};
    for (const auto& each : raises_) {
      traits.raised_periods.push_back(each.first);
    }
    return traits;
  }

  Standing open(const Opening& opening, const ListPlayer& player, Month period) const override {
    const KRules& rules = regulations_.k;
    const auto rating = static_cast<std::int32_t>(std::lround(opening.rating));
    if (rating < regulations_.edition(kind_, month_date(period + 1)).floor) {
      return {};
    }
    // If the opening file gives no number of games, K tells the history. A K of 40 means a newcomer, unless the player
    // is a junior, and a K of 10 means that the player once reached the top rating.
    FideRow row{period, rating,
                std::max({rating, opening.peak.value_or(0), opening.k == rules.top ? rules.top_rating : 0}),
                rules.newcomer_games};
    const bool is_new = opening.k == rules.newcomer && k_of(row, player, period + 1) != rules.junior;
    row.games = opening.games.value_or(is_new ? 0 : row.games);
    row.own_k = opening.k.value_or(0);
    FideHistory history({});
    history.has_played = true;
    history.rows = {row};
    Standing standing{
        .rating = rating, .games = row.games, .k = k_of(row, player, period + 1), .system_state = history.state()};
    // A quarterly list may open in the quarter in which FIDE raised all ratings.
    if (raises_.contains(period)) {
      raise(standing, period);
    }
    return standing;
  }

  bool raise(Standing& standing, Month period) const override {
    const Edition& edition = *raises_.at(period);
    FideHistory history(standing.system_state);
    FideRow row = history.during(period + 1);
    if (row.rating == 0 || row.rating >= edition.raise_below) {
      return false;
    }
    row.rating += rounded(std::int64_t{edition.raise_below - row.rating} * edition.raise_percent, 100);
    row.peak = std::max(row.peak, row.rating);
    row.period = period;
    history.rows.push_back(row);
    standing.rating = row.rating;
    standing.system_state = history.state();
    return true;
  }

  void rate(const PeriodWork& work) const override {
    const GamesByPlayer players(work.games);
    std::vector<FideHistory> histories;
    histories.reserve(players.size());
    for (std::size_t place = 0; place < players.size(); ++place) {
      histories.emplace_back(work.standings[players.player(place)].system_state);
    }
    for (std::size_t place = 0; place < players.size(); ++place) {
      std::vector<FideGame> counted;
      for (const PlayerGame& one : players[place]) {
        // An event that began before the list did uses the opening ratings. No event uses a list from after its own
        // period.
        const Month month = std::clamp(month_number(one.game->begun), list_.from, work.period);
        const FideGame game{one, month, histories[place].during(month),
                            histories[players.place_of(one.opponent())].during(month).rating,
                            &regulations_.edition(kind_, one.game->begun)};
        if (const std::string objection = objection_to(game, histories[place]); objection.empty()) {
          counted.push_back(game);
        } else {
          work.note(one, {known(game.own.rating), known(game.opponent), {}, {}, objection, false});
        }
      }
      if (!counted.empty()) {
        rate_player(work, histories[place], counted);
      }
    }
  }

 private:
  struct FideGame {
    PlayerGame played;
    Month month = 0;  ///< The month whose list it is rated by.
    FideRow own;
    int opponent = 0;
    const Edition* edition = nullptr;

    FideResult result() const {
      return {played.game->event, edition, own.rating, opponent, 50 * played.game->half_points[played.side]};
    }
  };

  static std::optional<double> known(int rating) { return rating == 0 ? std::nullopt : std::optional<double>(rating); }

  int k_of(const FideRow& row, const ListPlayer& player, Month month) const {
    const KRules& rules = regulations_.k;
    const bool junior =
        player.birth.known() && month / 12 - player.birth.year <= rules.junior_age && row.peak < rules.junior_below;
    return row.own_k != 0                     ? row.own_k
           : row.peak >= rules.top_rating     ? rules.top
           : junior                           ? rules.junior
           : row.games < rules.newcomer_games ? rules.newcomer
                                              : rules.other;
  }

  /// Why the game does not count for this player, or an empty text if it does.
  std::string objection_to(const FideGame& game, const FideHistory& history) const {
    const ListGame& played = *game.played.game;
    const int seconds = list_.kind == RatingKind::standard ? played.seconds : 0;
    if (game.opponent == 0) {
      return "not counted, as the opponent is unrated";
    }
    if (game.own.rating != 0 && history.rows.back().rating == 0) {
      return "not counted, as the player has since dropped below the floor";
    }
    const auto why = fide_objection(*game.edition, {{game.own.rating, game.opponent}, seconds, played.match});
    return why ? "not counted, as " + std::string(describe(*why)) : "";
  }

  void rate_player(const PeriodWork& work, FideHistory history, std::vector<FideGame>& games) const {
    const Index player = games.front().played.player();
    FideRow row = history.during(work.period + 1);
    if (row.rating != 0) {
      row.rating += change_of(work, row, games);
      row.games += static_cast<std::int32_t>(games.size());
    } else {
      row.rating = pool_games(work, history, games);
      row.games = static_cast<std::int32_t>(history.pool.size());
    }
    row.rating = row.rating < regulations_.edition(kind_, month_date(work.period)).floor ? 0 : row.rating;
    if (row.rating != 0) {
      history.pool.clear();
    }
    row.period = work.period;
    row.peak = std::max(row.peak, row.rating);
    row.own_k = 0;
    history.has_played = true;
    history.rows.push_back(row);
    // Old rows are dropped once no event can need them. An event may begin two months before its period, and be
    // reported as late as the regulations allow.
    const Month oldest_needed = work.period - 2 - regulations_.lists_to_report * list_.months;
    while (history.rows.size() > 1 && history.rows[1].period < oldest_needed) {
      history.rows.erase(history.rows.begin());
    }
    Standing& standing = work.standings[player];
    standing.rating = known(row.rating);
    standing.games += static_cast<int>(games.size());
    standing.k = k_of(row, work.players[player], work.period + 1);
    standing.system_state = history.state();
  }

  int change_of(const PeriodWork& work, const FideRow& now, std::vector<FideGame>& games) const {
    std::vector<FideResult> results;
    for (FideGame& game : games) {
      // If the player got a first rating during the event, their own change is worked out from it. Their opponents
      // still met an unrated player.
      game.own = game.own.rating != 0 ? game.own : now;
      results.emplace_back(game.result()).k = k_of(game.own, work.players[game.played.player()], game.month);
    }
    const int change = period_change(regulations_, results);
    for (std::size_t i = 0; i < games.size(); ++i) {
      const FideResult& result = results[i];
      work.note(games[i].played, {result.own, result.opponent, result.expected / 100.0, result.change() / 100.0});
    }
    return change;
  }

  /// Adds an unrated player's games to their earlier ones. Returns their first rating, or 0 if there is none yet.
  int pool_games(const PeriodWork& work, FideHistory& history, const std::vector<FideGame>& games) const {
    std::vector<FideResult> results(games.size());
    std::ranges::transform(games, results.begin(), &FideGame::result);
    const std::int32_t scoreless = history.has_played ? 0 : scoreless_first_event(results);
    for (std::size_t i = 0; i < games.size(); ++i) {
      const bool left_out = results[i].event == scoreless;
      if (!left_out) {
        history.pool.push_back({work.period, results[i].opponent, results[i].score});
      }
      work.note(games[i].played, {.opponent_rating = results[i].opponent,
                                  .remark = left_out ? "not counted, as it is of a first event without a score"
                                                     : "counts towards a first rating",
                                  .counts = !left_out});
    }
    const Edition& edition = regulations_.edition(kind_, month_date(work.period));
    std::erase_if(history.pool, [&](const PooledGame& game) { return is_too_old(edition, game.month, work.period); });
    return first_rating_of(regulations_, edition, history.pool).rating.value_or(0);
  }

  List list_;
  RatingKind kind_;
  Regulations regulations_;
  std::map<Month, const Edition*> raises_;  ///< By the last period before the rise.
};

}  // namespace

std::unique_ptr<System> make_fide(const List& list) {
  return std::make_unique<Fide>(list);
}

}  // namespace walkover::rating
