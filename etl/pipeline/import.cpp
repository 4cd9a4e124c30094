#include "pipeline/import.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <map>
#include <set>

#include "pipeline/id_check.hpp"
#include "pipeline/move_census.hpp"
#include "pipeline/settle.hpp"

namespace walkover {
namespace {

constexpr std::size_t bytes_a_claim = 100;

/// The most memory that the dossier will take while it is settled, as measured, but for its spooled text.
std::size_t weight_of(const match::ClaimSet& claim_set) {
  return claim_set.claims.size() * bytes_a_claim + claim_set.headings.size() * 300 + claim_set.entries.size() * 300 +
         claim_set.player_name_count() * 600;
}

/// Collects readings into a docket, and settles it whenever it is full.
class Intake : public SourceSink {
 public:
  Intake(const RuleSet& rules, Ledger& ledger, Summary& summary, const Watcher& watcher)
      : rules_(rules), ledger_(ledger), summary_(summary), watcher_(watcher) {}

  void read(const InputGroup& input_group) {
    options_ = &input_group.options;
    read_sources(input_group.paths, options_->read, *this);
  }

  bool begin(const Source& source) override {
    const auto earlier = seen_.find(source.sha256);
    if (const auto known = earlier != seen_.end() ? earlier->second : ledger_.find_source(source.sha256)) {
      skip(source, *known);
      return false;
    }
    current_ = Current{.source = source, .id = ledger_.next.source++};
    enter_current();
    return true;
  }

  std::optional<EarlierPgn> earlier_pgn() override {
    const std::string& path = current_->source.path;
    // What this run has taken under the path may not be in the ledger yet.
    earlier_ = path == "-" || taken_paths_.contains(path) ? std::nullopt : ledger_.find_latest_pgn(path);
    // Whether a file is results-only is a fact about all of it, so the added games must not be able to change it.
    if (!earlier_ || !(earlier_->results_only || (earlier_->has_moves && !options_->results_only))) {
      return std::nullopt;
    }
    return EarlierPgn{earlier_->source, earlier_->results_only && !options_->results_only};
  }

  void resume() override {
    leave_batch();
    current_->grown_from = std::move(earlier_);
    current_->claims = current_->grown_from->claims;
    enter_current();
  }

  void take(Reading reading) override {
    Current& current = *current_;
    match::ClaimSet& claim_set = batch_.claim_set;
    // A small file is not split, so that a fault at its end can still refuse it alone.
    if (weight_of(claim_set) >= options_->batch_bytes &&
        weight_of(claim_set) - current.weight_before >= options_->batch_bytes / 8) {
      describe_current(current.source);
      flush();
      current.split = true;
      enter_current();
    }
    const std::vector<Index> headings = add_headings(reading);
    std::vector<Index> player_names;
    player_names.reserve(reading.player_names.size());
    for (const PlayerName& player_name : reading.player_names) {
      player_names.push_back(claim_set.intern(player_name));
    }
    for (Entry& entry : reading.entries) {
      entry.heading = headings[entry.heading];
      entry.player_name = player_names[entry.player_name];
      claim_set.entries.push_back(std::move(entry));
    }
    const auto first = static_cast<Index>(claim_set.claims.size());
    for (Claim& claim : reading.claims) {
      if (reading.headings[claim.heading].origin == Origin::pgn) {
        current.census.add(claim);
      }
      claim.heading = headings[claim.heading];
      claim.player = player_names[claim.player];
      claim.opponent = claim.opponent == no_index ? no_index : player_names[claim.opponent];
      claim_set.claims.push_back(claim);
      claim_set.claim_sources.push_back(current.index);
      batch_.ordinals.push_back(++current.claims);
    }
    for (Finding& finding : reading.findings) {
      finding.claim = finding.claim == no_index ? no_index : first + finding.claim;
      batch_.findings.push_back({current.index, std::move(finding)});
    }
    for (Reject& reject : reading.rejects) {
      batch_.rejects.push_back({current.index, std::move(reject)});
    }
    if (ledger_.keeps_text()) {
      batch_.wordings.add(std::move(reading.wordings));
    }
  }

  /// A list has nothing to match, so it passes the docket by.
  void begin_list() override {
    leave_batch();
    current_->list.emplace();
    ledger_.open_list(current_->id);
  }

  void take_row(const ListRow& row) override { ledger_.put_row(row); }
  void take_list(const RatingList& list) override { current_->list = list; }

  void end(const Source& source) override {
    if (current_->list) {
      close_list(source, *current_->list);
    } else {
      describe_current(source);
    }
    if (current_->grown_from) {
      summary_.unchanged_records += current_->grown_from->source.records;
    } else if (current_->census.results_only() && !options_->results_only) {
      batch_.findings.push_back(
          {current_->index,
           {"results_only", Severity::advice,
            "no record has moves, so the results are taken as played; import the crosstable to find any forfeits"}});
    }
    seen_[source.sha256] = KnownSource{current_->id, source.records};
    taken_paths_.insert(source.path);
    ++summary_.files_imported;
    tell(source,
         fmt::format("{} as source {}, {}; records: {}", current_->grown_from ? "has grown, and is read" : "is read",
                     current_->id, source.format, source.records));
    current_.reset();
    if (weight_of(batch_.claim_set) >= options_->batch_bytes) {
      flush();
    }
  }

