#include "pipeline/spool.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "model/error.hpp"

namespace walkover {
namespace {

/// Not /tmp, which many systems keep in memory.
std::string spool_folder() {
  const char* named = std::getenv("TMPDIR");
  return named != nullptr && *named != '\0' ? named : "/var/tmp";
}

[[noreturn]] void fail() {
  throw Failure(fmt::format("cannot use a temporary file in {} ({}); free some space there, or set TMPDIR",
                            spool_folder(), std::strerror(errno)));
}

}  // namespace

void Spool::add(Wordings wordings) {
  const std::string_view bytes = wordings.packed();
  if (in_memory_ + bytes.size() <= memory_limit_) {
    in_memory_ += bytes.size();
    stretches_.push_back({std::move(wordings)});
    return;
  }
  if (!file_) {
    std::string path = spool_folder() + "/walkover-XXXXXX";
    const int descriptor = mkstemp(path.data());
    if (descriptor < 0) {
      fail();
    }
    unlink(path.c_str());
    file_ = {fdopen(descriptor, "w+b"), [](std::FILE* file) { return std::fclose(file); }};
  }
  if (!file_ || fseeko(file_.get(), in_file_, SEEK_SET) != 0 ||
      std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() || std::fflush(file_.get()) != 0) {
    fail();
  }
  stretches_.push_back({{}, in_file_, bytes.size()});
  in_file_ += static_cast<std::int64_t>(bytes.size());
}

void Spool::for_each(const std::function<void(const Wording&)>& visit) const {
  std::string buffer;
  for (const Stretch& stretch : stretches_) {
    std::string_view packed = stretch.held.packed();
    if (stretch.size != 0) {
      buffer.resize(stretch.size);
      if (fseeko(file_.get(), stretch.offset, SEEK_SET) != 0 ||
          std::fread(buffer.data(), 1, buffer.size(), file_.get()) != buffer.size()) {
        fail();
      }
      packed = buffer;
    }
    while (!packed.empty()) {
      visit(Wordings::unpack(packed));
    }
  }
}

}  // namespace walkover
