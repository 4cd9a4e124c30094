#include "pipeline/import.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <map>

#include "pipeline/id_check.hpp"
#include "pipeline/settle.hpp"

namespace walkover {
namespace {

/// Tells a file of results from a file of games. A few wins without moves could all be forfeits; many, or a draw
/// among them, could not.
struct MoveCensus {
  static constexpr std::uint64_t enough_results = 5;

  std::uint64_t with_moves = 0;
  std::uint64_t results = 0;
  std::uint64_t draws = 0;

  void add(const Claim& claim) {
    with_moves += claim.play.written_plies > 0 ? 1 : 0;
    if (claim.opponent != no_index && claim.ending <= Ending::normal) {
      results += claim.mark == Mark::win || claim.mark == Mark::draw ||
                         (claim.mark == Mark::loss && claim.opponent_mark == Mark::win)
                     ? 1
                     : 0;
      draws += claim.mark == Mark::draw ? 1 : 0;
    }
  }

  bool results_only() const { return with_moves == 0 && (results >= enough_results || (results >= 2 && draws > 0)); }
};

/// Collects readings into a docket, and settles it whenever it is full.
class Intake : public SourceSink {
 public:
  Intake(const ImportOptions& options, const RuleSet& rules, Ledger& ledger, Summary& summary)
      : options_(options), rules_(rules), ledger_(ledger), summary_(summary) {}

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

  void take(Reading reading) override {
    Current& current = *current_;
    match::Dossier& dossier = docket_.dossier;
    if (dossier.claims.size() - current.first_claim >= options_.batch_claims) {
      describe_current(current.source);
      flush();
      current.split = true;
      enter_current();
    }
    const std::vector<Index> headings = add_headings(reading);
    std::vector<Index> persons;
    persons.reserve(reading.persons.size());
    for (const Person& person : reading.persons) {
      persons.push_back(dossier.intern(person));
    }
    for (Entry& entry : reading.entries) {
      entry.heading = headings[entry.heading];
      entry.person = persons[entry.person];
      dossier.entries.push_back(std::move(entry));
    }
    const auto first = static_cast<Index>(dossier.claims.size());
    for (Claim& claim : reading.claims) {
      if (reading.headings[claim.heading].origin == Origin::pgn) {
        current.census.add(claim);
      }
      claim.heading = headings[claim.heading];
      claim.player = persons[claim.player];
      claim.opponent = claim.opponent == no_index ? no_index : persons[claim.opponent];
      dossier.claims.push_back(claim);
      dossier.claim_sources.push_back(current.index);
      docket_.ordinals.push_back(++current.claims);
    }
    for (Finding& finding : reading.findings) {
      finding.claim = finding.claim == no_index ? no_index : first + finding.claim;
      docket_.findings.push_back({current.index, std::move(finding)});
    }
    for (Reject& reject : reading.rejects) {
      docket_.rejects.push_back({current.index, std::move(reject)});
    }
    if (ledger_.keeps_text()) {
      docket_.wordings.add(std::move(reading.wordings));
    }
  }

  /// A list has nothing to match, so it passes the docket by.
  void begin_list() override {
    leave_docket();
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
    if (current_->census.results_only() && !options_.results_only) {
      docket_.findings.push_back(
          {current_->index,
           {"results_only", Severity::advice,
            "no record has moves, so the results are taken as played; import the crosstable to find any forfeits"}});
    }
    seen_[source.sha256] = KnownSource{current_->id, source.records};
    ++summary_.files_imported;
    current_.reset();
    if (docket_.dossier.claims.size() >= options_.batch_claims) {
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
      leave_docket();
    }
    current_.reset();
    ++summary_.files_refused;
    summary_.notices.push_back({source.shown, fault.line(), fault.code(), Severity::review, true, fault.what()});
    ledger_.refuse(source, fault);
  }

  void progress(std::uint64_t bytes) override {
    if (options_.progress && current_) {
      options_.progress(current_->source.shown, bytes, current_->source.bytes);
    }
  }

