#include "pipeline/file_holds.hpp"

#include "store/decisions/acceptances.hpp"

namespace walkover {

FileHolds::FileHolds(Run& run, Batch& batch) : claim_set_(batch.claim_set) {
  if (run.has_database()) {
    accepted_ = accepted_keys(run.transaction());
    holds_ = findings_that_hold(run.transaction());
  }
  for (auto& [source, finding] : batch.findings) {
    if (finding.code == "uncertain_reading") {
      finding.key = batch.sources[source].format;  // An inferred profile is named after the table's layout.
    } else if (finding.code == "doubtful_reading") {
      finding.key = batch.sources[source].format + ' ' + batch.sources[source].sha256;
    }
    if (!finding.key.empty() && !is_accepted(finding)) {
      holds_.emplace(claim_set_.sources[source].id, finding);
    }
  }
}

void FileHolds::begin_event(const match::EventGroup& group, const match::MatchedEvent& event) {
  listed_players_.clear();
  if (holds_.empty()) {
    return;
  }
  for (const Index index : group.entries) {
    const Entry& entry = claim_set_.entries[index];
    const std::int64_t source = claim_set_.sources[claim_set_.headings[entry.heading].source].id;
    for (auto [hold, end] = holds_.equal_range(source); hold != end; ++hold) {
      if (hold->second.player == claim_set_.player_name(entry.player_name).name) {
        listed_players_.emplace(event.participant_name(entry.player_name), &hold->second);
      }
    }
  }
}

const Finding* FileHolds::finding_for(const Pairing& pairing, const Verdict& verdict) const {
  if (holds_.empty() || verdict.result == Result::none) {
    return nullptr;
  }
  // A misread table may have turned a played game into a forfeit. A wrong id only matters to a game that is rated.
  const bool counts = verdict.rated != Rated::no;
  for (const PairingClaim& one : pairing.claims) {
    const auto has = [&](const std::string& player) {
      return claim_set_.player_name(one.claim->player).name == player ||
             (one.claim->opponent != no_index && claim_set_.player_name(one.claim->opponent).name == player);
    };
    for (auto [hold, end] = holds_.equal_range(one.arrival); hold != end && !one.superseded; ++hold) {
      if (hold->second.player.empty() || (counts && has(hold->second.player))) {
        return &hold->second;
      }
    }
  }
  for (const Index player : {pairing.white, pairing.black}) {
    if (const auto listed = listed_players_.find(player); counts && listed != listed_players_.end()) {
      return listed->second;
    }
  }
  return nullptr;
}

}  // namespace walkover
