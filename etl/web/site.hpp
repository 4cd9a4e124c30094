#pragma once

#include <deque>
#include <mutex>
#include <optional>

#include "web/page.hpp"
#include "web/routes.hpp"
#include "web/site_options.hpp"
#include "web/uploads.hpp"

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
    std::string from;           ///< The address of the form's page.
    std::string next;
  };

  Answer route(const Request& request);
  Answer draw(const Request& request, std::int64_t id, const PageRoute& page);
  Answer submit(const Request& request, std::int64_t id, const FormRoute& form);
  void rate_if_outdated(Database& database, std::int64_t list);
  ChangeRequest change_request(std::string_view command) const;
  Values shared_values(const Request& request);

  SiteOptions options_;
  Uploads uploads_;
  ResultCache cache_;
  std::mutex writing_;  ///< So that two people at this site take turns, and are not told that the other is an import.
  std::mutex done_mutex_;
  std::deque<Done> done_;  ///< Changing it needs both locks, so either is enough to read it.
};

}  // namespace walkover::web
