// The server's programs get `server/` as an open descriptor, and know it as /proc/self/fd/3. That path is short
// enough for a socket, needs no quoting, and works for an account that may not search the folders above, as when
// root's server runs as `postgres` under /root. The descriptor also carries a flock, which therefore lasts exactly as
// long as any of those programs does; a pid file could outlast a reboot.
#include "db/server/private_server.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cctype>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <fstream>
#include <thread>

#include "db/connect.hpp"
#include "db/server/postgres_programs.hpp"
#include "input/process.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr std::string_view folder_in_child = "/proc/self/fd/3";

// Recovery after a crash, and the checkpoint of a shutdown, can take minutes on a slow disk.
constexpr auto server_timeout = 10min;

bool wait_until(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + server_timeout;
  for (auto pause = 5ms; !condition(); pause = std::min(pause + 5ms, 250ms)) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(pause);
  }
  return true;
}

Descriptor lock_home(const fs::path& home) {
  make_own_folder(home);
  Descriptor lock(home / "server.lock", O_RDWR | O_CREAT);
  while (flock(lock.number(), LOCK_EX) != 0) {
    if (errno != EINTR) {
      throw Failure(fmt::format("cannot lock files in {}; set WALKOVER_HOME to a local folder", home.string()));
    }
  }
  return lock;
}

Descriptor open_folder(const fs::path& folder) {
  return {folder, O_RDONLY | O_DIRECTORY};
}

bool try_lock(const Descriptor& folder) {
  return flock(folder.number(), LOCK_EX | LOCK_NB) == 0;
}

// PostgreSQL refuses to run as root.
UserIds unprivileged_user() {
  for (const char* name : {"postgres", "nobody"}) {
    if (const passwd* const user = getpwnam(name)) {
      return {user->pw_uid, user->pw_gid};
    }
  }
  throw Failure("PostgreSQL cannot run as root and there is no user 'postgres'; run walkover as another user");
}

UserIds owner_of(int descriptor) {
  struct stat status {};
  fstat(descriptor, &status);
  return {status.st_uid, status.st_gid};
}

void give_to_server_user(const Descriptor& folder) {
  if (owner_of(folder.number()).user != 0) {
    return;
  }
  const UserIds user_ids = unprivileged_user();
  if (fchown(folder.number(), user_ids.user, user_ids.group) != 0) {
    throw Failure("cannot give the private server's folder to an unprivileged user; run walkover as one");
  }
}

// The caller's PG variables and locale are meant for clients, and would change the server from one start to the next.
std::vector<std::string> server_environment() {
  std::vector<std::string> environment = current_environment();
  std::erase_if(environment, [](const std::string& entry) {
    return !entry.starts_with("PATH=") && !entry.starts_with("TZ=") && !entry.starts_with("LD_LIBRARY_PATH=");
  });
  return environment;
}

pid_t spawn_in(const fs::path& home, int folder, Launch launch, std::string_view input = "") {
  const Descriptor in = Descriptor::holding(input);
  const Descriptor log(home / "server.log", O_WRONLY | O_CREAT | O_APPEND);
  launch.environment = server_environment();
  launch.descriptors = {in.number(), log.number(), log.number(), folder};
  if (geteuid() == 0) {
    launch.user_ids = owner_of(folder);
  }
  return spawn(launch);
}

// 0 when there is none.
int number_in(const fs::path& file) {
  int number = 0;
  std::ifstream(file) >> number;
  return number;
}

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    const bool plain = std::isalnum(byte) != 0 || std::string_view("/-._").find(c) != std::string_view::npos;
    encoded += plain ? std::string(1, c) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

}  // namespace

PrivateServer::PrivateServer(const fs::path& home, ServerOptions options)
    : home_(fs::absolute(home)), options_(std::move(options)) {}

bool PrivateServer::exists() const {
  return access(data().c_str(), F_OK) == 0;
}

bool PrivateServer::running() const {
  if (!exists()) {
    return false;
  }
  const Descriptor lock = lock_home(home_);
  return !try_lock(open_folder(folder()));
}

std::string PrivateServer::url(std::string_view database, std::string_view role) const {
  return fmt::format("postgresql://{}@/{}?host={}&port={}", percent_encoded(role), percent_encoded(database),
                     percent_encoded(socket_path_to(folder()).string()), options_.port);
}

