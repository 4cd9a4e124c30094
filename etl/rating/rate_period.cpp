#include "rating/rate_period.hpp"

#include <algorithm>

namespace walkover::rating {
namespace {

int months_between(Date earlier, Date later) {
  return (later.year - earlier.year) * 12 + later.month - earlier.month;
}

bool is_rated(const Card& card) {
  return std::ranges::any_of(card.encounters, [](const Encounter& one) { return one.footing.own != 0; });
}

void expect_scores(const Regulations& regulations, std::vector<Encounter>& encounters) {
  const auto gap = [](const Encounter& one) { return one.footing.own - one.opponent; };
  std::map<std::int32_t, const Encounter*> widest;
  for (const Encounter& one : encounters) {
    const Encounter*& best = widest[one.game->event];
    best = best == nullptr || gap(one) > gap(*best) ? &one : best;
  }
  for (Encounter& one : encounters) {
    // The limit is a benefit only to the higher-rated player.
    const bool used_up = one.edition->limit_once_an_event && gap(one) > 0 && widest[one.game->event] != &one;
    one.expected =
        expected_score(regulations, used_up ? gap(one) : limited_gap(*one.edition, one.footing.own, one.opponent));
  }
}

class Rater {
 public:
  Rater(const Period& period, const Regulations& regulations, const RatingOptions& options,
        std::optional<RatingKind> only)
      : period_(period), regulations_(regulations), assessor_(period, regulations, options), only_(only) {}

  PeriodRatings rate() && {
    for (const Game& game : period_.games) {
      enter(game);
    }
    pool_earlier_games();
    for (auto& [key, card] : ratings_.cards) {
      if (is_rated(card)) {
        work_out_change(key.first, key.second, card);
      } else {
        work_out_first_rating(key.first, card);
      }
    }
    for (const auto& [game, terms] : hidden_) {
      weigh_forfeit(*game, terms);
    }
    std::erase_if(ratings_.cards,
                  [](const auto& entry) { return entry.second.encounters.empty() && !entry.second.games_needed; });
    return std::move(ratings_);
  }

 private:
  void assume(Assumption assumption, std::int32_t event, RatingKind kind, std::int32_t player) {
    ratings_.assumptions[{assumption, is_about_event(assumption) ? event : 0}].insert(player);
    ratings_.cards[{kind, player}].assumed.insert(assumption);
  }

  void note_assumptions(const Game& game, const Terms& terms, RatingKind kind, std::size_t side) {
    for (const Assumption assumption : terms.assumed) {
      assume(assumption, game.event, kind, game.seats[side].player);
    }
    if (const auto assumed = terms.footings[side].assumed) {
      assume(*assumed, game.event, kind, game.seats[side].player);
    }
  }

  /// Only a game against a rated opponent counts (8.3.1).
  static std::optional<Encounter> encounter_of(const Game& game, const Terms& terms, std::size_t side) {
    const int opponent = terms.footings[1 - side].rating;
    return terms.omission || opponent == 0 || game.seats[side].player == 0
               ? std::nullopt
               : std::optional(Encounter{&game, side, terms.footings[side], opponent, terms.edition});
  }

  void enter(const Game& game) {
    const Terms terms = assessor_.terms_of(game);
    if (only_ && terms.kind && terms.kind != only_) {
      return;
    }
    if (game.rated && terms.omission) {
      ratings_.omitted.emplace_back(&game, *terms.omission);
    }
    if (terms.omission == Omission::undated) {
      return;
    }
    if (game.held) {
      ratings_.held.push_back(&game);
    }
    if (game.hidden_forfeit) {
      hidden_.emplace_back(&game, terms);
    }
    for (std::size_t side = 0; side < 2 && terms.kind; ++side) {
      Card& card = ratings_.cards[{*terms.kind, game.seats[side].player}];
      card.held += game.held ? 1 : 0;
      if (game.rated || game.hidden_forfeit) {
        note_assumptions(game, terms, *terms.kind, side);
      }
      if (const auto encounter = encounter_of(game, terms, side); encounter && game.rated) {
        card.encounters.push_back(*encounter);
      }
    }
  }

