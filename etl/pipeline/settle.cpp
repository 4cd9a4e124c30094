#include "pipeline/settle.hpp"

#include <algorithm>

#include "pipeline/matcher.hpp"
#include "rules/decide.hpp"

namespace walkover {
namespace {

/// A pool that was recalled in part and is no longer just that pool.
std::set<EventId> broken_pools(const Batch& batch, const std::vector<match::Gathering>& gatherings) {
  std::set<EventId> broken;
  std::set<EventId> seen;
  for (const match::Gathering& gathering : gatherings) {
    std::set<EventId> stored;
    std::set<EventId> partial;
    for (const Index heading : gathering.headings) {
      if (const auto event = batch.heading_events.find(heading); event != batch.heading_events.end()) {
        stored.insert(event->second);
        if (batch.claim_set.headings[heading].partial) {
          partial.insert(event->second);
        }
      }
    }
    for (const EventId pool : partial) {
      if (!gathering.pool || stored.size() > 1 || !seen.insert(pool).second) {
        broken.insert(pool);
      }
    }
  }
  return broken;
}

/// The headings of stored events that have come apart. Their parts may now belong with events that are not here.
std::set<Index> freed_headings(const Batch& batch, const std::vector<match::Gathering>& gatherings,
                               std::set<EventId>& seen) {
  std::map<EventId, std::set<const match::Gathering*>> parts;
  for (const match::Gathering& gathering : gatherings) {
    for (const Index heading : gathering.headings) {
      if (const auto event = batch.heading_events.find(heading); event != batch.heading_events.end()) {
        parts[batch.leads.at(event->second)].insert(&gathering);
      }
    }
  }
  std::set<Index> freed;
  for (const auto& [event, gathered] : parts) {
    if (gathered.size() > 1 && seen.insert(event).second) {
      for (const match::Gathering* gathering : gathered) {
        freed.insert(gathering->headings.begin(), gathering->headings.end());
      }
    }
  }
  return freed;
}

/// New events are numbered in this order.
std::vector<match::Gathering> in_order_of_files(std::vector<match::Gathering> gatherings) {
  std::vector<std::pair<Index, match::Gathering*>> order;
  order.reserve(gatherings.size());
  for (match::Gathering& gathering : gatherings) {
    order.emplace_back(std::ranges::min(gathering.headings), &gathering);
  }
  std::ranges::sort(order);
  std::vector<match::Gathering> sorted;
  sorted.reserve(order.size());
  for (const auto& place : order) {
    sorted.push_back(std::move(*place.second));
  }
  return sorted;
}

std::vector<match::Gathering> gather(Batch& batch, Ledger& ledger) {
  for (std::set<EventId> split;;) {
    std::vector<match::Gathering> gatherings = match::gather_events(batch.claim_set, batch.jobs);
    const std::set<EventId> broken = broken_pools(batch, gatherings);
    if (const std::set<Index> freed = broken.empty() ? freed_headings(batch, gatherings, split) : std::set<Index>();
        !freed.empty()) {
      ledger.recall_around(batch, freed);
    } else if (broken.empty()) {
      return in_order_of_files(std::move(gatherings));
    }
    for (const EventId pool : broken) {
      ledger.recall_rest_of_pool(batch, pool);
    }
  }
}

class Settler {
 public:
  Settler(Batch& batch, const RuleSet& rules, Ledger& ledger, Summary& summary)
      : batch_(batch),
        rules_(rules),
        verdict_cache_(rules),
        ledger_(ledger),
        summary_(summary),
        first_new_id_(ledger.next.game) {
    ledger.next.game += static_cast<GameId>(batch.new_claims);
    batch.placements.resize(batch.claim_set.claims.size());
    changes_.entries.resize(batch.claim_set.entries.size());
  }

  void settle_event(const match::Gathering& gathering, match::MatchedEvent& matched) {
    // A new game's id follows from its first record, so ids run by event, and within one in the order of the files.
    first_new_id_ += static_cast<GameId>(new_claims_.size());
    new_claims_.clear();
    std::ranges::copy_if(gathering.claims, std::back_inserter(new_claims_),
                         [&](Index claim) { return claim < batch_.new_claims; });
    std::ranges::sort(new_claims_);
    const std::size_t lead = changes_.events.size();
    for (const match::Event& section : matched.sections()) {
      changes_.events.push_back({event_id(section), 0, gathering.pool, section});
      changes_.events.back().lead = changes_.events[lead].id;
    }
    for (const Index index : gathering.entries) {
      const Entry& entry = batch_.claim_set.entries[index];
      changes_.entries[index] = {changes_.events[lead + matched.section_of_heading(entry.heading)].id,
                                 matched.player_name_of(entry)};
    }
    for (Index section = 0; matched.next(pairing_, section);) {
      settle_pairing(changes_.events[lead + section].id);
    }
  }

