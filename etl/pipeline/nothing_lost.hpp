// The last check against losing a game or a ruling. It runs on every write, and `db verify` checks the stored rows in
// the same way.
//
// - Two rows of one table are never one game. If the matcher has joined them, the game is held.
// - A ruling applies only to the players whose game was ruled on. If an import gives the game other players, it is
//   held.
// - If an import takes a rated game away, and no source plainly corrects that game, a user must review it.
//
// Example: a new version of a table has entirely different pairings in round 2. The table gets one finding, which names
// the games that it replaced.
#pragma once

#include <map>

#include "match/versions/corrections.hpp"
#include "model/batch.hpp"
#include "model/claim.hpp"

namespace walkover {

inline constexpr std::string_view ruling_moved_code = "ruling_players_changed";

class LossCheck {
 public:
  LossCheck(const match::Context& context, Batch& batch, const match::Corrections& corrections)
      : context_(context), batch_(batch), corrections_(corrections) {}

  /// Gives the ruling the pairing's new names if the pairing's source has just been read again, and returns whether
  /// they changed. Another encoding or profile may spell the same players quite differently.
  bool follows_rereading(StoredRuling& ruling, const Pairing& pairing) const;

  /// Returns the finding that holds this pairing because a game or a ruling may be lost, or else null.
  const Finding* loss_in(const Pairing& pairing, const StoredRuling* ruling) const;

  /// `before` are the stored games that have become the one game `row`. This records those of them that were rated and
  /// are now gone.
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
