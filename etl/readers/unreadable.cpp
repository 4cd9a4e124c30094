#include "readers/unreadable.hpp"

#include <algorithm>
#include <initializer_list>

#include "input/text.hpp"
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

void refuse_rating_list(std::string_view head) {
  const std::string start = fold(head.substr(0, std::min<std::size_t>(head.find('\n', 2), 400)));
  const auto has = [](std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::all_of(words, [text](std::string_view word) { return text.find(word) != std::string::npos; });
  };
  if (has(start, {"id number", "b-day", "flag"}) || has(start, {"name", "country", "games", "flag"}) ||
      has(head.substr(0, 400), {"<playerslist"})) {
    throw BadFile("rating_list", "is a FIDE rating list, which holds no games and is not imported; leave it out");
  }
}

}  // namespace walkover
