#include "cli/output_file.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "cli/output.hpp"
#include "cli/signals.hpp"
#include "model/error.hpp"

namespace walkover {

OutputFile::OutputFile(const std::string& path) : shown_(path), target_(path) {
  if (path == "-") {
    return;
  }
  struct stat old {};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (!exists || S_ISREG(old.st_mode)) {
    target_ = exists ? std::filesystem::canonical(target_) : target_;
    // The draft is a hidden file, so that an import of the same folder skips it.
    draft_ = target_.parent_path() / fmt::format(".walkover-{}-{}", ::getpid(), static_cast<void*>(this));
  }
  remove_when_stopped(draft_.string());
  stream_ = draft_.empty() ? std::fopen(path.c_str(), "we") : std::fopen(draft_.c_str(), "wxe");
  if (stream_ == nullptr) {
    fail();
  }
  if (exists && !draft_.empty()) {
    ::fchmod(fileno(stream_), old.st_mode & ACCESSPERMS);
  }
  before_ = redirect_output(stream_);
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) {
    redirect_output(before_);
    std::fclose(stream_);
  }
  if (!draft_.empty()) {
    ::unlink(draft_.c_str());
  }
}

void OutputFile::keep() {
  if (stream_ != nullptr && (std::fflush(stream_) != 0 || std::ferror(stream_) != 0)) {
    fail();
  }
  if (!draft_.empty() && (::fsync(fileno(stream_)) != 0 || std::rename(draft_.c_str(), target_.c_str()) != 0)) {
    fail();
  }
  draft_.clear();
}

void OutputFile::fail() const {
  throw Failure(at_place(shown_, 0, fmt::format("cannot be written ({}); check its folder", std::strerror(errno))));
}

}  // namespace walkover
