#include "pipeline/id_check.hpp"

#include <fmt/core.h>

namespace walkover {

void check_ids(Batch& batch) {
  const match::ClaimSet& claim_set = batch.claim_set;
  std::unordered_map<std::uint32_t, Index> holders;
  // A stored person, if there is one, had the id before any new one.
  for (Index player_name = 0; player_name < claim_set.player_name_count(); ++player_name) {
    if (const std::uint32_t id = claim_set.player_name(player_name).fide_id; id != 0) {
      const auto [holder, added] = holders.try_emplace(id, player_name);
      holder->second = player_name >= batch.new_player_names ? player_name : holder->second;
    }
  }
  std::set<Index> seen;
  const auto check = [&](Index player_name, Index source, std::uint32_t line) {
    if (player_name == no_index || claim_set.player_name(player_name).fide_id == 0 ||
        !seen.insert(player_name).second) {
      return;
    }
    const PlayerName& named = claim_set.player_name(player_name);
    const Index holder = holders.at(named.fide_id);
    // Across scripts, too many true spellings look unlike.
    const bool comparable = claim_set.name(player_name).latin && claim_set.name(holder).latin;
    if (comparable && likeness(claim_set.name(player_name), claim_set.name(holder)) == match::Likeness::none) {
      batch.findings.push_back({source,
                                {"id_name_mismatch", Severity::review,
                                 fmt::format("'{}' has the FIDE id {}, which is also that of '{}', so they count as "
                                             "one player; correct the id, or part "
                                             "them with `walkover players split`",
                                             named.name, named.fide_id, claim_set.player_name(holder).name),
                                 line}});
    }
  };
  for (const Entry& entry : std::span(claim_set.entries).first(batch.new_entries)) {
    check(entry.player_name, claim_set.headings[entry.heading].source, entry.line);
  }
  for (Index claim = 0; claim < batch.new_claims && !holders.empty(); ++claim) {
    for (const Index player_name : {claim_set.claims[claim].player, claim_set.claims[claim].opponent}) {
      check(player_name, claim_set.claim_sources[claim], claim_set.claims[claim].line);
    }
  }
}

}  // namespace walkover
