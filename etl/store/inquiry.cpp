#include "store/inquiry.hpp"

#include <fmt/format.h>

#include "match/matched_event.hpp"
#include "store/load.hpp"

namespace walkover {
namespace {

std::string_view tie_between(const match::Dossier& dossier, Index written, Index chosen) {
  const Person& a = dossier.person(written);
  const Person& b = dossier.person(chosen);
  if (a.fide_id != 0 && a.fide_id == b.fide_id) {
    return "FIDE id";
  }
  if (!a.national_id.empty() && a.national_id == b.national_id) {
    return "national id";
  }
  if (written != chosen && dossier.pin_of(written) != 0 && dossier.pin_of(written) == dossier.pin_of(chosen)) {
    return "a saved merge";
  }
  switch (likeness(dossier.name(written), dossier.name(chosen))) {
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

std::string how_matched(const match::Dossier& dossier, const Pairing& pairing, const Testimony& testimony) {
  const Claim& claim = *testimony.claim;
  std::vector<std::string> ties;
  for (const bool white : {true, false}) {
    const Index written = white != testimony.reversed ? claim.player : claim.opponent;
    const Index chosen = white ? pairing.white : pairing.black;
    if (written != no_index && chosen != no_index) {
      ties.push_back(fmt::format("{} by {}",
                                 pairing.black == no_index ? "player"
                                 : white                   ? "White"
                                                           : "Black",
                                 tie_between(dossier, written, chosen)));
    }
  }
  ties.emplace_back(claim.round == 0               ? "no round given"
                    : claim.round == pairing.round ? "same round"
                                                   : "another round");
  if (pairing.black != no_index && claim.colour != Colour::unknown &&
      (claim.colour == Colour::black) != testimony.reversed) {
    ties.emplace_back("colours swapped");
  }
  return fmt::format("{}", fmt::join(ties, ", "));
}

}  // namespace

Inquiry inquire(Transaction& transaction, const RuleSet& rules, GameId game) {
  Inquiry inquiry{.place = find_game(transaction, game)};
  Docket docket;
  Shelf shelf;
  Loader loader(transaction, docket, shelf);
  loader.load_aliases();
  if (!loader.load_events({inquiry.place.event}, false).empty()) {
    loader.load_games(fmt::format("(event_id, game_id) = ({}, {})", inquiry.place.event, inquiry.place.game));
  }
  const Claim* anchor = &docket.dossier.claims.at(docket.games.at(inquiry.place.game).anchor);
  for (const match::Gathering& gathering : match::gather_events(docket.dossier)) {
    match::MatchedEvent matched(docket.dossier, gathering);
    matched.add_new_persons(docket.dossier);
    Pairing pairing;
    for (Index section = 0; matched.next(pairing, section);) {
      if (std::none_of(pairing.testimonies.begin(), pairing.testimonies.end(),
                       [&](const Testimony& one) { return one.claim == anchor; })) {
        continue;
      }
      for (const Testimony& testimony : pairing.testimonies) {
        const auto claim = static_cast<Index>(testimony.claim - docket.dossier.claims.data());
        inquiry.contributions.push_back({docket.dossier.version_of(claim).number, docket.ordinals[claim],
                                         how_matched(docket.dossier, pairing, testimony)});
      }
      inquiry.bye = pairing.black == no_index;
      inquiry.retired = pairing.lead() == nullptr;
      if (!inquiry.retired) {
        const auto ruled = docket.rulings.find(inquiry.place.game);
        inquiry.evidence = weigh(pairing, rules.authority);
        inquiry.decision = inquiry.bye ? decide_bye(rules, inquiry.evidence)
                                       : decide_game(rules, inquiry.evidence,
                                                     ruled == docket.rulings.end() ? nullptr : &ruled->second.ruling);
      }
    }
  }
  return inquiry;
}

}  // namespace walkover
