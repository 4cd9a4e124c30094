// A numbered series, such as the rounds of an event or the issues of a weekly.
//
// Sites have many ways to say that there is no round 4 yet: a 404, a 403, an empty file, a page without a table, or
// round 3 once more. So a series ends at the first number that brings no new results. The numbers that earlier runs
// took are asked for again while their event is recent, since that is when results get corrected.
#include <fmt/core.h>
#include <set>

#include "fetch/downloader.hpp"
#include "model/date.hpp"

namespace walkover::fetch {
namespace {

/// An event is recent for so many days after the last change to any of its files.
constexpr int recent_days = 45;
/// No more of the earlier numbers than these are asked for again. It covers a double round robin of twenty players.
constexpr int most_numbers_asked_again = 40;
constexpr int faults_that_end_a_series = 3;
constexpr int longest_gap = 40;

class Series {
 public:
  Series(Downloader& downloader, std::string pattern) : downloader_(downloader), pattern_(std::move(pattern)) {}

  void take(int from) {
    // A file that was refused is not remembered, and so leaves a gap among those that are.
    int first_new = from;
    for (int number = from; number < first_new + longest_gap; ++number) {
      first_new = downloader_.known(url_of(number)) != nullptr ? number + 1 : first_new;
    }
    const int end = first_new + downloader_.client().limits().series_files;
    for (int number = from; number < end; ++number) {
      const KnownDownload* const known = downloader_.known(url_of(number));
      if (known != nullptr && is_settled(*known, first_new - number)) {
        note_results(known->results, known->pairings);
      } else if (!take_number(url_of(number), number + 1 < first_new)) {
        return;
      }
    }
    downloader_.fail(
        url_of(end),
        fmt::format("a run takes at most {} new files of a series; the next goes on from here", end - first_new));
  }

 private:
  std::string url_of(int number) const { return checked_url(numbered(pattern_, number)); }

  /// The last number that was taken, which is 1 from the end, is never settled: it may still grow.
  bool is_settled(const KnownDownload& file, int from_the_end) const {
    return downloader_.source().is_nightly && from_the_end > 1 &&
           (from_the_end > most_numbers_asked_again ||
            downloader_.last_change_of(file.event) < today().first_day() - recent_days);
  }

  void note_results(std::uint64_t results, std::uint64_t pairings) {
    seen_.insert(results);
    previous_pairings_ = pairings;
    faults_in_a_row_ = 0;
  }

  bool goes_on_after_fault(const std::string& url) {
    if (++faults_in_a_row_ == faults_that_end_a_series) {
      downloader_.skip(
          url, fmt::format("its series ends here for now, after {} faulty files in a row; to go on, raise `from`",
                           faults_in_a_row_));
    }
    return faults_in_a_row_ < faults_that_end_a_series;
  }

  /// Returns whether the series goes on. It `has_later` numbers if an earlier run has taken some.
  bool take_number(const std::string& url, bool has_later) {
    const Fetched file = downloader_.fetch(url);
    // A store that hides its list of files answers 403 for one that it does not have.
    if (file.reply.kind == Reply::Kind::failed && file.reply.status != status_forbidden) {
      downloader_.keep(file, true);
      return false;
    }
    if (downloader_.fail_if_results_are_gone(file)) {
      return goes_on_after_fault(url);
    }
    // A file without results is only remembered, and so can only be unchanged, if it was faulty.
    if (!file.has_results() && file.is_there() &&
        (file.contents.is_faulty || file.reply.kind == Reply::Kind::unchanged)) {
      downloader_.keep(file, true);
      return goes_on_after_fault(url);
    }
    const bool is_new = file.has_results() && !seen_.contains(file.contents.results);
    if (has_later && (!is_new || file.contents.pairings == previous_pairings_)) {
      downloader_.skip(
          url, "is not there or holds no new results, though later numbers of its series do; open it in a browser");
      return goes_on_after_fault(url);
    }
    if (!is_new) {
      // Sites make a page for any number, but a file was put there by somebody who may have meant it to be read.
      if (file.reply.kind == Reply::Kind::file && !begins_as_page(file.reply)) {
        downloader_.skip(url, "holds no new results, so its series ends before it for now");
      }
      return false;
    }
    if (file.contents.pairings == previous_pairings_) {
      downloader_.skip(url, "has the same games as the number before it, so its series ends before it for now");
      return false;
    }
    downloader_.keep(file, true);
    note_results(file.contents.results, file.contents.pairings);
    return true;
  }

  Downloader& downloader_;
  std::string pattern_;
  std::set<std::uint64_t> seen_;
  std::optional<std::uint64_t> previous_pairings_;
  int faults_in_a_row_ = 0;
};

}  // namespace

void take_series(Downloader& downloader, const std::string& pattern, int from) {
  Series(downloader, pattern).take(from);
}

}  // namespace walkover::fetch
