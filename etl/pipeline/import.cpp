#include "pipeline/import.hpp"

#include <fmt/core.h>

#include <set>

#include "input/unpack.hpp"
#include "match/context.hpp"
#include "model/reading.hpp"
#include "pipeline/batch.hpp"
#include "pipeline/downloads.hpp"
#include "pipeline/empty_sources.hpp"
#include "pipeline/places.hpp"
#include "pipeline/rematch.hpp"
#include "pipeline/source_findings.hpp"
#include "pipeline/source_in_batch.hpp"
#include "store/lists/save_list.hpp"
#include "store/write/sources.hpp"

namespace walkover {
namespace {

/// Collects what the readers yield into a batch, and processes that whenever it is full.
class BatchReader : public SourceSink {
 public:
  BatchReader(Run& run, const std::vector<InputGroup>& input_groups, const Watcher& watcher)
      : run_(run), summary_(run.summary()), watcher_(watcher), places_(run, input_groups) {}

  void read(const InputGroup& input_group) {
    empty_sources_.emplace(input_group);
    read_files(input_group);
    const fetch::Downloads& downloads = input_group.downloads;
    summary_.files_unchanged += downloads.unchanged.size();
    for (const auto& [url, message] : downloads.older) {
      summary_.notices.push_back({.file = url, .code = std::string(old_version_code), .message = message});
    }
    for (const auto& [url, message] : downloads.failed) {
      refuse({.path = url, .shown = url}, BadFile(std::string(download_failed_code), message));
    }
    for (const auto& [url, message] : downloads.skipped) {
      tell({.path = url, .shown = url}, message);
    }
    std::ranges::copy(notices_of_skipped(downloads), std::back_inserter(summary_.notices));
    std::ranges::copy(empty_sources_->notices(), std::back_inserter(summary_.notices));
  }

  /// Once all groups are read and written.
  void close(const std::vector<InputGroup>& input_groups) {
    if (!places_.moved_events().empty()) {
      rematch(run_, {.events = places_.moved_events(), .search = true});
    }
    for (const auto& [id, shown] : new_versions_) {
      report_rounds_left_behind(run_, id, shown);
    }
    for (const InputGroup& group : input_groups) {
      if (!group.web_sources.empty()) {
        remember_downloads(run_, group, refused_);
      }
    }
  }

  bool begin(const Source& source, const SourceAccess& access) override {
    const auto [fate, known] = places_.fate_of(source, access);
    if (fate == Fate::Kind::unchanged && !is_second_pass_) {
      tell(source, fmt::format("unchanged, as source {}", known->id));
      ++summary_.files_unchanged;
      summary_.unchanged_records += known->source.records;
    } else if (fate == Fate::Kind::passed_over) {
      ++summary_.files_passed_over;
      tell(source, "was removed, and is passed over; `walkover import` takes it again");
    }
    if (fate != Fate::Kind::read && fate != Fate::Kind::read_again) {
      empty_sources_->note(source, fate != Fate::Kind::unchanged || known->source.records > 0);
      return false;
    }

    current_ = Current{.source = source, .id = run_.counters().source++, .access = &access, .earlier = known};
    if (fate == Fate::Kind::read_again) {
      // The file in hand may be a copy, and it is the stored one's place that gets the new reading.
      current_->reread_of = known->base_id;
      current_->source.path = known->source.path;
      current_->source.named = source.named || known->source.named;
    }
    enter_current();
    return true;
  }

  std::optional<EarlierPgn> earlier_pgn() override {
    const std::string& path = current_->source.path;
    // What this run has taken under the path may not be stored yet.
    const bool may_be_stored =
        run_.has_database() && current_->earlier && current_->reread_of == 0 && !taken_paths_.contains(path);
    earlier_ = may_be_stored ? find_latest_pgn(run_.transaction(), path) : std::nullopt;
    // Whether a file is results-only is a fact about all of it, so the added games must not be able to change it.
    // Nor may one file be read partly by other readers or options than the rest.
    if (!earlier_ || earlier_->readers != places_.reading().readers ||
        !(earlier_->results_only || (earlier_->has_moves && !options_->results_only))) {
      return std::nullopt;
    }
    return EarlierPgn{earlier_->source, earlier_->results_only && !options_->results_only};
  }

  void resume() override {
    in_batch_->remove();
    current_->grown_from = std::move(earlier_);
    current_->claims = current_->grown_from->claims;
    current_->digest = current_->grown_from->digest;
    enter_current();
  }

