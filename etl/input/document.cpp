#include "input/document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "input/limits.hpp"
#include "input/unpack.hpp"

namespace walkover {
namespace {

namespace fs = std::filesystem;

/// `above` lists the enclosing folders, so that a link back to one of them does not loop for ever.
void visit(const fs::path& path, std::vector<fs::path> above, const TakeFile& take, const RefusePath& refuse) {
  try {
    std::error_code error;
    if (path == "-" || !fs::is_directory(path, error)) {
      take(path);
    } else if (const fs::path real = fs::canonical(path, error); std::ranges::count(above, real) == 0) {
      above.push_back(real);
      for (const fs::path& entry : visible_entries(path)) {
        visit(entry, above, take, refuse);
      }
    }
  } catch (const BadFile& fault) {
    refuse(path, fault);
  }
}

namespace fs = std::filesystem;

/// File names need not be UTF-8, and what is stored must be.
Source source_at(const fs::path& path) {
  const std::string absolute = path == "-" ? "-" : fs::absolute(path).lexically_normal().string();
  return {.path = decode(absolute).text, .shown = decode(path.string()).text};
}

}  // namespace

void require_path(const std::string& path) {
  std::error_code error;
  if (path != "-" && fs::status(path, error).type() == fs::file_type::not_found) {
    throw Failure(at_place(path, 0, "no such file or folder; check the path"));
  }
}

std::vector<fs::path> visible_entries(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    std::error_code unknown_kind;
    // Sockets and pipes are skipped, as reading one might never end. A broken link stays, so that it is reported.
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

void for_each_file(const fs::path& path, const TakeFile& take, const RefusePath& refuse) {
  visit(path, {}, take, refuse);
}

std::string Document::content() const {
  if (source.bytes > limits::whole_file_bytes) {
    throw BadFile("file_too_large", fmt::format("is not PGN and is larger than {} MB; split it into its events",
                                                limits::whole_file_bytes / limits::megabyte));
  }
  std::string bytes;
  open()->fill(bytes, source.bytes + 1);
  return bytes;
}

void find_documents(const std::vector<std::string>& paths, DocumentSink& sink, unsigned jobs) {
  std::ranges::for_each(paths, require_path);
  for (const std::string& path : paths) {
    for_each_file(
        path, [&](const fs::path& file) { unpack(source_at(file), open_file(file.string()), sink, jobs); },
        [&](const fs::path& file, const BadFile& fault) { sink.refuse(source_at(file), fault); });
  }
}

void find_received_documents(const ReceivedFile& file, DocumentSink& sink, unsigned jobs) {
  const Source source{.path = file.name, .shown = file.name};
  try {
    unpack(source, file.content, sink, jobs, file.charset);
  } catch (const BadFile& fault) {
    sink.refuse(source, fault);
  }
}

}  // namespace walkover