  void flush() {
    if (docket_.sources.empty()) {
      return;
    }
    if (options_.progress) {
      options_.progress(ledger_.keeps_text() ? "reconciling and loading" : "reconciling", 0, 0);
    }
    docket_.new_sources = docket_.sources.size();
    docket_.new_persons = docket_.dossier.person_count();
    docket_.new_claims = docket_.dossier.claims.size();
    docket_.new_entries = docket_.dossier.entries.size();
    docket_.placements.resize(docket_.new_claims);
    for (const auto& [source, reject] : docket_.rejects) {
      ++summary_.rejected_records;
      summary_.notices.push_back(
          {docket_.sources[source].shown, reject.line, reject.code, Severity::review, true, reject.message});
    }
    ledger_.recall(docket_);
    check_ids(docket_);
    settle(docket_, rules_, ledger_, summary_);
    docket_ = Docket();
  }

 private:
  struct Current {
    Source source;
    std::int32_t id = 0;
    std::uint32_t claims = 0;
    MoveCensus census;
    std::optional<RatingList> list;
    bool split = false;  ///< Part of it is already written.
    // Where it starts in the docket.
    Index index = 0;
    std::size_t first_claim = 0;
    std::size_t first_entry = 0;
    std::size_t first_stretch = 0;
  };

  void enter_current() {
    Current& current = *current_;
    // Untouched pages cost nothing, and growing would hold two copies at once.
    docket_.dossier.claims.reserve(
        std::max<std::size_t>(docket_.dossier.claims.capacity(),
                              std::min(current.source.bytes / 150, std::uint64_t{options_.batch_claims} * 11 / 10)));
    current.index = docket_.add_source(current.source, current.id, options_.results_only);
    current.first_claim = docket_.dossier.claims.size();
    current.first_entry = docket_.dossier.entries.size();
    current.first_stretch = docket_.wordings.stretches();
  }

  void describe_current(const Source& source) {
    docket_.sources[current_->index] = source;
    docket_.dossier.sources[current_->index].results_only = options_.results_only || current_->census.results_only();
  }

  /// Its headings and persons may stay: nothing refers to them any more, so they are never matched or stored.
  void leave_docket() {
    const Current& current = *current_;
    docket_.dossier.claims.resize(current.first_claim);
    docket_.dossier.claim_sources.resize(current.first_claim);
    docket_.ordinals.resize(current.first_claim);
    docket_.dossier.entries.resize(current.first_entry);
    docket_.wordings.keep(current.first_stretch);
    std::erase_if(docket_.findings, [&](const auto& finding) { return finding.source == current.index; });
    std::erase_if(docket_.rejects, [&](const auto& reject) { return reject.source == current.index; });
    docket_.sources.pop_back();
    docket_.dossier.sources.pop_back();
  }

  void close_list(const Source& source, RatingList& list) {
    if (options_.progress && ledger_.keeps_text()) {
      options_.progress("loading the listed players", 0, 0);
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
      match::Filing filing{.heading = heading, .assigned = options_.event};
      // That two files both lack a name is no sign that they are one event.
      if (heading.origin == Origin::table || (heading.name.empty() && options_.event.empty())) {
        filing.source = current_->index;
        filing.file_name =
            current_->source.path == "-" ? "" : std::filesystem::path(current_->source.path).stem().string();
      }
      places.push_back(docket_.dossier.intern(std::move(filing)));
    }
    return places;
  }

  void skip(const Source& source, const KnownSource& known) {
    ++summary_.files_unchanged;
    summary_.unchanged_records += known.records;
    if (known.replaced_by != 0) {
      summary_.notices.push_back({source.shown, 0, "old_version", Severity::advice, false,
                                  fmt::format("this is source {} again, and its later version still stands; to go "
                                              "back, run `walkover sources remove {}`",
                                              known.id, known.replaced_by)});
    }
  }

  const ImportOptions& options_;
  const RuleSet& rules_;
  Ledger& ledger_;
  Summary& summary_;
  Docket docket_;
  std::optional<Current> current_;
  std::map<std::string, std::optional<KnownSource>> seen_;
};

}  // namespace

void import_files(const std::vector<std::string>& paths, const ImportOptions& options, const RuleSet& rules,
                  Ledger& ledger, Summary& summary) {
  Intake intake(options, rules, ledger, summary);
  read_sources(paths, options.read, intake);
  intake.flush();
}

}  // namespace walkover
