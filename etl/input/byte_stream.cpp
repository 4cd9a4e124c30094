#include "input/byte_stream.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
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
                                               "with room, or import a file instead of a pipe",
                                               std::strerror(errno)));
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {
    if (number < 0) {
      fail_to_read();
    }
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { ::close(number_); }

  int number() const { return number_; }

  struct stat status() const {
    struct stat now {};
    if (::fstat(number_, &now) != 0) {
      fail_to_read();
    }
    return now;
  }

 private:
  int number_;
};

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

std::shared_ptr<Descriptor> spool(const Descriptor& pipe) {
  const char* folder = std::getenv("TMPDIR");
  std::string name = fmt::format("{}/walkover-XXXXXX", folder != nullptr && *folder != 0 ? folder : "/tmp");
  const int number = ::mkostemp(name.data(), O_CLOEXEC);
  if (number < 0) {
    fail_to_spool();
  }
  auto copy = std::make_shared<Descriptor>(number);
  ::unlink(name.c_str());
  std::vector<char> block(std::size_t{1} << 16U);
  while (const ssize_t count = ::read(pipe.number(), block.data(), block.size())) {
    if (count < 0) {
      fail_to_read();
    }
    for (ssize_t done = 0; done < count;) {
      const ssize_t written = ::write(number, block.data() + done, static_cast<std::size_t>(count - done));
      if (written < 0) {
        fail_to_spool();
      }
      done += written;
    }
  }
  return copy;
}

/// True if the file shrank or was overwritten. Appending is harmless, as only the original length is read.
bool rewritten(const struct stat& before, const struct stat& now) {
  return now.st_size < before.st_size ||
         (now.st_size == before.st_size &&
          (now.st_mtim.tv_sec != before.st_mtim.tv_sec || now.st_mtim.tv_nsec != before.st_mtim.tv_nsec));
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
  auto file = std::make_shared<Descriptor>(path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                                       : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!S_ISREG(file->status().st_mode) || ::lseek(file->number(), 0, SEEK_CUR) != 0) {
    file = spool(*file);
  }
  const struct stat before = file->status();
  const auto fetch = [file, before](char* into, std::size_t count, std::int64_t place) {
    const ssize_t got = ::pread(file->number(), into, count, place);
    if (got < 0) {
      fail_to_read();
    }
    if (got == 0 && (count != 0 || rewritten(before, file->status()))) {
      throw BadFile("file_changed", "the file changed while it was being read; import it again once it is complete");
    }
    return static_cast<std::size_t>(got);
  };
  return {[fetch, size = before.st_size] { return std::make_unique<RandomAccessStream>(fetch, size); },
          static_cast<std::uint64_t>(before.st_size)};
}

}  // namespace walkover
