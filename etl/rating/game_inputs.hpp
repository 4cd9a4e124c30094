#pragma once

#include <map>
#include <optional>
#include <vector>

#include "model/rating_list.hpp"
#include "rating/game_kind.hpp"
#include "rating/game_notes.hpp"

namespace walkover::rating {

struct RatingOptions {
  std::optional<RatingKind> rate_as;  ///< Rate every game as this kind, whatever its time control.
  bool take_undated = false;          ///< Count games whose month is unknown as games of this period.
};

/// One player's rating in one game. The two numbers differ for a player who was unrated when the event began and has
/// since received a first rating. The opponent is then treated as having met an unrated player, but the player's own
/// new rating changes (FIDE Handbook B.02, 8.2.4).
struct RatingInGame {
  int rating = 0;  ///< For the opponent's calculation.
  int own = 0;     ///< For the player's own calculation.
  std::optional<Assumption> assumed;
};

/// What the rating formulas need to know about one game, or why it cannot be rated.
struct GameInputs {
  std::optional<RatingKind> kind;  ///< None when the game is undated or too fast for any list.
  const Edition* edition = nullptr;
  std::array<RatingInGame, 2> ratings;
  std::optional<LeftOut> left_out;
  std::vector<Assumption> assumed;
};

struct KFactor {
  int k = 0;
  bool published = false;
};

/// Finds a game's kind, rules and ratings, and a player's K, from the best source that has them.
class InputFinder {
 public:
  InputFinder(const Period& period, const Regulations& regulations, const RatingOptions& options)
      : period_(period), regulations_(regulations), options_(options), kinds_(regulations.clock) {}

  GameInputs inputs_of(const Game& game);

  /// The rating in the list of the period's own month, or 0.
  int listed_rating(std::int32_t player, RatingKind kind) const;
  /// Whether the list of the period's own month is stored, and has no rating for the player.
  bool is_dropped(std::int32_t player, RatingKind kind) const;
  /// Whether some list after that day rates the player.
  bool was_rated_after(std::int32_t player, RatingKind kind, Date day) const;
  /// K before `capped_k` lowers it. `month` is that of the list under which the game is rated.
  KFactor k_of(std::int32_t player, RatingKind kind, Date month, const RatingInGame& used) const;

 private:
  RatingInGame rating_in(const GameSide& game_side, RatingKind kind, Date month, const Edition& edition) const;

  const Period& period_;
  const Regulations& regulations_;
  RatingOptions options_;
  KindFinder kinds_;
};

}  // namespace walkover::rating
