// Follows the frames and the wanted links of a site's pages.
//
// A site can offer links without end: a calendar has a next month, and an error page has relative links of its own. So
// a request counts as useless if it finds no file, a page that was seen before, or a page that offers only more links,
// and following stops after `useless_links` of those with no new results between them. A page's links are followed
// before its neighbours', so that a long list of events soon leads to results. When that has brought none for a while,
// the links nearest to the first page get their turn, so that one endless branch does not hide the others.
#include <absl/strings/str_replace.h>
#include <fmt/core.h>
#include <algorithm>
#include <deque>
#include <set>

#include "fetch/downloader.hpp"
#include "input/inbox.hpp"
#include "input/limits.hpp"
#include "input/text.hpp"
#include "model/hash.hpp"

namespace walkover::fetch {
namespace {

constexpr int useless_links_in_one_branch = 10;

/// A hash that two pages share if they differ only in their clocks and in repeating their own addresses.
std::uint64_t hash_of_wording(const Fetched& page) {
  std::string text = absl::StrReplaceAll(page.reply.start(limits::megabyte), {{path_of(page.url), ""}});
  std::erase_if(text, is_digit);
  return hash_of(text);
}

class LinkFollower {
 public:
  LinkFollower(Downloader& downloader, const Fetched& first)
      : downloader_(downloader), client_(downloader.client()), source_(downloader.source()), first_(first.url) {
    folders_ = {folder_of(first.reply.url), folder_of(first.url)};
    for (const std::string& folder : source_.within) {
      folders_.push_back(resolve_folder(first.url, folder).value());
    }
    for (const std::string& folder : std::vector(folders_)) {
      folders_.push_back(client_.sites().without_mirror(folder));
    }
    seen_ = {first.url, first.reply.url, client_.sites().without_mirror(first.url)};
    contents_seen_ = {first.contents.results};
    add_links(first, 0);
  }

  std::size_t follow_all() {
    std::size_t followed = 0;
    for (; !waiting_.empty(); ++followed) {
      if (const std::string reason = reason_to_stop(followed); !reason.empty()) {
        downloader_.fail(first_, reason);
        break;
      }
      const Waiting link = std::move(waiting_.front());
      waiting_.pop_front();
      follow(link);
    }
    return followed;
  }

 private:
  struct Waiting {
    std::string url;
    int depth = 0;  ///< How many links away from the first page it is.
  };

  std::string reason_to_stop(std::size_t followed) {
    const std::string& next = waiting_.front().url;
    if (followed == client_.limits().linked_files) {
      return fmt::format(
          "leads to more than {} files, and the rest were not fetched; narrow `links`, or start from several pages",
          followed);
    }
    if (useless_ >= client_.limits().useless_links) {
      return fmt::format(
          "{} of its links in a row led to no results, so the rest were not followed; narrow `links`, or add `ignore`",
          useless_);
    }
    if (const std::string& problem = client_.robots_for(next).problem; !problem.empty()) {
      return "its links were not followed, since robots.txt cannot be fetched: " + problem;
    }
    if (const std::string& reason = client_.reason_to_leave_alone(next); !reason.empty()) {
      return "the rest of its links were not followed: " + reason;
    }
    return "";
  }

  void follow(const Waiting& link) {
    if (!client_.robots_for(link.url).allows(path_and_query_of(link.url))) {
      downloader_.skip(link.url, "robots.txt forbids following this link; name it as a source if you may have it");
      return;
    }
    const Fetched file = downloader_.fetch(link.url);
    for (int refresh = 0; refresh < file.refreshes && !file.is_there(); ++refresh) {
      count_useless();
    }
    if (file.reply.kind == Reply::Kind::absent || file.reply.is_denial()) {
      downloader_.skip(link.url, "a link leads nowhere: " + file.reply.problem);
      count_useless();
    } else if (!file.is_there()) {
      downloader_.keep(file, false);
      count_useless();
    } else if (!is_in_a_folder_on_any_host(file.reply.url)) {
      downloader_.skip(link.url,
                       "a link redirects out of the first page's folder; name it as a source if it is wanted");
      count_useless();
    } else {
      take(file, link.depth);
    }
  }

  void take(const Fetched& file, int depth) {
    const bool came_as_page = file.reply.kind == Reply::Kind::file && begins_as_page(file.reply);
    const bool is_repeated = file.has_results() ? !contents_seen_.insert(file.contents.results).second
                                                : came_as_page && !contents_seen_.insert(hash_of_wording(file)).second;
    // The same table under another address, as in another order of the query, is no second source.
    if (!(came_as_page && file.has_results() && is_repeated) || downloader_.known(file.url) != nullptr) {
      downloader_.keep(file, false);
    }
    const bool offers_more = add_links(file, depth);
    if (file.has_results() && !is_repeated) {
      useless_ = 0;
    } else if (is_repeated || offers_more) {
      count_useless();
    }
  }

  void count_useless() {
    if (++useless_ % useless_links_in_one_branch == 0) {
      std::ranges::stable_sort(waiting_, {}, &Waiting::depth);
    }
  }

  /// Returns whether the page has links to follow that no earlier page had.
  bool add_links(const Fetched& page, int depth) {
    std::vector<Waiting> added;
    for (const Link& link : page.links) {
      const auto folder =
          std::ranges::find_if(folders_, [&](const std::string& one) { return link.url.starts_with(one); });
      const bool is_inside = folder != folders_.end();
      if (!is_wanted(link, link.url.substr(is_inside ? folder->size() : origin_of(link.url).size() + 1)) ||
          !seen_.insert(link.url).second) {
        continue;
      }
      if (is_inside) {
        added.push_back({link.url, depth + 1});
      } else if (link.is_frame || !first_.starts_with(folder_of(link.url)) || names_a_data_file(link.url)) {
        // Nearly every page links to the pages above it, so those are not worth a word.
        downloader_.skip(link.url,
                         "is outside the first page's folder, so it was not fetched; if it is wanted, name it as a "
                         "source or its folder under `within`");
      }
    }
    waiting_.insert(waiting_.begin(), added.begin(), added.end());
    return !added.empty();
  }

  /// `written` is the link's address from its folder on.
  bool is_wanted(const Link& link, const std::string& written) const {
    const std::string rest = unescaped(written);
    const std::string path = rest.substr(0, rest.find('?'));
    const auto fits = [&](const std::vector<std::string>& patterns) {
      return fits_any(patterns, path) || fits_any(patterns, rest);
    };
    // A server may read "%2e%2e/" as the folder above.
    return ("/" + path).find("/../") == std::string::npos && !fits(source_.ignore) &&
           (link.is_frame || fits(source_.links));
  }

  /// A mirror has the same folders as its site.
  bool is_in_a_folder_on_any_host(const std::string& url) const {
    return std::ranges::any_of(folders_,
                               [&](const std::string& one) { return path_of(url).starts_with(path_of(one)); });
  }

  Downloader& downloader_;
  PoliteClient& client_;
  const WebSource& source_;
  std::string first_;
  std::vector<std::string> folders_;
  std::set<std::string> seen_;
  std::set<std::uint64_t> contents_seen_;
  std::deque<Waiting> waiting_;
  int useless_ = 0;  ///< Since the last new results.
};

}  // namespace

std::size_t take_linked(Downloader& downloader, const Fetched& first) {
  return LinkFollower(downloader, first).follow_all();
}

}  // namespace walkover::fetch
