#include "input/tables/xlsx.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <array>
#include <charconv>
#include <map>
#include <set>
#include <utility>

#include "input/tables/xml.hpp"
#include "model/date.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

using Parts = std::map<std::string, std::string, std::less<>>;

[[noreturn]] void refuse_damaged() {
  throw BadFile("damaged_workbook", "the workbook is damaged or cut short; download or save it again");
}

template <typename Number>
Number number_in(std::string_view text) {
  Number number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// The workbook's XML by its path under `xl/`, without pictures and drawings.
Parts unpack(std::string_view bytes) {
  const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(), archive_read_free);
  archive_read_support_format_zip(zip.get());
  Parts parts;
  std::size_t total = 0;
  int status = archive_read_open_memory(zip.get(), bytes.data(), bytes.size());
  archive_entry* entry = nullptr;
  while (status >= ARCHIVE_WARN && (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF) {
    const char* name = status < ARCHIVE_WARN ? nullptr : archive_entry_pathname(entry);
    const std::string_view path = name == nullptr ? "" : name;
    if (!path.starts_with("xl/") || path.starts_with("xl/media/") || path.starts_with("xl/drawings/")) {
      continue;
    }
    std::string& part = parts[std::string(path.substr(3))];
    std::array<char, 1U << 16U> buffer;
    for (la_ssize_t size = 0; (size = archive_read_data(zip.get(), buffer.data(), buffer.size())) != 0;) {
      if (size < 0) {
        refuse_damaged();
      }
      part.append(buffer.data(), static_cast<std::size_t>(size));
      total += static_cast<std::size_t>(size);
      if (total > 2 * max_table_bytes) {
        refuse_table_size(fmt::format("{} MB once unpacked", max_table_bytes >> 19U));
      }
    }
  }
  if (status != ARCHIVE_EOF) {
    refuse_damaged();
  }
  if (!parts.contains("workbook.xml")) {
    throw BadFile("office_file", "is an office document, but no .xlsx workbook; save its table as .xlsx or CSV");
  }
  return parts;
}

bool is_date_format(std::string_view code) {
  bool literal = false;
  for (const char c : code) {
    literal = c == '"' ? !literal : c == '[' || (literal && c != ']');
    if (!literal && std::string_view("dDyY").find(c) != std::string_view::npos) {
      return true;
    }
  }
  return false;
}

/// The column of a reference such as "AB12", from 0.
std::size_t column_of(std::string_view reference) {
  std::size_t column = 0;
  for (const char letter : reference.substr(0, std::min<std::size_t>(reference.find_first_of("0123456789"), 3))) {
    column = column * 26 + (static_cast<unsigned char>(letter) & 0x1FU);
  }
  return column - 1;
}

class Workbook {
 public:
  explicit Workbook(std::string_view bytes) : parts_(unpack(bytes)) {
    read_strings();
    read_styles();
  }

  Sheet read() {
    std::map<std::string, std::string> paths;
    for (XmlTags tags(part("_rels/workbook.xml.rels")); tags.next();) {
      const std::string target = tags.attribute("Target");
      paths[tags.attribute("Id")] = target.starts_with("/xl/") ? target.substr(4) : target;
    }
    Sheet sheet;
    std::uint32_t table = 0;
    for (XmlTags tags(part("workbook.xml")); tags.next();) {
      if (tags.name() == "workbookPr") {
        const std::string flag = tags.attribute("date1904");
        day_zero_ = flag == "1" || flag == "true" ? day_zero_1904 : day_zero_;
      } else if (tags.name() == "sheet") {
        // Taking the path out means that no worksheet is read twice.
        read_worksheet(part(std::exchange(paths[tags.attribute("id")], "")), ++table, sheet);
      }
    }
    return sheet;
  }

 private:
  static constexpr int day_zero_1900 = -25'569;
  static constexpr int day_zero_1904 = -24'107;

  std::string_view part(std::string_view path) const {
    const auto found = parts_.find(path);
    if (found == parts_.end()) {
      refuse_damaged();
    }
    return found->second;
  }

  void read_strings() {
    if (!parts_.contains("sharedStrings.xml")) {
      return;
    }
    bool phonetic = false;
    for (XmlTags tags(part("sharedStrings.xml")); tags.next();) {
      phonetic = tags.name() == "rPh" || (phonetic && tags.name() != "si");
      if (tags.name() == "si") {
        strings_.emplace_back();
      } else if (tags.name() == "t" && !phonetic && !strings_.empty()) {
        strings_.back() += tags.text();
      }
      if (strings_.size() > max_table_cells) {
        refuse_table_size(fmt::format("{} cells", max_table_cells));
      }
    }
  }

  void read_styles() {
    if (!parts_.contains("styles.xml")) {
      return;
    }
    std::set<int> date_formats = {14, 15, 16, 17, 22};
    bool of_cells = false;
    for (XmlTags tags(part("styles.xml")); tags.next();) {
      of_cells = tags.depth() == 1 ? tags.name() == "cellXfs" : of_cells;
      if (tags.name() == "numFmt" && is_date_format(tags.attribute("formatCode"))) {
        date_formats.insert(number_in<int>(tags.attribute("numFmtId")));
      } else if (tags.name() == "xf" && of_cells) {
        date_styles_.push_back(date_formats.contains(number_in<int>(tags.attribute("numFmtId"))));
      }
    }
  }

  std::string shown(const std::string& value, std::string_view type, std::size_t style) {
    if (type == "s") {
      const auto index = number_in<std::size_t>(value);
      if (index >= strings_.size()) {
        refuse_damaged();
      }
      // Many cells may share one long string, so the expanded size needs a limit of its own.
      shared_bytes_ += strings_[index].size();
      if (shared_bytes_ > max_table_bytes) {
        refuse_table_size(fmt::format("{} MB", max_table_bytes >> 20U));
      }
      return strings_[index];
    }
    if ((!type.empty() && type != "n") || value.empty()) {
      return value;
    }
    const auto number = number_in<double>(value);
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
    // A cell's text may come in many runs.
    const auto end_cell = [&] {
      if (!text.empty()) {
        row.cells[column] = Cell(std::exchange(text, ""));
      }
    };
    for (XmlTags tags(xml); tags.next();) {
      const std::string_view name = tags.name();
      if (name == "row" || name == "c") {
        end_cell();
      }
      if (name == "row") {
        const auto line = number_in<std::uint32_t>(tags.attribute("r"));
        sheet.add(std::exchange(row, Row{line != 0 && line <= max_table_cells ? line : row.line + 1, {}, table}));
        column = SIZE_MAX;
      } else if (name == "c") {
        const std::string reference = tags.attribute("r");
        column = reference.empty() ? column + 1 : column_of(reference);
        type = tags.attribute("t");
        style = number_in<std::size_t>(tags.attribute("s"));
      } else if (name == "v" || name == "t") {
        if (column >= max_table_columns) {
          refuse_table_size(fmt::format("{} columns", max_table_columns), row.line);
        }
        text += shown(tags.text(), type, style);
        row.cells.resize(std::max(row.cells.size(), column + 1));
      }
    }
    end_cell();
    sheet.add(std::move(row));
  }

  Parts parts_;
  std::vector<std::string> strings_;
  std::vector<bool> date_styles_;
  std::size_t shared_bytes_ = 0;
  int day_zero_ = day_zero_1900;
};

}  // namespace

Sheet read_xlsx(std::string_view bytes) {
  return Workbook(bytes).read();
}

}  // namespace walkover
