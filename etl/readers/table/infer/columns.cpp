#include "readers/table/infer/columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <unordered_set>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/spellings.hpp"

namespace walkover::infer {
namespace {

/// Enough rows to tell what a column holds.
constexpr std::size_t rows_to_judge = 200;

Content content_of_cell(const std::string& text, const Knowledge& known) {
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  const std::uint32_t number = whole_number(std::string_view(text).substr(0, digits)).value_or(0);
  if (may_be_date(text)) {
    return Content::dates;
  }
  if (number >= 400 && number <= 3'000 && text.size() <= digits + 3) {
    return Content::ratings;
  }
  if (digits != 0 && row_number(text) != 0) {
    return Content::numbers;
  }
  if (text.size() <= 3 && known.vocabulary.is_title(text)) {
    return Content::titles;
  }
  if (is_federation_code(text)) {
    return Content::federations;
  }
  return may_be_name(text) && text.size() > 2 ? Content::names : Content::other;
}

bool has_single_words(const Rows& rows, std::size_t column) {
  const auto is_single = [column](const Row* row) {
    return (*row)[column].text.find_first_of(" ,") == std::string::npos;
  };
  return 4 * std::ranges::count_if(rows, is_single) >= 3 * std::ssize(rows);
}

/// How many rows have in this column the half points that `wanted` gives for their score.
std::size_t count_agreeing(const Rows& rows, std::size_t column, const std::vector<Score>& scores,
                           int (*wanted)(const Score&)) {
  std::size_t agreeing = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::string total = plain_score((*rows[row])[column].text);
    agreeing += !total.empty() && 2 * leading_number<double>(total) == wanted(scores[row]) ? 1 : 0;
  }
  return agreeing;
}

/// A table's own label is kept where a profile knows it and it does not contradict the structure.
Field field_of_column(const PlayerTable& table, std::size_t column, const Knowledge& known) {
  const Field labelled = column_of(table.block->label(column), known.standard).field;
  const Content content = content_of(table.rows, column, known);
  if (column == table.name || column == table.numbering.column) {
    return column == table.name ? Field::name : Field::number;
  }
  if (labelled == Field::rank || (labelled >= Field::title && labelled <= Field::total)) {
    return labelled;
  }
  if (column == table.name + 1 && content == Content::names && has_single_words(table.rows, table.name) &&
      has_single_words(table.rows, column) && 2 * count_distinct(table.rows, column) > table.rows.size()) {
    return Field::first_name;
  }
  if (content == Content::ratings && column < table.run_at) {
    return rating_field(table.block->label(column), known);
  }
  return content == Content::titles ? Field::title : content == Content::federations ? Field::federation : Field::other;
}

}  // namespace

Content content_of(const Rows& rows, std::size_t column, const Knowledge& known) {
  std::array<std::size_t, static_cast<std::size_t>(Content::other) + 1> counts{};
  std::size_t filled = 0;
  for (auto row = rows.begin(); row != rows.end() && filled < rows_to_judge; ++row) {
    // A zero or dashes may stand for a missing value of any kind.
    if (const std::string& text = (**row)[column].text; text.find_first_not_of("0-") != std::string::npos) {
      ++counts[static_cast<std::size_t>(content_of_cell(text, known))];
      ++filled;
    }
  }
  const auto most = std::ranges::max_element(counts);
  return 2 * *most >= filled ? static_cast<Content>(most - counts.begin()) : Content::other;
}

std::size_t count_distinct(const Rows& rows, std::size_t column) {
  std::unordered_set<std::string_view> texts;
  for (const Row* row : rows) {
    texts.insert((*row)[column].text);
  }
  return texts.size() - texts.count("");
}

std::size_t find_name_column(const RowBlock& block, const Knowledge& known) {
  std::size_t found = no_column;
  std::size_t most = block.rows.size() * 2 / 5;  // A player may have two lines.
  for (std::size_t column = 0; column < block.width; ++column) {
    if (content_of(block.rows, column, known) == Content::names) {
      // Names come before clubs, and a few players may share a surname.
      if (const std::size_t distinct = count_distinct(block.rows, column); distinct > most) {
        found = column;
        most = distinct * 3 / 2;
      }
    }
  }
  return column_of(block.label(found), known.standard).field == Field::team ? no_column : found;
}

std::vector<std::uint32_t> numbers_in(const Rows& rows, std::size_t column) {
  std::vector<std::uint32_t> numbers;
  std::set<std::uint32_t> distinct = {0};
  for (const Row* row : rows) {
    distinct.insert(numbers.emplace_back(row_number((*row)[column].text)));
    if (10 * (numbers.size() + 1 - distinct.size()) > rows.size()) {
      return {};
    }
  }
  return numbers;
}

