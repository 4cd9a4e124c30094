#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "model/error.hpp"

namespace walkover {

/// Throws Failure when there is nothing at the path. "-" is standard input.
void require_path(const std::string& path);

/// A folder's files and folders in order of name, without hidden ones. Throws BadFile.
std::vector<std::filesystem::path> visible_entries(const std::filesystem::path& folder);

using TakeFile = std::function<void(const std::filesystem::path&)>;
using RefusePath = std::function<void(const std::filesystem::path&, const BadFile&)>;

/// Takes a file, or every visible file below a folder. A BadFile from listing or from `take` goes to `refuse`.
void for_each_file(const std::filesystem::path& path, const TakeFile& take, const RefusePath& refuse);

}  // namespace walkover
