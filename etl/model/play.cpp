#include "model/play.hpp"

#include "model/hash.hpp"

namespace walkover {

bool LineDigest::shares_start_with(const LineDigest& other) const {
  for (std::size_t i = 0; i < checkpoints.size() && checkpoints[i] != 0 && other.checkpoints[i] != 0; ++i) {
    if (checkpoints[i] != other.checkpoints[i]) {
      return false;
    }
  }
  return true;
}

int LineDigest::plies_in_common(const LineDigest& other) const {
  int plies = 0;
  for (std::size_t i = 0; i < checkpoints.size() && checkpoints[i] != 0 && checkpoints[i] == other.checkpoints[i];
       ++i) {
    plies = checkpoint_plies[i];
  }
  return plies;
}

std::uint64_t LineDigest::start_up_to(int plies) const {
  std::uint64_t hash = 0;
  for (std::size_t i = 0; i < checkpoints.size() && checkpoint_plies[i] <= plies; ++i) {
    hash = mix(hash, checkpoints[i]);
  }
  return hash;
}

Words words_of(Replay) {
  static constexpr std::string_view words[] = {"legal", "illegal_move", "king_signal", "unreplayed"};
  return words;
}

Words words_of(FinalPosition) {
  static constexpr std::string_view words[] = {"open",          "white_mates", "black_mates", "stalemate",
                                               "dead_position", "repetition",  "fifty_moves"};
  return words;
}

Words words_of(Variant) {
  static constexpr std::string_view words[] = {"standard", "set_up", "chess960", "other", "odds"};
  return words;
}

}  // namespace walkover
