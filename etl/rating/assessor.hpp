#pragma once

#include <map>
#include <optional>
#include <vector>

#include "model/rating_period.hpp"
#include "rating/assumption.hpp"
#include "rating/time_control.hpp"

namespace walkover::rating {

struct RatingOptions {
  std::optional<RatingKind> rate_as;  ///< Whatever the time control.
  bool take_undated = false;          ///< Games that may be of the period are.
};

/// One player's standing in one game.
struct Footing {
  int rating = 0;  ///< As the opponent meets it.
  int own = 0;     ///< As the player is rated from. It differs for one whose first rating has appeared since (8.2.4).
  std::optional<Assumption> assumed;
};

/// The terms on which a game is rated.
struct Terms {
  std::optional<RatingKind> kind;  ///< None when it is omitted before that is known.
  const Edition* edition = nullptr;
  std::array<Footing, 2> footings;
  std::optional<Omission> omission;
  std::vector<Assumption> assumed;
};

struct KFactor {
  int k = 0;
  bool published = false;
};

/// Finds for a game its kind, its rules and its players' ratings, and for a player K.
class Assessor {
 public:
  Assessor(const Period& period, const Regulations& regulations, const RatingOptions& options)
      : period_(period), regulations_(regulations), options_(options) {}

  Terms terms_of(const Game& game);

  /// 0 when the period's own list does not give it.
  int listed_rating(std::int32_t player, RatingKind kind) const;
  /// Before the cap on the period's games. `month` is that of the list which the player's last game follows.
  KFactor k_of(std::int32_t player, RatingKind kind, Date month, const Footing& footing) const;

 private:
  const std::optional<TimeControl>& read(const std::string& text, Origin origin);
  std::optional<TimeControl> control_of(const Game& game, std::vector<Assumption>& assumed);
  Footing footing_of(const Seat& seat, RatingKind kind, Date month, const Edition& edition) const;

  const Period& period_;
  const Regulations& regulations_;
  RatingOptions options_;
  std::map<std::pair<Origin, std::string>, std::optional<TimeControl>> controls_;
  std::map<std::int32_t, std::optional<RatingKind>> named_kinds_;
};

}  // namespace walkover::rating
