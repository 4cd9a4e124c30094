#include "db/server/private_home.hpp"

#include <fmt/format.h>
#include <pwd.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "model/error.hpp"

namespace walkover {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_socket_folder = sizeof(sockaddr_un::sun_path) - sizeof("/.s.PGSQL.5432");

fs::path path_from(const char* variable) {
  const char* const value = std::getenv(variable);
  return value != nullptr ? value : "";
}

// The link is in /tmp, not TMPDIR or XDG_RUNTIME_DIR, because the address must be the same from cron as from a login.
fs::path link_to(const fs::path& folder) {
  return fmt::format("/tmp/walkover-{}/{:016x}", geteuid(), std::hash<std::string>()(folder));
}

bool is_ours_alone(const fs::path& folder) {
  struct stat status {};
  return lstat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
         (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

}  // namespace

fs::path walkover_home() {
  if (const fs::path named = path_from("WALKOVER_HOME"); !named.empty()) {
    return fs::absolute(named);
  }
  // The XDG specification says to ignore a relative path.
  if (const fs::path data = path_from("XDG_DATA_HOME"); data.is_absolute()) {
    return data / "walkover";
  }
  fs::path home = path_from("HOME");
  if (const passwd* const user = home.is_absolute() ? nullptr : getpwuid(geteuid())) {
    home = user->pw_dir;
  }
  if (!home.is_absolute()) {
    throw Failure("this user has no home folder for the private server; set WALKOVER_HOME, or use --db");
  }
  return home / ".local/share/walkover";
}

void make_own_folder(const fs::path& folder) {
  fs::path path;
  struct stat status {};
  for (const fs::path& part : folder) {
    path /= part;
    if (stat(path.c_str(), &status) != 0 &&
        ((mkdir(path.c_str(), S_IRWXU) != 0 && errno != EEXIST) || stat(path.c_str(), &status) != 0)) {
      throw Failure(fmt::format("cannot create {}: {}; set WALKOVER_HOME to a folder of your own, or use --db",
                                path.string(), std::strerror(errno)));
    }
  }
  if (status.st_uid != geteuid() || !S_ISDIR(status.st_mode)) {
    throw Failure(fmt::format("{} is not a folder of this user's; run walkover as its owner, or set WALKOVER_HOME",
                              folder.string()));
  }
}

fs::path socket_path_to(const fs::path& folder) {
  if (folder.native().size() <= longest_socket_folder && folder.native().find(',') == std::string::npos) {
    return folder;
  }
  fs::path link = link_to(folder);
  mkdir(link.parent_path().c_str(), S_IRWXU);
  // Whoever could change the link could pose as the server.
  if (!is_ours_alone(link.parent_path()) || (symlink(folder.c_str(), link.c_str()) != 0 && errno != EEXIST)) {
    throw Failure(fmt::format("cannot keep a private link in {}; remove that folder, or set a shorter WALKOVER_HOME",
                              link.parent_path().string()));
  }
  return link;
}

void remove_socket_link(const fs::path& folder) {
  if (const fs::path link = link_to(folder); is_ours_alone(link.parent_path())) {
    unlink(link.c_str());
  }
}

}  // namespace walkover
