#pragma once

// Reads games for a list, and tells of each in which period it counts, or why it does not.

#include "pipeline/lists/list_players.hpp"
#include "rating/game_kind.hpp"
#include "rating/left_out.hpp"

namespace walkover {

using rating::LeftOut;

/// Only a game that counts has its `players`, and only a dated one its `period`.
struct JudgedGame {
  rating::ListGame game;
  LeftOut left_out = LeftOut::counts;
  bool kind_is_assumed = false;  ///< No time control tells its kind, and the keeper has not set one.
};

/// A list with its system and its players, from which its games are read. Nothing here writes.
class ListReader {
 public:
  ListReader(Transaction& transaction, const rating::List& list, PlayerScope scope = PlayerScope::all);

  const rating::System& system() const { return *system_; }
  const rating::SystemTraits& traits() const { return traits_; }
  ListPlayers& players() { return players_; }

  /// The games of these events that fit `condition`, which is SQL on the pairing `g`.
  std::vector<JudgedGame> read(const std::vector<std::int32_t>& events,
                               const std::string& condition = "g.rated <> 'no'");

  /// One game, judged as if it were rated.
  std::optional<JudgedGame> read_as_rated(std::int32_t event, std::int64_t game);
  /// The games of a period on which these players' ratings at its end depend.
  std::vector<JudgedGame> read_bearing_on(const std::vector<std::int32_t>& players, rating::Month period);

  /// Those that count from a period on, in the order in which they are rated: by period, then by their event's last day
  /// and first day, so that the order of imports plays no part.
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

/// Rates the periods from `first` to `last`. The games of `work` are of these, and in order. It calls `done` after each
/// period in which a rating may have changed, with its games and with how many had counted for each such player before.
void replay_periods(
    const rating::System& system, rating::PeriodWork work, rating::Month first, rating::Month last,
    const std::function<void(const rating::PeriodWork& period, std::span<const std::pair<Index, int>> players)>& done);

}  // namespace walkover
