#pragma once

// Decides when a server may be asked: it pauses between requests, tries again where that may help, and leaves a server
// alone that is in trouble or asks for it.

#include <chrono>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "fetch/client.hpp"
#include "fetch/sites.hpp"

namespace walkover::fetch {

/// What a robots.txt (RFC 9309) asks of walkover: that of the groups that name it, or else that for all agents.
struct Robots {
  std::vector<std::string> rules;      ///< Each is a path pattern after "+" for Allow or "-" for Disallow.
  std::chrono::milliseconds pause{0};  ///< Its Crawl-delay.
  std::string problem;                 ///< Why the server failed to give the file, which forbids every link.

  /// Whether the rules allow a path with its query. The longest pattern that fits decides, and Allow wins a tie.
  bool allows(std::string_view path) const;
};

Robots read_robots(std::string_view text);

/// Returns once so much time has passed before a request to the address.
using Wait = std::function<void(const std::string& url, std::chrono::milliseconds time)>;

class PoliteClient {
 public:
  PoliteClient(Client client, Sites sites, Wait wait)
      : client_(std::move(client)), sites_(std::move(sites)), wait_(std::move(wait)) {}

  /// The pause before it is that of the site's entry, or else that of the server's robots.txt. So that file is fetched
  /// before the second request to a server without an entry.
  Reply get(const Request& request);

  /// The robots.txt of the address's server, which is fetched once.
  const Robots& robots_for(const std::string& url);

  /// Why the address's server gets no more requests in this run; empty if it does.
  const std::string& reason_to_leave_alone(const std::string& url) { return server_of(url).left_alone_because; }

  const Sites& sites() const { return sites_; }
  const FetchLimits& limits() const { return client_.limits(); }

 private:
  struct Server {
    bool was_asked = false;
    int failures_in_a_row = 0;
    int rate_limits_met = 0;
    std::string left_alone_because;
    std::optional<Robots> robots;
  };

  /// A site's mirrors count as one server.
  Server& server_of(const std::string& url) { return servers_[origin_of(sites_.without_mirror(url))]; }
  std::optional<std::chrono::seconds> listed_pause(const std::string& url) const;
  Reply send_with_retries(const Request& request);

  Client client_;
  Sites sites_;
  Wait wait_;
  std::map<std::string, Server> servers_;
};

}  // namespace walkover::fetch
