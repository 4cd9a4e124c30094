// The steps that every kind of web source takes for each of its files.
#pragma once

#include "fetch/download.hpp"

namespace walkover::fetch {

/// A file as it came, or as it is remembered if the server says that it is unchanged.
struct Fetched {
  std::string url;  ///< The address that was asked for, under which it is stored.
  Reply reply;
  Contents contents;
  std::vector<Link> links;
  int refreshes = 0;  ///< How many further pages were asked for because one moved on by itself.

  bool is_there() const { return reply.kind == Reply::Kind::file || reply.kind == Reply::Kind::unchanged; }
  bool has_results() const { return contents.results != 0; }
};

/// Fetches the files of one source, and notes in `downloads` what became of them.
class Downloader {
 public:
  Downloader(PoliteClient& client, const Inspect& inspect, const WebSource& source, const KnownDownloads& known,
             Downloads& downloads)
      : client_(client), inspect_(inspect), source_(source), known_(known), downloads_(downloads) {}

  /// Asks whether the file has changed, follows a page that moves on by itself, and has the readers look at it.
  Fetched fetch(const std::string& url);
  /// The same for the file that the form at `url` gives.
  Fetched fetch_by_form(const std::string& url, const FormFields& fields);

  /// Adds the file to those that are imported, or to the failures if it is not there. A `named` file is refused if it
  /// holds no results, where any other is passed over.
  void keep(const Fetched& file, bool named);
  void fail(const std::string& url, const std::string& message) { downloads_.failed.push_back({url, message}); }
  void skip(const std::string& url, const std::string& message) { downloads_.skipped.push_back({url, message}); }

  /// Lists a failure if the file had results at its last download and has none now, and returns whether that is so.
  bool fail_if_results_are_gone(const Fetched& file);

  /// Null if no earlier run has kept the address.
  const KnownDownload* known(const std::string& url) const;
  /// The last day on which a file of that event changed, this run's files included.
  int last_change_of(std::uint64_t event) const;
  /// From now on all files count as those of one event, whatever names they give it.
  void set_event(std::uint64_t event) { event_ = event; }

  int files_with_results() const { return files_with_results_; }
  const WebSource& source() const { return source_; }
  PoliteClient& client() { return client_; }

 private:
  void examine(Fetched& file);

  PoliteClient& client_;
  const Inspect& inspect_;
  const WebSource& source_;
  const KnownDownloads& known_;
  Downloads& downloads_;
  std::optional<std::uint64_t> event_;
  int files_with_results_ = 0;
};

/// Takes the files of a series, from the number `from` to the last that has results.
void take_series(Downloader& downloader, const std::string& pattern, int from);

/// Takes what the frames and the wanted links of the first page lead to. Returns how many of them it followed.
std::size_t take_linked(Downloader& downloader, const Fetched& first);

}  // namespace walkover::fetch
