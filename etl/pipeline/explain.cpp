#include "pipeline/explain.hpp"

#include <fmt/core.h>

#include "match/matching.hpp"
#include "pipeline/event_decisions.hpp"
#include "pipeline/event_evidence.hpp"
#include "pipeline/run.hpp"
#include "store/read/load.hpp"

namespace walkover {

Explanation explain(Transaction& transaction, GameId game) {
  const StoredSettings settings = stored_settings(transaction);
  Explanation explanation{.place = find_game(transaction, game), .rules = rules_of(settings)};
  const GamePlace place = explanation.place;
  Batch batch;
  RowIds row_ids;
  Loader loader(transaction, batch, row_ids);
  loader.load_aliases();
  if (!loader.load_events({place.event}, false).empty()) {
    loader.load_games(fmt::format("(event_id, game_id) = ({}, {})", place.event, place.game));
  }
  const Claim* oldest = &batch.claim_set.claims.at(batch.games.at(place.game).oldest_claim);

  const match::Weights weights = weights_of(settings);
  const match::Context context(batch.claim_set, weights);
  match::MatchedEvents matched = match::match_events(context, batch.claim_set);
  match::match_each(context, batch.claim_set, matched, [&](const match::EventGroup& group, match::MatchedEvent& event) {
    Pairing pairing;
    for (Index section = 0; event.next(pairing, section);) {
      if (std::ranges::find(pairing.claims, oldest, &PairingClaim::claim) == pairing.claims.end()) {
        continue;
      }
      explanation.bye = pairing.black == no_index;
      explanation.retired = pairing.lead() == nullptr;
      if (!explanation.retired) {
        const RuleSet& rules = explanation.rules;
        const auto ruled = batch.rulings.find(place.game);
        drop_date_outside(decision_about(batch, event.sections()[section]), pairing);
        EventEvidence evidence(batch, rules);
        evidence.begin(group, event);
        explanation.evidence = evidence.of(pairing, section);
        const Ruling* ruling = ruled == batch.rulings.end() ? nullptr : &ruled->second.ruling;
        explanation.decision = (explanation.bye ? decide_bye : decide_game)(rules, explanation.evidence, ruling);
      }
    }
  });
  return explanation;
}

}  // namespace walkover
