#pragma once

#include <string_view>

#include "db/columns.hpp"
#include "model/batch.hpp"

// The two large tables, each written and read back in one place so that the two directions stay alike.
#include "model/reading.hpp"

namespace walkover {

inline constexpr std::string_view claim_columns =
    "game_id, event_id, source_id, ordinal, heading_id, name_id, opponent_id, reversed, superseded, line, round, "
    "day, game_tag, mark, opponent_mark, award, ending, cause, replay, final_position, variant, plies, written_plies, "
    "board, rating, opponent_rating, meeting, flags, has_white, digest, exported, category, score, weights";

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
};

/// The columns are `claim_columns`, then tags, moves and raw.
void write_claim(CopyIn& copy, const ClaimKeys& keys, const Claim& claim, Origin origin, const Wording& wording);
/// The claim's own indexes are left unset, and `keys.weights` points into `copy`.
Claim read_claim(const CopyOut& copy, ClaimKeys& keys);

inline constexpr std::string_view pairing_columns =
    "game_id, event_id, white_name_id, black_name_id, record_source_id, record_ordinal, white_id, black_id, round, "
    "day, board, white_rating, black_rating, colours_known, retired, result, rating_result, played, rated, reason, "
    "cause, status, points, rule, "
    "first_copy_id, category, white_national_rating, black_national_rating";

struct PairingKeys {
  std::int32_t white = 0;
  std::int32_t black = 0;
  std::int32_t record_source = 0;
  std::uint32_t record_ordinal = 0;
  std::int32_t white_player = 0;
  std::int32_t black_player = 0;
};

void write_pairing(CopyIn& copy, const PairingKeys& keys, const GameRow& row);
/// From the column `digest`.
LineDigest digest_of(std::string_view bytes);

/// The columns from result to cause.
Verdict read_verdict(RowReader<CopyOut>& row);
/// The row's own indexes are left unset, and its `rule` points into `copy`.
GameRow read_pairing(const CopyOut& copy, PairingKeys& keys);

}  // namespace walkover
