#include "pipeline/file_holds.hpp"

#include "store/decisions/rulings.hpp"

namespace walkover {

FileHolds::FileHolds(Run& run, Batch& batch) {
  if (run.has_database()) {
    accepted_ = accepted_keys(run.transaction());
    holds_ = unaccepted_findings_with_keys(run.transaction());
    std::erase_if(holds_, [](const auto& stored) { return !holds_games_of_file(stored.second.code); });
  }
  for (auto& [source, finding] : batch.findings) {
    if (holds_games_of_file(finding.code)) {
      // For `uncertain_reading` the key is the inferred profile's name, which stands for the table's layout. For
      // `doubtful_reading` the key includes the file's hash, so each such file must be accepted separately.
      const Source& file = batch.sources[source];
      finding.key = finding.code == "uncertain_reading" ? file.format : file.format + ' ' + file.sha256;
      if (!is_accepted(finding)) {
        holds_.emplace(batch.claim_set.sources[source].id, finding);
      }
    }
  }
}

const Finding* FileHolds::finding_for(const Pairing& pairing) const {
  for (const PairingClaim& one : pairing.claims) {
    if (const auto hold = holds_.lower_bound(one.arrival);
        hold != holds_.end() && hold->first == one.arrival && !one.superseded) {
      return &hold->second;
    }
  }
  return nullptr;
}

}  // namespace walkover
