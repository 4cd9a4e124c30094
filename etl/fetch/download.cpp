#include "fetch/download.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <span>

#include "fetch/downloader.hpp"
#include "input/limits.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "model/hash.hpp"

namespace walkover::fetch {
namespace {

/// Takes one file or series of an event. It may well have no results yet, as the PGN of an event without games.
void take_event_file(Downloader& downloader, const EventFile& wanted) {
  if (is_series(wanted.url)) {
    take_series(downloader, wanted.url, 1);
    return;
  }
  const Fetched file = wanted.form.empty() ? downloader.fetch(checked_url(wanted.url))
                                           : downloader.fetch_by_form(wanted.url, wanted.form);
  // An empty file, or the form once more in answer to itself, only says that there is nothing yet.
  const bool is_nothing_yet =
      file.reply.kind == Reply::Kind::file && !file.has_results() && !file.contents.is_faulty &&
      (wanted.form.empty() ? trim(file.reply.start(limits::megabyte)).empty() : is_page(file.reply));
  if (!downloader.fail_if_results_are_gone(file) && !is_nothing_yet) {
    downloader.keep(file, false);
  }
  if (wanted.most_games != 0 && file.contents.games >= wanted.most_games) {
    downloader.skip(file.url,
                    fmt::format("the site gives at most {} games at once, so some may be missing here; download "
                                "the rounds one by one in a browser",
                                wanted.most_games));
  }
}

/// The event with all its placeholders filled in; none if that fails, which is then listed.
std::optional<SiteEvent> looked_up(Downloader& downloader, const SiteEvent& event, const std::string& page) {
  if (!event.look_up) {
    return event;
  }
  const Reply reply = downloader.client().get({.url = checked_url(event.look_up->url)});
  auto found =
      reply.kind == Reply::Kind::file ? after_look_up(event, reply.start(limits::whole_file_bytes)) : std::nullopt;
  if (!found) {
    downloader.fail(page, fmt::format("its event cannot be found at {}: {}", event.look_up->url,
                                      reply.kind == Reply::Kind::file ? "the answer is not as the site's entry expects"
                                                                      : reply.problem));
  }
  return found;
}

/// An address may not tell what kind of event it is. So of the entries that fit it, the first is used whose first file
/// has results, or else the last.
void take_event(Downloader& downloader, const std::vector<SiteEvent>& entries, const Downloads& downloads) {
  const std::size_t failures_before = downloads.failed.size();
  for (const SiteEvent& entry : entries) {
    const auto event = looked_up(downloader, entry, checked_url(downloader.source().url));
    if (!event) {
      return;
    }
    downloader.set_event(hash_of(event->files.front().url));
    take_event_file(downloader, event->files.front());
    if (downloader.files_with_results() > 0 || &entry == &entries.back()) {
      for (const EventFile& file : std::span(event->files).subspan(1)) {
        take_event_file(downloader, file);
      }
      return;
    }
    if (downloads.failed.size() > failures_before) {
      return;
    }
  }
}

/// Takes one file, or a page with what it leads to. Returns what to say if none of that has results.
std::string take_address(Downloader& downloader, const std::string& url) {
  const Fetched first = downloader.fetch(url);
  const bool follows_links = !downloader.source().links.empty();
  const bool has_frames = std::ranges::any_of(first.links, &Link::is_frame);
  if (!first.is_there() || !(follows_links || has_frames)) {
    downloader.keep(first, true);
    return "holds no results; give the address of the crosstable, the pairings or the games";
  }
  downloader.keep(first, false);
  const std::size_t followed = take_linked(downloader, first);
  if (!follows_links) {
    downloader.fail_if_results_are_gone(first);
    return "holds no results, and neither do its frames; give the address of the crosstable, the pairings or the games";
  }
  return followed == 0 ? "holds no results, and no link in its folder fits `links`; check the patterns"
                       : "holds no results, and neither does anything that its links lead to; check `links`";
}

}  // namespace

void check_source(const WebSource& source) {
  const std::string url = checked_url(numbered(source.url, 0));
  if (source.from.has_value() != is_series(source.url)) {
    throw Failure("a series needs both {n} in its address and `from`, its first number, in a job");
  }
  if (source.from && !source.links.empty()) {
    throw Failure("a source cannot be a series and follow links; give `from` or `links`");
  }
  if (!source.within.empty() && source.links.empty()) {
    throw Failure("`within` says where links may lead; give `links` too");
  }
  for (const std::string& folder : source.within) {
    if (!resolve_folder(url, folder)) {
      throw Failure("`within` takes folders on the web; write one as /uploads/ or https://files.example/");
    }
  }
}

std::vector<SiteEvent> entries_for(const WebSource& source, const Sites& sites) {
  return source.from || !source.links.empty() ? std::vector<SiteEvent>() : sites.events_at(checked_url(source.url));
}

void download(PoliteClient& client, const Inspect& inspect, const WebSource& source, const KnownDownloads& known,
              Downloads& downloads) {
  Downloader downloader(client, inspect, source, known, downloads);
  const std::size_t failures_before = downloads.failed.size();
  const std::string url = checked_url(numbered(source.url, source.from.value_or(0)));
  std::string if_no_results;
  if (source.from) {
    take_series(downloader, source.url, *source.from);
    if_no_results = "the first of the series is not there, or holds no results; check the address and `from`";
  } else if (const auto entries = entries_for(source, client.sites()); !entries.empty()) {
    try {
      take_event(downloader, entries, downloads);
    } catch (const Failure& failure) {
      // What a placeholder stands for may make an address that is none, which must not cost the other sources.
      downloader.fail(url, failure.what());
    }
    downloads.answered.push_back(url);
    if_no_results = "the site has no results of this event; check the address, or try again once a round is paired";
  } else {
    if_no_results = take_address(downloader, url);
  }
  if (downloader.files_with_results() == 0 && downloads.failed.size() == failures_before) {
    downloads.without_results.push_back({url, if_no_results});
  }
}

}  // namespace walkover::fetch