  /// Puts the earlier games of players who are still unrated before those of the period.
  void pool_earlier_games() {
    std::map<Card*, std::vector<Encounter>> pools;
    for (const Game& game : period_.earlier) {
      const Terms terms = assessor_.terms_of(game);
      for (std::size_t side = 0; side < 2 && terms.kind; ++side) {
        const auto card = ratings_.cards.find({*terms.kind, game.seats[side].player});
        const auto encounter = encounter_of(game, terms, side);
        if (card != ratings_.cards.end() && encounter && encounter->footing.own == 0 &&
            !card->second.encounters.empty() && !is_rated(card->second)) {
          pools[&card->second].push_back(*encounter);
          note_assumptions(game, terms, *terms.kind, side);
        }
      }
    }
    for (auto& [card, pool] : pools) {
      card->encounters.insert(card->encounters.begin(), pool.begin(), pool.end());
    }
  }

  int k_of(RatingKind kind, std::int32_t player, const Encounter& last) {
    const Date month = last.game->counted.month == 0 ? period_.month : last.game->begun;
    const KFactor factor = assessor_.k_of(player, kind, month, last.footing);
    if (!factor.published) {
      assume(Assumption::k_from_rules, 0, kind, player);
    }
    return factor.k;
  }

  void work_out_change(RatingKind kind, std::int32_t player, Card& card) {
    const Encounter last = *std::find_if(card.encounters.rbegin(), card.encounters.rend(),
                                         [](const Encounter& one) { return one.footing.own != 0; });
    // One source may give a rating where another has none.
    for (Encounter& one : card.encounters) {
      one.footing.own = one.footing.own != 0 ? one.footing.own : last.footing.own;
    }
    expect_scores(regulations_, card.encounters);
    for (const Encounter& one : card.encounters) {
      card.score += one.score();
      card.expected += one.expected;
    }
    const int listed = assessor_.listed_rating(player, kind);
    card.rating = listed != 0 ? listed : last.footing.own;
    card.k = capped_k(regulations_.k, k_of(kind, player, last), static_cast<int>(card.encounters.size()));
    card.change = rounded(std::int64_t{card.k} * (card.score - card.expected), 100);
    if (card.rating + card.change >= regulations_.edition(kind, period_.month).floor) {
      card.new_rating = card.rating + card.change;
    }
  }

  void work_out_first_rating(RatingKind kind, Card& card) {
    const Edition& edition = regulations_.edition(kind, period_.month);
    if (card.encounters.empty()) {
      return;
    }
    const std::int32_t first_event = card.encounters.front().game->event;
    const bool scoreless = std::ranges::none_of(
        card.encounters, [&](const Encounter& one) { return one.game->event == first_event && one.score() > 0; });
    const int months = edition.first_rating ? edition.first_rating->months : 1;
    std::erase_if(card.encounters, [&](const Encounter& one) {
      return (scoreless && one.game->event == first_event) ||
             (one.game->counted.month != 0 && months_between(one.game->counted, period_.month) >= months);
    });
    for (const Encounter& one : card.encounters) {
      card.tally = {card.tally.games + 1, card.tally.score + one.score(), card.tally.opponents + one.opponent};
    }
    if (!edition.first_rating) {
      return;
    }
    card.games_needed = std::max(0, edition.first_rating->games - card.tally.games);
    if (card.games_needed == 0) {
      const int rating = first_rating(regulations_, *edition.first_rating, card.tally);
      card.new_rating = rating >= edition.floor ? std::optional(rating) : std::nullopt;
    }
  }

  void weigh_forfeit(const Game& game, const Terms& terms) {
    HiddenForfeit forfeit{&game, terms.kind, {terms.footings[0].own, terms.footings[1].own}};
    for (std::size_t side = 0; side < 2 && terms.kind; ++side) {
      const auto one = encounter_of(game, terms, side);
      if (one && one->footing.own != 0) {
        const std::int32_t player = game.seats[side].player;
        const auto card = ratings_.cards.find({*terms.kind, player});
        const int games = card == ratings_.cards.end() ? 0 : static_cast<int>(card->second.encounters.size());
        const int expected = expected_score(regulations_, limited_gap(*one->edition, one->footing.own, one->opponent));
        forfeit.changes[side] =
            capped_k(regulations_.k, k_of(*terms.kind, player, *one), games + 1) * (one->score() - expected);
      }
    }
    ratings_.hidden_forfeits.push_back(forfeit);
  }

  const Period& period_;
  const Regulations& regulations_;
  Assessor assessor_;
  std::optional<RatingKind> only_;
  PeriodRatings ratings_;
  std::vector<std::pair<const Game*, Terms>> hidden_;
};

}  // namespace

PeriodRatings rate_period(const Period& period, const Regulations& regulations, const RatingOptions& options,
                          std::optional<RatingKind> only) {
  return Rater(period, regulations, options, only).rate();
}

}  // namespace walkover::rating
