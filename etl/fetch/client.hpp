// HTTP requests, with libcurl.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "fetch/url.hpp"
#include "input/byte_stream.hpp"

namespace walkover::fetch {

struct FetchLimits {
  std::uint64_t body_bytes = 4'000'000'000;
  long redirects = 10;
  std::chrono::seconds connecting{20};
  std::chrono::seconds stalling{30};  ///< For how long less than 100 bytes a second may come.
  std::size_t linked_files = 5000;    ///< Of one source.
  int useless_links = 150;            ///< That one source may follow without coming to further results.
  int series_files = 1000;            ///< Of one source in one run.
};

/// What a server gave with a file, by which it can later say that the file is unchanged.
struct Validators {
  std::string url;  ///< Where the file was after redirects. They say nothing of a file at any other address.
  std::string etag;
  std::string last_modified;

  /// The Last-Modified; none if there is none that can be read.
  std::optional<std::chrono::sys_seconds> time() const;
};

struct Request {
  std::string url;
  Validators known;
  std::optional<std::string> form;  ///< If there is one, it is sent with POST.
};

struct Reply {
  enum class Kind : std::uint8_t { file, unchanged, absent, failed };
  Kind kind = Kind::failed;
  long status = 0;        ///< 0 if no answer came.
  std::string problem;    ///< Why there is no file, and what to do.
  bool may_pass = false;  ///< The fault is of a kind that another try may not meet.
  std::chrono::seconds retry_after{0};

  std::string url;                    ///< After redirects.
  bool is_temporary_address = false;  ///< A redirect on the way was not permanent.
  std::string type;                   ///< The Content-Type.
  std::string charset;                ///< From the Content-Type.
  std::string file_name;              ///< From the Content-Disposition, without any folder.
  Validators validators;
  OpenedFile body;

  /// The first bytes of the body.
  std::string start(std::size_t bytes) const;
  /// Whether the server answers that there is no such file for us, and not that it is in trouble.
  bool is_denial() const;
};

inline constexpr long status_forbidden = 403;
inline constexpr long status_too_many_requests = 429;

using Progress = std::function<void(std::string_view url, std::uint64_t done, std::uint64_t total)>;

/// Makes one request at a time, over connections that it keeps open. It follows redirects, unpacks compressed answers
/// and keeps cookies for as long as it lives. Bodies go to a temporary file.
class Client {
 public:
  Client(const std::string& version, FetchLimits limits, Progress progress);

  /// Asks once. `Kind::file` means that the whole body came, with status 200.
  Reply send(const Request& request);
  const FetchLimits& limits() const { return limits_; }

 private:
  FetchLimits limits_;
  Progress progress_;
  std::unique_ptr<void, void (*)(void*)> curl_;
  TemporaryFiles bodies_;
};

}  // namespace walkover::fetch
