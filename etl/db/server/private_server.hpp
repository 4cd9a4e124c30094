#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "db/server/private_home.hpp"

namespace walkover {

struct ServerOptions {
  std::vector<std::string> settings;  ///< "name=value", on top of PostgreSQL's defaults.
  bool outlives_caller = true;
  int port = 5432;  ///< It only names the socket, unless a setting has the server listen on TCP.
};

/// A PostgreSQL cluster under `home` that only its owner can reach, over a Unix socket.
///
///     server.lock   held by whoever is creating, starting or stopping it
///     server.log
///     server/       mode 0700: the socket, and the cluster in data/
class PrivateServer {
 public:
  using Say = std::function<void(std::string_view)>;

  explicit PrivateServer(const std::filesystem::path& home, ServerOptions options = {});

  const std::filesystem::path& home() const { return home_; }
  bool exists() const;
  bool running() const;
  std::string url(std::string_view database = "walkover", std::string_view role = "walkover") const;

  /// Creates the cluster and starts the server, as far as needed, and returns `url()` once it answers.
  std::string start(const Say& say) const;
  /// Ends its connections and waits until it is gone. False if it was not running.
  bool stop() const;

 private:
  std::filesystem::path folder() const { return home_ / "server"; }
  std::filesystem::path data() const { return folder() / "data"; }

  void create(int folder_descriptor) const;
  void launch(int folder_descriptor, const Say& say) const;
  [[noreturn]] void fail(std::string_view what) const;

  std::filesystem::path home_;
  ServerOptions options_;
};

}  // namespace walkover
