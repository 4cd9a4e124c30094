#pragma once

#include <functional>
#include <string>

namespace walkover::web {

struct SiteOptions {
  /// The database's URL. Each request connects anew, so the site outlives a lost connection.
  std::function<std::string()> url;
  std::string version;
  std::string who;  ///< The name that forms offer.
  bool read_only = false;
  unsigned jobs = 1;
};

}  // namespace walkover::web
