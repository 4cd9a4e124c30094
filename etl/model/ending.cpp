#include "model/ending.hpp"

namespace walkover {

Words words_of(Ending) {
  static constexpr std::string_view words[] = {
      "unstated",    "normal",      "checkmate",    "stalemate", "dead_position", "repetition",
      "fifty_moves", "resignation", "agreement",    "time",      "penalty",       "adjudication",
      "abandoned",   "emergency",   "unterminated", "forfeit",   "before_moves",  "moves_lost"};
  return words;
}

Words words_of(Cause) {
  static constexpr std::string_view words[] = {"unstated",     "absent",        "late",      "illness", "withdrawal",
                                               "ineligible",   "device",        "emergency", "death",   "fair_play",
                                               "illegal_move", "disconnection", "excused"};
  return words;
}

}  // namespace walkover
