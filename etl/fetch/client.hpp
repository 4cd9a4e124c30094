// HTTP requests, with libcurl.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "input/byte_stream.hpp"

namespace walkover::fetch {

struct FetchLimits {
  std::uint64_t body_bytes = 4'000'000'000;
  long redirects = 10;
  std::chrono::seconds connecting{20};
  std::chrono::seconds stalling{30};  ///< For how long less than 100 bytes a second may come.
  int retries = 3;
  std::chrono::milliseconds first_pause{1000};  ///< It doubles with each retry.
  std::chrono::seconds longest_retry_after{60};
  std::size_t linked_files = 5000;  ///< Of one source.
  int series_files = 1000;          ///< Of one source in one run.
};

/// What a server gave with a file, by which it can later say that the file is unchanged.
struct Validators {
  std::string etag;
  std::string last_modified;
};

/// Whether both have a Last-Modified, and the first's is earlier.
bool is_older(const Validators& one, const Validators& other);

struct Reply {
  enum class Kind : std::uint8_t { file, unchanged, absent, failed };
  Kind kind = Kind::failed;
  long status = 0;      ///< 0 if no answer came.
  std::string problem;  ///< Why there is no file, and what to do.
  std::string url;      ///< After redirects.
  std::string type;     ///< The Content-Type.
  Validators validators;
  OpenedFile body;
};

using Progress = std::function<void(std::string_view url, std::uint64_t done, std::uint64_t total)>;

/// Makes one request at a time, over connections that it keeps open. Bodies go to a temporary file.
class Client {
 public:
  Client(const std::string& version, FetchLimits limits, Progress progress);

  /// Tries again where that may help. `Kind::file` means that the whole body came, with status 200.
  Reply get(const std::string& url, const Validators& known);
  const FetchLimits& limits() const { return limits_; }

 private:
  struct Attempt;
  Attempt attempt(const std::string& url, const Validators& known);

  FetchLimits limits_;
  Progress progress_;
  std::unique_ptr<void, void (*)(void*)> curl_;
  TemporaryFiles bodies_;
  std::map<std::string, int> failures_in_a_row_;  ///< By origin, so that a server that is down is left alone.
};

}  // namespace walkover::fetch
