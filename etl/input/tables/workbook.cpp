#include "input/tables/workbook.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <memory>

#include "input/process.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view old_office_sign = "\xD0\xCF\x11\xE0";

/// Pictures and drawings are left out.
WorkbookParts unpack_workbook(std::string_view bytes) {
  const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(), archive_read_free);
  archive_read_support_format_zip(zip.get());
  WorkbookParts parts;
  std::size_t total = 0;
  int status = archive_read_open_memory(zip.get(), bytes.data(), bytes.size());
  archive_entry* entry = nullptr;
  while (status >= ARCHIVE_WARN && (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF) {
    const char* name = status < ARCHIVE_WARN ? nullptr : archive_entry_pathname(entry);
    const std::string_view path = name == nullptr ? "" : name;
    if ((!path.starts_with("xl/") && path != "content.xml" && path != "mimetype") || path.starts_with("xl/media/") ||
        path.starts_with("xl/drawings/")) {
      continue;
    }
    std::string& part = parts[std::string(path)];
    std::array<char, 1U << 16U> buffer;
    for (la_ssize_t size = 0; (size = archive_read_data(zip.get(), buffer.data(), buffer.size())) != 0;) {
      if (size < 0) {
        refuse_damaged_workbook();
      }
      part.append(buffer.data(), static_cast<std::size_t>(size));
      total += static_cast<std::size_t>(size);
      limit_table_bytes(total, 2 * max_table_bytes, "once unpacked");
    }
  }
  if (status != ARCHIVE_EOF) {
    refuse_damaged_workbook();
  }
  return parts;
}

/// An old Office file holds streams with names in UTF-16. Excel's is "Workbook", or "Book" before 1997.
bool is_xls(std::string_view bytes) {
  return bytes.find("W\0o\0r\0k\0b\0o\0o\0k\0\0\0"sv) != std::string_view::npos ||
         bytes.find("B\0o\0o\0k\0\0\0"sv) != std::string_view::npos;
}

Workbook read_zipped_workbook(std::string_view bytes) {
  WorkbookParts parts = unpack_workbook(bytes);
  if (parts.contains("xl/workbook.xml")) {
    return read_xlsx_parts(parts);
  }
  if (parts["mimetype"].starts_with("application/vnd.oasis.opendocument.spreadsheet")) {
    return read_ods_content(parts["content.xml"]);
  }
  throw BadFile("office_file", "is an office document, but no workbook; save its table as .xlsx or CSV");
}

/// Gnumeric keeps what the lighter FreeXL drops: the values of formulas, merged cells, and which sheets are hidden. It
/// writes the last of these only to .ods.
std::string xls_to_ods(std::string_view bytes) {
  ProgramOutput converted = run_converter({"ssconvert", "--import-type", "Gnumeric_Excel:excel", "--export-type",
                                           "Gnumeric_OpenCalc:openoffice", "fd://0", "fd://1"},
                                          "gnumeric", bytes);
  if (!converted.succeeded) {
    refuse_damaged_workbook();
  }
  return std::move(converted.output);
}

}  // namespace

void refuse_damaged_workbook() {
  throw BadFile("damaged_workbook",
                "the workbook is damaged, is cut short or has a password; download it again, or save it without one");
}

bool is_office_file(std::string_view head) {
  return head.starts_with("PK\x03\x04") || head.starts_with(old_office_sign);
}

Workbook read_workbook(std::string_view bytes) {
  if (!bytes.starts_with(old_office_sign)) {
    return read_zipped_workbook(bytes);
  }
  if (!is_xls(bytes)) {
    throw BadFile("legacy_office",
                  "is a Word file, or an Office file that has a password or is cut short; save its table as .xlsx or "
                  "CSV, without a password");
  }
  return read_zipped_workbook(xls_to_ods(bytes));
}

}  // namespace walkover
