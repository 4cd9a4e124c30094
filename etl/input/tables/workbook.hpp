#pragma once

#include <map>
#include <string>
#include <string_view>

#include "input/tables/sheet.hpp"

namespace walkover {

/// Worksheets in their order, each a table of its own, with dates as YYYY-MM-DD.
struct Workbook {
  Sheet shown;
  Sheet hidden;  ///< A hidden worksheet is often a template with made-up games, so it is kept apart.
};

/// True if the bytes start as an office document does: as a zip file, or as a file of the old Microsoft Office.
bool is_office_file(std::string_view head);

/// Reads an .xlsx, .ods or .xls file. Throws BadFile for a damaged workbook, and for any other office document.
Workbook read_workbook(std::string_view bytes);

// What follows serves `read_workbook`.

/// The XML files in a workbook's zip file, by their paths.
using WorkbookParts = std::map<std::string, std::string, std::less<>>;

Workbook read_xlsx_parts(const WorkbookParts& parts);
/// Reads the part "content.xml" of an OpenDocument spreadsheet.
Workbook read_ods_content(std::string_view xml);

[[noreturn]] void refuse_damaged_workbook();

}  // namespace walkover