  void take(Reading reading) override {
    Current& current = *current_;
    // A small file is not split, so that a fault at its end can still refuse it alone.
    if (memory_for(batch_.claim_set) >= options_->batch_bytes && in_batch_->memory() >= options_->batch_bytes / 8) {
      describe_current(current.source);
      batch_.claim_set.sources[in_batch_->index()].complete = false;
      flush();
      current.split = true;
      enter_current();
    }
    current.digest += run_.has_database() ? digest_of(reading) : 0;
    for (const Claim& claim : reading.claims) {
      if (reading.headings[claim.heading].origin == Origin::pgn) {
        current.counts.add(claim);
      }
      check_day(claim, reading.headings[claim.heading]);
    }
    const std::vector<Index> headings = add_headings(reading);
    in_batch_->add(std::move(reading), headings, current.claims);
  }

  /// A list has nothing to match, so it is not put in the batch.
  void begin_list() override {
    in_batch_->remove();
    current_->list.emplace();
    if (run_.has_database()) {
      list_saver_.emplace(run_.transaction(), run_.id(), run_.counters(), current_->id);
    }
  }

  void take_row(const ListRow& row) override {
    if (list_saver_) {
      list_saver_->put(row);
    }
  }

  void take_list(const RatingList& list) override { current_->list = list; }

  void end(const Source& as_read) override {
    Source source = as_read;
    source.path = current_->source.path;
    source.named = current_->source.named;
    if (current_->list) {
      close_list(source, *current_->list);
    } else {
      describe_current(source);
      keep_bytes(source);
    }
    if (current_->grown_from) {
      summary_.unchanged_records += current_->grown_from->source.records;
    } else if (current_->counts.results_only() && !options_->results_only) {
      batch_.findings.push_back(
          {in_batch_->index(),
           {"results_only", Severity::advice,
            "no record has moves, so the results are taken as played; import the crosstable to find any forfeits"}});
    }
    places_.add({current_->id, current_->id, source, places_.reading()});
    empty_sources_->note(as_read, source.records > 0);
    taken_paths_.insert(source.path);
    if (run_.has_database() && current_->earlier && !current_->list && !current_->grown_from &&
        current_->reread_of == 0) {
      new_versions_.emplace_back(current_->id, source.shown);
    }
    ++summary_.files_imported;
    summary_.files_reread += current_->reread_of != 0 ? 1 : 0;
    if (is_second_pass_) {
      --summary_.files_unchanged;
      summary_.unchanged_records -= std::min(summary_.unchanged_records, source.records);
    }
    tell(source, fmt::format("{} as source {}, {}; records: {}",
                             current_->grown_from       ? "has grown, and is read"
                             : current_->reread_of != 0 ? "is read again"
                                                        : "is read",
                             current_->id, source.format, source.records));
    current_.reset();
    if (memory_for(batch_.claim_set) >= options_->batch_bytes) {
      flush();
    }
  }

  void refuse(const Source& source, const BadFile& fault) override {
    if (current_ && current_->split) {
      throw Failure(at_place(source.shown, fault.line(), fmt::format("{}; nothing was imported", fault.what())));
    }
    // A pass over only some files meets the same damaged archives as any other.
    if (!current_ && group_->only) {
      return;
    }
    if (list_saver_) {
      list_saver_->abandon();
      list_saver_.reset();
    } else if (current_ && !current_->list) {
      in_batch_->remove();
    }
    const bool is_placeholder = options_->unattended && fault.code() == empty_file_code && current_ &&
                                !(current_->earlier && current_->earlier->source.records > 0);
    current_.reset();
    empty_sources_->note(source, !is_placeholder);
    if (is_placeholder) {
      ++summary_.files_passed_over;
      summary_.notices.push_back(
          {.file = source.shown, .code = fault.code(), .message = "is empty, and is passed over until it has content"});
      return;
    }
    if (options_->unattended && fault.code() == "file_changed") {
      summary_.notices.push_back({.file = source.shown,
                                  .code = std::string(unfinished_file_code),
                                  .message = "was saved again while it was read; it is left for the next run"});
      return;
    }
    if (options_->unattended && run_.has_database() && fault.code() != download_failed_code &&
        is_accepted_refusal(run_.transaction(), source, fault)) {
      ++summary_.files_passed_over;
      tell(source, "was accepted as unreadable, and is passed over");
      return;
    }
    refused_.push_back(source.path);
    ++summary_.files_refused;
    summary_.notices.push_back({source.shown, fault.line(), fault.code(), Severity::review, true, fault.what()});
    if (run_.has_database()) {
      record_refusal(run_.transaction(), run_.id(), run_.counters(), source, fault);
    }
  }

