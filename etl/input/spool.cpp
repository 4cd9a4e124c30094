#include "input/spool.hpp"

#include <fmt/core.h>
#include <malloc.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <deque>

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
  in_memory_ += wordings.packed().size();
  stretches_.push_back({std::move(wordings)});
  if (file_) {
    write_out(stretches_.back());
  } else if (in_memory_ > memory_limit_) {
    std::string path = spool_folder() + "/walkover-XXXXXX";
    const int descriptor = mkstemp(path.data());
    if (descriptor < 0) {
      fail();
    }
    unlink(path.c_str());
    file_ = {fdopen(descriptor, "w+b"), [](std::FILE* file) { return std::fclose(file); }};
    for (Stretch& stretch : stretches_) {
      write_out(stretch);
    }
    // The reading threads allocated all that, so their heaps would keep it where this thread cannot use it.
    malloc_trim(0);
  }
}

void Spool::write_out(Stretch& stretch) {
  const Wordings held = std::move(stretch.held);
  const std::string_view bytes = held.packed();
  if (!file_ || fseeko(file_.get(), in_file_, SEEK_SET) != 0 ||
      std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() || std::fflush(file_.get()) != 0) {
    fail();
  }
  stretch = {{}, in_file_, bytes.size()};
  in_file_ += static_cast<std::int64_t>(bytes.size());
}

void Spool::for_each_part(const std::function<void(std::span<const Wording>)>& visit) const {
  std::deque<std::string> buffers;
  std::size_t buffered = 0;
  std::vector<Wording> part;
  for (const Stretch& stretch : stretches_) {
    std::string_view packed = stretch.held.packed();
    if (stretch.size != 0) {
      std::string& buffer = buffers.emplace_back(stretch.size, '\0');
      if (fseeko(file_.get(), stretch.offset, SEEK_SET) != 0 ||
          std::fread(buffer.data(), 1, buffer.size(), file_.get()) != buffer.size()) {
        fail();
      }
      packed = buffer;
    }
    while (!packed.empty()) {
      part.push_back(Wordings::unpack(packed));
    }
    buffered += stretch.size;
    if (buffered > memory_limit_ / 16 || &stretch == &stretches_.back()) {
      visit(part);
      part.clear();
      buffers.clear();
      buffered = 0;
    }
  }
}

}  // namespace walkover
