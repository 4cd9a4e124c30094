#include "fetch/downloader.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <utility>

#include "input/text.hpp"
#include "model/date.hpp"
#include "model/error.hpp"
#include "model/hash.hpp"

namespace walkover::fetch {
namespace {

/// Many servers call every text Latin-1 without looking at it. A browser believes that of a page, so its
/// author has seen whether it is right, but nobody has checked it for a file that is only downloaded.
std::string trusted_charset(const Reply& reply) {
  return reply.charset == "iso-8859-1" && !begins_as_page(reply) ? "" : reply.charset;
}

/// A page that sent us to a mirror for now is asked for at its first address next time. Its links are given that host
/// too, so that a file has one address however many mirrors serve it.
void leave_out_mirrors(Fetched& page, const Sites& sites) {
  const std::string mirror = origin_of(page.reply.url);
  const std::string own = origin_of(page.url);
  const bool is_mirrored = page.reply.is_temporary_address && path_of(page.reply.url) == path_of(page.url) &&
                           (own.starts_with("https:") || !mirror.starts_with("https:"));
  for (Link& link : page.links) {
    link.url = sites.without_mirror(is_mirrored && origin_of(link.url) == mirror ? own + path_and_query_of(link.url)
                                                                                 : link.url);
  }
}

/// A cache or a mirror may hand out an older copy once.
bool is_older_copy(const Validators& one, const Validators& stored) {
  return one.time() && one.time() < stored.time() && path_of(one.url) == path_of(stored.url);
}

void make_failure(Reply& reply, Reply::Kind kind, std::string problem) {
  reply.kind = kind;
  reply.problem = std::move(problem);
}

}  // namespace

const KnownDownload* Downloader::known(const std::string& url) const {
  const auto found = known_.find(url);
  return found == known_.end() ? nullptr : &found->second;
}

Fetched Downloader::fetch(const std::string& url) {
  const KnownDownload* const before = known(url);
  Fetched file{url, client_.get({.url = url, .known = before != nullptr ? before->validators : Validators()})};
  if (file.reply.kind == Reply::Kind::file && before != nullptr &&
      is_older_copy(file.reply.validators, before->validators)) {
    downloads_.older.push_back(
        {url,
         fmt::format("the server sent a copy of {}, which is older than the one that is stored, so it was not read",
                     file.reply.validators.last_modified)});
    file.reply.kind = Reply::Kind::unchanged;
  }
  if (file.reply.kind == Reply::Kind::unchanged && before != nullptr) {
    file.contents = {.results = before->results, .pairings = before->pairings};
    file.links = before->links;
  }
  examine(file);
  return file;
}

Fetched Downloader::fetch_by_form(const std::string& url, const FormFields& fields) {
  Fetched file{url, client_.get({.url = url})};
  if (file.reply.kind != Reply::Kind::file) {
    return file;
  }
  try {
    if (const auto request = filled_form(file.reply, fields)) {
      file.reply = client_.get(*request);
      file.reply.validators = {};
      examine(file);
    } else {
      make_failure(file.reply, Reply::Kind::failed,
                   "the page lacks the form that the site's entry describes; download the file in a browser");
    }
  } catch (const BadFile& fault) {
    make_failure(file.reply, Reply::Kind::failed, fmt::format("its form cannot be read: {}", fault.what()));
  }
  return file;
}

void Downloader::examine(Fetched& file) {
  Reply& reply = file.reply;
  for (; reply.kind == Reply::Kind::file; ++file.refreshes) {
    file.contents = inspect_({file.url, reply.body, false, trusted_charset(reply)});
    PageLinks page;
    try {
      page = is_page(reply) && (!file.has_results() || !source_.links.empty()) ? links_of(reply) : PageLinks();
    } catch (const BadFile& fault) {
      make_failure(reply, Reply::Kind::failed, fmt::format("its links cannot be read: {}", fault.what()));
      return;
    }
    file.links = std::move(page.links);
    if (file.has_results() || !page.refresh) {
      leave_out_mirrors(file, client_.sites());
      break;
    }
    if (file.refreshes == client_.limits().redirects) {
      make_failure(reply, Reply::Kind::failed,
                   fmt::format("it moves on to another page more than {} times; check the address", file.refreshes));
      return;
    }
    reply = client_.get({.url = *page.refresh});
    // The page that moves on may name another one next time, so the validators of this one are of no use.
    reply.validators = {};
  }
  // Many servers answer a missing file, or any file during maintenance, with a web page and the status 200.
  if (reply.kind == Reply::Kind::file && !file.has_results() && names_a_data_file(file.url) && begins_as_page(reply)) {
    make_failure(reply, Reply::Kind::absent,
                 "the server sends a web page in place of the file; open the address in a browser");
  }
  if (file.is_there() || reply.kind == Reply::Kind::absent || reply.is_denial()) {
    downloads_.answered.push_back(file.url);
  }
}

void Downloader::keep(const Fetched& file, bool named) {
  if (!file.is_there()) {
    fail(file.url, "cannot be fetched: " + file.reply.problem);
    return;
  }
  files_with_results_ += file.has_results() ? 1 : 0;
  if (file.reply.kind == Reply::Kind::unchanged) {
    downloads_.unchanged.push_back(file.url);
    return;
  }
  KnownDownload now{.validators = file.reply.validators,
                    .file_name = file.reply.file_name,
                    .charset = trusted_charset(file.reply),
                    .links = file.links,
                    .results = file.contents.results,
                    .pairings = file.contents.pairings,
                    .event = event_.value_or(mix(hash_of(source_.url), file.contents.events)),
                    .changed_on = today().first_day()};
  const KnownDownload* const before = known(file.url);
  if (before != nullptr && before->results == now.results) {
    now.changed_on = before->changed_on;
  } else if (const auto time = now.validators.time(); time && before == nullptr) {
    const auto day = std::chrono::floor<std::chrono::days>(*time).time_since_epoch().count();
    now.changed_on = static_cast<int>(std::min<std::int64_t>(now.changed_on, day));
  }
  downloads_.files.push_back({file.url, file.reply.body, named, now.charset});
  downloads_.to_keep[file.url] = std::move(now);
}

bool Downloader::fail_if_results_are_gone(const Fetched& file) {
  const KnownDownload* const before = known(file.url);
  if (before == nullptr || before->results == 0 || file.has_results() || file.contents.is_faulty) {
    return false;
  }
  fail(file.url, file.is_there()
                     ? "held results before and holds none now, so what is stored stays; open it in a browser"
                     : "cannot be fetched: " + file.reply.problem);
  return true;
}

int Downloader::last_change_of(std::uint64_t event) const {
  int day = 0;
  for (const KnownDownloads* files : {&known_, &std::as_const(downloads_.to_keep)}) {
    for (const auto& [url, file] : *files) {
      day = file.event == event ? std::max(day, file.changed_on) : day;
    }
  }
  return day;
}

}  // namespace walkover::fetch
