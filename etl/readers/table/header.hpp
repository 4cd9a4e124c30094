#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "input/tables/sheet.hpp"
#include "readers/table/profile.hpp"

namespace walkover {

/// Which player of a pairing a column describes. `first` is White if the labels give colours.
enum class Side : std::uint8_t { neither, first, second };

/// What the labels show a table to be.
enum class Layout : std::uint8_t {
  players,  ///< A row for each player: a crosstable, a grid or a plain list, depending on its cells.
  pairings,
  team_boards,
  card,  ///< One player's games, under a table or a caption that names the player.
  absences,
};

/// Stands for a missing column. Any row reads as empty there.
constexpr std::size_t no_column = SIZE_MAX;

struct Column {
  Field field = Field::other;
  Side side = Side::neither;
  bool own = false;       ///< The label is from this profile, not from the common one.
  bool by_venue = false;  ///< The label gives the side as home or away, and not as a colour.
};

/// Columns whose labels differ only in a number: "1.Rd", "2.Rd", or "TB1", "TB2".
struct Series {
  struct Numbered {
    std::size_t column = 0;
    std::uint32_t number = 0;
  };

  std::string stem;  ///< The labels' letters.
  std::vector<Numbered> members;
};

struct Header {
  const Row* row = nullptr;
  Layout layout = Layout::players;
  std::vector<Column> columns;
  std::vector<Series> series;
  bool white_first = false;

  /// The first column that holds the field, preferring one whose label is from this profile.
  std::size_t find(Field field, Side side = Side::neither) const;
  /// The column of the name, or else of the surname.
  std::size_t name(Side side = Side::neither) const;
};

/// What a label says of its column: "Elo" gives the field, and "White Elo" the side as well.
Column column_of(const Cell& cell, const Profile& profile);
Field field_of_label(std::string_view text, const Profile& profile);

/// Reads the first of the rows as a header; nothing if it heads no kind of table that the profile has. A row
/// that is `given` by the profile is known to be a header, though it may start and end with a round's number.
std::optional<Header> read_header(std::span<const Row> rows, const Profile& profile, bool given = false);

}  // namespace walkover
