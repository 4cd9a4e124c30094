#include "pipeline/downloads.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "input/text.hpp"
#include "pipeline/reading_settings.hpp"
#include "store/write/jobs.hpp"

namespace walkover {
namespace {

/// A job passes over what a person has removed, and only a page that links are followed from has its links kept. So a
/// download counts for another only if both are alike in that too.
std::string download_options(const InputGroup& group) {
  return fmt::format("{}; {}; {}", group.options.unattended ? "job" : "import",
                     group.web_sources.front().links.empty() ? "file" : "links", options_in_words(group.options));
}

}  // namespace

std::vector<fetch::KnownDownloads> known_downloads(Transaction& transaction, const std::vector<InputGroup>& groups,
                                                   std::string_view version) {
  std::vector<fetch::KnownDownloads> known(groups.size());
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (groups[i].web_sources.empty()) {
      continue;
    }
    const std::string readers = reading_of(groups[i].options, version).readers;
    for (const StoredDownload& stored : load_downloads(transaction, download_options(groups[i]))) {
      const auto lines = split_lines(stored.lines);
      known[i][stored.url] = {
          stored.readers == readers ? fetch::Validators{stored.etag, stored.last_modified} : fetch::Validators(),
          {lines.begin(), lines.end()}};
    }
  }
  return known;
}

void download_groups(std::vector<InputGroup>& groups, const std::vector<fetch::KnownDownloads>& known,
                     fetch::Client& client) {
  const fetch::KnownDownloads none;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    for (const fetch::WebSource& source : groups[i].web_sources) {
      fetch::download(client, source, known.empty() ? none : known[i], groups[i].downloads);
    }
  }
}

void remember_downloads(Run& run, const InputGroup& group, const std::vector<std::string>& refused) {
  const std::string readers = reading_of(group.options, run.version()).readers;
  std::vector<std::string> fetched;
  const auto is_refused = [&](const std::string& url) {
    return std::ranges::any_of(refused, [&](const std::string& path) {
      return path == url || (!url.ends_with('/') && path.starts_with(url + '/'));
    });
  };
  for (const auto& [url, download] : group.downloads.to_keep) {
    fetched.push_back(url);
    if (!is_refused(url)) {
      save_download(run.transaction(),
                    {url, download.validators.etag, download.validators.last_modified,
                     fmt::format("{}", fmt::join(download.lines, "\n")), readers},
                    download_options(group));
    }
  }
  fetched.insert(fetched.end(), group.downloads.unchanged.begin(), group.downloads.unchanged.end());
  forget_failures(run.transaction(), download_failed_code, fetched);
}

}  // namespace walkover