  const BatchChanges& finish() {
    for (const auto& [id, game] : batch_.games) {
      if (game.anchor == no_index) {
        changes_.emptied.push_back(id);
        note_change(game.row, nullptr);
      }
    }
    return changes_;
  }

 private:
  Index index_of(const PairingClaim& attached) const {
    return static_cast<Index>(attached.claim - batch_.claim_set.claims.data());
  }

  GameId new_id(Index claim) const {
    return first_new_id_ + (std::ranges::lower_bound(new_claims_, claim) - new_claims_.begin());
  }

  EventId event_id(const match::Event& event) {
    EventId oldest = 0;
    for (const Index heading : event.headings) {
      const auto stored = batch_.heading_events.find(heading);
      if (stored != batch_.heading_events.end() && !taken_.contains(stored->second)) {
        oldest = oldest == 0 ? stored->second : std::min(oldest, stored->second);
      }
    }
    return oldest == 0 ? ledger_.next.event++ : *taken_.insert(oldest).first;
  }

  /// Finds the stored games whose anchors are in this pairing, the oldest first, and the ruling that goes with them.
  void find_forerunners() {
    forerunners_.clear();
    ruling_.reset();
    for (const PairingClaim& attached : pairing_.claims) {
      const Index claim = index_of(attached);
      if (claim < batch_.new_claims) {
        continue;
      }
      const Placement& before = batch_.placements[claim];
      const StoredGame& game = batch_.games.at(before.game);
      if (game.anchor != claim) {
        continue;
      }
      forerunners_.push_back(&game.row);
      const auto ruled = batch_.rulings.find(before.game);
      if (ruled != batch_.rulings.end() && (!ruling_ || ruled->second.id > ruling_->id)) {
        ruling_ = ruled->second;
        ruling_turned_ = before.reversed != attached.reversed;
      }
    }
    std::sort(forerunners_.begin(), forerunners_.end(),
              [](const GameRow* a, const GameRow* b) { return a->id < b->id; });
  }

  Decision decide() {
    const Evidence evidence = weigh(pairing_, rules_.authority);
    if (pairing_.black == no_index) {
      return decide_bye(rules_, evidence);
    }
    if (ruling_ && (ruling_turned_ || ruling_->ruling.evidence == 0)) {
      Ruling& ruling = ruling_->ruling;
      for (std::optional<Result>* result : {&ruling.result, &ruling.rating_result}) {
        *result = ruling_turned_ && *result ? reversed(**result) : *result;
      }
      ruling.evidence = ruling.evidence == 0 ? evidence.digest() : ruling.evidence;
      changes_.rulings.push_back(*ruling_);
    }
    return ruling_ ? decide_game(rules_, evidence, &ruling_->ruling) : verdict_cache_.decide(evidence);
  }

  void settle_pairing(EventId event) {
    find_forerunners();
    Index first_new = no_index;
    std::uint64_t new_claims = 0;
    for (const PairingClaim& attached : pairing_.claims) {
      if (const Index claim = index_of(attached); claim < batch_.new_claims) {
        first_new = std::min(first_new, claim);
        ++new_claims;
      }
    }
    const GameRow* before = forerunners_.empty() ? nullptr : forerunners_.front();
    const PairingClaim* lead = pairing_.lead();
    const PairingClaim* record = pairing_.black == no_index ? nullptr : pairing_.record();
    GameRow row{.id = before != nullptr ? before->id
                      : new_claims > 0  ? new_id(first_new)
                                        : ledger_.next.game++,
                .event = event,
                .white = pairing_.white,
                .black = pairing_.black,
                .record = record != nullptr ? index_of(*record) : no_index,
                .round = pairing_.round,
                .date = pairing_.date,
                .board = pairing_.board,
                .white_rating = pairing_.white_rating,
                .black_rating = pairing_.black_rating,
                .colours_known = pairing_.colours_known,
                .retired = lead == nullptr};
    Decision decision;
    if (row.retired) {
      row.verdict =
          pairing_.black == no_index ? Verdict{.status = Status::unknown} : Verdict{.reason = Reason::cancelled};
      row.rule = "retired";
    } else {
      decision = decide();
      row.verdict = decision.verdict;
      row.rule = decision.rule_id();
    }
    place_claims(row);
    settle_findings(row.id, decision.findings, lead != nullptr ? index_of(*lead) : no_index);

    const bool fresh = before == nullptr && new_claims > 0;
    summary_.new_records += fresh ? 1 : 0;
    summary_.merged_records += new_claims - (fresh ? 1 : 0);
    if (new_claims > 0 && !row.retired) {
      summary_.count(row.verdict);
    }
    if (before == nullptr) {
      ledger_.put(row);
      return;
    }
    if (row != *before) {
      changes_.changed.push_back(row);
      note_change(*before, &row);
    }
    for (const GameRow* other : std::span(forerunners_).subspan(1)) {
      changes_.mergers.push_back({other->id, row});
    }
  }

