#include "fetch/download.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <array>
#include <set>

#include "fetch/robots.hpp"
#include "fetch/url.hpp"
#include "input/encoding.hpp"
#include "input/inbox.hpp"
#include "input/limits.hpp"
#include "input/tables/html_tree.hpp"
#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover::fetch {
namespace {

/// RFC 9309 asks that at least 500 kB of a robots.txt be read.
constexpr std::size_t robots_bytes = 512'000;
constexpr std::size_t compared_bytes = 1'000'000;

/// `{n}` is the number, and `{nnn}` the number with at least three digits.
std::string numbered(std::string url, int number) {
  for (std::size_t start = 0; (start = url.find("{n", start)) != std::string::npos; ++start) {
    if (const std::size_t end = url.find_first_not_of('n', start + 1); end != std::string::npos && url[end] == '}') {
      url.replace(start, end + 1 - start, fmt::format("{:0{}}", number, end - start - 1));
    }
  }
  return url;
}

std::string start_of(const Reply& reply, std::size_t bytes) {
  std::string start;
  reply.body.open()->fill(start, std::min<std::uint64_t>(bytes, reply.body.bytes));
  return start;
}

bool begins_as_page(const Reply& reply) {
  const std::string start = fold(decode(start_of(reply, 200)).text);
  return start.starts_with("<!doctype html") || start.starts_with("<html");
}

/// Many servers answer a missing file, or any file during maintenance, with a web page and the status 200.
bool is_error_page(const std::string& url, const Reply& reply) {
  constexpr std::array endings = {".pgn", ".trf", ".csv", ".json", ".xlsx", ".zip",
                                  ".gz",  ".tgz", ".bz2", ".xz",   ".zst",  ".tar"};
  const std::string path = fold(url.substr(0, url.find('?')));
  return std::ranges::any_of(endings, [&](const char* ending) { return path.ends_with(ending); }) &&
         begins_as_page(reply);
}

std::vector<std::string> links_of(const Reply& reply) {
  std::vector<std::string> links;
  if (reply.type.find("html") == std::string::npos && !begins_as_page(reply)) {
    return links;
  }
  const HtmlNode page = parse_html(decode(start_of(reply, limits::whole_file_bytes)).text);
  std::set<std::string> seen;
  for (std::vector<const HtmlNode*> waiting = {&page}; !waiting.empty();) {
    const HtmlNode& node = *waiting.back();
    waiting.pop_back();
    if (const auto link = node.link.empty() ? std::nullopt : resolve(reply.url, node.link);
        link && seen.insert(*link).second) {
      links.push_back(*link);
    }
    std::transform(node.children.rbegin(), node.children.rend(), std::back_inserter(waiting),
                   [](const HtmlNode& child) { return &child; });
  }
  return links;
}

class Downloader {
 public:
  Downloader(Client& client, const WebSource& source, const KnownDownloads& known, Downloads& downloads)
      : client_(client), source_(source), known_(known), downloads_(downloads) {}

  Reply get(const std::string& url) {
    const auto found = known_.find(url);
    Reply reply = client_.get(url, found == known_.end() ? Validators() : found->second.validators);
    // A cache may hand out an older copy once.
    if (reply.kind == Reply::Kind::file && found != known_.end() &&
        is_older(reply.validators, found->second.validators)) {
      downloads_.older.push_back(
          {url,
           fmt::format("the server sent a copy of {}, which is older than the one that is stored, so it was not read",
                       reply.validators.last_modified)});
      reply.kind = Reply::Kind::unchanged;
    }
    if (reply.kind == Reply::Kind::file && is_error_page(url, reply)) {
      reply.kind = Reply::Kind::absent;
      reply.problem = "the server sends a web page in place of the file; open the address in a browser";
    }
    return reply;
  }

  /// Returns whether the file is there.
  bool keep(const std::string& url, const Reply& reply, bool named) {
    if (reply.kind == Reply::Kind::file) {
      downloads_.files.push_back({url, reply.body, named});
      downloads_.to_keep[url] = {reply.validators};
    } else if (reply.kind == Reply::Kind::unchanged) {
      downloads_.unchanged.push_back(url);
    } else {
      downloads_.failed.push_back({url, "cannot be fetched: " + reply.problem});
      return false;
    }
    return true;
  }

  /// Of the numbers that earlier runs took, only the last is asked for again, as the one that may still be corrected.
  void take_series() {
    const auto url_of = [&](int number) { return checked_url(numbered(source_.url, number)); };
    int number = source_.from.value_or(0);
    while (known_.contains(url_of(number)) && known_.contains(url_of(number + 1))) {
      ++number;
    }
    std::string previous;
    for (const int end = number + client_.limits().series_files; number < end; ++number) {
      const std::string url = url_of(number);
      const Reply reply = get(url);
      const std::string start = reply.kind == Reply::Kind::file ? start_of(reply, compared_bytes) : "";
      // A server that has the same answer for every number has no more files.
      if ((reply.kind == Reply::Kind::absent && !known_.contains(url)) ||
          (!start.empty() && start.size() < compared_bytes && start == previous)) {
        if (number == source_.from) {
          downloads_.skipped.push_back({url, "the first of the series is not there; check the address and `from`"});
        }
        return;
      }
      if (!keep(url, reply, true) && reply.kind == Reply::Kind::failed) {
        return;
      }
      previous = start;
    }
    downloads_.failed.push_back(
        {url_of(number), fmt::format("a run takes at most {} files of a series; the next goes on from here",
                                     client_.limits().series_files)});
  }

