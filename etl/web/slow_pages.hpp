// Works out slow pages in the background, so that no request has to wait for them.
//
// In a large database, a page that goes through every game or player takes seconds. The site then answers at once that
// the page is on its way, and has it drawn here. The drawn page is thrown away, but its slow results stay in the
// `ResultCache`, where the browser's next request finds them. While nobody uses the site, the pages that are most often
// wanted are prepared in the same way, so that they are ready on the morning after an import.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

#include "web/http.hpp"

namespace walkover::web {

/// It may be used from any number of threads, and has one of its own.
class SlowPages {
 public:
  using Clock = std::chrono::steady_clock;

  struct Work {
    std::function<void(const Request&)> draw;
    /// Prepares pages one after another, for as long as its argument says that the site is still idle.
    std::function<void(const std::function<bool()>& is_idle)> prepare;
    Clock::duration idle_after = std::chrono::minutes(1);
  };

  explicit SlowPages(Work work);

  /// Notes that somebody is using the site. Returns whether this page has just been drawn in the background. The caller
  /// must then draw it without deferring it again, or a page that fails would never say why.
  bool note_request(const Request& request);

  /// Has the page drawn in the background, unless that is already under way. Returns whether it was done in time.
  bool draw_within(const Request& request, Clock::duration time);

 private:
  void work(const std::stop_token& stop);

  Work work_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Request> waiting_;                     ///< The first is being drawn.
  std::map<std::string, Clock::time_point> drawn_;  ///< When each address was finished.
  Clock::time_point last_request_ = Clock::now();
  std::jthread thread_;  ///< It comes last, because it uses all the others.
};

}  // namespace walkover::web
