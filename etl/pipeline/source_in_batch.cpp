#include "pipeline/source_in_batch.hpp"

namespace walkover {

std::size_t memory_for(const ClaimSet& claim_set) {
  return claim_set.claims.size() * bytes_per_claim + claim_set.headings.size() * 600 + claim_set.entries.size() * 500 +
         claim_set.name_count() * 1000;
}

SourceInBatch::SourceInBatch(BatchWork& work, bool keeps_wordings)
    : work_(&work),
      keeps_wordings_(keeps_wordings),
      index_(static_cast<Index>(batch().sources.size() - 1)),
      first_claim_(batch().claim_set.claims.size()),
      first_entry_(batch().claim_set.entries.size()),
      memory_before_(memory_for(batch().claim_set)) {}

void SourceInBatch::add(Reading reading, std::span<const Index> headings, std::uint32_t& ordinal) {
  ClaimSet& claim_set = batch().claim_set;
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
    claim_set.intern_tags(reading.wordings[claim_set.claims.size() - first].tags, claim);
    claim.heading = headings[claim.heading];
    claim.player = player_names[claim.player];
    claim.opponent = claim.opponent == no_index ? no_index : player_names[claim.opponent];
    claim_set.claims.push_back(claim);
    claim_set.claim_sources.push_back(index_);
    batch().ordinals.push_back(++ordinal);
  }
  for (Finding& finding : reading.findings) {
    finding.claim = finding.claim == no_index ? no_index : first + finding.claim;
    batch().findings.push_back({index_, std::move(finding)});
  }
  for (Reject& reject : reading.rejects) {
    batch().rejects.push_back({index_, std::move(reject)});
  }
  if (keeps_wordings_) {
    work_->wordings.add(reading.wordings);
  }
}

void SourceInBatch::remove() {
  Batch& all = batch();
  all.claim_set.claims.resize(first_claim_);
  all.claim_set.claim_sources.resize(first_claim_);
  all.ordinals.resize(first_claim_);
  all.claim_set.entries.resize(first_entry_);
  work_->wordings.keep(first_claim_);
  std::erase_if(all.findings, [&](const auto& finding) { return finding.source == index_; });
  std::erase_if(all.rejects, [&](const auto& reject) { return reject.source == index_; });
  all.sources.pop_back();
  all.new_sources.pop_back();
  all.claim_set.sources.pop_back();
}

}  // namespace walkover
