#pragma once

#include <string_view>
#include <vector>

namespace walkover {

struct BuiltinFile {
  std::string_view path;  ///< From the project's root: "config/rules/fide.yaml".
  std::string_view text;
};

/// The files of `config/`, `migrations/`, `schema/` and the pages' templates as compiled into the program, sorted by
/// path.
const std::vector<BuiltinFile>& builtin_files();

/// Null if no such file is compiled in.
const BuiltinFile* find_builtin(std::string_view path);

}  // namespace walkover
