#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace walkover::pgn {

/// The tags that the reader understands, whatever their case.
enum class Field : std::uint8_t {
  event,
  site,
  section,
  date,
  round,
  board,
  white,
  black,
  result,
  white_elo,
  black_elo,
  white_fide_id,
  black_fide_id,
  utc_date,
  event_date,
  termination,
  icc_result,
  fen,
  variant,
  game_url,
  link,
  game_id,
  fics_number,
  utc_time,
  start_time,
  game_start_time,
  time,
  end_time,
  other,
};

constexpr std::size_t field_count = static_cast<std::size_t>(Field::other);

/// The usual spelling: "WhiteElo".
std::string_view name_of(Field field);

struct Tag {
  std::string_view name;
  std::string_view value;  ///< Between the quotes, as written.
  Field field = Field::other;
  bool needs_cleaning = false;  ///< The value has escapes or control characters.
  bool malformed = false;       ///< A quote or the bracket is missing, and the value runs to the end of the line.
  std::size_t length = 0;       ///< From bracket to bracket.
};

/// The tag pair that starts the text. A malformed one needs a quote or a known name to be told from prose.
std::optional<Tag> read_tag(std::string_view text);

/// Whether a line starts with a well-formed tag pair, after any blanks.
bool starts_with_tag(std::string_view line);

/// A value with its escapes undone and a space for each control character.
std::string cleaned(std::string_view value);

}  // namespace walkover::pgn
