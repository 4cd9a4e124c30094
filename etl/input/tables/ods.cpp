#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "input/tables/workbook.hpp"
#include "input/tables/xml.hpp"
#include "input/text.hpp"

namespace walkover {
namespace {

/// How many rows or columns an attribute says that something takes; 1 if there is no such attribute.
std::uint32_t extent_of(const XmlTags& tags, std::string_view attribute) {
  return std::clamp<std::uint32_t>(whole_number(tags.attribute(attribute)).value_or(1), 1, max_table_cells);
}

class OdsReader {
 public:
  Workbook read(std::string_view xml) && {
    constexpr int worksheet_depth = 3;
    std::string style;
    for (XmlTags tags(xml); tags.next();) {
      const std::string_view name = tags.name();
      if (tags.depth() <= worksheet_depth) {
        end_row();
        sheet_ = nullptr;
      }
      if (name == "style") {
        style = tags.attribute("name");
      } else if (name == "table-properties" && tags.attribute("display") == "false") {
        hidden_styles_.insert(style);
      } else if (name == "table" && tags.depth() == worksheet_depth) {
        sheet_ = hidden_styles_.contains(tags.attribute("style-name")) ? &workbook_.hidden : &workbook_.shown;
        row_ = {1, {}, row_.table + 1};
        merged_ = {};
      } else if (sheet_ != nullptr) {
        read_in_worksheet(tags);
      }
    }
    end_row();
    return std::move(workbook_);
  }

 private:
  void read_in_worksheet(XmlTags& tags) {
    const std::string_view name = tags.name();
    if (cell_depth_ != 0 && tags.depth() > cell_depth_) {
      // Deeper paragraphs belong to a comment or a drawing.
      if (name == "p" && tags.depth() == cell_depth_ + 1 && !has_value_) {
        text_.append(" ").append(tags.inner_text());
      }
      return;
    }
    end_cell();
    if (name == "table-row") {
      end_row();
      row_repeats_ = extent_of(tags, "number-rows-repeated");
    } else if (name == "table-cell" || name == "covered-table-cell") {
      start_cell(tags);
    }
  }

  /// A number or a date is taken from its value, since its text depends on the format and the language.
  void start_cell(const XmlTags& tags) {
    cell_depth_ = tags.depth();
    cell_repeats_ = extent_of(tags, "number-columns-repeated");
    cell_rows_ = extent_of(tags, "number-rows-spanned");
    const std::string type = tags.attribute("value-type");
    if (type == "date") {
      const std::string moment = tags.attribute("date-value");
      text_ = moment.substr(0, moment.find('T'));
    } else if (const std::string value = tags.attribute("value"); type == "float" && !value.empty()) {
      text_ = fmt::format("{:.15g}", leading_number<double>(value));
    }
    // A cell that a merged one covers may still hold its old text, which nobody sees.
    const bool covered = tags.name() == "covered-table-cell";
    text_ = covered ? "" : text_;
    has_value_ = covered || !text_.empty();
  }

  void end_cell() {
    if (const Cell cell(std::exchange(text_, "")); !cell.text.empty()) {
      limit_table_size(column_ + cell_repeats_, max_table_columns, "columns", row_.line);
      copies_.add(0, cell.text.size() * cell_repeats_, row_.line);
      row_.cells.resize(column_);
      row_.cells.resize(column_ + cell_repeats_, cell);
      merged_.add(column_, row_.line, row_.line + cell_rows_ - 1, cell);
    }
    column_ += std::exchange(cell_repeats_, 0);
    cell_depth_ = 0;
  }

  void end_row() {
    end_cell();
    merged_.repeat_in(row_);
    for (std::uint32_t copy = 0; copy < row_repeats_ && !row_.cells.empty(); ++copy) {
      sheet_->add(Row{row_.line + copy, row_.cells, row_.table});
    }
    row_.line = std::min<std::uint32_t>(row_.line + std::exchange(row_repeats_, 0), max_table_cells);
    row_.cells.clear();
    column_ = 0;
  }

  Workbook workbook_;
  Sheet* sheet_ = nullptr;  ///< Where the rows go; none outside a worksheet.
  std::set<std::string> hidden_styles_;
  MergedCells merged_;
  TableSize copies_;
  Row row_;
  std::uint32_t row_repeats_ = 0;
  std::size_t column_ = 0;
  std::string text_;
  bool has_value_ = false;
  int cell_depth_ = 0;  ///< 0 outside a cell.
  std::uint32_t cell_repeats_ = 0;
  std::uint32_t cell_rows_ = 1;
};

}  // namespace

Workbook read_ods_content(std::string_view xml) {
  return OdsReader().read(xml);
}

}  // namespace walkover
