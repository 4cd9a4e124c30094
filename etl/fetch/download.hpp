// Turns a source on the web into temporary files.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fetch/client.hpp"

namespace walkover::fetch {

/// One address, a numbered series, or a page with the links to follow from it.
struct WebSource {
  std::string url;
  std::optional<int> from;          ///< The first number for `{n}` in the address.
  std::vector<std::string> links;   ///< Patterns.
  std::vector<std::string> ignore;  ///< Patterns of links that are not followed.
};

/// Throws Failure if the address is not one to fetch, or does not go with `from`.
void check_source(const WebSource& source);

/// What is kept of a download for the next time, when the server may send no body.
struct KnownDownload {
  Validators validators;
  std::vector<std::string> lines;  ///< A page's links, or the rules of a robots.txt.
};
using KnownDownloads = std::map<std::string, KnownDownload>;

struct UrlProblem {
  std::string url;
  std::string message;
};

struct Downloads {
  std::vector<ReceivedFile> files;  ///< Each under its address.
  KnownDownloads to_keep;           ///< For all that came with a body.
  std::vector<std::string> unchanged;
  std::vector<UrlProblem> failed;
  std::vector<UrlProblem> skipped;  ///< Links that lead nowhere, or that robots.txt forbids.
  std::vector<UrlProblem> older;    ///< Those of the unchanged for which an older copy came.
};

/// Adds a source's files to `downloads`. Whatever goes wrong with one of them is listed there, and the rest goes on.
void download(Client& client, const WebSource& source, const KnownDownloads& known, Downloads& downloads);

}  // namespace walkover::fetch
