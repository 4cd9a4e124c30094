#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "web/page.hpp"
#include "web/site_options.hpp"

namespace walkover::web {

struct Upload;

/// Files that were sent from the browser. They are checked first and imported on request, each time on a thread of
/// their own, so that their page can show the progress. They are never given a path on the server.
class Uploads {
 public:
  explicit Uploads(SiteOptions options) : options_(std::move(options)) {}

  /// Answers /upload, /uploads/#, /uploads/#/check and /uploads/#/import, and nothing else.
  std::optional<Answer> answer(const Request& request, const std::string& pattern, std::int64_t id);

 private:
  Response receive(const Request& request);
  std::shared_ptr<Upload> find(std::int64_t id);

  SiteOptions options_;
  std::mutex mutex_;
  std::map<std::int64_t, std::shared_ptr<Upload>> uploads_;
  std::int64_t last_id_ = 0;
};

}  // namespace walkover::web