  void take_linked() {
    const std::string first = checked_url(source_.url);
    Reply reply = get(first);
    const std::string folder = folder_of(reply.url);
    if (!keep(first, reply, false)) {
      return;
    }
    const auto rules = rules_of(origin_of(folder));
    if (!rules) {
      return;
    }
    std::set<std::string> seen = {first, reply.url};
    std::vector<std::string> waiting;
    const auto add_links = [&](const std::string& url) {
      for (const std::string& link : links_on(url, reply)) {
        if (is_wanted(link, folder) && seen.insert(link).second) {
          waiting.push_back(link);
        }
      }
    };
    add_links(first);
    for (std::size_t next = 0; next < waiting.size(); ++next) {
      const std::string url = std::move(waiting[next]);
      if (next == client_.limits().linked_files) {
        downloads_.failed.push_back({first, fmt::format("leads to more than {} files, and the rest were not fetched; "
                                                        "narrow `links`, or start from several pages",
                                                        next)});
        return;
      }
      if (!robots_allow(*rules, url.substr(origin_of(url).size()))) {
        downloads_.skipped.push_back(
            {url, "robots.txt forbids following this link; name it as a source if you may have it"});
        continue;
      }
      reply = get(url);
      if (reply.kind == Reply::Kind::absent) {
        downloads_.skipped.push_back({url, "a link leads nowhere: " + reply.problem});
      } else if (reply.kind != Reply::Kind::failed && !reply.url.starts_with(folder)) {
        downloads_.skipped.push_back(
            {url, "a link redirects out of the first page's folder; name it as a source if it is wanted"});
      } else if (keep(url, reply, false)) {
        add_links(url);
      }
    }
  }

 private:
  bool is_wanted(const std::string& link, const std::string& folder) const {
    if (!link.starts_with(folder)) {
      return false;
    }
    const std::string rest = unescaped(link.substr(folder.size()));
    const std::string path = rest.substr(0, rest.find('?'));
    // A server may read "%2e%2e/" as the folder above.
    return ("/" + path).find("/../") == std::string::npos && !fits_any(source_.ignore, path) &&
           !fits_any(source_.ignore, rest) && (fits_any(source_.links, path) || fits_any(source_.links, rest));
  }

  std::vector<std::string> links_on(const std::string& url, const Reply& reply) {
    if (reply.kind == Reply::Kind::unchanged) {
      return known_.at(url).lines;
    }
    try {
      return downloads_.to_keep[url].lines = links_of(reply);
    } catch (const BadFile& fault) {
      downloads_.to_keep.erase(url);
      downloads_.failed.push_back({url, fmt::format("its links cannot be read: {}", fault.what())});
      return {};
    }
  }

  /// None if the server fails to give them, in which case RFC 9309 forbids everything.
  std::optional<std::vector<std::string>> rules_of(const std::string& origin) {
    const std::string url = origin + "/robots.txt";
    const Reply reply = get(url);
    if (reply.kind == Reply::Kind::unchanged) {
      return known_.at(url).lines;
    }
    constexpr long hundreds = 100;
    if (reply.kind != Reply::Kind::file && reply.status / hundreds != 4) {
      downloads_.failed.push_back({url, "cannot be fetched, so no link was followed: " + reply.problem});
      return std::nullopt;
    }
    downloads_.to_keep[url] =
        reply.kind == Reply::Kind::file
            ? KnownDownload{reply.validators, robots_rules(decode(start_of(reply, robots_bytes)).text)}
            : KnownDownload{};
    return downloads_.to_keep[url].lines;
  }

  Client& client_;
  const WebSource& source_;
  const KnownDownloads& known_;
  Downloads& downloads_;
};

}  // namespace

void check_source(const WebSource& source) {
  checked_url(numbered(source.url, 0));
  if (source.from.has_value() != (numbered(source.url, 0) != source.url)) {
    throw Failure("a series needs both {n} in its address and `from`, its first number, in a job");
  }
  if (source.from && !source.links.empty()) {
    throw Failure("a source cannot be a series and follow links; give `from` or `links`");
  }
}

void download(Client& client, const WebSource& source, const KnownDownloads& known, Downloads& downloads) {
  Downloader downloader(client, source, known, downloads);
  if (source.from) {
    downloader.take_series();
  } else if (!source.links.empty()) {
    downloader.take_linked();
  } else {
    const std::string url = checked_url(source.url);
    downloader.keep(url, downloader.get(url), true);
  }
}

}  // namespace walkover::fetch
