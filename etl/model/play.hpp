#pragma once

#include <array>
#include <compare>
#include <cstdint>

#include "model/words.hpp"

namespace walkover {

/// How far a record's main line could be replayed.
enum class Replay : std::uint8_t {
  legal,
  illegal_move,  ///< It stops at a move that is illegal, ambiguous or no move at all.
  king_signal,   ///< It stops in the last two plies at a king put on a centre square, as electronic boards record.
  unreplayed,    ///< Another variant, or a start position that is not valid.
};

/// What the last legal position shows.
enum class FinalPosition : std::uint8_t {
  open,
  white_mates,
  black_mates,
  stalemate,
  dead_position,
  repetition,   ///< The position stands for the third time or more.
  fifty_moves,  ///< Fifty moves or more without a capture or a pawn move.
};

enum class Variant : std::uint8_t {
  standard,
  set_up,  ///< Standard moves from another start position.
  chess960,
  other,
  odds,  ///< The usual start position, less some pieces.
};

/// Sixteen bytes that tell whether two main lines are the same, and whether one is the start of the other.
struct LineDigest {
  static constexpr std::array<std::uint16_t, 12> checkpoint_plies = {1, 2, 4, 8, 12, 16, 22, 30, 40, 54, 72, 100};

  /// A hash, never 0, of the line up to each checkpoint; 0 where the line is shorter.
  std::array<std::uint8_t, checkpoint_plies.size()> checkpoints{};
  std::uint32_t whole = 0;

  auto operator<=>(const LineDigest&) const = default;

  /// True when the two agree at every checkpoint that both reach.
  bool shares_start_with(const LineDigest& other) const;
  /// The last checkpoint up to which the two agree; 0 if there is none.
  int plies_in_common(const LineDigest& other) const;
  /// A hash of the checkpoints up to so many plies.
  std::uint64_t start_up_to(int plies) const;
};

/// Builds a LineDigest from one number a move. Digests are stored, so the arithmetic must never change.
class LineDigester {
 public:
  void add(std::uint32_t move) {
    state_ = (state_ ^ move) * 0x9E3779B97F4A7C15ULL;
    state_ ^= state_ >> 29U;
    if (--plies_to_checkpoint_ == 0) {
      const auto& plies = LineDigest::checkpoint_plies;
      checkpoints_[next_++] = static_cast<std::uint8_t>(whole() % 255 + 1);
      plies_to_checkpoint_ = next_ < plies.size() ? plies[next_] - plies[next_ - 1] : UINT32_MAX;
    }
  }

  LineDigest digest() const { return {checkpoints_, next_ == 0 ? 0 : whole()}; }

 private:
  std::uint32_t whole() const { return static_cast<std::uint32_t>(state_ >> 32U); }

  std::uint64_t state_ = 0x243F6A8885A308D3ULL;
  std::uint32_t plies_to_checkpoint_ = LineDigest::checkpoint_plies[0];
  std::uint32_t next_ = 0;
  decltype(LineDigest::checkpoints) checkpoints_{};
};

/// What the moves of a PGN record show.
struct Play {
  LineDigest digest;                ///< Of the legal main line; of the written one when unreplayed.
  std::uint16_t plies = 0;          ///< Legal plies, null moves included; written plies when unreplayed.
  std::uint16_t written_plies = 0;  ///< Main-line tokens that have the form of a move, legal or not.
  Replay replay = Replay::legal;
  FinalPosition position = FinalPosition::open;
  Variant variant = Variant::standard;
  bool white_can_mate : 1 = true;  ///< False when the last position's material rules it out.
  bool black_can_mate : 1 = true;

  bool operator==(const Play&) const = default;
};

Words words_of(Replay);
Words words_of(FinalPosition);
Words words_of(Variant);

}  // namespace walkover
