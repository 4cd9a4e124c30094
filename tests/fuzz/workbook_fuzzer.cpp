// xlsx, ods and dBase, under every profile. An input that starts with "<o" is the content of an .ods file. Any other
// that starts with "<" is an .xlsx file's XML: the worksheet, the strings and the styles, with a line of "===" between
// them. Any other is a file as it is.
#include "fuzz/checked_reading.hpp"
#include "fuzz/target.hpp"
#include "input/tables/dbase.hpp"

namespace walkover::fuzz {

bool try_input(std::string_view bytes) {
  if (bytes.starts_with("<o")) {
    return read_checked({{"table.ods", spreadsheet(bytes)}}).has_claims();
  }
  if (bytes.starts_with('<')) {
    std::vector<std::string_view> parts = split(bytes, "\n===\n");
    parts.resize(3);
    return read_checked({{"table.xlsx", workbook(parts[0], parts[1], parts[2])}}).has_claims();
  }
  const bool ours = bytes.starts_with("PK\x03\x04") || !dbase_fields(bytes).empty();
  return ours && read_checked({{"table", std::string(bytes)}}).has_claims();
}

}  // namespace walkover::fuzz
