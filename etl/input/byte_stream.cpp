#include "input/byte_stream.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <utility>
#include <vector>

#include "model/error.hpp"

namespace walkover {
namespace {

[[noreturn]] void fail_to_read() {
  throw BadFile("unreadable_file",
                fmt::format("cannot be read ({}); check the file and its permissions", std::strerror(errno)));
}

[[noreturn]] void fail_to_spool() {
  throw BadFile("unreadable_file", fmt::format("cannot be copied to a temporary file ({}); set TMPDIR to a folder "
                                               "with room",
                                               std::strerror(errno)));
}

/// Closes the file when its last user is gone.
std::shared_ptr<const int> own_descriptor(int number) {
  return {new int(number), [](const int* owned) {
            ::close(*owned);
            delete owned;
          }};
}

struct stat status_of(int descriptor) {
  struct stat now {};
  if (::fstat(descriptor, &now) != 0) {
    fail_to_read();
  }
  return now;
}

std::size_t read_at(int descriptor, char* into, std::size_t count, std::int64_t place) {
  const ssize_t got = ::pread(descriptor, into, count, place);
  if (got < 0) {
    fail_to_read();
  }
  return static_cast<std::size_t>(got);
}

/// A seekable stream over a function that reads bytes at any offset.
class RandomAccessStream : public ByteStream {
 public:
  using Fetch = std::function<std::size_t(char* into, std::size_t count, std::int64_t place)>;

  RandomAccessStream(Fetch fetch, std::int64_t size) : fetch_(std::move(fetch)), size_(size) {}

  std::size_t read(char* into, std::size_t most) override {
    const std::size_t count = fetch_(into, std::min(most, static_cast<std::size_t>(size_ - place_)), place_);
    place_ += static_cast<std::int64_t>(count);
    return count;
  }

  bool seekable() const override { return true; }

  std::int64_t seek(std::int64_t offset, int whence) override {
    const std::int64_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? place_ : size_;
    return place_ = base + std::clamp(offset, -base, size_ - base);
  }

 private:
  Fetch fetch_;
  std::int64_t size_;
  std::int64_t place_ = 0;
};

OpenedFile copy_of_pipe(int pipe) {
  TemporaryFiles copy;
  std::vector<char> block(std::size_t{1} << 16U);
  while (const ssize_t count = ::read(pipe, block.data(), block.size())) {
    if (count < 0) {
      fail_to_read();
    }
    copy.append({block.data(), static_cast<std::size_t>(count)});
  }
  return copy.finish();
}

bool same_state(const struct stat& a, const struct stat& b) {
  return a.st_size == b.st_size && a.st_mtim.tv_sec == b.st_mtim.tv_sec && a.st_mtim.tv_nsec == b.st_mtim.tv_nsec;
}

}  // namespace

bool ByteStream::fill(std::string& bytes, std::size_t size) {
  std::size_t filled = bytes.size();
  bool more = true;
  while (more && filled < size) {
    // Growing by steps keeps a small file from paying for a large buffer.
    bytes.resize(std::min(size, std::max({bytes.capacity(), 2 * filled, std::size_t{16'384}})));
    while (more && filled < bytes.size()) {
      const std::size_t count = read(bytes.data() + filled, bytes.size() - filled);
      filled += count;
      more = count != 0;
    }
  }
  bytes.resize(filled);
  return more;
}

Opener memory_opener(std::shared_ptr<const std::string> bytes) {
  return [bytes = std::move(bytes)] {
    const auto fetch = [bytes](char* into, std::size_t count, std::int64_t place) {
      return bytes->copy(into, count, static_cast<std::size_t>(place));
    };
    return std::make_unique<RandomAccessStream>(fetch, static_cast<std::int64_t>(bytes->size()));
  };
}

OpenedFile open_file(const std::string& path) {
  const int number =
      path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (number < 0) {
    fail_to_read();
  }
  const std::shared_ptr<const int> file = own_descriptor(number);
  const struct stat before = status_of(number);
  if (!S_ISREG(before.st_mode) || ::lseek(number, 0, SEEK_CUR) != 0) {
    return copy_of_pipe(number);
  }
  // A file that has grown may also have been saved anew, so any change ends the reading, before a byte of it is used.
  const auto fetch = [file, before](char* into, std::size_t count, std::int64_t place) {
    const std::size_t got = read_at(*file, into, count, place);
    if ((got == 0 && count != 0) || !same_state(before, status_of(*file))) {
      throw BadFile("file_changed", "the file changed while it was being read; import it again once it is complete");
    }
    return got;
  };
  return {[fetch, size = before.st_size] { return std::make_unique<RandomAccessStream>(fetch, size); },
          static_cast<std::uint64_t>(before.st_size)};
}

void TemporaryFiles::append(std::string_view bytes) {
  if (!descriptor_) {
    const char* folder = std::getenv("TMPDIR");
    std::string name = fmt::format("{}/walkover-XXXXXX", folder != nullptr && *folder != 0 ? folder : "/tmp");
    const int number = ::mkostemp(name.data(), O_CLOEXEC);
    if (number < 0) {
      fail_to_spool();
    }
    descriptor_ = own_descriptor(number);
    ::unlink(name.c_str());
  }
  while (!bytes.empty()) {
    const ssize_t written = ::pwrite(*descriptor_, bytes.data(), bytes.size(), end_);
    if (written < 0) {
      fail_to_spool();
    }
    bytes.remove_prefix(static_cast<std::size_t>(written));
    end_ += written;
  }
}

OpenedFile TemporaryFiles::finish() {
  const std::int64_t start = std::exchange(start_, end_);
  const std::int64_t size = end_ - start;
  const auto fetch = [file = descriptor_, start](char* into, std::size_t count, std::int64_t place) {
    return count == 0 ? 0 : read_at(*file, into, count, start + place);
  };
  return {[fetch, size] { return std::make_unique<RandomAccessStream>(fetch, size); },
          static_cast<std::uint64_t>(size)};
}

}  // namespace walkover
