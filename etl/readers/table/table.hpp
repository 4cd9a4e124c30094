#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "readers/table/header.hpp"

namespace walkover {

using Rows = std::vector<const Row*>;

/// Rows of data that follow each other under one header, and the other text since the table before.
struct Table {
  Rows captions;
  std::shared_ptr<const Header> header;
  Rows rows;
  const Row* own_labels = nullptr;  ///< The row that heads the table, where a profile has put a header in its place.
};

/// The tables that one profile finds in a sheet.
struct Tables {
  std::vector<Table> tables;
  Rows footer;
  Rows skipped;          ///< Rows that look like a pairing cut short, and are not read.
  Rows others;           ///< Rows inside a table that are none of its own, and tables that fit no header.
  std::deque<Row> made;  ///< Rows that the tables point to and the sheet does not have.
};

Tables find_tables(std::span<const Row> rows, const Profile& profile);

/// The rows without those that match one of the profile's `skip_rows`.
std::vector<Row> without_skipped_rows(std::span<const Row> rows, const Profile& profile);

/// The table, with those empty cells filled that mean "as above". `copies` keeps the rows that change.
Table fill_down(Table table, std::deque<Row>& copies);

/// The rows, with each player's second line joined to the first: cell by cell, with " / " between.
std::vector<Row> join_second_lines(std::span<const Row> rows);

/// Cuts a text without labels into the layout's columns, and adds a header that names them.
Sheet read_fixed_width(std::string_view text, const FixedWidth& layout);

}  // namespace walkover
