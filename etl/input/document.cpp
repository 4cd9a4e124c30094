#include "input/document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "input/limits.hpp"
#include "input/unpack.hpp"

namespace walkover {
namespace {

namespace fs = std::filesystem;

/// File names need not be UTF-8, and what is stored must be.
Source source_at(const fs::path& path) {
  const std::string absolute = path == "-" ? "-" : fs::absolute(path).lexically_normal().string();
  return {.path = decode(absolute).text, .shown = decode(path.string()).text};
}

std::vector<fs::path> visible_entries(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    std::error_code unknown_kind;
    // A socket or a pipe that lies in a folder would never end. A broken link is tried, and so reported.
    if (!entry->path().filename().string().starts_with('.') && !entry->is_other(unknown_kind)) {
      paths.push_back(entry->path());
    }
  }
  if (error) {
    throw BadFile("unreadable_file", fmt::format("cannot be listed ({}); check its permissions", error.message()));
  }
  std::ranges::sort(paths);
  return paths;
}

/// `above` has the folders on the way down, as a link may lead back to one of them.
void visit(const fs::path& path, std::vector<fs::path> above, DocumentSink& sink) {
  const Source source = source_at(path);
  try {
    std::error_code error;
    if (path == "-" || !fs::is_directory(path, error)) {
      unpack(source, open_file(path.string()), sink);
    } else if (const fs::path real = fs::canonical(path, error); std::ranges::count(above, real) == 0) {
      above.push_back(real);
      for (const fs::path& entry : visible_entries(path)) {
        visit(entry, above, sink);
      }
    }
  } catch (const BadFile& fault) {
    sink.refuse(source, fault);
  }
}

}  // namespace

std::string Document::content() const {
  if (source.bytes > limits::whole_file_bytes) {
    throw BadFile("file_too_large", fmt::format("is not PGN and is larger than {} MB; split it into its events",
                                                limits::whole_file_bytes / limits::megabyte));
  }
  std::string bytes;
  open()->fill(bytes, source.bytes + 1);
  return bytes;
}

void find_documents(const std::vector<std::string>& paths, DocumentSink& sink) {
  for (const std::string& path : paths) {
    std::error_code error;
    if (path != "-" && fs::status(path, error).type() == fs::file_type::not_found) {
      throw Failure(at_place(path, 0, "no such file or folder; check the path"));
    }
  }
  for (const std::string& path : paths) {
    visit(path, {}, sink);
  }
}

}  // namespace walkover
