#include "store/run.hpp"

#include <fmt/format.h>

#include "pipeline/settle.hpp"
#include "store/grown_sources.hpp"
#include "store/lists/save_list.hpp"
#include "store/read/load.hpp"
#include "store/recall.hpp"
#include "store/write/revise.hpp"
#include "store/write/save.hpp"

namespace walkover {
namespace {

/// About how many games are decided again at a time.
constexpr std::int64_t games_a_batch = 200'000;

/// After so many files, one query for all the stored sources costs less than one for each further file.
constexpr std::size_t sources_sought_singly = 100;

constexpr std::string_view current_rule_set = "(SELECT rule_set_id FROM walkover.runs ORDER BY run_id DESC LIMIT 1)";

}  // namespace

RuleSet stored_rules(Transaction& transaction) {
  std::vector<RuleFile> files;
  for (const QueryRow& row : transaction.query(fmt::format(
           "SELECT file, text FROM walkover.rule_sets, unnest(files, texts) WITH ORDINALITY u (file, text, place) "
           "WHERE rule_set_id = {} ORDER BY place",
           current_rule_set))) {
    files.push_back({std::string(row.text(0)), std::string(row.text(1))});
  }
  return files.empty() ? load_rule_set(std::string(default_rule_set)) : compile_rule_set(std::move(files));
}

Run::Run(Database& database, RunOptions options) : transaction_(database) {
  transaction_.lock(options.waiting);
  // Compiling a statement costs more than these ever gain, and sorting in memory is what makes indexes quick to build.
  // The search path is fixed so that the catalogue writes our tables' names in full.
  transaction_.execute(
      "SET LOCAL jit = off; SET LOCAL work_mem = '64MB'; SET LOCAL maintenance_work_mem = '256MB'; "
      "SET LOCAL search_path = pg_catalog");
  read_counters();
  rules_ = options.rules ? std::move(*options.rules) : stored_rules(transaction_);
  adopt_rules(options);
}

Run::~Run() = default;

void Run::read_counters() {
  std::map<std::string, std::int64_t, std::less<>> values;
  for (const QueryRow& row : transaction_.query("SELECT name, next FROM walkover.counters")) {
    values.emplace(row.text(0), row.integer(1));
  }
  const auto small = [&](const char* name) { return static_cast<std::int32_t>(values.at(name)); };
  next = {values.at("game"), small("event"), small("source")};
  counters_ = {small("heading"), small("name"), small("player"), small("manual_group"), values.at("note")};
  stored_records_ = transaction_.value<std::uint64_t>(
      "SELECT coalesce(sum(records), 0) FROM (SELECT max(records) AS records FROM walkover.sources "
      "WHERE source_id NOT IN (SELECT source_id FROM walkover.rating_lists) "
      "GROUP BY coalesce(grown_from_id, source_id)) files");
}

void Run::adopt_rules(const RunOptions& options) {
  std::vector<std::string> names;
  std::vector<std::string> texts;
  for (const RuleFile& file : rules_.files) {
    names.push_back(file.name);
    texts.push_back(file.text);
  }
  transaction_.execute(
      "INSERT INTO walkover.rule_sets SELECT coalesce(max(rule_set_id), 0) + 1, $1, $2, $3, $4 FROM walkover.rule_sets "
      "ON CONFLICT (sha256) DO NOTHING",
      rules_.name, rules_.sha256, names, texts);
  const auto rule_set =
      transaction_.value<std::int32_t>("SELECT rule_set_id FROM walkover.rule_sets WHERE sha256 = $1", rules_.sha256);
  wrote_ = transaction_.value<bool>(fmt::format("SELECT {} IS DISTINCT FROM $1", current_rule_set), rule_set);
  rules_changed_ = wrote_ && stored_records_ > 0;
  id_ = transaction_.value<std::int32_t>(
      "INSERT INTO walkover.runs (run_id, command, version, rule_set_id, first_game_id, next_game_id) "
      "SELECT coalesce(max(run_id), 0) + 1, $1, $2, $3, $4, $4 FROM walkover.runs RETURNING run_id",
      options.command, options.version, rule_set, next.game);
}

Batch Run::load(const std::vector<EventId>& events) {
  Batch batch;
  row_ids_ = {};
  Loader loader(transaction_, batch, row_ids_);
  loader.load_aliases();
  loader.load_events(events, true);
  return batch;
}

void Run::resettle(const std::vector<EventId>& events) {
  Batch batch = load(events);
  settle(batch, rules_, *this, summary_);
}

void Run::resettle_with_neighbours(const std::vector<EventId>& events, std::vector<std::int32_t> released) {
  Batch batch = load(events);
  row_ids_.released = std::move(released);
  recall_related(
      transaction_, batch, row_ids_, [](Index /*heading*/) { return true; }, stored_records_);
  settle(batch, rules_, *this, summary_);
}

void Run::resettle_all() {
  rules_changed_ = false;
  settled_all_ = true;
  std::vector<EventId> batch;
  std::int64_t games = 0;
  for (const QueryRow& row : transaction_.query("SELECT lead_event_id, count(*) FROM walkover.events LEFT JOIN "
                                                "walkover.pairings USING (event_id) GROUP BY 1 ORDER BY 1")) {
    batch.push_back(row.get<EventId>(0));
    games += row.integer(1);
    if (games >= games_a_batch) {
      resettle(std::exchange(batch, {}));
      games = 0;
    }
  }
  resettle(batch);
}

void Run::commit() {
  if (rules_changed_) {
    resettle_all();
  }
  if (!missing_keys_.empty()) {
    // A table cannot be altered while checks of its rows are waiting.
    transaction_.execute(fmt::format("SET CONSTRAINTS ALL IMMEDIATE; {}", fmt::join(missing_keys_, "; ")));
  }
  transaction_.execute(
      "UPDATE walkover.runs SET (new_records, merged_records, unchanged_records, rejected_records, new_files, "
      "unchanged_files, rejected_files, next_game_id, finished_at) = "
      "($2, $3, $4, $5, $6, $7, $8, $9, clock_timestamp()) WHERE run_id = $1",
      id_, summary_.new_records, summary_.merged_records, summary_.unchanged_records, summary_.rejected_records,
      summary_.files_imported, summary_.files_unchanged, summary_.files_refused, next.game);
  transaction_.execute(
      "UPDATE walkover.counters c SET next = n.next FROM unnest('{game, event, source, heading, name, player, "
      "manual_group, "
      "note}'::text[], "
      "$1::bigint[]) n (name, next) WHERE c.name = n.name AND c.next <> n.next",
      std::vector<std::int64_t>{next.game, next.event, next.source, counters_.heading, counters_.player_name,
                                counters_.player, counters_.manual_group, counters_.note});
  transaction_.commit();
  summary_.run = id_;
}

std::optional<KnownSource> Run::find_source(const std::string& sha256) {
  if (++sources_sought_ <= sources_sought_singly) {
    for (const QueryRow& row :
         transaction_.query("SELECT sha256, source_id, records, next_version_id FROM chess.sources "
                            "WHERE sha256 = $1 OR $2",
                            sha256, sources_sought_ == sources_sought_singly)) {
      known_sources_[row.get<std::string>(0)] = {row.get<std::int32_t>(1), row.get<std::uint64_t>(2),
                                                 static_cast<std::int32_t>(row.integer(3))};
    }
  }
  const auto found = known_sources_.find(sha256);
  return found == known_sources_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<StoredPgn> Run::find_latest_pgn(const std::string& path) {
  return stored_records_ == 0 ? std::nullopt : walkover::find_latest_pgn(transaction_, path);
}

void Run::refuse(const Source& source, const BadFile& fault) {
  // A file that stays broken is met every night, and listed once.
  counters_.note += static_cast<std::int64_t>(transaction_.execute(
      "INSERT INTO walkover.rejects (reject_id, run_id, path, line, code, message) SELECT $1, $2, $3, nullif($4, 0), "
      "$5, $6 "
      "WHERE NOT EXISTS (SELECT FROM walkover.rejects WHERE path = $3 AND source_id IS NULL AND message = $6)",
      counters_.note, id_, source.path, fault.line(), fault.code(), fault.what()));
}

void Run::recall(Batch& batch) {
  row_ids_ = {};
  Loader(transaction_, batch, row_ids_).load_aliases();
  if (counters_.player_name > 1) {
    recall_related(
        transaction_, batch, row_ids_, [](Index /*heading*/) { return true; }, stored_records_);
  }
}

void Run::recall_around(Batch& batch, const std::set<Index>& headings) {
  recall_related(
      transaction_, batch, row_ids_, [&](Index heading) { return headings.contains(heading); }, stored_records_);
}

void Run::recall_rest_of_pool(Batch& batch, EventId pool) {
  for (const auto& [heading, event] : batch.heading_events) {
    batch.claim_set.headings[heading].partial = batch.claim_set.headings[heading].partial && event != pool;
  }
  Loader(transaction_, batch, row_ids_).load_games(fmt::format("event_id = {}", pool));
}

void Run::open(const Batch& batch) {
  saver_ = std::make_unique<Saver>(transaction_, id_, counters_, batch, row_ids_, stored_records_);
}

void Run::put(const GameRow& game) {
  wrote_ = true;
  saver_->put(game);
}

void Run::close(Batch& batch, const BatchChanges& changes) {
  wrote_ = wrote_ || batch.new_sources > 0 || !outdated_games(changes).empty() || !changes.moved.empty() ||
           !changes.raised.empty() || !changes.cleared.empty();
  saver_->finish_games(changes);
  batch.claim_set.claims = std::vector<Claim>();  // Gathering the players needs the room.
  std::ranges::move(std::exchange(saver_, nullptr)->close(changes), std::back_inserter(missing_keys_));
  stored_records_ += batch.new_claims;
}

void Run::open_list(std::int32_t source) {
  list_saver_ = std::make_unique<ListSaver>(transaction_, id_, counters_, source);
}

void Run::put_row(const ListRow& row) {
  list_saver_->put(row);
}

void Run::close_list(const Source& source, RatingList& list) {
  wrote_ = true;
  std::exchange(list_saver_, nullptr)->finish(source, list);
}

void Run::abandon_list() {
  std::exchange(list_saver_, nullptr)->abandon();
}

}  // namespace walkover
