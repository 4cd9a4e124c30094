#pragma once

#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>

#include "web/page.hpp"
#include "web/site_options.hpp"
#include "web/uploads.hpp"
#include "web/visit.hpp"

namespace walkover::web {

/// Answers the requests of `walkover serve`, on any number of threads.
class Site {
 public:
  explicit Site(SiteOptions options) : options_(std::move(options)), uploads_(options_) {}

  /// Never throws: every fault becomes a page that says what happened.
  Response answer(const Request& request);

 private:
  /// A form that has been carried out.
  struct Done {
    std::string key;  ///< A hash of the form, which has a random field that is new each time a page is drawn.
    std::string sentence;
    std::int32_t decision = 0;  ///< Its run, if it can be undone.
  };

  Answer route(const Request& request);
  Answer submit(const Request& request, std::int64_t id, std::string (*change)(const Submission&), bool is_decision);
  std::optional<Done> find_done(const std::string& key);
  Values shared_values(const Request& request);

  SiteOptions options_;
  Uploads uploads_;
  std::mutex writing_;  ///< So that two people at this site take turns, and are not told that the other is an import.
  std::mutex done_mutex_;
  std::deque<Done> done_;
};

}  // namespace walkover::web
