#pragma once

#include <deque>
#include <mutex>
#include <optional>

#include "web/connection.hpp"
#include "web/page.hpp"
#include "web/routes.hpp"
#include "web/site_options.hpp"
#include "web/slow_pages.hpp"
#include "web/uploads.hpp"

namespace walkover::web {

/// Answers the requests of `walkover serve`, on any number of threads.
class Site {
 public:
  explicit Site(SiteOptions options);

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

  /// Who a page is drawn for.
  enum class Drawing : std::uint8_t {
    promptly,       ///< For a visitor, who is not kept waiting for slow work.
    to_the_end,     ///< For a visitor, however long it takes.
    in_background,  ///< For a visitor who has been told that it is on its way.
    in_advance      ///< For nobody yet, and so without changing the database.
  };

  Answer route(const Request& request);
  Answer show(const Request& request);
  Answer draw(const Request& request, Drawing drawing, const Connected& connected);
  void prepare_slow_pages(const std::string& url, const std::function<bool()>& is_idle);
  Answer submit(const Request& request, std::int64_t id, const FormRoute& form);
  void rate_if_outdated(Database& database, std::int64_t list, Drawing drawing);
  ChangeRequest change_request(std::string_view command) const;
  Values shared_values(const Request& request);

  SiteOptions options_;
  Uploads uploads_;
  ResultCache cache_;
  std::mutex writing_;  ///< So that two people at this site take turns, and are not told that the other is an import.
  std::mutex done_mutex_;
  std::deque<Done> done_;  ///< Changing it needs both locks, so either is enough to read it.
  SlowPages slow_pages_;   ///< It comes last, because its thread uses the others.
};

}  // namespace walkover::web
