#pragma once

#include <span>
#include <string_view>

#include "readers/table/choose.hpp"

namespace walkover {

/// Which profiles to try.
struct Dialects {
  std::span<const Profile> profiles;
  bool forced = false;  ///< There is one, and the user or the file's format chose it.
  std::string file_name;
};

/// Reads UTF-8 text: HTML, CSV, pasted text, Markdown or aligned columns. Throws BadFile with the cause.
TableReading read_tables(std::string_view text, const Dialects& dialects, const Vocabulary& vocabulary);

/// Reads what is already in cells. Throws BadFile with the cause.
TableReading read_tables(const Sheet& sheet, const Dialects& dialects, const Vocabulary& vocabulary);

}  // namespace walkover
