#include "model/pairing.hpp"

#include <algorithm>
#include <tuple>

namespace walkover {

const PairingClaim* Pairing::record() const {
  // The digest and the ending break ties, so that the order of imports chooses only between equal records.
  const auto rank = [](const PairingClaim& attached) {
    const Play& play = attached.claim->play;
    return std::tuple(play.plies, !attached.claim->exported, play.written_plies, !attached.results_only, play.digest,
                      attached.claim->ending, -attached.arrival);
  };
  const PairingClaim* best = nullptr;
  for (const PairingClaim& attached : claims) {
    if (attached.origin == Origin::pgn && !attached.superseded && (best == nullptr || rank(attached) > rank(*best))) {
      best = &attached;
    }
  }
  return best != nullptr && best->claim->exported && best->claim->play.plies == 0 && has_original() ? nullptr : best;
}

const PairingClaim* Pairing::lead() const {
  if (const PairingClaim* best = record()) {
    return best;
  }
  for (const PairingClaim& attached : claims) {
    if (!attached.superseded) {
      return &attached;
    }
  }
  return nullptr;
}

bool Pairing::has_original() const {
  return std::ranges::any_of(claims, [](const PairingClaim& one) { return !one.superseded && !one.claim->exported; });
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
