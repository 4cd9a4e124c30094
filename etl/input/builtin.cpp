#include "input/builtin.hpp"

#include <algorithm>

namespace walkover {

const BuiltinFile* find_builtin(std::string_view path) {
  const auto found = std::ranges::find(builtin_files(), path, &BuiltinFile::path);
  return found == builtin_files().end() ? nullptr : &*found;
}

}  // namespace walkover
