#include <fmt/core.h>
#include <re2/re2.h>

#include <charconv>
#include <climits>
#include <map>
#include <set>
#include <utility>

#include "input/tables/workbook.hpp"
#include "input/tables/xml.hpp"
#include "input/text.hpp"
#include "model/date.hpp"

namespace walkover {
namespace {

/// True if a number format shows a day, a month by name or a year. Letters in quotes or brackets, or after one of the
/// signs \, _ and *, are shown as they are and mean nothing.
bool is_date_format(std::string code) {
  static const RE2 literal(R"("[^"]*"|\[[^\]]*\]|[\\_*].)");
  RE2::GlobalReplace(&code, literal, "");
  return code.find_first_of("dDyY") != std::string::npos || fold(code).find("mmm") != std::string::npos;
}

/// The built-in formats of ECMA-376, part 1, 18.8.30, that are dates: the Western, East Asian and Thai ones.
std::set<int> builtin_date_formats() {
  return {14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 34, 35, 36, 50,
          51, 52, 53, 54, 55, 56, 57, 58, 71, 72, 73, 74, 77, 81};
}

/// A workbook writes a character that XML cannot hold by its number: "_x000D_" is a carriage return.
std::string unescaped_text(std::string_view written) {
  constexpr std::size_t length = 7;
  std::string text;
  for (std::size_t at = written.find("_x"); at != std::string_view::npos; at = written.find("_x")) {
    const std::string_view escape = written.substr(at, length);
    std::uint16_t number = 0;
    const bool whole = escape.size() == length && escape.back() == '_' &&
                       std::from_chars(&escape[2], &escape.back(), number, 16).ptr == &escape.back() &&
                       (number < 0xD800 || number > 0xDFFF);
    text += written.substr(0, whole ? at : at + 1);
    if (whole) {
      append_character(text, number < ' ' ? ' ' : number);
    }
    written.remove_prefix(at + (whole ? length : 1));
  }
  return text.append(written);
}

/// Tells the texts of a string from its phonetic guide, which Japanese workbooks keep in `<rPh>` beside a name.
class PhoneticGuide {
 public:
  /// Must be called for every tag.
  bool covers(const XmlTags& tags) {
    depth_ = tags.name() == "rPh" ? tags.depth() : tags.depth() > depth_ ? depth_ : none;
    return depth_ != none;
  }

 private:
  static constexpr int none = INT_MAX;
  int depth_ = none;
};

/// The column of a reference such as "AB12", from 0.
std::size_t column_of(std::string_view reference) {
  std::size_t column = 0;
  for (const char letter : reference.substr(0, std::min<std::size_t>(reference.find_first_of("0123456789"), 3))) {
    column = column * 26 + (static_cast<unsigned char>(letter) & 0x1FU);
  }
  return column - 1;
}

std::uint32_t row_of(std::string_view reference) {
  return leading_number<std::uint32_t>(
      reference.substr(std::min(reference.find_first_of("0123456789"), reference.size())));
}

/// The last row of each merged cell, by its first row and its column.
using MergedRanges = std::map<std::pair<std::uint32_t, std::size_t>, std::uint32_t>;

/// The ranges are listed after the rows, so finding them takes a pass of its own.
MergedRanges merged_ranges(std::string_view worksheet) {
  MergedRanges ranges;
  if (worksheet.find("mergeCell ") == std::string_view::npos) {
    return ranges;
  }
  for (XmlTags tags(worksheet); tags.next();) {
    if (tags.name() == "mergeCell") {
      const std::string range = tags.attribute("ref");
      ranges[{row_of(range), column_of(range)}] = row_of(std::string_view(range).substr(range.find(':') + 1));
    }
  }
  return ranges;
}

class XlsxReader {
 public:
  explicit XlsxReader(const WorkbookParts& parts) : parts_(parts) {
    read_strings();
    read_styles();
  }

  Workbook read() {
    std::map<std::string, std::string> paths;
    for (XmlTags tags(part("_rels/workbook.xml.rels")); tags.next();) {
      const std::string target = tags.attribute("Target");
      paths[tags.attribute("Id")] = target.starts_with("/xl/") ? target.substr(4) : target;
    }
    Workbook workbook;
    std::uint32_t table = 0;
    for (XmlTags tags(part("workbook.xml")); tags.next();) {
      if (tags.name() == "workbookPr") {
        const std::string flag = tags.attribute("date1904");
        day_zero_ = flag == "1" || flag == "true" ? day_zero_1904 : day_zero_;
      } else if (tags.name() == "sheet") {
        const std::string state = tags.attribute("state");
        Sheet& sheet = state == "hidden" || state == "veryHidden" ? workbook.hidden : workbook.shown;
        // Taking the path out means that no worksheet is read twice.
        read_worksheet(part(std::exchange(paths[tags.attribute("id")], "")), ++table, sheet);
      }
    }
    return workbook;
  }

