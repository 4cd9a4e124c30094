#pragma once

// Reads the games for a list. For each game it finds the period in which it counts, or the reason why it does not.

#include "pipeline/lists/list_players.hpp"
#include "rating/game_kind.hpp"
#include "rating/game_notes.hpp"

namespace walkover {

using rating::LeftOut;

/// A game with the list's judgement of it. `game.players` is set only if the game counts, and `game.period` only if it
/// has a date.
struct JudgedGame {
  rating::ListGame game;
  LeftOut left_out = LeftOut::counts;
  bool kind_is_assumed = false;  ///< No time control tells its kind, and no user has set one.
};

/// Reads a list's games, and holds the rating system and the players that are needed for that. It writes nothing.
class ListReader {
 public:
  ListReader(Transaction& transaction, const rating::List& list, PlayerScope scope = PlayerScope::all);

  const rating::System& system() const { return *system_; }
  const rating::SystemTraits& traits() const { return traits_; }
  ListPlayers& players() { return players_; }

  /// Reads the games of these events that meet `condition`. That is SQL in which `g` is the row of walkover.pairings.
  std::vector<JudgedGame> read(const std::vector<std::int32_t>& events,
                               const std::string& condition = "g.rated <> 'no'");

  /// Reads one game, and judges it as if its verdict were "rated".
  std::optional<JudgedGame> read_as_rated(std::int32_t event, std::int64_t game);
  /// Reads those games of a period that can affect these players' ratings at its end.
  std::vector<JudgedGame> read_bearing_on(const std::vector<std::int32_t>& players, rating::Month period);

  /// Returns the games that count in period `first` or later, in the order in which they are rated. They are sorted by
  /// period, then by their event's last and first days, so the order of imports does not matter.
  std::vector<rating::ListGame> in_order(const std::vector<JudgedGame>& games, rating::Month first) const;

 private:
  std::vector<JudgedGame> read(const std::vector<std::int32_t>& events, const std::string& condition, bool as_rated);
  LeftOut judge(const rating::Game& read, JudgedGame& judged);
  bool takes_kind(const rating::Game& read, const rating::GameKind& found);
  void move_late_games(std::vector<JudgedGame>& games);

  Transaction& transaction_;
  const rating::List& list_;
  std::unique_ptr<rating::System> system_;
  rating::SystemTraits traits_;
  rating::Regulations regulations_;
  rating::KindFinder kinds_;
  ListPlayers players_;
  std::map<std::int32_t, rating::Event> events_;
  int this_year_ = today().year;
};

/// Rates the periods from `first` to `last`. `work.games` must be the games of those periods, as `in_order` sorts them.
///
/// It calls `done` after each period in which a rating may have changed. `players` are those whose rating may have
/// changed, each with the number of games that they had before the period.
void replay_periods(
    const rating::System& system, rating::PeriodWork work, rating::Month first, rating::Month last,
    const std::function<void(const rating::PeriodWork& period, std::span<const std::pair<Index, int>> players)>& done);

}  // namespace walkover
