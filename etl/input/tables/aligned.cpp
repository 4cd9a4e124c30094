#include "input/tables/aligned.hpp"

#include <unicode/utf8.h>

#include <algorithm>

namespace walkover {
namespace {

constexpr std::size_t max_width = 8'000;
constexpr std::size_t max_words = 2 * max_table_cells;

struct Extent {
  std::size_t start = 0;
  std::size_t end = 0;

  /// Positive where the two overlap, negative by the gap between them.
  long overlap(const Extent& other) const {
    return static_cast<long>(std::min(end, other.end)) - static_cast<long>(std::max(start, other.start));
  }
};

struct Word {
  std::string_view text;
  Extent extent;
};

using Line = std::vector<Word>;

bool starts_character(char byte) {
  return !U8_IS_TRAIL(byte);
}

std::size_t space_bytes(std::string_view rest) {
  if (rest.front() == ' ' || rest.front() == '|' || rest.front() == '\t') {
    return 1;
  }
  return rest.starts_with("\u00A0") ? 2 : 0;
}

/// Splits a line into words with their positions. `by_bytes` is for programs that pad by bytes, not characters.
Line words_of_line(std::string_view text, bool by_bytes) {
  Line words;
  std::size_t place = 0;
  for (std::size_t at = 0; at < text.size() && place < max_width;) {
    if (const std::size_t space = space_bytes(text.substr(at)); space != 0) {
      place = text[at] == '\t' ? place / 8 * 8 + 8 : place + 1;
      at += space;
      continue;
    }
    const std::size_t first_byte = at;
    const std::size_t start = place;
    for (; at < text.size() && space_bytes(text.substr(at)) == 0; ++at) {
      place += by_bytes || starts_character(text[at]) ? 1 : 0;
    }
    words.push_back({text.substr(first_byte, at - first_byte), {start, std::min(place, max_width)}});
  }
  return words;
}

bool is_number(const Word& word) {
  return word.text.front() >= '0' && word.text.front() <= '9';
}

bool is_numbered(const Line& line) {
  return line.size() > 2 && is_number(line.front());
}

/// Finds the columns of one table of aligned text. It counts, for each character position, the lines that write there.
/// A run of well-used positions is a column, and each word goes to the column that it overlaps most. Here the gaps at
/// positions 3 and 14 give three columns, although the names contain spaces:
///     No Name       Rd1
///      1 Ann Alder  W2
///      2 Benno Elm  L1
class Block {
 public:
  Block(std::span<const std::string_view> texts, bool by_bytes) {
    for (const std::string_view text : texts) {
      const Line& line = lines_.emplace_back(words_of_line(text, by_bytes));
      usage_.resize(std::max(usage_.size(), line.empty() ? 0 : line.back().extent.end + 1));
    }
    find_columns();
    join_split_columns();
  }

  /// How many positions any line writes in. The number is larger when lines are misaligned.
  long used_positions() const {
    return std::ranges::count_if(usage_, [](std::size_t count) { return count != 0; });
  }

  /// The cells of a line; none for a title or other text that is no row of the table.
  std::vector<std::string> cells(std::size_t index) const {
    const Line& line = lines_[index];
    if (index != 0 && !is_numbered(line) && (line.size() < 3 || straddles(line) || !has_wide_gap(line))) {
      return {};
    }
    std::vector<std::string> cells(columns_.size());
    std::size_t column = 0;
    for (const Word& word : line) {
      const bool runs_on = &word != line.data() && word.extent.start == (&word - 1)->extent.end + 1;
      const std::size_t best = nearest(word.extent);
      column = runs_on && columns_[best].overlap(word.extent) <= 0 ? column : best;
      cells[column].append(" ").append(word.text);
    }
    return cells;
  }

 private:
  static bool has_wide_gap(const Line& line) {
    const auto apart = [](const Word& a, const Word& b) { return b.extent.start > a.extent.end + 1; };
    return std::ranges::adjacent_find(line, apart) != line.end();
  }

  /// A column is a run of places that the header, or more than a few of the lines, write in.
  void find_columns() {
    const bool numbered = std::ranges::any_of(lines_, is_numbered);
    std::size_t counted = 0;
    for (const Line& line : lines_) {
      if (numbered ? is_numbered(line) : has_wide_gap(line)) {
        ++counted;
        for (const Word& word : line) {
          std::for_each(&usage_[word.extent.start], &usage_[word.extent.end], [](std::size_t& count) { ++count; });
        }
      }
    }
    std::vector<bool> solid(usage_.size());
    std::transform(usage_.begin(), usage_.end(), solid.begin(),
                   [counted](std::size_t count) { return count > counted / 12; });
    for (const Word& label : lines_.front()) {
      std::fill_n(solid.begin() + static_cast<long>(label.extent.start), label.extent.end - label.extent.start, true);
    }
    for (std::size_t place = 0; place < solid.size(); ++place) {
      if (solid[place] && (columns_.empty() || columns_.back().end != place)) {
        columns_.push_back({place, place + 1});
      } else if (solid[place]) {
        ++columns_.back().end;
      }
    }
  }