 private:
  static constexpr int day_zero_1900 = -25'569;
  static constexpr int day_zero_1904 = -24'107;

  std::string_view part(std::string_view path) const {
    const auto found = parts_.find(fmt::format("xl/{}", path));
    if (found == parts_.end()) {
      refuse_damaged_workbook();
    }
    return found->second;
  }

  void read_strings() {
    if (!parts_.contains("xl/sharedStrings.xml")) {
      return;
    }
    PhoneticGuide guide;
    for (XmlTags tags(part("sharedStrings.xml")); tags.next();) {
      const bool phonetic = guide.covers(tags);
      if (tags.name() == "si") {
        strings_.emplace_back();
      } else if (tags.name() == "t" && !phonetic && !strings_.empty()) {
        strings_.back() += unescaped_text(tags.text());
      }
      limit_table_size(strings_.size(), max_table_cells, "cells");
    }
  }

  void read_styles() {
    if (!parts_.contains("xl/styles.xml")) {
      return;
    }
    std::set<int> date_formats = builtin_date_formats();
    bool of_cells = false;
    for (XmlTags tags(part("styles.xml")); tags.next();) {
      of_cells = tags.depth() == 1 ? tags.name() == "cellXfs" : of_cells;
      // Formats deeper in the file belong to conditions, and may reuse the numbers.
      if (tags.name() == "numFmt" && tags.depth() == 2) {
        const int format = leading_number<int>(tags.attribute("numFmtId"));
        date_formats.erase(format);
        if (is_date_format(tags.attribute("formatCode"))) {
          date_formats.insert(format);
        }
      } else if (tags.name() == "xf" && of_cells) {
        date_styles_.push_back(date_formats.contains(leading_number<int>(tags.attribute("numFmtId"))));
      }
    }
  }

  std::string shown(const std::string& value, std::string_view type, std::size_t style) {
    if (type == "s") {
      const auto index = leading_number<std::size_t>(value);
      if (index >= strings_.size()) {
        refuse_damaged_workbook();
      }
      // Many cells may share one long string, so the expanded size needs a limit of its own.
      shared_bytes_ += strings_[index].size();
      limit_table_bytes(shared_bytes_, max_table_bytes, "of text");
      return strings_[index];
    }
    if ((!type.empty() && type != "n") || value.empty()) {
      return unescaped_text(value);
    }
    const auto number = leading_number<double>(value);
    constexpr double last_day = 2'900'000;
    if (style < date_styles_.size() && date_styles_[style] && number >= 1 && number < last_day) {
      return Date::from_day(day_zero_ + static_cast<int>(number)).text();
    }
    return fmt::format("{:.15g}", number);
  }

  void read_worksheet(std::string_view xml, std::uint32_t table, Sheet& sheet) {
    Row row;
    std::size_t column = 0;
    std::string type;
    std::size_t style = 0;
    std::string text;
    PhoneticGuide guide;
    const MergedRanges ranges = merged_ranges(xml);
    MergedCells merged;
    const auto end_row = [&](Row next) {
      merged.repeat_in(row);
      sheet.add(std::exchange(row, std::move(next)));
    };
    // A cell's text may come in many runs.
    const auto end_cell = [&] {
      if (!text.empty()) {
        row.cells[column] = Cell(std::exchange(text, ""));
        if (const auto range = ranges.find({row.line, column}); range != ranges.end()) {
          merged.add(column, row.line, range->second, row[column]);
        }
      }
    };
    for (XmlTags tags(xml); tags.next();) {
      const std::string_view name = guide.covers(tags) ? "" : tags.name();
      if (name == "row" || name == "c") {
        end_cell();
      }
      if (name == "row") {
        const auto line = leading_number<std::uint32_t>(tags.attribute("r"));
        end_row(Row{line != 0 && line <= max_table_cells ? line : row.line + 1, {}, table});
        column = SIZE_MAX;
      } else if (name == "c") {
        const std::string reference = tags.attribute("r");
        column = reference.empty() ? column + 1 : column_of(reference);
        type = tags.attribute("t");
        style = leading_number<std::size_t>(tags.attribute("s"));
      } else if (name == "v" || name == "t") {
        limit_table_size(std::min(column, max_table_columns) + 1, max_table_columns, "columns", row.line);
        text += shown(tags.text(), type, style);
        row.cells.resize(std::max(row.cells.size(), column + 1));
      }
    }
    end_cell();
    end_row({});
  }

  const WorkbookParts& parts_;
  std::vector<std::string> strings_;
  std::vector<bool> date_styles_;
  std::size_t shared_bytes_ = 0;
  int day_zero_ = day_zero_1900;
};

}  // namespace

Workbook read_xlsx_parts(const WorkbookParts& parts) {
  return XlsxReader(parts).read();
}

}  // namespace walkover