std::string PrivateServer::start(const Say& say) const {
  const Descriptor lock = lock_home(home_);
  mkdir(folder().c_str(), S_IRWXU);
  const Descriptor server_folder = open_folder(folder());
  // If the folder is locked, wait: either a server is starting and will answer, or a killed run's processes will end.
  bool idle = false;
  if (!wait_until([&] { return (idle = try_lock(server_folder)) || server_answers(url()); })) {
    fail("the private server does not answer");
  }
  if (idle) {
    give_to_server_user(server_folder);
    if (!exists()) {
      say(fmt::format("Creating a private PostgreSQL database in {}.", home_.string()));
      create(server_folder.number());
    }
    launch(server_folder.number(), say);
  }
  return url();
}

// The cluster is built under another name and then renamed, so that data/ is never half made.
void PrivateServer::create(int folder_descriptor) const {
  const auto programs = find_server_programs();
  if (!programs) {
    throw Failure(fmt::format(
        "PostgreSQL {} or later is not installed; install the package postgresql, or name a server with --db",
        oldest_server));
  }
  const fs::path unfinished = folder() / "unfinished";
  fs::remove_all(unfinished);
  const std::string target = fmt::format("{}/unfinished", folder_in_child);
  const auto run = [&](std::vector<std::string> arguments, std::string_view input) {
    if (wait_for(spawn_in(home_, folder_descriptor, {std::move(arguments)}, input)) != 0) {
      fail("cannot create the private database");
    }
  };
  // The folder's mode keeps others out, so whoever reaches the socket is trusted.
  run({*programs / "initdb", "--pgdata", target, "--username=walkover", "--encoding=UTF8", "--locale=C.UTF-8",
       "--auth-local=trust", "--auth-host=reject", "--no-instructions"},
      "");
  run({*programs / "postgres", "--single", "-D", target, "-c", "exit_on_error=on", "postgres"},
      "CREATE DATABASE walkover\n");
  fs::rename(unfinished, data());
  fsync(folder_descriptor);
}

void PrivateServer::launch(int folder_descriptor, const Say& say) const {
  const int major = number_in(data() / "PG_VERSION");
  if (major == 0) {
    throw Failure(fmt::format("{} is not a PostgreSQL cluster; restore it, or move it away", data().string()));
  }
  const auto programs = find_server_programs(major);
  if (!programs) {
    throw Failure(
        fmt::format("{0} was made by PostgreSQL {1}, which is not installed; install postgresql-{1}, or move {0} away "
                    "to start anew",
                    data().string(), major));
  }
  // Remove stale lock files, because PostgreSQL would mistake any process that reuses the old pid for a running server.
  // Keep them if that process works in this cluster, as a server started by hand does.
  std::error_code gone;
  if (!fs::equivalent(fmt::format("/proc/{}/cwd", number_in(data() / "postmaster.pid")), data(), gone)) {
    fs::remove(data() / "postmaster.pid");
    fs::remove(folder() / fmt::format(".s.PGSQL.{}.lock", options_.port));
  }

  Launch server{.arguments = {*programs / "postgres", "-D", fmt::format("{}/data", folder_in_child), "-k",
                              std::string(folder_in_child), fmt::format("--port={}", options_.port),
                              "--listen_addresses=", "--unix_socket_permissions=0700", "--cluster_name=walkover",
                              // By default, the role walkover would create the user's tables in our schema.
                              "--search_path=public,chess"},
                .detached = true,
                .orphan_signal = options_.outlives_caller ? 0 : SIGQUIT};
  for (const std::string& setting : options_.settings) {
    server.arguments.push_back("--" + setting);
  }
  const pid_t child = spawn_in(home_, folder_descriptor, server);
  bool ended = false;
  if (!wait_until([&] { return (ended = waitpid(child, nullptr, WNOHANG) != 0) || server_answers(url()); }) || ended) {
    fail("the private server did not start");
  }
  say("Started the private server; `walkover db stop` stops it.");
}

bool PrivateServer::stop() const {
  if (!exists()) {
    return false;
  }
  const Descriptor lock = lock_home(home_);
  const Descriptor server_folder = open_folder(folder());
  const bool was_running = !try_lock(server_folder);
  const pid_t server = was_running ? number_in(data() / "postmaster.pid") : 0;
  if (server > 0) {
    kill(server, SIGINT);  // A fast shutdown: it rolls back what is open and writes a checkpoint.
  }
  if (!wait_until([&] { return try_lock(server_folder); })) {
    fail("the private server did not stop");
  }
  if (server > 0) {
    waitpid(server, nullptr, 0);  // Returns at once unless this process started it.
  }
  remove_socket_link(folder());
  return was_running;
}

void PrivateServer::fail(std::string_view what) const {
  throw Failure(fmt::format("{}; see the end of {}", what, (home_ / "server.log").string()));
}

}  // namespace walkover
