#include "pipeline/downloads.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <span>

#include "input/limits.hpp"
#include "input/text.hpp"
#include "model/hash.hpp"
#include "model/reading.hpp"
#include "pipeline/reread.hpp"
#include "readers/table/choose.hpp"
#include "store/write/jobs.hpp"

namespace walkover {
namespace {

/// A larger download is taken to have results without being read, since no site's error page is this large.
constexpr std::uint64_t most_bytes_inspected = 8 * limits::megabyte;
constexpr std::string_view frame_prefix = "frame ";

/// Returns the key under which a group's downloads are remembered. A remembered download can stand in for a new one
/// only if the reading options agree, and two more things as well: a job skips content that a user has removed while
/// `import` does not, and a page's links are stored only if they were to be followed.
std::string download_options(const InputGroup& group) {
  return fmt::format("{}; {}; {}", group.options.unattended ? "job" : "import",
                     group.web_sources.front().links.empty() ? "file" : "links", options_in_words(group.options));
}

class ContentsSink : public SourceSink {
 public:
  void take(Reading reading) override {
    digest_ += digest_of(reading);
    contents_.is_faulty = contents_.is_faulty || !reading.rejects.empty() ||
                          std::ranges::count(reading.findings, Severity::review, &Finding::severity) != 0;
    for (const Heading& heading : reading.headings) {
      event_names_.insert(hash_of(heading.name));
    }
    for (const Claim& claim : reading.claims) {
      if (claim.opponent != no_index) {
        ++contents_.games;
        contents_.pairings += hash_of_pairing(reading, claim);
      }
    }
  }
  void begin_list() override { is_list_ = true; }
  void end(const Source& source) override {
    if (is_list_) {
      digest_ = contents_.pairings = hash_of(source.sha256);
    }
  }
  void pass_over(const Source& /*source*/, const BadFile& /*reason*/) override {}
  void refuse(const Source& /*source*/, const BadFile& fault) override {
    const bool holds_nothing = fault.code() == empty_file_code || dynamic_cast<const NoResults*>(&fault) != nullptr;
    contents_.is_faulty = contents_.is_faulty || !holds_nothing;
  }

  fetch::Contents finish() {
    contents_.results = contents_.games > 0 || is_list_ ? digest_ : 0;
    for (const std::uint64_t name : event_names_) {
      contents_.events = mix(contents_.events, name);
    }
    return contents_;
  }

 private:
  static std::uint64_t hash_of_pairing(const Reading& reading, const Claim& claim) {
    const std::uint64_t players =
        mix(hash_of(reading.player_names[claim.player].name), hash_of(reading.player_names[claim.opponent].name));
    return mix(mix(players, static_cast<std::uint64_t>(claim.mark)), mix(claim.date.key(), claim.play.digest.whole));
  }

  fetch::Contents contents_;
  std::uint64_t digest_ = 0;
  std::set<std::uint64_t> event_names_;
  bool is_list_ = false;
};

std::string links_as_lines(const std::vector<fetch::Link>& links) {
  std::string lines;
  for (const fetch::Link& link : links) {
    lines += fmt::format("{}{}\n", link.is_frame ? frame_prefix : "", link.url);
  }
  return lines;
}

std::vector<fetch::Link> links_in_lines(const std::string& lines) {
  std::vector<fetch::Link> links;
  for (const std::string_view line : split_lines(lines)) {
    const bool is_frame = line.starts_with(frame_prefix);
    links.push_back({std::string(line.substr(is_frame ? frame_prefix.size() : 0)), is_frame});
  }
  return links;
}

/// Reads a download without storing it, so that the downloader can tell whether it has results and whether they have
/// changed.
fetch::Contents contents_of(const ReceivedFile& file, const ReadOptions& options) {
  if (file.content.bytes > most_bytes_inspected) {
    std::string start;
    file.content.open()->fill(start, most_bytes_inspected);
    const std::uint64_t hash = mix(hash_of(start), file.content.bytes);
    return {.results = hash, .pairings = hash, .events = hash_of(file.name)};
  }
  ContentsSink sink;
  read_sources({}, options, sink, {file});
  return sink.finish();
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
      known[i][stored.url] = {.validators = stored.readers == readers
                                                ? fetch::Validators{stored.final_url, stored.etag, stored.last_modified}
                                                : fetch::Validators(),
                              .links = links_in_lines(stored.lines),
                              .results = stored.results,
                              .pairings = stored.pairings,
                              .event = stored.event,
                              .changed_on = stored.changed_on};
    }
  }
  return known;
}

void download_groups(std::vector<InputGroup>& groups, const std::vector<fetch::KnownDownloads>& known,
                     fetch::PoliteClient& client) {
  const fetch::KnownDownloads none;
  // Several addresses may lead to the same files, as the pages of one event's rounds do. Only the first of them is
  // downloaded.
  std::set<std::string> events_taken;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const fetch::Inspect inspect = [&](const ReceivedFile& file) { return contents_of(file, groups[i].options.read); };
    for (const fetch::WebSource& source : groups[i].web_sources) {
      const auto entries = fetch::entries_for(source, client.sites());
      if (entries.empty() || entries.front().look_up || events_taken.insert(entries.front().files.front().url).second) {
        fetch::download(client, inspect, source, known.empty() ? none : known[i], groups[i].downloads);
      }
    }
  }
}

std::vector<Notice> notices_of_skipped(const fetch::Downloads& downloads) {
  constexpr std::size_t most_named = 3;
  std::map<std::string, std::vector<std::string>> by_cause;
  for (const auto& [url, message] : downloads.skipped) {
    by_cause[message].push_back(url);
  }
  std::vector<Notice> notices;
  for (auto& [message, urls] : by_cause) {
    std::stable_partition(urls.begin(), urls.end(), fetch::names_a_data_file);
    Notice& notice =
        notices.emplace_back(Notice{.file = urls.front(), .code = std::string(link_skipped_code), .message = message});
    if (urls.size() > 1) {
      const auto named = std::span(urls).subspan(1, std::min(urls.size(), most_named) - 1);
      notice.message += fmt::format(". The same goes for {}", fmt::join(named, ", "));
      notice.message +=
          urls.size() > most_named ? fmt::format(" and {} more, which --verbose lists", urls.size() - most_named) : "";
    }
  }
  return notices;
}

void remember_downloads(Run& run, const InputGroup& group, const std::vector<std::string>& refused) {
  const std::string readers = reading_of(group.options, run.version()).readers;
  const auto is_refused = [&](const std::string& url) {
    return std::ranges::any_of(refused, [&](const std::string& path) {
      return path == url || (!url.ends_with('/') && path.starts_with(url + '/'));
    });
  };
  for (const auto& [url, download] : group.downloads.to_keep) {
    if (!is_refused(url)) {
      save_download(run.transaction(),
                    {.url = url,
                     .final_url = download.validators.url,
                     .etag = download.validators.etag,
                     .last_modified = download.validators.last_modified,
                     .lines = links_as_lines(download.links),
                     .readers = readers,
                     .served_as = {download.file_name, download.charset},
                     .results = download.results,
                     .pairings = download.pairings,
                     .event = download.event,
                     .changed_on = download.changed_on},
                    download_options(group));
    }
  }
  std::vector<std::string> mended = group.downloads.answered;
  std::erase_if(mended, [&](const std::string& url) {
    return std::ranges::count(group.downloads.failed, url, &fetch::UrlProblem::url) != 0;
  });
  forget_failures(run.transaction(), download_failed_code, mended);
}

}  // namespace walkover
