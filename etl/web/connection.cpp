#include "web/connection.hpp"

#include <mutex>

#include "db/migrate.hpp"

namespace walkover::web {

Connected connect(const SiteOptions& options) {
  try {
    Connected connected;
    {
      // Asking for the URL may start the private server, which two threads must not do at once.
      static std::mutex starting;
      const std::scoped_lock lock(starting);
      connected.url = options.url();
    }
    connected.database = std::make_unique<Database>(connected.url);
    require_current(*connected.database);
    return connected;
  } catch (const Failure& error) {
    throw NoDatabase(error.what());
  }
}

}  // namespace walkover::web
