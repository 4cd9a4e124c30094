#include "input/tables/pdf.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "input/encoding.hpp"
#include "input/process.hpp"
#include "input/tables/pdf_lines.hpp"
#include "input/text.hpp"
#include "model/error.hpp"

// A PDF has no cells, only words and their places. Phrases that stand above each other form a column, so that an empty
// cell keeps its place in its row.

namespace walkover {
namespace {

/// A line with fewer phrases is a caption, unless it fits the columns of the table above it.
constexpr std::size_t fewest_columns = 3;

/// The boxes that another overlaps. If there are none, the empty span is at the place where it would stand.
std::span<const Box> boxes_under(const Box& box, const Boxes& boxes) {
  const auto first = std::ranges::upper_bound(boxes, box.left, {}, &Box::right);
  return {first, std::ranges::lower_bound(first, boxes.end(), box.right, {}, &Box::left)};
}

/// The columns of one table. They never overlap each other.
class PdfColumns {
 public:
  /// The fullest lines come first, so that a long name in another line cannot join two columns.
  explicit PdfColumns(std::span<const Boxes> lines) {
    std::vector<const Boxes*> by_size;
    for (const Boxes& line : lines) {
      by_size.push_back(&line);
    }
    std::ranges::stable_sort(by_size, std::greater(), &Boxes::size);
    for (const Boxes* line : by_size) {
      add(*line);
    }
  }

  /// True if the other columns are of the same table, as after a page break or a round's caption.
  bool continued_by(const PdfColumns& other) const {
    const auto matched = [](const PdfColumns& one, const PdfColumns& two) {
      const auto count =
          std::ranges::count_if(one.columns_, [&two](const Box& column) { return two.under(column).size() == 1; });
      return static_cast<double>(count) / static_cast<double>(one.columns_.size());
    };
    // One part may lack columns, such as that of titles, which the other has.
    const auto [less, more] = std::minmax({matched(*this, other), matched(other, *this)});
    return less >= 0.5 && more >= 0.75;
  }

  void add(const PdfColumns& other) { add(other.columns_); }

  /// True if each phrase stands in one column.
  bool fits(const Boxes& line) const {
    return std::ranges::all_of(line, [this](const Box& phrase) { return under(phrase).size() == 1; });
  }

  /// A label that is set to the left may miss numbers that are set to the right. So a column that holds nothing but
  /// the header's label joins the nearer of its neighbours that have none.
  void join_labels(std::span<const Boxes> lines) {
    std::vector<bool> has_label(columns_.size());
    std::vector<bool> has_other(columns_.size());
    const std::string& first_label = lines.front().front().text;
    for (const Boxes& line : lines) {
      const bool header = line.front().text == first_label && line.back().text == lines.front().back().text;
      if (line.size() >= fewest_columns) {
        for (const Box& phrase : line) {
          (header ? has_label : has_other)[nearest(phrase)] = true;
        }
      }
    }
    const auto gap_after = [&](std::size_t left) {
      const bool apart = left + 1 < has_label.size() && left + 1 != 0 && has_label[left] != has_label[left + 1] &&
                         has_other[left] != has_other[left + 1] && has_label[left] != has_other[left];
      return apart ? columns_[left + 1].left - columns_[left].right : HUGE_VAL;
    };
    Boxes joined;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      joined.push_back(columns_[column]);
      if (gap_after(column) < gap_after(column + 1) && !is_digit(first_label.front())) {
        joined.back().right = columns_[++column].right;
      }
    }
    columns_ = std::move(joined);
  }

  std::vector<Cell> cells(const Boxes& line) const {
    std::vector<std::string> texts(columns_.size());
    for (const Box& phrase : line) {
      const bool several = under(phrase).size() > 1 && !phrase.pieces.empty();
      for (const Box& piece : several ? std::span(phrase.pieces) : std::span(&phrase, 1)) {
        texts[nearest(piece)].append(" ").append(piece.text);
      }
    }
    return {texts.begin(), texts.end()};
  }

 private:
  std::span<const Box> under(const Box& box) const { return boxes_under(box, columns_); }

  std::size_t nearest(const Box& phrase) const {
    const std::span<const Box> found = under(phrase);
    const auto best = std::ranges::max_element(found, {}, [&phrase](const Box& each) { return each.overlap(phrase); });
    return std::min(static_cast<std::size_t>(std::to_address(best) - columns_.data()), columns_.size() - 1);
  }

