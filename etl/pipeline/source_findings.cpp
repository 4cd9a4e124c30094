#include "pipeline/source_findings.hpp"

#include <absl/container/flat_hash_map.h>
#include <fmt/core.h>
#include <fmt/format.h>

#include <span>

#include "match/players/name.hpp"
#include "store/write/versions.hpp"

namespace walkover {
namespace {

/// Returns a name's ids as a message writes them, such as "FIDE id 1503014".
std::vector<std::string> ids_in_words(const PlayerName& name) {
  std::vector<std::string> ids;
  if (name.fide_id != 0) {
    ids.push_back(fmt::format("FIDE id {}", name.fide_id));
  }
  if (!name.national_id.empty()) {
    ids.push_back("national id " + name.national_id);
  }
  return ids;
}

/// Returns the name that had each id first. That is the oldest stored name that takes part in an event or, if there is
/// none, the first new name.
absl::flat_hash_map<std::string, Index> first_holders(const ClaimSet& set, const match::Corrections& corrections,
                                                      BatchWork& work) {
  // Names from a replaced version of a file are ignored, because the new version may be correcting that very id.
  std::vector<bool> corrected(set.name_count());
  for (const auto& replaced : corrections.replaced_entries) {
    corrected[set.entries[replaced.first].player_name] = true;
  }
  for (const auto& replaced : corrections.successors) {
    const Claim& claim = set.claims[replaced.first];
    corrected[claim.player] = corrected[claim.opponent != no_index ? claim.opponent : claim.player] = true;
  }
  std::vector<std::pair<std::int64_t, Index>> by_age;
  for (Index name = 0; name < set.name_count(); ++name) {
    const bool has_id = set.player_name(name).fide_id != 0 || !set.player_name(name).national_id.empty();
    const NameRow& row = work.row_ids.name(name);
    const bool stored = row.player != 0 && !corrected[name];
    if (has_id && (stored || name < work.batch.new_names)) {
      by_age.emplace_back(stored ? row.id : INT64_MAX, name);
    }
  }
  std::ranges::sort(by_age);
  absl::flat_hash_map<std::string, Index> holders;
  for (const auto& [age, name] : by_age) {
    for (std::string& id : ids_in_words(set.player_name(name))) {
      holders.try_emplace(std::move(id), name);
    }
  }
  return holders;
}

}  // namespace

void raise_once(Run& run, std::int32_t source, const std::string& shown, const Finding& finding) {
  if (add_finding_once(run.transaction(), run.id(), run.counters().next_finding_id, source, finding)) {
    ++run.counters().next_finding_id;
    run.summary().notices.push_back({shown, 0, finding.code, finding.severity, false, finding.message});
  }
}

std::string some_of(const std::vector<std::string>& games) {
  constexpr std::size_t most_named = 10;
  const std::string named =
      fmt::format("{}", fmt::join(std::span(games).first(std::min(games.size(), most_named)), ", "));
  return games.size() > most_named ? fmt::format("{} and {} more", named, games.size() - most_named) : named;
}

void report_rounds_left_behind(Run& run, std::int32_t source, const std::string& shown) {
  std::vector<std::string> games;
  for (const QueryRow& game : games_left_behind(run.transaction(), source)) {
    games.push_back(fmt::format("{} ({} - {})", game.text("game_id"), game.text("white"), game.text("black")));
  }
  if (!games.empty()) {
    raise_once(
        run, source, shown,
        {std::string(rounds_dropped_code), Severity::advice,
         fmt::format("this version lacks whole rounds or events of the one before, whose games are still rated: {}; "
                     "remove the earlier source if they should go",
                     some_of(games))});
  }
}

void add_id_findings(const match::Context& context, const match::Corrections& corrections, BatchWork& work) {
  Batch& batch = work.batch;
  const ClaimSet& set = batch.claim_set;
  const absl::flat_hash_map<std::string, Index> holders = first_holders(set, corrections, work);
  if (holders.empty()) {
    return;
  }
  std::vector<bool> seen(set.name_count());
  const auto check = [&](Index name, Index source, std::uint32_t line) {
    if (name == no_index || seen[name]) {
      return;
    }
    seen[name] = true;
    for (const std::string& id : ids_in_words(set.player_name(name))) {
      const Index holder = holders.at(id);
      const bool decided = set.manual_group_of(name) != 0 && set.manual_group_of(holder) != 0;
      // Only names in Latin letters are compared. Correct spellings in two scripts too often look unlike.
      const bool both_latin = context.name(name).latin && context.name(holder).latin;
      if (!decided && both_latin &&
          match::likeness(context.name(name), context.name(holder)) == match::Likeness::none) {
        const std::string& own = set.player_name(name).name;
        const std::string& other = set.player_name(holder).name;
        batch.findings.push_back(
            {source,
             {.code = "id_name_mismatch",
              .severity = Severity::review,
              .message = fmt::format(
                  "'{}' has the {}, which is also that of '{}', so they count as one player; correct the "
                  "id, or part them with `walkover players split`, and accept this before a list is published",
                  own, id, other),
              .line = line,
              .key = fmt::format("{}: {} and {}", id, std::min(own, other), std::max(own, other))}});
        return;
      }
    }
  };
  for (const Entry& entry : std::span(set.entries).first(batch.new_entries)) {
    check(entry.player_name, set.headings[entry.heading].source, entry.line);
  }
  for (Index claim = 0; claim < batch.new_claims; ++claim) {
    for (const Index name : {set.claims[claim].player, set.claims[claim].opponent}) {
      check(name, set.claim_sources[claim], set.claims[claim].line);
    }
  }
}

}  // namespace walkover
