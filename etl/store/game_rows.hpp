// The rows of the two large tables, as they are written and read back.
#pragma once

#include <string_view>

#include "db/columns.hpp"
#include "model/batch.hpp"
#include "model/reading.hpp"

namespace walkover {

/// What a claim's row refers to.
struct ClaimKeys {
  Placement placement;
  std::int32_t source = 0;
  std::uint32_t ordinal = 0;
  std::int32_t heading = 0;
  std::int32_t player_name = 0;
  std::int32_t opponent = 0;
  int score = 0;  ///< With `weights`, the placement's reason.
  std::string_view weights;
  std::string_view tags;  ///< They are only read, and only if they have a time control or a team.
};

/// The columns that `read_claim` needs, which are all but the wording.
std::string claim_column_list();
void write_claim(CopyIn& copy, const ClaimKeys& keys, const Claim& claim, Origin origin, const Wording& wording);
/// The claim's own indexes are left unset, and the texts in `keys` point into `copy`.
Claim read_claim(const CopyOut& copy, ClaimKeys& keys);

/// From the column `digest`.
LineDigest digest_of(std::string_view bytes);

struct PairingKeys {
  std::int32_t white = 0;
  std::int32_t black = 0;
  std::int32_t record_source = 0;
  std::uint32_t record_ordinal = 0;
  std::int32_t white_player = 0;
  std::int32_t black_player = 0;
};

/// Reads the columns result, rating_result, played, rated, reason and cause.
Verdict read_verdict(RowReader<CopyOut>& row);

std::string pairing_column_list();
void write_pairing(CopyIn& copy, const PairingKeys& keys, const GameRow& game);
/// The row's own indexes are left unset, and its `rule` points into `copy`.
GameRow read_pairing(const CopyOut& copy, PairingKeys& keys);

}  // namespace walkover
