#pragma once

#include "model/player.hpp"
#include "readers/people/labelled_rows.hpp"

namespace walkover {

struct RegisterFile {
  std::string path;
  std::vector<Member> members;
  std::vector<std::uint32_t> lines;   ///< Beside the members.
  std::vector<PersonColumn> columns;  ///< Those that the file has. It says nothing about the others.
  std::vector<std::string> notes;
};

/// Throws Failure, with the file and the line, at the first bad row.
RegisterFile read_register(const std::string& path, std::string_view encoding = {},
                           const OpenedFile* content = nullptr);

}  // namespace walkover
