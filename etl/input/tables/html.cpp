#include "input/tables/html.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <utility>

#include "input/tables/html_tree.hpp"
#include "input/text.hpp"

namespace walkover {
namespace {

using Nodes = std::vector<const HtmlNode*>;

bool is_cell(const HtmlNode& node) {
  return node.name == "td" || node.name == "th";
}

bool is_row(const HtmlNode& node) {
  return node.name == "tr";
}

bool is_table(const HtmlNode& node) {
  return node.name == "table";
}

std::uint8_t heading_level(const HtmlNode& node) {
  if (node.name.size() == 2 && node.name[0] == 'h' && is_digit(node.name[1])) {
    return static_cast<std::uint8_t>(node.name[1] - '0');
  }
  return node.name == "caption" ? 6 : 0;
}

bool is_inline(const HtmlNode& node) {
  static constexpr std::array<std::string_view, 16> names = {
      "", "a", "b", "big", "code", "em", "font", "i", "img", "nobr", "small", "span", "strong", "sub", "sup", "u"};
  return std::ranges::find(names, node.name) != names.end();
}

/// The wanted elements under a node, without those of tables inside it. Unclosed tags nest cells in cells.
void collect(const HtmlNode& node, bool (*wanted)(const HtmlNode&), Nodes& found) {
  for (const HtmlNode& child : node.children) {
    if (wanted(child)) {
      found.push_back(&child);
    }
    if (!is_table(child) && (wanted != is_cell || !is_row(child))) {
      collect(child, wanted, found);
    }
  }
}

Nodes within(const HtmlNode& node, bool (*wanted)(const HtmlNode&)) {
  Nodes found;
  collect(node, wanted, found);
  return found;
}

struct TableRow {
  std::uint32_t line = 0;
  Nodes cells;
};

/// Finds a table's rows. Cells whose `<tr>` was forgotten form a row, as they do in a browser.
void find_rows(const HtmlNode& node, std::vector<TableRow>& rows) {
  bool open = false;
  for (const HtmlNode& child : node.children) {
    if (is_row(child)) {
      rows.push_back({child.line, within(child, is_cell)});
      open = false;
      for (const HtmlNode* inner : within(child, is_row)) {
        rows.push_back({inner->line, within(*inner, is_cell)});
      }
    } else if (is_cell(child)) {
      if (!std::exchange(open, true)) {
        rows.push_back({child.line});
      }
      rows.back().cells.push_back(&child);
      collect(child, is_cell, rows.back().cells);
      for (const HtmlNode* inner : within(child, is_row)) {
        rows.push_back({inner->line, within(*inner, is_cell)});
      }
    } else if (!is_table(child)) {
      find_rows(child, rows);
    }
  }
}

void find_innermost_blocks(const HtmlNode& node, Nodes& found) {
  if (std::ranges::all_of(node.children, is_inline)) {
    found.push_back(&node);
  }
  for (const HtmlNode& child : node.children) {
    if (!is_inline(child)) {
      find_innermost_blocks(child, found);
    }
  }
}

/// True for the small number in "1<sup>12</sup>", which is no further digit of the number before it.
bool is_raised_number(const HtmlNode& node, std::string_view before) {
  return (node.name == "sup" || node.name == "sub" || node.name == "small") && !before.empty() &&
         is_digit(before.back());
}

/// Adds the texts of a block that has them all in inner blocks and spans. False if it has other elements, a text of its
/// own, or too many texts for a row.
bool find_boxed_texts(const HtmlNode& node, Nodes& boxes) {
  constexpr std::size_t most_boxes = 12;
  return std::ranges::all_of(node.children, [&boxes](const HtmlNode& child) {
    if (child.name.empty() || (child.name != "div" && child.name != "p" && !is_inline(child))) {
      return child.name.empty() ? trim(child.text).empty() : child.children.empty();
    }
    if (std::ranges::none_of(child.children,
                             [](const HtmlNode& inner) { return inner.name.empty() && !trim(inner.text).empty(); })) {
      return find_boxed_texts(child, boxes);
    }
    boxes.push_back(&child);
    return boxes.size() <= most_boxes;
  });
}

/// True for a block that lays out one game as a table's row would: its boxes have two names and one result.
bool is_boxed_game(const HtmlNode& node) {
  static const RE2 result(R"((?:[01]|½|1/2|0[.,]5) ?[-:] ?(?:[01]|½|1/2|0[.,]5))");
  Nodes boxes;
  if ((node.name != "div" && node.name != "li" && node.name != "a") || !find_boxed_texts(node, boxes) ||
      boxes.size() < 3) {
    return false;
  }
  const auto has_result = [](const HtmlNode* box) {
    const std::string& text = box->children.front().text;
    return text.size() < 200 && RE2::FullMatch(plain(trim(text)), result);
  };
  return std::ranges::count_if(boxes, has_result) == 1;
}

/// Gathers a cell's text and markup.
class CellText {
 public:
  /// A table inside the cell counts only when the cell has no text of its own: otherwise it is a pop-up.
  static Cell of(const HtmlNode& node, TableSize& copies) {
    Cell cell = CellText(node, false, copies).finish();
    return cell.text.empty() && !within(node, is_table).empty() ? CellText(node, true, copies).finish() : cell;
  }

