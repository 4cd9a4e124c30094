// What is known of the sites where results are published: config/sites.yaml, and a user's additions to it.
//
// Example: the address https://lichess.org/swiss/j8rtJ5GL fits the page '/swiss/(?P<id>\w{8})' of the site at
// https://lichess.org. So {id} stands for j8rtJ5GL in that entry's files, such as /swiss/{id}.trf.
#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fetch/url.hpp"
#include "input/yaml.hpp"

namespace walkover::fetch {

/// The text that each placeholder stands for, by its name.
using Placeholders = std::map<std::string, std::string>;

/// One file of an event, or a series of them if its address has `{n}`.
struct EventFile {
  std::string url;
  FormFields form;               ///< If there are any, the address is a form's, and the file is the answer to it.
  std::uint64_t most_games = 0;  ///< The site leaves out any more than these; 0 if it has no such limit.
};

/// A page that is read only to find the values of further placeholders.
struct LookUp {
  std::string url;
  std::string find;  ///< A regular expression with named groups.
};

/// What to fetch for one kind of an event's address.
struct SiteEvent {
  std::string page;  ///< A regular expression with named groups, for an address's whole path.
  std::optional<LookUp> look_up;
  std::vector<EventFile> files;
};

struct Site {
  std::string name;
  std::string address;               ///< Its scheme and host, with which the addresses of its files start.
  std::vector<std::string> mirrors;  ///< Patterns of its other hosts.
  std::optional<std::chrono::seconds> pause;
  std::vector<SiteEvent> events;
};

class Sites {
 public:
  /// The built-in sites, and those of `file` unless that is empty. Throws a Failure that names the file and the line.
  explicit Sites(const std::string& file = "");

  static yaml::Schema schema();

  /// The site that an address is on, be it on a mirror; null if there is no entry for it.
  const Site* find(const std::string& url) const;

  /// The same address on its site's own host, which unlike a mirror stays the same from night to night.
  std::string without_mirror(const std::string& url) const;

  /// The entries whose page the address is, in order. Their addresses are whole, and the page's placeholders filled in.
  std::vector<SiteEvent> events_at(const std::string& url) const;

 private:
  std::vector<Site> sites_;
};

/// The event with the values that its look-up finds in `text` filled in; none if the text does not have them.
std::optional<SiteEvent> after_look_up(SiteEvent event, std::string_view text);

}  // namespace walkover::fetch