  void pass_over(const Source& source, const BadFile& /*reason*/) override {
    in_batch_->remove();
    if (current_->reread_of != 0) {
      confirm_reading(run_.transaction(), current_->earlier->id, places_.reading());
      if (current_->earlier->source.records > 0) {
        raise_once(
            run_, current_->earlier->id, source.shown,
            {std::string(not_reread_code), Severity::review,
             "today's readers find no results in it, so its games may have been misread; if so, remove the source"});
      }
    }
    // The file leaves no row, and a site's thousands of pictures should not use up ids every night.
    run_.counters().source = current_->id;
    current_.reset();
    ++summary_.files_passed_over;
    empty_sources_->note(source, false);
    tell(source, "holds no results, and is passed over");
  }

  void progress(std::uint64_t bytes) override {
    if (watcher_.progress && current_) {
      watcher_.progress(current_->source.shown, bytes, current_->source.bytes);
    }
  }

  void flush() {
    if (batch_.sources.empty()) {
      return;
    }
    if (watcher_.progress) {
      watcher_.progress(run_.has_database() ? "reconciling and loading" : "reconciling", 0, 0);
    }
    if (++batches_ == 2 && !run_.has_database()) {
      summary_.notices.push_back(
          {.file = batch_.sources.front().shown,
           .code = "checked_in_parts",
           .message =
               "the input is too large to check at once, so games from here on are matched apart from earlier ones; "
               "`walkover import` matches them all together"});
    }
    run_.jobs = options_->read.jobs;
    for (std::size_t i = 0; run_.has_database() && i < batch_.claim_set.headings.size(); ++i) {
      SourceHeading& one = batch_.claim_set.headings[i];
      one.name_key = match::key_hash(match::event_key(one.assigned.empty() ? one.heading.name : one.assigned));
    }
    batch_.new_names = batch_.claim_set.name_count();
    batch_.new_claims = batch_.claim_set.claims.size();
    batch_.new_entries = batch_.claim_set.entries.size();
    for (const auto& [source, reject] : batch_.rejects) {
      ++summary_.rejected_records;
      summary_.notices.push_back(
          {batch_.sources[source].shown, reject.line, reject.code, Severity::review, true, reject.message});
    }
    process_batch(run_, work_);
    work_ = BatchWork();
  }

 private:
  struct Current {
    Source source;
    std::int32_t id = 0;
    const SourceAccess* access = nullptr;
    std::optional<PresentSource> earlier;  ///< What its place held before.
    std::int32_t reread_of = 0;
    std::uint64_t digest = 0;
    std::uint32_t claims = 0;
    RecordCounts counts;
    std::optional<RatingList> list;
    std::optional<StoredPgn> grown_from;
    bool has_future_date = false;
    bool split = false;  ///< Part of it is already written.
  };

  void read_files(const InputGroup& input_group) {
    group_ = &input_group;
    options_ = &input_group.options;
    places_.begin_group(input_group);
    read_sources(input_group.paths, options_->read, *this, places_.received_files());
    for (const Leftovers& leftovers : places_.take_leftovers()) {
      is_second_pass_ = leftovers.counted;
      read_files(leftovers.files);
      is_second_pass_ = false;
    }
    // The leftovers are gone now, and the last batch is still to be written.
    group_ = &input_group;
    options_ = &input_group.options;
  }

  /// Reports a file's first result that is dated after today. One day more is allowed, for other time zones.
  void check_day(const Claim& claim, const Heading& heading) {
    const Date date = claim.date.known() ? claim.date : heading.first_day;
    if (date > today_ && date.first_day() > today_.first_day() + 1 && claim.opponent != no_index &&
        points_of(claim.mark) != Points::unknown && !std::exchange(current_->has_future_date, true)) {
      batch_.findings.push_back(
          {in_batch_->index(),
           {std::string(future_date_code), Severity::advice,
            fmt::format("a result is dated {}, which is in the future; correct the file, or use `walkover events set`",
                        date.text()),
            claim.line}});
    }
  }

