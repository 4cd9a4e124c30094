#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "input/encoding.hpp"
#include "input/tables/sheet.hpp"

namespace walkover {

/// The names of the fields in lower case, or none when the bytes do not start a dBase file.
std::vector<std::string> dbase_fields(std::string_view bytes);

/// The field names as the first row, then each record that is not deleted, with its number as its line.
/// `declared` names the text's encoding or is empty; `encoding` is set to the one used. Throws BadFile when cut short.
Sheet read_dbase(std::string_view bytes, std::string_view declared, Encoding& encoding);

}  // namespace walkover
