#include "readers/unreadable.hpp"

#include "model/error.hpp"

namespace walkover {

void refuse_known_binary(std::string_view head) {
  if (head.starts_with("\xD0\xCF\x11\xE0")) {
    throw BadFile("legacy_office",
                  "is an old Office file (.xls or .doc) or has a password; save it as .xlsx or CSV, without one");
  }
  if (head.starts_with("%PDF-")) {
    throw BadFile("pdf_file", "is a PDF, which keeps no cells; download the table as Excel, or save its web page");
  }
  if (head.starts_with("\x93\xFF\x89\x44")) {
    throw BadFile("swiss_manager_file", "is Swiss-Manager's own file; export the FIDE data (TRF) or a crosstable");
  }
}

}  // namespace walkover
