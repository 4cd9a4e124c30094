#pragma once

#include <memory>
#include <string>

#include "db/database.hpp"
#include "model/error.hpp"
#include "web/site_options.hpp"

namespace walkover::web {

/// The database cannot be reached, or has not the schema of this version.
struct NoDatabase : Failure {
  using Failure::Failure;
};

struct Connected {
  std::string url;
  std::unique_ptr<Database> database;
};

/// A new connection. Throws NoDatabase.
Connected connect(const SiteOptions& options);

}  // namespace walkover::web