 private:
  CellText(const HtmlNode& node, bool with_tables, TableSize& copies) : with_tables_(with_tables), copies_(copies) {
    add(node, "", false);
  }

  void add(const HtmlNode& node, std::string_view classes, bool nested) {
    classes = node.text.empty() ? classes : node.text;
    if (markup_.link.empty()) {
      markup_.link = node.link;
    }
    if (node.name == "img" && markup_.picture.empty()) {
      const std::string_view alternative = trim(node.attribute("alt").value_or(""));
      markup_.picture = alternative.empty() ? trim(node.attribute("title").value_or("")) : alternative;
    }
    if (!node.text.empty()) {
      markup_.spans.push_back({node.text, ""});
    }
    for (const HtmlNode& child : node.children) {
      if (child.name.empty()) {
        if (markup_.spans.empty() || markup_.spans.back().classes != classes) {
          copies_.add(0, classes.size(), child.line);
          markup_.spans.push_back({std::string(classes), ""});
        }
        markup_.spans.back().text += child.text;
        text_ += child.text;
      } else if (is_table(child) ? with_tables_ : nested || (!is_cell(child) && !is_row(child))) {
        text_ += is_inline(child) && !is_raised_number(child, text_) ? "" : " ";
        add(child, classes, nested || is_table(child));
      }
    }
  }

  Cell finish() {
    Cell cell(text_);
    cell.markup = std::make_shared<const Markup>(std::move(markup_));
    return cell;
  }

  bool with_tables_;
  TableSize& copies_;
  std::string text_;
  Markup markup_;
};

bool holds_rows(const HtmlNode& node) {
  return std::ranges::any_of(within(node, is_table), [](const HtmlNode* table) {
    const Nodes rows = within(*table, is_row);
    return rows.size() > 1 || (rows.size() == 1 && holds_rows(*rows.front()));
  });
}

/// The cells of a table that reach over several rows.
struct RowSpans {
  std::vector<std::uint16_t> covered;  ///< By column, how many more rows a cell above reaches over.
  MergedCells merged;
  std::uint32_t row = 0;
};

class PageReader {
 public:
  explicit PageReader(std::span<const BlockTable> block_tables) : block_tables_(block_tables) {}

  Page read(const HtmlNode& root) {
    page_.sheet.marked_up = true;
    add_flow(root);
    end_line();
    if (!has_preformatted_) {
      page_.preformatted.clear();
    }
    return std::move(page_);
  }