std::vector<Numbering> numberings_of(const Rows& rows, std::size_t width) {
  constexpr std::size_t most_numberings = 4;
  std::vector<Numbering> numberings;
  for (std::size_t column = 0; column < width && numberings.size() < most_numberings; ++column) {
    std::vector<std::uint32_t> numbers = numbers_in(rows, column);
    if (!numbers.empty() && numbers[numbers.size() / 2] <= std::max<std::size_t>(3 * rows.size(), 300)) {
      numberings.push_back({column, std::move(numbers)});
    }
  }
  std::vector<std::uint32_t>& places = numberings.emplace_back().numbers;
  places.resize(rows.size());
  std::iota(places.begin(), places.end(), 1);
  return numberings;
}

Field rating_field(const Cell& label, const Knowledge& known) {
  const std::string key = label_key(label.text);
  // A letter for the side may come first, as in "WElo".
  for (const std::string_view part : {std::string_view(key), std::string_view(key).substr(key.empty() ? 0 : 1)}) {
    const Field field = column_of(Cell(part), known.standard).field;
    if (field >= Field::rating && field <= Field::fide_rating) {
      return field;
    }
  }
  return Field::national_rating;
}

void add_name_cells(const Rows& rows, std::size_t column, ProfileDraft& draft) {
  long rated = 0;
  long scored = 0;
  for (const Row* row : rows) {
    const std::string_view text = (*row)[column].text;
    const std::size_t open = text.ends_with(')') ? text.rfind('(') : std::string_view::npos;
    if (open != std::string_view::npos && starts_with_number(text.substr(open + 1))) {
      ++(first_number(text.substr(open)) >= 100 ? rated : scored);
    }
  }
  if (rated > scored) {
    draft.name_cells.insert("{name} ({national_rating})");
  } else if (2 * scored > std::ssize(rows)) {
    draft.name_cells.insert("{name} ({any})");
  }
}

Cell PlayerTable::cell(std::size_t row, std::size_t place) const {
  return joined_cell(*rows[row], run_at + place * cells_each, cells_each);
}

void add_player_table(const PlayerTable& table, Shape shape, const std::vector<Score>& scores, std::string evidence,
                      const Knowledge& known, ProfileDraft& draft) {
  std::vector<std::size_t> columns;
  std::vector<Field> fields;
  for (std::size_t column = 0; column < table.block->width; ++column) {
    if (column < table.run_at || column >= table.run_at + table.run_length * table.cells_each) {
      const Field field = field_of_column(table, column, known);
      columns.push_back(column);
      fields.push_back(std::ranges::count(fields, field) == 0 ? field : Field::other);
    }
  }
  // The first column of ratings is the player's. A later one without a label may be a performance.
  const auto is_rating = [](Field field) { return field >= Field::rating && field <= Field::fide_rating; };
  for (auto place = static_cast<std::size_t>(std::ranges::find_if(fields, is_rating) - fields.begin()) + 1;
       place < fields.size(); ++place) {
    if (is_rating(fields[place]) && !is_rating(column_of(table.block->label(columns[place]), known.standard).field)) {
      fields[place] = Field::other;
    }
  }
  const auto find_totals = [&](int (*wanted)(const Score&)) {
    std::size_t best = no_column;
    std::size_t most = table.rows.size() * 2 / 3;
    for (std::size_t place = 0; place < columns.size(); ++place) {
      const bool may_be = fields[place] == Field::other || fields[place] == Field::total;
      if (const std::size_t count = may_be ? count_agreeing(table.rows, columns[place], scores, wanted) : 0;
          count > most) {
        best = place;
        most = count;
      }
    }
    return std::pair(best, most);
  };
  if (const auto [place, agreeing] = find_totals([](const Score& score) { return score.points; }); place != no_column) {
    std::ranges::replace(fields, Field::total, Field::other);
    fields[place] = Field::total;
    evidence += fmt::format(" The totals of {} rows agree.", agreeing);
  } else if (find_totals([](const Score& score) { return 2 * score.games - score.points; }).first != no_column) {
    draft.guesses.insert(
        "each result is taken for that of its row's player, though a column counts the opponents' points");
  }
  GivenHeader header{shape, {}, table.run_at, table.cells_each};
  for (const Field field : fields) {
    header.labels.emplace_back(field == Field::other ? "" : word(field));
  }
  add_name_cells(table.rows, table.name, draft);
  const auto is_numbered = [&](const Row* row) {
    const std::string_view text = (*row)[table.name].text;
    return row_number(text.substr(0, text.find(' '))) != 0;
  };
  if (std::ranges::all_of(table.rows, is_numbered)) {
    draft.name_cells.insert({"{number}. {name}", "{number} {name}"});
  }
  draft.add(std::move(header), fmt::format("From line {}: {}", table.rows.front()->line, evidence));
}

}  // namespace walkover::infer
