#include "store/inquiry.hpp"

#include <fmt/format.h>

#include "match/matched_event.hpp"
#include "store/read/load.hpp"

namespace walkover {
namespace {

std::string_view tie_between(const match::ClaimSet& claim_set, Index written, Index chosen) {
  const PlayerName& a = claim_set.player_name(written);
  const PlayerName& b = claim_set.player_name(chosen);
  if (a.fide_id != 0 && a.fide_id == b.fide_id) {
    return "FIDE id";
  }
  if (!a.national_id.empty() && a.national_id == b.national_id) {
    return "national id";
  }
  if (written != chosen && claim_set.manual_group_of(written) != 0 &&
      claim_set.manual_group_of(written) == claim_set.manual_group_of(chosen)) {
    return "a saved merge";
  }
  switch (likeness(claim_set.name(written), claim_set.name(chosen))) {
    case match::Likeness::identical:
      return "name";
    case match::Likeness::same_words:
      return "name in another order or spelling";
    case match::Likeness::compatible:
    case match::Likeness::shortened:
      return "shortened name";
    case match::Likeness::sounds_alike:
      return "similar name with round and opponent";
    default:
      return "round and opponent";
  }
}

std::string how_matched(const match::ClaimSet& claim_set, const Pairing& pairing, const PairingClaim& attached) {
  const Claim& claim = *attached.claim;
  std::vector<std::string> ties;
  for (const bool white : {true, false}) {
    const Index written = white != attached.reversed ? claim.player : claim.opponent;
    const Index chosen = white ? pairing.white : pairing.black;
    if (written != no_index && chosen != no_index) {
      ties.push_back(fmt::format("{} by {}",
                                 pairing.black == no_index ? "player"
                                 : white                   ? "White"
                                                           : "Black",
                                 tie_between(claim_set, written, chosen)));
    }
  }
  ties.emplace_back(claim.round == 0               ? "no round given"
                    : claim.round == pairing.round ? "same round"
                                                   : "another round");
  if (pairing.black != no_index && claim.colour != Colour::unknown &&
      (claim.colour == Colour::black) != attached.reversed) {
    ties.emplace_back("colours swapped");
  }
  return fmt::format("{}", fmt::join(ties, ", "));
}

}  // namespace

Inquiry inquire(Transaction& transaction, const RuleSet& rules, GameId game) {
  Inquiry inquiry{.place = find_game(transaction, game)};
  Batch batch;
  RowIds row_ids;
  Loader loader(transaction, batch, row_ids);
  loader.load_aliases();
  if (!loader.load_events({inquiry.place.event}, false).empty()) {
    loader.load_games(fmt::format("(event_id, game_id) = ({}, {})", inquiry.place.event, inquiry.place.game));
  }
  const Claim* anchor = &batch.claim_set.claims.at(batch.games.at(inquiry.place.game).anchor);
  for (const match::Gathering& gathering : match::gather_events(batch.claim_set)) {
    match::MatchedEvent matched(batch.claim_set, gathering);
    matched.add_new_player_names(batch.claim_set);
    Pairing pairing;
    for (Index section = 0; matched.next(pairing, section);) {
      if (std::none_of(pairing.claims.begin(), pairing.claims.end(),
                       [&](const PairingClaim& one) { return one.claim == anchor; })) {
        continue;
      }
      for (const PairingClaim& attached : pairing.claims) {
        const auto claim = static_cast<Index>(attached.claim - batch.claim_set.claims.data());
        inquiry.contributions.push_back({batch.claim_set.version_of(claim).number, batch.ordinals[claim],
                                         how_matched(batch.claim_set, pairing, attached)});
      }
      inquiry.bye = pairing.black == no_index;
      inquiry.retired = pairing.lead() == nullptr;
      if (!inquiry.retired) {
        const auto ruled = batch.rulings.find(inquiry.place.game);
        inquiry.evidence = weigh(pairing, rules.authority);
        inquiry.decision = inquiry.bye ? decide_bye(rules, inquiry.evidence)
                                       : decide_game(rules, inquiry.evidence,
                                                     ruled == batch.rulings.end() ? nullptr : &ruled->second.ruling);
      }
    }
  }
  return inquiry;
}

}  // namespace walkover