  void place_claims(const GameRow& row) {
    for (const PairingClaim& attached : pairing_.claims) {
      const Index claim = index_of(attached);
      const Placement now{row.id, row.event, attached.reversed, attached.superseded};
      if (claim >= batch_.new_claims && batch_.placements[claim] != now) {
        changes_.moved.emplace_back(claim, batch_.placements[claim]);
      }
      batch_.placements[claim] = now;
    }
  }

  /// A finding that still holds stays as it is, with its age and its acceptance.
  void settle_findings(GameId game, std::vector<const Finding*>& findings, Index lead) {
    for (const GameRow* before : forerunners_) {
      for (auto [stored, end] = batch_.rule_findings.equal_range(before->id); stored != end; ++stored) {
        const Finding& old = stored->second.finding;
        const auto holds = [&](const Finding* now) {
          return old.claim == lead && old.code == now->code && old.severity == now->severity &&
                 old.message == now->message;
        };
        if (before->id != game || std::erase_if(findings, holds) == 0) {
          changes_.cleared.emplace_back(before->id, stored->second.id);
        }
      }
    }
    for (const Finding* finding : findings) {
      changes_.raised.push_back({finding, lead});
      summary_.notices.push_back({batch_.sources[batch_.claim_set.claim_sources[lead]].shown,
                                  batch_.claim_set.claims[lead].line, finding->code, finding->severity, false,
                                  finding->message, game});
    }
  }

  void note_change(const GameRow& before, const GameRow* after) {
    const bool gone = after == nullptr || after->retired;
    if (gone ? before.retired : before.verdict == after->verdict) {
      return;
    }
    const GameRow& shown = gone ? before : *after;
    const auto name = [&](Index player_name) {
      return player_name == no_index ? "" : batch_.claim_set.player_name(player_name).name;
    };
    summary_.changes.push_back({before.id, shown.round, name(shown.white), name(shown.black), before.verdict,
                                gone ? std::nullopt : std::optional(after->verdict),
                                gone ? "" : std::string(after->rule)});
  }

  Batch& batch_;
  const RuleSet& rules_;
  VerdictCache verdict_cache_;
  Ledger& ledger_;
  Summary& summary_;
  GameId first_new_id_;            ///< Of the event in hand.
  std::vector<Index> new_claims_;  ///< Likewise.
  BatchChanges changes_;
  std::set<EventId> taken_;

  // Of the pairing in hand; kept here so that their memory is reused.
  Pairing pairing_;
  std::vector<const GameRow*> forerunners_;
  std::optional<StoredRuling> ruling_;
  bool ruling_turned_ = false;
};

}  // namespace

void settle(Batch& batch, const RuleSet& rules, Ledger& ledger, Summary& summary) {
  std::vector<match::Gathering> gatherings = gather(batch, ledger);
  Settler settler(batch, rules, ledger, summary);
  ledger.open(batch);
  match_each(batch.claim_set, gatherings, batch.jobs, std::bind_front(&Settler::settle_event, &settler));
  ledger.close(batch, settler.finish());

  for (const auto& [source, finding] : batch.findings) {
    const GameId game = finding.claim == no_index ? 0 : batch.placements[finding.claim].game;
    summary.notices.push_back(
        {batch.sources[source].shown, finding.line, finding.code, finding.severity, false, finding.message, game});
  }
}

}  // namespace walkover