  void enter_current() {
    Current& current = *current_;
    // Untouched pages cost nothing, and growing would hold two copies at once.
    batch_.claim_set.claims.reserve(std::max<std::size_t>(
        batch_.claim_set.claims.capacity(),
        std::min(current.source.bytes / 150, std::uint64_t{options_->batch_bytes} / bytes_per_claim)));
    Source stored = current.source;
    stored.sha256 = current.grown_from ? current.grown_from->base_sha256 : stored.sha256;
    batch_.add_source(stored, run_.id(),
                      {.id = current.grown_from ? current.grown_from->base_id : current.id,
                       .reread_of = current.grown_from ? current.grown_from->reread_of : current.reread_of,
                       .named = stored.named});
    batch_.new_sources.push_back({current.id, current.grown_from ? current.grown_from->base_sha256 : "",
                                  current.earlier && !current.grown_from && !current.split});
    in_batch_.emplace(work_, run_.has_database());
  }

  void describe_current(const Source& source) {
    const auto& earlier = current_->grown_from;
    batch_.sources[in_batch_->index()] = source;
    batch_.claim_set.sources[in_batch_->index()].results_only =
        earlier ? earlier->results_only : options_->results_only || current_->counts.results_only();
    batch_.new_sources[in_batch_->index()].has_moves =
        current_->counts.with_moves > 0 || (earlier && earlier->has_moves);
    batch_.new_sources[in_batch_->index()].reading = places_.reading();
    batch_.new_sources[in_batch_->index()].reading.digest = current_->digest;
  }

  /// A PGN file may be very large and is usually kept anyway, but nothing is left of an upload.
  void keep_bytes(const Source& source) {
    if (run_.has_database() && current_->access->bytes &&
        (source.format != "pgn" || source.path.starts_with(upload_prefix))) {
      batch_.new_sources[in_batch_->index()].kept_bytes = compressed(current_->access->bytes());
    }
  }

  void close_list(const Source& source, RatingList& list) {
    if (watcher_.progress && run_.has_database()) {
      watcher_.progress("loading the listed players", 0, 0);
    }
    if (list_saver_) {
      list_saver_->finish(source, list);
      list_saver_.reset();
    }
    summary_.new_records += list.rows;
    summary_.rejected_records += list.rejects.size();
    summary_.lists.push_back({source.shown, list.month, list.combined, list.kind, list.rows});
    for (const Finding& finding : list.findings) {
      summary_.notices.push_back({source.shown, finding.line, finding.code, finding.severity, false, finding.message});
    }
    for (const Reject& reject : list.rejects) {
      summary_.notices.push_back({source.shown, reject.line, reject.code, Severity::review, true, reject.message});
    }
  }

  std::vector<Index> add_headings(const Reading& reading) {
    std::vector<Index> places;
    places.reserve(reading.headings.size());
    for (const Heading& heading : reading.headings) {
      SourceHeading added{.heading = heading, .source = in_batch_->index(), .assigned = options_->event};
      if (heading.name.empty() && options_->event.empty()) {
        added.file_name = places_.event_name_of(current_->source.path);
        // The file of one match is named after its teams, and its league is the folder that it shares with the others.
        added.heading.name = is_one_match(reading) ? places_.folder_name_of(current_->source.path) : "";
      }
      places.push_back(batch_.claim_set.intern(std::move(added)));
    }
    return places;
  }

  void tell(const Source& source, std::string_view fate) const {
    if (watcher_.file) {
      watcher_.file(source, fate);
    }
  }

  const InputGroup* group_ = nullptr;
  const ImportOptions* options_ = nullptr;
  Date today_ = today();
  int batches_ = 0;
  Run& run_;
  Summary& summary_;
  const Watcher& watcher_;
  BatchWork work_;
  Batch& batch_ = work_.batch;
  Places places_;
  std::optional<EmptySources> empty_sources_;  ///< Of the group in hand.
  bool is_second_pass_ = false;                ///< The files in hand were counted as unchanged once already.
  std::optional<ListSaver> list_saver_;
  std::optional<Current> current_;
  std::optional<SourceInBatch> in_batch_;  ///< The same file.
  std::optional<StoredPgn> earlier_;
  std::set<std::string> taken_paths_;
  std::vector<std::pair<std::int32_t, std::string>> new_versions_;  ///< Each with its path as it is shown.
  std::vector<std::string> refused_;
};

}  // namespace

void import_files(Run& run, const std::vector<InputGroup>& input_groups, const Watcher& watcher) {
  if (run.settings_changed) {
    rematch_all(run);
  }
  BatchReader reader(run, input_groups, watcher);
  for (const InputGroup& input_group : input_groups) {
    reader.read(input_group);
  }
  reader.flush();
  if (run.has_database()) {
    run.deferred_indexes.finish(run.transaction());
    reader.close(input_groups);
  } else {
    finish_without_database(run);
  }
}

}  // namespace walkover
