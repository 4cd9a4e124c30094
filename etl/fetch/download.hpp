// Turns a source on the web into temporary files.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fetch/page.hpp"
#include "fetch/polite_client.hpp"

namespace walkover::fetch {

/// One file's address, an event's page on a known site, a numbered series, or a page with the links to follow from it.
struct WebSource {
  std::string url;
  std::optional<int> from;          ///< The first number for `{n}` in the address.
  std::vector<std::string> links;   ///< Patterns.
  std::vector<std::string> ignore;  ///< Patterns of links that are not followed.
  std::vector<std::string> within;  ///< Folders into which links are followed, besides the first page's.
  bool is_nightly = false;          ///< The earlier numbers of a series are left out once their event is old.
};

/// Throws Failure if the address is not one to fetch, or does not go with the other keys.
void check_source(const WebSource& source);

/// The entries that say what to fetch for the source; none unless it is just the address of an event on a known site.
std::vector<SiteEvent> entries_for(const WebSource& source, const Sites& sites);

/// What the readers make of a file, as far as it decides what is fetched next.
struct Contents {
  /// A hash of all that was read, so that a page whose clock alone has moved has the same. It is 0 if the file has
  /// neither a pairing nor a rating list.
  std::uint64_t results = 0;
  std::uint64_t pairings = 0;  ///< A hash of who met whom with what result, without the numbers of the rounds.
  std::uint64_t events = 0;    ///< A hash of the names of its events.
  std::uint64_t games = 0;
  bool is_faulty = false;  ///< It may have results that cannot be read, which importing it will say.
};
using Inspect = std::function<Contents(const ReceivedFile& file)>;

/// What is kept of a download for the next time, when the server may send no body.
struct KnownDownload {
  Validators validators;
  std::string file_name;
  std::string charset;
  std::vector<Link> links;
  std::uint64_t results = 0;   ///< As in `Contents`.
  std::uint64_t pairings = 0;  ///< Likewise.
  std::uint64_t event = 0;     ///< The files of one source that tell of the same event have the same number here.
  int changed_on = 0;          ///< When its results last changed, in days since 1970.
};
using KnownDownloads = std::map<std::string, KnownDownload>;

struct UrlProblem {
  std::string url;
  std::string message;
};

struct Downloads {
  std::vector<ReceivedFile> files;  ///< Each under its address.
  KnownDownloads to_keep;           ///< For each of those.
  std::vector<std::string> unchanged;
  std::vector<std::string> answered;  ///< Every address for which the server gave a file or said that it has none.
  std::vector<UrlProblem> failed;
  std::vector<UrlProblem> skipped;          ///< What was left out. Those with the same cause have the same message.
  std::vector<UrlProblem> older;            ///< Those of the unchanged for which an older copy came.
  std::vector<UrlProblem> without_results;  ///< The sources that gave none, unless a failure explains that.
};

/// Adds a source's files to `downloads`. Whatever goes wrong with one of them is listed there, and the rest goes on.
void download(PoliteClient& client, const Inspect& inspect, const WebSource& source, const KnownDownloads& known,
              Downloads& downloads);

}  // namespace walkover::fetch
