// The last check against losing a game or a ruling. It runs on every write, and `db verify` asks the same of the
// database.
//
// - Two rows of one table are never one game. If the matcher has made them one, the game is held.
// - A ruling holds only for the players whose game was ruled on. If an import gives the game to others, it is held.
// - A rated game that an import takes away, without a source's plain correction of that game, is an item to review.
//
// Example: a new version of a table pairs round 2 quite otherwise. The two games that it replaces are named in one
// finding about that table.
#pragma once

#include <map>

#include "match/versions/corrections.hpp"
#include "model/batch.hpp"
#include "model/pairing.hpp"

namespace walkover {

inline constexpr std::string_view ruling_moved_code = "ruling_players_changed";

class LossCheck {
 public:
  LossCheck(const match::Context& context, Batch& batch, const match::Corrections& corrections)
      : context_(context), batch_(batch), corrections_(corrections) {}

  /// If the pairing's source has just been read again, its names may be spelt quite otherwise and still be the same
  /// players. This gives the ruling the new names then, and returns whether it did.
  bool follows_rereading(StoredRuling& ruling, const Pairing& pairing) const;

  /// The finding that holds a game, or null if nothing of it is lost.
  const Finding* loss_in(const Pairing& pairing, const StoredRuling* ruling) const;

  /// Notes the rated games among `before` that are gone now that the pairing has become `row`.
  void note_removed(std::span<const GameRow* const> before, const GameRow& row, const Pairing& pairing);

  /// Gives the batch one finding for each source that has taken rated games away.
  void report();

 private:
  Index index_of(const PairingClaim& attached) const;
  bool has_player(const Pairing& pairing, Index name) const;

  const match::Context& context_;
  Batch& batch_;
  const match::Corrections& corrections_;
  std::map<Index, std::vector<std::string>> removed_;  ///< By source.
};

}  // namespace walkover