 private:
  void add_flow(const HtmlNode& node) {
    // The siblings of a boxed game are games too, though they may have a forfeit or no result yet.
    const auto game = std::ranges::find_if(node.children, is_boxed_game);
    const auto is_alike = [&game](const HtmlNode& child) {
      return child.name == game->name &&
             child.text.substr(0, child.text.find(' ')) == game->text.substr(0, game->text.find(' '));
    };
    const bool has_games =
        game != node.children.end() &&
        std::count_if(game + 1, node.children.end(),
                      [&](const HtmlNode& child) { return is_alike(child) && is_boxed_game(child); }) != 0 &&
        !has_block_table(*game);
    const std::uint32_t table = has_games ? ++tables_ : 0;
    for (const HtmlNode& child : node.children) {
      if (Nodes boxes; has_games && is_alike(child) && find_boxed_texts(child, boxes) && boxes.size() > 1) {
        end_line();
        RowSpans spans;
        add_row(Row{child.line, {}, table}, boxes, spans);
      } else if (child.name.empty()) {
        line_ = text_.empty() ? child.line : line_;
        text_ += child.text;
        only_links_ = only_links_ && (in_link_ || trim(child.text).empty());
      } else if (is_inline(child)) {
        const bool outer = std::exchange(in_link_, in_link_ || !child.link.empty());
        add_flow(child);
        in_link_ = outer;
      } else if (!is_cell(child) && !(is_row(child) && table_depth_ != 0)) {
        end_line();
        add_block(child);
        end_line();
      }
    }
  }

  bool has_block_table(const HtmlNode& node) const {
    return std::ranges::any_of(block_tables_,
                               [&node](const BlockTable& table) { return has_class(node.text, table.row_class); });
  }

  void add_block(const HtmlNode& node) {
    const auto block_table = std::ranges::find_if(
        block_tables_, [&node](const BlockTable& table) { return has_class(node.text, table.row_class); });
    if (block_table != block_tables_.end()) {
      add_block_row(node, *block_table);
    } else if (is_table(node)) {
      add_table(node);
    } else if (node.name == "pre") {
      has_preformatted_ = true;
      add_preformatted(node, node.line);
    } else {
      const std::uint8_t outer = std::exchange(heading_, std::max(heading_, heading_level(node)));
      add_flow(node);
      end_line();
      heading_ = outer;
    }
  }

  void add_block_row(const HtmlNode& node, const BlockTable& table) {
    if (std::exchange(last_block_table_, &table) != &table) {
      block_table_number_ = ++tables_;
      page_.sheet.add(Row{node.line, {table.labels.begin(), table.labels.end()}, block_table_number_});
    }
    Nodes cells;
    find_innermost_blocks(node, cells);
    RowSpans spans;
    add_row(Row{node.line, {}, block_table_number_}, cells, spans);
  }

  void add_preformatted(const HtmlNode& node, std::uint32_t line) {
    move_to(line);
    for (const HtmlNode& child : node.children) {
      append(child.name.empty() ? std::string_view(child.text) : child.name == "br" ? "\n" : "");
      add_preformatted(child, 0);
    }
  }

  void move_to(std::uint32_t line) {
    if (line != 0) {
      const bool in_line = !page_.preformatted.empty() && page_.preformatted.back() != '\n';
      append(std::string(line > preformatted_line_ ? line - preformatted_line_ : in_line ? 1 : 0, '\n'));
    }
  }

  void append(std::string_view text) {
    page_.preformatted += text;
    preformatted_line_ += static_cast<std::uint32_t>(std::ranges::count(text, '\n'));
  }

  void end_line() {
    Cell cell(std::exchange(text_, ""));
    if (heading_ != 0 && !cell.text.empty()) {
      move_to(line_);
      append(std::string(heading_, '#') + " " + cell.text);
    }
    // A line of nothing but links is dropped: "Round 3" in a menu says nothing about the table below it.
    if (!std::exchange(only_links_, true) || heading_ != 0) {
      page_.sheet.add(Row{line_, {std::move(cell)}, 0, heading_});
    }
  }

