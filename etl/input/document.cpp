#include "input/document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "input/folders.hpp"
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
