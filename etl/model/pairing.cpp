#include "model/pairing.hpp"

#include <algorithm>
#include <tuple>

namespace walkover {

const Testimony* Pairing::record() const {
  // The digest and the ending break ties, so that the order of imports chooses only between equal records.
  const auto rank = [](const Testimony& testimony) {
    const Play& play = testimony.claim->play;
    return std::tuple(play.plies, !testimony.claim->exported, play.written_plies, !testimony.results_only, play.digest,
                      testimony.claim->ending, -testimony.arrival);
  };
  const Testimony* best = nullptr;
  for (const Testimony& testimony : testimonies) {
    if (testimony.origin == Origin::pgn && !testimony.superseded &&
        (best == nullptr || rank(testimony) > rank(*best))) {
      best = &testimony;
    }
  }
  return best != nullptr && best->claim->exported && best->claim->play.plies == 0 && has_original() ? nullptr : best;
}

const Testimony* Pairing::lead() const {
  if (const Testimony* best = record()) {
    return best;
  }
  for (const Testimony& testimony : testimonies) {
    if (!testimony.superseded) {
      return &testimony;
    }
  }
  return nullptr;
}

bool Pairing::has_original() const {
  return std::ranges::any_of(testimonies, [](const Testimony& one) { return !one.superseded && !one.claim->exported; });
}

Words words_of(Listing) {
  static constexpr std::string_view words[] = {"clear",     "unlisted", "displaced", "extra_round",
                                               "ambiguous", "repeated", "outdated"};
  return words;
}

Words words_of(Presence) {
  static constexpr std::string_view words[] = {"between_games", "before_first_game", "after_last_game"};
  return words;
}

}  // namespace walkover
