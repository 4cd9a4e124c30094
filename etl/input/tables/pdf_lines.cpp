#include "input/tables/pdf_lines.hpp"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <re2/re2.h>

#include <cmath>
#include <map>
#include <utility>

#include "input/tables/sheet.hpp"
#include "input/text.hpp"

namespace walkover {
namespace {

double median_of(std::vector<double> values) {
  const auto middle = values.begin() + static_cast<long>(values.size() / 2);
  std::ranges::nth_element(values, middle);
  return values.empty() ? 0 : *middle;
}

std::vector<Boxes> words_by_page(std::string_view listing) {
  enum Place : std::uint8_t { level = 0, left = 6, top, width, height, text = 11 };
  std::vector<Boxes> pages(1);
  for (const std::string_view line : limited_lines(listing)) {
    const std::vector<std::string> fields = absl::StrSplit(std::string(line), '\t');
    const auto number = [&fields](Place place) {
      constexpr double largest_page = 20'000;
      double value = 0;
      return absl::SimpleAtod(fields[place], &value) && std::abs(value) < largest_page ? value : 0;
    };
    if (fields.size() > text && fields[level] == "1") {
      pages.emplace_back();
    } else if (fields.size() > text && fields[level] == "5" && !trim(fields[text]).empty()) {
      pages.back().push_back({number(left), number(left) + std::abs(number(width)), number(top) + number(height) / 2,
                              std::abs(number(height)), fields[text]});
    }
  }
  return pages;
}

std::vector<Boxes> lines_of_words(std::vector<Boxes> pages) {
  std::vector<Boxes> lines;
  for (Boxes& words : pages) {
    std::ranges::stable_sort(words, {}, &Box::middle);
    for (Box& word : words) {
      const Box* first = &word == words.data() ? nullptr : &lines.back().front();
      if (first == nullptr || word.middle - first->middle > std::min(word.height, first->height) / 2) {
        lines.emplace_back();
      }
      lines.back().push_back(std::move(word));
    }
  }
  for (Boxes& line : lines) {
    limit_table_size(line.size(), max_table_columns, "words in a line");
    std::ranges::stable_sort(line, {}, &Box::left);
  }
  return lines;
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) {
    take_character(text);
  }
  return count;
}

/// Where a crosstable's columns are narrow, two cells touch and come as one word: "19w1" and "10s1" as "19w110s1". The
/// cells get their shares of its width, less a gap.
void part_touching_cells(Boxes& line) {
  static const RE2 several(R"((?:\d{1,3}(?:\pL[01½=+-]|\+)){2,})");
  static const RE2 one(R"((\d{1,3}(?:\pL[01½=+-]|\+)))");
  Boxes words;
  for (Box& word : line) {
    re2::StringPiece rest(word.text);
    if (!is_digit(word.text.front()) || !RE2::FullMatch(rest, several)) {
      words.push_back(std::move(word));
      continue;
    }
    const double pitch = (word.right - word.left) / static_cast<double>(count_characters(word.text));
    double left = word.left;
    for (std::string cell; RE2::Consume(&rest, one, &cell);) {
      const double right = left + pitch * static_cast<double>(count_characters(cell));
      words.push_back({std::exchange(left, right) + pitch / 2, right - pitch / 2, word.middle, word.height, cell});
    }
  }
  line = std::move(words);
}

/// The width of every character, if nearly all the words are in one typewriter font; otherwise 0. Words that start with
/// a digit do not count, because digits are equally wide in any font.
double typewriter_pitch(const std::vector<Boxes>& lines) {
  std::vector<double> widths;
  for (const Boxes& line : lines) {
    for (const Box& word : line) {
      if (is_letter(word.text.front())) {
        widths.push_back((word.right - word.left) / static_cast<double>(count_characters(word.text)));
      }
    }
  }
  const double pitch = median_of(widths);
  const auto same = std::ranges::count_if(widths, [pitch](double width) { return std::abs(width / pitch - 1) < 0.01; });
  return pitch > 2 && 10 * same >= 8 * std::ssize(widths) ? pitch : 0;
}

/// The lines as they were typed, with spaces up to each word's place.
std::string as_typed(const std::vector<Boxes>& lines, double pitch) {
  double margin = lines.front().front().left;
  for (const Boxes& line : lines) {
    margin = std::min(margin, line.front().left);
  }
  std::string text;
  TableSize size;
  for (const Boxes& line : lines) {
    long written = 0;
    for (const Box& word : line) {
      const long spaces = std::max(std::lround((word.left - margin) / pitch) - written, written == 0 ? 0L : 1L);
      size.add(0, static_cast<std::size_t>(spaces), 0);
      text.append(static_cast<std::size_t>(spaces), ' ').append(word.text);
      written += spaces + static_cast<long>(count_characters(word.text));
    }
    text += '\n';
  }
  return text;
}

void extend_phrase(Box& phrase, const Box& word, std::string_view between, bool new_piece) {
  if (new_piece && phrase.pieces.empty()) {
    phrase.pieces.push_back(Box(phrase));
  }
  if (new_piece) {
    phrase.pieces.push_back(word);
  } else if (!phrase.pieces.empty()) {
    extend_phrase(phrase.pieces.back(), word, between, false);
  }
  phrase.text.append(between).append(word.text);
  phrase.right = std::max(phrase.right, word.right);
}

/// Joins words into phrases. A spreadsheet may leave as little as a space between two cells, or less. So the width of a
/// space is measured for each size of type, and a number joins its neighbour only across a gap of just that width.
/// Between letters the gap may be narrower, as fonts set some pairs of them closer.
void join_phrases(std::vector<Boxes>& lines) {
  constexpr double usual_space = 0.3;
  constexpr double widest_space = 0.6;
  std::map<long, std::vector<double>> gaps;
  for (const Boxes& line : lines) {
    for (std::size_t index = 1; index < line.size(); ++index) {
      const Box& word = line[index];
      const double gap = word.left - line[index - 1].right;
      if (gap < widest_space * word.height && is_of_letters(word.text) && is_of_letters(line[index - 1].text)) {
        gaps[std::lround(word.height)].push_back(gap / word.height);
      }
    }
  }
  std::map<long, double> spaces;
  for (auto& [height, widths] : gaps) {
    spaces[height] = median_of(std::move(widths));
  }
  for (Boxes& line : lines) {
    Boxes phrases;
    bool after_letters = false;
    for (Box& word : line) {
      const double space = spaces.try_emplace(std::lround(word.height), usual_space).first->second * word.height;
      const double gap = phrases.empty() ? 0 : word.left - phrases.back().right;
      const bool letters = std::exchange(after_letters, is_of_letters(word.text)) && after_letters;
      // A word falls apart where its font changes, as for one accented letter.
      const bool touching = std::abs(gap) < space / 8;
      const bool spaced = letters ? gap > 0 && gap < 1.15 * space : std::abs(gap - space) < 0.12 * space;
      if (phrases.empty() || (!touching && !spaced)) {
        phrases.push_back(std::move(word));
      } else {
        extend_phrase(phrases.back(), word, touching ? "" : " ", !touching && !letters);
      }
    }
    line = std::move(phrases);
  }
}

/// Adds a phrase to a row, above or below the row's own phrase in that place if it has one.
void add_wrapped_phrase(Box phrase, Boxes& row) {
  const auto place = std::ranges::upper_bound(row, phrase.left, {}, &Box::right);
  if (place == row.end() || place->overlap(phrase) <= 0) {
    row.insert(place, std::move(phrase));
    return;
  }
  place->text = phrase.middle < place->middle ? phrase.text + " " + place->text : place->text + " " + phrase.text;
  place->pieces.clear();
}

/// A long name may take two lines of its cell. A line of nothing but words belongs to the row beside it if it stands
/// clearly closer to that row than rows stand to each other.
void join_wrapped_cells(std::vector<Boxes>& lines) {
  const auto is_words = [](const Box& phrase) { return phrase.pieces.empty() && is_of_letters(phrase.text); };
  const auto is_row = [&](const Boxes& line) { return line.size() > 1 && !std::ranges::all_of(line, is_words); };
  std::vector<double> middles(lines.size(), HUGE_VAL);  // Only rows have one.
  std::vector<double> distances;
  double last = HUGE_VAL;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (is_row(lines[index])) {
      middles[index] = lines[index].front().middle;
      if (middles[index] > last) {
        distances.push_back(middles[index] - last);
      }
      last = middles[index];
    }
  }
  const double row_distance = median_of(std::move(distances));
  for (std::size_t index = 0; index < lines.size(); ++index) {
    Boxes& line = lines[index];
    const auto distance = [&](std::size_t row) {
      return row < lines.size() ? std::abs(middles[row] - line.front().middle) : HUGE_VAL;
    };
    const std::size_t row = distance(index - 1) <= distance(index + 1) ? index - 1 : index + 1;
    if (std::ranges::all_of(line, is_words) &&
        distance(row) < std::min(0.8 * row_distance, 1.4 * line.front().height)) {
      for (Box& phrase : std::exchange(line, {})) {
        add_wrapped_phrase(std::move(phrase), lines[row]);
      }
    }
  }
  std::erase_if(lines, [](const Boxes& line) { return line.empty(); });
}

}  // namespace

bool is_of_letters(std::string_view word) {
  return is_letter(word.front()) || (ascii_length(word) == 0 && !word.starts_with("½"));
}

PdfLines find_pdf_lines(std::string_view listing) {
  std::vector<Boxes> lines = lines_of_words(words_by_page(listing));
  if (const double pitch = typewriter_pitch(lines); pitch != 0) {
    return {.typed = as_typed(lines, pitch)};
  }
  std::ranges::for_each(lines, part_touching_cells);
  join_phrases(lines);
  join_wrapped_cells(lines);
  std::vector<double> heights(lines.size());
  std::ranges::transform(lines, heights.begin(), [](const Boxes& line) { return line.front().height; });
  return {.phrases = std::move(lines), .usual_height = median_of(std::move(heights))};
}

}  // namespace walkover