  /// Joins columns that a space cut in two: a label of two words, or cells that all have a space in one position.
  void join_split_columns() {
    std::vector<Extent> joined;
    for (const Extent& column : columns_) {
      if (joined.size() > 1 && column.start == joined.back().end + 1 && belong_together(joined.back(), column)) {
        joined.back().end = column.end;
      } else {
        joined.push_back(column);
      }
    }
    columns_ = std::move(joined);
  }

  bool belong_together(const Extent& left, const Extent& right) const {
    const auto label = [this](auto test) { return std::ranges::any_of(lines_.front(), test, &Word::extent); };
    const auto labelled = [&](const Extent& column) {
      return label([&](const Extent& word) { return word.overlap(column) > 0; });
    };
    const auto unused = [this](const Extent& column) {
      return std::all_of(&usage_[column.start], &usage_[column.end], [](std::size_t count) { return count == 0; });
    };
    const bool one_label = label([&](const Extent& word) { return word.end == left.end; }) &&
                           label([&](const Extent& word) { return word.start == right.start; });
    constexpr std::size_t widest_label_end = 2;
    return !labelled(right) || (one_label && unused(right) && right.end - right.start <= widest_label_end);
  }

  std::size_t nearest(const Extent& word) const {
    auto best = std::ranges::upper_bound(columns_, word.start, {}, &Extent::end);
    best -= best == columns_.begin() ? 0 : 1;
    for (auto next = best + 1; next != columns_.end() && (next - 1)->end <= word.end; ++next) {
      best = next->overlap(word) > best->overlap(word) ? next : best;
    }
    return static_cast<std::size_t>(best - columns_.begin());
  }

  bool straddles(const Line& line) const {
    return std::ranges::any_of(line, [this](const Word& word) {
      const std::size_t column = nearest(word.extent);
      return (column > 0 && columns_[column - 1].overlap(word.extent) > 0) ||
             (column + 1 < columns_.size() && columns_[column + 1].overlap(word.extent) > 0);
    });
  }

  std::vector<Line> lines_;
  std::vector<std::size_t> usage_ = {0};  ///< For each place, how many lines write in it.
  std::vector<Extent> columns_;
};

void add_table(std::span<const std::string_view> lines, std::size_t first_line, Sheet& sheet) {
  Block block(lines, false);
  if (!std::ranges::all_of(lines, [](std::string_view line) { return std::ranges::all_of(line, starts_character); })) {
    if (Block by_bytes(lines, true); by_bytes.used_positions() < block.used_positions()) {
      block = std::move(by_bytes);
    }
  }
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const auto line = static_cast<std::uint32_t>(first_line + index);
    if (const auto cells = block.cells(index); cells.empty()) {
      sheet.add_line(line, lines[index]);
    } else {
      sheet.add(line, cells);
    }
  }
}

}  // namespace

Sheet read_aligned(std::string_view text, const HeaderTest& is_header) {
  const std::vector<std::string_view> lines = table_lines(text);
  std::size_t all_words = 0;
  const auto heads_table = [&](std::string_view line) {
    std::vector<std::string_view> words;
    for (const Word& word : words_of_line(line, false)) {
      words.push_back(word.text);
    }
    all_words += words.size();
    limit_table_size(all_words, max_words, "words");
    return words.size() > 2 && is_header(words);
  };
  Sheet sheet;
  auto header = std::ranges::find_if(lines, heads_table);
  for (auto line = lines.begin(); line != header; ++line) {
    sheet.add_line(static_cast<std::uint32_t>(line - lines.begin() + 1), *line);
  }
  while (header != lines.end()) {
    const auto next = std::find_if(header + 1, lines.end(), heads_table);
    add_table({header, next}, static_cast<std::size_t>(header - lines.begin() + 1), sheet);
    header = next;
  }
  return sheet;
}

std::string_view characters(std::string_view line, std::size_t first, std::size_t last) {
  const auto offset = [line](std::size_t count) {
    std::size_t at = 0;
    while (at < line.size() && (!starts_character(line[at]) || count-- != 0)) {
      ++at;
    }
    return at;
  };
  const std::size_t start = offset(first - 1);
  return line.substr(start, offset(last) - start);
}

}  // namespace walkover
