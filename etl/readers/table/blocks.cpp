#include "readers/table/blocks.hpp"

#include <algorithm>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"

namespace walkover {
namespace {

/// The number that stands at the start of a row, before a name; 0 if there is none.
std::uint32_t leading_number(const Row& row) {
  constexpr std::size_t most_columns = 2;  // A section's name may come first.
  for (std::size_t column = 0; column < std::min(most_columns, row.cells.size()); ++column) {
    if (const std::uint32_t number = row_number(row[column].text); number != 0) {
      return std::ranges::any_of(std::span(row.cells).subspan(column), may_be_name, &Cell::text) ? number : 0;
    }
  }
  return 0;
}

/// A result in words, such as "Draw", heads a column if the cell below says yes or no.
bool has_result(const Row& row, const Row* below, const Profile& profile, const Vocabulary& vocabulary) {
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const std::string& text = row[column].text;
    const bool heads_answers =
        below != nullptr && may_be_name(text) && !starts_with_number(text) &&
        (vocabulary.answer((*below)[column].text) ||
         ((*below)[column].text.empty() && field_of_label(row[0].text, profile) != Field::other));
    if (!heads_answers && is_result(text, profile, vocabulary)) {
      return true;
    }
  }
  return false;
}

bool may_be_labels(const Row& row, const Row* below, const Profile& profile, const Vocabulary& vocabulary) {
  std::vector<std::string_view> texts;
  for (const Cell& cell : row.cells) {
    if (!cell.text.empty()) {
      texts.push_back(cell.text);
    }
  }
  if (counts_up(texts)) {
    return row_number(texts[0]) == 0 || counts_up(std::span(texts).first(std::min<std::size_t>(texts.size(), 3)));
  }
  return !has_result(row, below, profile, vocabulary) && std::ranges::none_of(texts, [](std::string_view text) {
    return starts_with_number(text) || (!may_be_name(text) && std::ranges::any_of(text, is_digit));
  });
}

/// Takes the labels, and any short rows of a title above them, off the top of a block.
void take_labels(RowBlock& block, const Profile& profile, const Vocabulary& vocabulary) {
  Rows& rows = block.rows;
  const std::size_t usual = rows[rows.size() / 2]->filled();
  auto first = rows.begin();
  for (; first != rows.end(); ++first) {
    const Row& row = **first;
    // A list of words alone has rows that look like labels, so a second row of labels must be the fuller one.
    const bool fuller = block.labels == nullptr || row.filled() > block.labels->filled();
    const Row* below = first + 1 == rows.end() ? nullptr : *(first + 1);
    const bool above_numbers = below != nullptr && leading_number(*below) != 0 && !starts_with_number(row.text()) &&
                               leading_number(row) == 0 && !has_result(row, nullptr, profile, vocabulary);
    if (fuller && (above_numbers || may_be_labels(row, below, profile, vocabulary))) {
      block.labels = &row;
    } else if (block.labels != nullptr || 2 * row.filled() >= usual || leading_number(row) != 0) {
      break;
    }
  }
  rows.erase(rows.begin(), first);
}

bool has_same_texts(const Row& one, const Row& other) {
  return std::ranges::equal(one.cells, other.cells, {}, &Cell::text, &Cell::text);
}

std::vector<RowBlock> runs_of_rows(std::span<const Row> rows) {
  std::vector<RowBlock> runs;
  const Row* before = nullptr;
  bool past_first = false;  // The run has had a row with the number 1, and then a higher one.
  bool had_first = false;
  for (const Row& row : rows) {
    if (row.filled() < 2) {
      before = nullptr;
      continue;
    }
    const std::uint32_t number = leading_number(row);
    if (before == nullptr || before->table != row.table || (number == 1 && past_first) ||
        (number == 0 && has_same_texts(row, *runs.back().rows.front()))) {
      runs.emplace_back();
      had_first = past_first = false;
    }
    had_first = had_first || number == 1;
    past_first = past_first || (had_first && number > 1);
    runs.back().rows.push_back(before = &row);
  }
  return runs;
}

}  // namespace

const Cell& RowBlock::label(std::size_t column) const {
  static const Cell none;
  return labels == nullptr ? none : (*labels)[column];
}

Rows RowBlock::players(std::size_t name) const {
  Rows found;
  std::ranges::copy_if(rows, std::back_inserter(found), [name](const Row* row) {
    return may_be_name((*row)[name].text) || (name > 0 && row_number((*row)[0].text) != 0);
  });
  return found;
}

std::vector<RowBlock> find_blocks(std::span<const Row> rows, const Profile& profile, const Vocabulary& vocabulary) {
  std::vector<RowBlock> blocks;
  const Row* lone_labels = nullptr;
  for (RowBlock& block : runs_of_rows(rows)) {
    take_labels(block, profile, vocabulary);
    if (block.rows.empty()) {
      lone_labels = block.labels;
      continue;
    }
    // A caption may stand between the labels and the rows, or between two parts of a list under one row of labels.
    const Row& first = *block.rows.front();
    const Row* earlier = lone_labels != nullptr || blocks.empty() ? lone_labels : blocks.back().labels;
    lone_labels = nullptr;
    if (block.labels == nullptr && earlier != nullptr && earlier->table == first.table &&
        earlier->cells.size() == first.cells.size()) {
      block.labels = earlier;
    }
    const std::uint32_t number = leading_number(first);
    if (number > 1 && !blocks.empty() && leading_number(*blocks.back().rows.back()) + 1 == number &&
        blocks.back().rows.back()->cells.size() == first.cells.size()) {
      std::ranges::copy(block.rows, std::back_inserter(blocks.back().rows));
    } else {
      blocks.push_back(std::move(block));
    }
  }
  for (RowBlock& block : blocks) {
    for (const Row* row : block.rows) {
      for (std::size_t column = block.width; column < row->cells.size(); ++column) {
        block.width = (*row)[column].text.empty() ? block.width : column + 1;
      }
    }
  }
  return blocks;
}

Cell joined_cell(const Row& row, std::size_t first, std::size_t count) {
  if (count == 1) {
    return row[first];
  }
  std::string text;
  for (std::size_t column = first; column < first + count; ++column) {
    text += row[column].text + " ";
  }
  return Cell(text);
}

}  // namespace walkover
