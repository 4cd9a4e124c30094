#pragma once

#include <optional>
#include <set>

#include "model/words.hpp"
#include "rating/rate_period.hpp"
#include "report/table.hpp"
#include "store/read/selection.hpp"

namespace walkover {

WALKOVER_ENUM(RatingsPart, changes, first_ratings, hidden_forfeits, held, left_out, assumptions, games);

struct RatingsRequest {
  Date month;
  rating::Regulations regulations;
  /// Events choose the games to rate. Players and federations choose only whose figures are shown.
  Selection selection;
  std::optional<RatingKind> kind;
  std::optional<RatingKind> rate_as;
};

/// One period's ratings, as tables.
class RatingsReport {
 public:
  RatingsReport(Transaction& transaction, RatingsRequest request);
  RatingsReport(const RatingsReport&) = delete;
  RatingsReport& operator=(const RatingsReport&) = delete;

  ResultTable table(RatingsPart part) const;
  /// The full report, which has every part but the games.
  std::string render(OutputFormat format) const;

 private:
  bool shows(std::int32_t player) const { return !shown_ || shown_->contains(player); }
  bool shows(const rating::Game& game) const { return shows(game.sides[0].player) || shows(game.sides[1].player); }
  const std::string& name_of(const rating::GameSide& side) const { return period_.players.at(side.player).name; }

  using PlayerEntry = decltype(rating::PeriodRatings::players)::value_type;
  /// The figures of the selected players, sorted by kind and name.
  std::vector<const PlayerEntry*> shown_players() const;

  ResultTable changes() const;
  ResultTable first_ratings() const;
  ResultTable hidden_forfeits() const;
  ResultTable held() const;
  ResultTable left_out() const;
  ResultTable assumptions() const;
  ResultTable games() const;

  RatingsRequest request_;
  rating::Period period_;
  rating::PeriodRatings ratings_;
  std::optional<std::set<std::int32_t>> shown_;
};

}  // namespace walkover
