#include "input/spool.hpp"

#include <fmt/core.h>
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

void Spool::add(const Wordings& wordings) {
  // Once there is a file, it is written in small pieces. The threads that read would run out of work during a large
  // one.
  constexpr std::size_t bytes_per_write = std::size_t{512} << 10U;
  const std::size_t limit = file_ ? std::min(memory_limit_, bytes_per_write) : memory_limit_;
  if (held_.size() + wordings.packed().size() > limit) {
    write_out();
  }
  held_.reserve(limit);  // Untouched pages cost nothing, and growing would copy them.
  const std::uint64_t start = starts_.back();
  held_ += wordings.packed();
  for (const std::size_t end : wordings.ends()) {
    starts_.push_back(start + end);
  }
}

void Spool::keep(std::size_t count) {
  starts_.resize(std::min(starts_.size(), count + 1));
  in_file_ = std::min(in_file_, starts_.back());
  held_.resize(starts_.back() - in_file_);
}

void Spool::write_out() {
  if (!file_) {
    std::string path = spool_folder() + "/walkover-XXXXXX";
    const int descriptor = mkstemp(path.data());
    if (descriptor < 0) {
      fail();
    }
    unlink(path.c_str());
    file_ = {fdopen(descriptor, "w+b"), [](std::FILE* file) { return std::fclose(file); }};
  }
  if (!file_ || fseeko(file_.get(), static_cast<off_t>(in_file_), SEEK_SET) != 0 ||
      std::fwrite(held_.data(), 1, held_.size(), file_.get()) != held_.size() || std::fflush(file_.get()) != 0) {
    fail();
  }
  in_file_ += held_.size();
  held_.clear();
}

/// Both ends are in the file, or both in memory. The bytes are valid until the next call.
std::string_view Spool::bytes_between(std::uint64_t start, std::uint64_t end) {
  if (start >= in_file_) {
    return std::string_view(held_).substr(start - in_file_, end - start);
  }
  const std::size_t size = end - start;
  read_.resize(std::max(read_.size(), size));
  if (pread(fileno(file_.get()), read_.data(), size, static_cast<off_t>(start)) != static_cast<ssize_t>(size)) {
    fail();
  }
  return {read_.data(), size};
}

void Spool::for_each(std::span<const Index> places, const std::function<void(Index, const Wording&)>& visit) {
  constexpr std::uint64_t bytes_per_read = std::uint64_t{256} << 10U;
  while (!places.empty()) {
    const std::uint64_t start = starts_.at(places.front());
    std::size_t count = 1;
    while (count < places.size() && places[count] == places.front() + count && starts_[places[count]] != in_file_ &&
           starts_[places[count]] - start < bytes_per_read) {
      ++count;
    }
    std::string_view packed = bytes_between(start, starts_.at(places.front() + count));
    for (const Index place : places.first(count)) {
      visit(place, Wordings::unpack(packed));
    }
    places = places.subspan(count);
  }
}

}  // namespace walkover