  void refuse(const Source& source, const BadFile& fault) override {
    if (current_ && current_->split) {
      throw Failure(at_place(source.shown, fault.line(), fmt::format("{}; nothing was imported", fault.what())));
    }
    if (current_ && current_->list) {
      ledger_.abandon_list();
    } else if (current_) {
      leave_batch();
    }
    current_.reset();
    ++summary_.files_refused;
    summary_.notices.push_back({source.shown, fault.line(), fault.code(), Severity::review, true, fault.what()});
    ledger_.refuse(source, fault);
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
      watcher_.progress(ledger_.keeps_text() ? "reconciling and loading" : "reconciling", 0, 0);
    }
    batch_.jobs = options_->read.jobs;
    batch_.new_sources = batch_.sources.size();
    batch_.new_player_names = batch_.claim_set.player_name_count();
    batch_.new_claims = batch_.claim_set.claims.size();
    batch_.new_entries = batch_.claim_set.entries.size();
    for (const auto& [source, reject] : batch_.rejects) {
      ++summary_.rejected_records;
      summary_.notices.push_back(
          {batch_.sources[source].shown, reject.line, reject.code, Severity::review, true, reject.message});
    }
    ledger_.recall(batch_);
    check_ids(batch_);
    settle(batch_, rules_, ledger_, summary_);
    batch_ = Batch();
  }

 private:
  struct Current {
    Source source;
    std::int32_t id = 0;
    std::uint32_t claims = 0;
    MoveCensus census;
    std::optional<RatingList> list;
    std::optional<StoredPgn> grown_from;
    bool split = false;  ///< Part of it is already written.
    // Where it starts in the docket.
    Index index = 0;
    std::size_t first_claim = 0;
    std::size_t first_entry = 0;
    std::size_t first_stretch = 0;
    std::size_t weight_before = 0;
  };

  void enter_current() {
    Current& current = *current_;
    // Untouched pages cost nothing, and growing would hold two copies at once.
    batch_.claim_set.claims.reserve(std::max<std::size_t>(
        batch_.claim_set.claims.capacity(),
        std::min(current.source.bytes / 150, std::uint64_t{options_->batch_bytes} / bytes_a_claim)));
    Source filed = current.source;
    filed.sha256 = current.grown_from ? current.grown_from->base_sha256 : filed.sha256;
    current.index = batch_.add_source(filed, current.grown_from ? current.grown_from->base_id : current.id, false);
    batch_.arrivals.push_back({current.id});
    current.first_claim = batch_.claim_set.claims.size();
    current.first_entry = batch_.claim_set.entries.size();
    current.first_stretch = batch_.wordings.stretches();
    current.weight_before = weight_of(batch_.claim_set);
  }

  void describe_current(const Source& source) {
    const auto& earlier = current_->grown_from;
    batch_.sources[current_->index] = source;
    batch_.claim_set.sources[current_->index].results_only =
        earlier ? earlier->results_only : options_->results_only || current_->census.results_only();
    batch_.arrivals[current_->index].has_moves = current_->census.with_moves > 0 || (earlier && earlier->has_moves);
  }

  /// Its headings and persons may stay: nothing refers to them any more, so they are never matched or stored.
  void leave_batch() {
    const Current& current = *current_;
    batch_.claim_set.claims.resize(current.first_claim);
    batch_.claim_set.claim_sources.resize(current.first_claim);
    batch_.ordinals.resize(current.first_claim);
    batch_.claim_set.entries.resize(current.first_entry);
    batch_.wordings.keep(current.first_stretch);
    std::erase_if(batch_.findings, [&](const auto& finding) { return finding.source == current.index; });
    std::erase_if(batch_.rejects, [&](const auto& reject) { return reject.source == current.index; });
    batch_.sources.pop_back();
    batch_.arrivals.pop_back();
    batch_.claim_set.sources.pop_back();
  }

  void close_list(const Source& source, RatingList& list) {
    if (watcher_.progress && ledger_.keeps_text()) {
      watcher_.progress("loading the listed players", 0, 0);
    }
    ledger_.close_list(source, list);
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
      match::SourceHeading filing{.heading = heading, .assigned = options_->event};
      // That two files both lack a name is no sign that they are one event.
      if (heading.origin == Origin::table || (heading.name.empty() && options_->event.empty())) {
        filing.source = current_->index;
        filing.file_name =
            current_->source.path == "-" ? "" : std::filesystem::path(current_->source.path).stem().string();
      }
      places.push_back(batch_.claim_set.intern(std::move(filing)));
    }
    return places;
  }

  void tell(const Source& source, std::string_view fate) const {
    if (watcher_.file) {
      watcher_.file(source, fate);
    }
  }

  void skip(const Source& source, const KnownSource& known) {
    tell(source, fmt::format("unchanged, as source {}", known.id));
    ++summary_.files_unchanged;
    summary_.unchanged_records += known.records;
    if (known.replaced_by != 0) {
      summary_.notices.push_back({source.shown, 0, std::string(old_version_code), Severity::advice, false,
                                  fmt::format("this is source {} again, and its later version still stands; to go "
                                              "back, run `walkover sources remove {}`",
                                              known.id, known.replaced_by)});
    }
  }

  const ImportOptions* options_ = nullptr;
  const RuleSet& rules_;
  Ledger& ledger_;
  Summary& summary_;
  const Watcher& watcher_;
  Batch batch_;
  std::optional<Current> current_;
  std::optional<StoredPgn> earlier_;
  std::map<std::string, std::optional<KnownSource>> seen_;
  std::set<std::string> taken_paths_;
};

}  // namespace

void import_files(const std::vector<InputGroup>& input_groups, const RuleSet& rules, Ledger& ledger, Summary& summary,
                  const Watcher& watcher) {
  Intake intake(rules, ledger, summary, watcher);
  for (const InputGroup& input_group : input_groups) {
    intake.read(input_group);
  }
  intake.flush();
}

}  // namespace walkover