  void add(const Boxes& line) {
    for (const Box& phrase : line) {
      const std::span<const Box> found = under(phrase);
      const auto place = columns_.begin() + (found.data() - columns_.data());
      if (found.empty()) {
        columns_.insert(place, {phrase.left, phrase.right});
      } else if (found.size() == 1) {
        place->left = std::min(place->left, phrase.left);
        place->right = std::max(place->right, phrase.right);
      }
    }
    limit_table_size(columns_.size(), max_table_columns, "columns");
  }

  Boxes columns_;
};

/// A table runs from its first line to the next table's, so it has the captions that follow it.
struct PdfTable {
  std::size_t first_line = 0;
  PdfColumns columns;
};

bool is_wide(const Boxes& line) {
  return line.size() >= fewest_columns;
}

/// True if several names or labels of one line each reach over several phrases of the other.
bool straddles_line(const Boxes& line, const Boxes& other) {
  return std::ranges::count_if(line, [&other](const Box& phrase) {
           return is_of_letters(phrase.text) && boxes_under(phrase, other).size() > 1;
         }) > 1;
}

/// How many lines at the start are wide and belong together: up to a caption, a page's end, an empty line, or a line
/// that has other columns.
std::size_t count_block_lines(std::span<const Boxes> lines) {
  double last_step = HUGE_VAL;
  std::size_t count = 1;
  for (; count < lines.size() && is_wide(lines[count]); ++count) {
    const double step = lines[count].front().middle - lines[count - 1].front().middle;
    if (step < 0 || step > 1.7 * std::exchange(last_step, step) || straddles_line(lines[count], lines[count - 1]) ||
        straddles_line(lines[count - 1], lines[count])) {
      break;
    }
  }
  return count;
}

std::vector<PdfTable> find_pdf_tables(std::span<const Boxes> lines) {
  std::vector<PdfTable> tables;
  for (auto start = std::ranges::find_if(lines, is_wide); start != lines.end();) {
    const auto end = start + static_cast<long>(count_block_lines({start, lines.end()}));
    const PdfColumns columns({start, end});
    if (!tables.empty() && tables.back().columns.continued_by(columns)) {
      tables.back().columns.add(columns);
    } else {
      tables.push_back({static_cast<std::size_t>(start - lines.begin()), columns});
    }
    start = std::find_if(end, lines.end(), is_wide);
  }
  for (std::size_t index = 0; index < tables.size(); ++index) {
    const std::size_t end = index + 1 < tables.size() ? tables[index + 1].first_line : lines.size();
    tables[index].columns.join_labels(lines.first(end).subspan(tables[index].first_line));
  }
  return tables;
}

Sheet sheet_of_phrases(const std::vector<Boxes>& lines, double heading_height) {
  const std::vector<PdfTable> tables = find_pdf_tables(lines);
  Sheet sheet;
  std::uint32_t table = 0;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const Boxes& line = lines[index];
    table += table < tables.size() && tables[table].first_line == index ? 1 : 0;
    Row row{static_cast<std::uint32_t>(index + 1)};
    if (table != 0 && (line.size() >= fewest_columns || (line.size() > 1 && tables[table - 1].columns.fits(line)))) {
      row.table = table;
      row.cells = tables[table - 1].columns.cells(line);
    } else {
      std::ranges::transform(line, std::back_inserter(row.cells), [](const Box& phrase) { return Cell(phrase.text); });
      row.heading = line.size() == 1 && line.front().height > heading_height ? 1 : 0;
    }
    sheet.add(std::move(row));
  }
  return sheet;
}

}  // namespace

bool is_pdf(std::string_view head) {
  return trim(head.substr(0, 1024)).starts_with("%PDF-");
}

Page read_pdf(std::string_view bytes) {
  const ProgramOutput words = run_converter({"pdftotext", "-tsv", "-enc", "UTF-8", "-", "-"}, "poppler-utils", bytes);
  if (words.errors.find("Incorrect password") != std::string::npos) {
    throw BadFile("pdf_file", "is a PDF with a password; save it without one");
  }
  // pdftotext reads what it can of a file that is cut short, and the games of the missing pages would be lost.
  const std::string_view end = bytes.substr(bytes.size() - std::min<std::size_t>(bytes.size(), 1U << 16U));
  if (!words.succeeded || end.find("%%EOF") == std::string_view::npos) {
    throw BadFile("pdf_file", "the PDF is damaged or cut short; download or save it again");
  }
  return lay_out_pdf_words(decode(words.output, "UTF-8").text);
}

Page lay_out_pdf_words(std::string_view listing) {
  PdfLines lines = find_pdf_lines(listing);
  return {sheet_of_phrases(lines.phrases, 1.15 * lines.usual_height), std::move(lines.typed)};
}

}  // namespace walkover
