#pragma once

// A rating system turns the standings before a period, and the period's games, into the standings after it. Each is one
// file in rating/systems/, listed in system.cpp.

#include <functional>
#include <memory>
#include <span>

#include "model/list.hpp"

namespace walkover::rating {

/// A game from the side of one of its players.
struct PlayerGame {
  const ListGame* game = nullptr;
  std::size_t side = 0;

  Index player() const { return game->players[side]; }
  Index opponent() const { return game->players[1 - side]; }
  double score() const { return game->half_points[side] / 2.0; }
};

/// How a game went into a player's rating, for their statement.
struct GameFigures {
  std::optional<double> rating;
  std::optional<double> opponent_rating;
  std::optional<double> expected;
  std::optional<double> change;  ///< None where the system has no change for a single game.
  std::string remark;            ///< Why the game did not count, or how it did.
  bool counts = true;
};

/// The period that is being rated.
struct PeriodWork {
  Month period = 0;
  std::span<const ListGame> games;  ///< Event by event, in the order of the events' last days.
  std::span<const ListPlayer> players;
  std::span<Standing> standings;  ///< One for each player. The system changes these.
  std::function<void(PlayerGame, const GameFigures&)> listener;

  void note(PlayerGame game, const GameFigures& figures) const {
    if (listener) {
      listener(game, figures);
    }
  }
};

/// The time that each player has for 60 moves in games of one kind, in seconds.
struct KindLimits {
  int least = 0;
  int most = INT32_MAX;
};

/// What the rest of the program must know of a system.
struct SystemTraits {
  bool uses_ages = false;
  bool needs_openings = false;  ///< Newcomers get a rating only against rated players.
  int closing_days = 0;         ///< An event that ends within so many days of the next list waits for the one after.
  /// If this is above 0, a game that arrives after its period was published goes into the next list. At 3, for example,
  /// it may go into its own list or one of the next two, and after that it is too late.
  int lists_to_report = 0;
  /// A player's new rating depends only on their own games, because opponents are taken at their ratings from the start
  /// of the period.
  bool only_own_games = false;
  /// If set, these limits replace FIDE's in deciding whether a game is of the list's kind, and a section is judged by
  /// its slowest round. The limits of two kinds may overlap, so that a game counts in both lists.
  std::optional<KindLimits> kind_limits;
  /// The periods at whose end `raise` changes every rating, in order.
  std::vector<Month> raised_periods;
  double most_deviation = 0;
  double provisional_deviation = 0;
};

class System {
 public:
  virtual ~System() = default;

  virtual SystemTraits traits() const = 0;
  /// The standing that a row of the opening file gives. `period` is the one before the list's first.
  virtual Standing open(const Opening& opening, const ListPlayer& player, Month period) const = 0;
  /// Rates one period. It adds each game that counts to its player's `games`, and the caller sets their `period`
  /// afterwards.
  virtual void rate(const PeriodWork& work) const = 0;
  /// Changes a rating at the end of one of the `raised_periods`. Returns false if it stays as it is.
  virtual bool raise(Standing& /*standing*/, Month /*period*/) const { return false; }
};

Words system_names();

/// Throws Failure, with the file and the line, if the list's parameters are wrong.
std::unique_ptr<System> make_system(const List& list);

/// A hash of the list's parameters and the built-in ones, which changes when ratings must be worked out afresh.
std::string parameters_sha256(const List& list);

// For the systems' own use.

std::unique_ptr<System> make_elo(const List& list);
std::unique_ptr<System> make_fide(const List& list);
std::unique_ptr<System> make_glicko2(const List& list);
std::unique_ptr<System> make_icu(const List& list);
std::unique_ptr<System> make_uschess(const List& list);

/// The logistic curve: what a player expects to score who is rated `gap` above the opponent.
double logistic_score(double gap);

/// The years between two dates. A date with no day or month is taken as the middle of its month or year.
double years_between(Date from, Date to);

/// Groups some games by player. Each player's games keep their order.
class GamesByPlayer {
 public:
  explicit GamesByPlayer(std::span<const ListGame> games);
  GamesByPlayer(const GamesByPlayer&) = delete;
  GamesByPlayer& operator=(const GamesByPlayer&) = delete;

  std::size_t size() const { return by_player_.size(); }
  std::span<const PlayerGame> operator[](std::size_t place) const { return by_player_[place]; }
  Index player(std::size_t place) const { return by_player_[place].front().player(); }
  std::size_t place_of(Index player) const;

 private:
  std::vector<PlayerGame> sides_;
  std::vector<std::span<const PlayerGame>> by_player_;
};

/// Calls `rate_event` with the games of each event in turn.
void for_each_event(std::span<const ListGame> games, const std::function<void(std::span<const ListGame>)>& rate_event);

}  // namespace walkover::rating
