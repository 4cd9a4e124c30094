#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "model/category.hpp"
#include "model/claim.hpp"
#include "model/rating_list.hpp"
#include "model/reading.hpp"
#include "model/verdict.hpp"
#include "store/read/selection.hpp"

namespace walkover {

/// A player of an `ExportedGame`. An unknown number is 0, and an unknown text is empty.
struct ExportedPlayer {
  std::int32_t id = 0;  ///< 0 for "?" and the like.
  std::string_view name;
  std::string_view plain_name;  ///< The name without its number, if one had to be added to `name`.
  std::uint32_t fide_id = 0;
  std::string_view national_id;
  std::string_view namesake;
  int rating = 0;  ///< FIDE's.
  int national_rating = 0;
  std::string_view team;  ///< Only in a team match.

  int any_rating() const { return rating != 0 ? rating : national_rating; }
};

/// A game's fullest PGN record.
struct ExportedRecord {
  Wording wording;
  int plies = 0;
  FinalPosition position = FinalPosition::open;
  Variant variant = Variant::standard;
  bool reversed = false;  ///< Its White is the game's Black.
};

/// A row of chess.games, with the further details that an export needs.
struct ExportedGame {
  std::int64_t id = 0;
  std::int32_t event_id = 0;
  std::string_view event;
  bool event_named = true;  ///< False when `event` is only the name of a file.
  std::string_view section;
  std::string_view site;
  Date event_date;
  Date date;
  std::uint32_t round = 0;
  std::uint32_t board = 0;
  ExportedPlayer white;
  ExportedPlayer black;
  bool colours_known = false;
  Verdict verdict;
  std::string_view rule;
  Category category = Category::board;
  std::optional<RatingKind> kind;
  std::int64_t match_id = 0;
  std::optional<ExportedRecord> record;

  Result result_to_rate() const {
    return verdict.rating_result == Result::none ? verdict.result : verdict.rating_result;
  }
};

enum class GameScope : std::uint8_t {
  all,
  rated,  ///< Only rated games, and no two players under one name.
};

/// Streams the games in the order of event, round and board. A game's texts are valid only until `take` returns.
void for_each_game(Transaction& transaction, const Selection& selection, GameScope scope,
                   const std::function<void(const ExportedGame&)>& take);

}  // namespace walkover