  void add_table(const HtmlNode& table) {
    const std::uint32_t number = ++tables_;
    ++table_depth_;
    add_flow(table);  // The caption, and text that strays between the rows.
    end_line();
    RowSpans spans;
    std::vector<TableRow> rows;
    find_rows(table, rows);
    for (const auto& [line, cells] : rows) {
      constexpr std::size_t fewest_data_cells = 5;
      const auto holds_table = [](const HtmlNode* cell) { return holds_rows(*cell); };
      if (cells.size() == 1 || (cells.size() < fewest_data_cells && std::ranges::any_of(cells, holds_table))) {
        for (const HtmlNode* cell : cells) {  // The table only lays out the page.
          add_flow(*cell);
          end_line();
        }
      } else {
        add_row(Row{line, {}, number}, cells, spans);
      }
    }
    --table_depth_;
  }

  /// Spreads the cells over their columns, past those that cells above still cover.
  void add_row(Row row, const Nodes& nodes, RowSpans& spans) {
    std::vector<std::uint16_t>& covered = spans.covered;
    std::vector<Cell>& cells = row.cells;
    for (const HtmlNode* node : nodes) {
      while (cells.size() < covered.size() && covered[cells.size()] != 0) {
        cells.emplace_back();
      }
      const std::size_t first = cells.size();
      limit_table_size(first, max_table_columns, "columns", node->line);
      cells.push_back(CellText::of(*node, copied_classes_));
      cells.resize(std::max(cells.size(), std::min(first + node->columns, max_table_columns)));
      covered.resize(std::max(covered.size(), cells.size()));
      std::fill_n(&covered[first], cells.size() - first, node->rows);
      spans.merged.add(first, spans.row, spans.row + node->rows - 1, cells[first]);
    }
    for (std::uint16_t& rows : covered) {
      rows -= rows == 0 ? 0 : 1;
    }
    spans.merged.repeat_in(row, spans.row++);
    page_.sheet.add(std::move(row));
  }

  std::span<const BlockTable> block_tables_;
  const BlockTable* last_block_table_ = nullptr;
  std::uint32_t block_table_number_ = 0;
  Page page_;
  TableSize copied_classes_;
  std::string text_;
  std::uint32_t line_ = 0;
  std::uint32_t preformatted_line_ = 1;
  std::uint32_t tables_ = 0;
  std::uint32_t table_depth_ = 0;
  std::uint8_t heading_ = 0;
  bool in_link_ = false;
  bool only_links_ = true;
  bool has_preformatted_ = false;
};

/// The text of `<title>`, which the tree leaves out because a browser does not show it in the page.
Row title_of(std::string_view text) {
  const auto same = [](char written, char wanted) { return to_lower(written) == wanted; };
  const auto find_tag = [&](std::string_view tag) {
    return static_cast<std::size_t>(std::search(text.begin(), text.end(), tag.begin(), tag.end(), same) - text.begin());
  };
  constexpr std::string_view open = "<title>";
  const std::size_t start = find_tag(open) + open.size();
  const std::size_t end = find_tag("</title");
  if (start >= end || end >= find_tag("<body")) {
    return {};
  }
  TableSize size;
  const HtmlNode heading = parse_html(fmt::format("<p>{}", text.substr(start, end - start)));
  return {count_line_ends(text.substr(0, start)) + 1, {CellText::of(heading, size)}, 0, 1};
}

}  // namespace

bool is_html(std::string_view text) {
  for (std::size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<', at + 1)) {
    std::string name(text.substr(at + 1, 6));
    name.resize(std::min(name.find_first_of("> \t\r\n"), name.size()));
    std::ranges::transform(name, name.begin(), to_lower);
    if (name == "table" || name == "pre" || name == "html") {
      return true;
    }
  }
  return false;
}

Page read_html(std::string_view text, std::span<const BlockTable> block_tables) {
  std::string lines;  // libxml2 counts only LF as a line's end.
  for (const std::string_view line : limited_lines(text)) {
    lines.append(line).append("\n");
  }
  Page page = PageReader(block_tables).read(parse_html(lines));
  page.sheet.title = title_of(lines);
  return page;
}

}  // namespace walkover
