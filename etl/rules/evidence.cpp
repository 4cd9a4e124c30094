#include "rules/evidence.hpp"

#include <algorithm>
#include <tuple>

#include "model/hash.hpp"
#include "rules/exported.hpp"
#include "rules/statement.hpp"

namespace walkover {
namespace {

PositionKind kind_of(FinalPosition position) {
  switch (position) {
    case FinalPosition::white_mates:
    case FinalPosition::black_mates:
      return PositionKind::checkmate;
    case FinalPosition::stalemate:
      return PositionKind::stalemate;
    case FinalPosition::dead_position:
      return PositionKind::dead_position;
    case FinalPosition::repetition:
      return PositionKind::repetition;
    case FinalPosition::fifty_moves:
      return PositionKind::fifty_moves;
    case FinalPosition::open:
      break;
  }
  return PositionKind::open;
}

BoardFit fit_of(const PairingClaim& record, Result stated) {
  const Result result = as_game(stated);
  const StatedResult board = board_statement(record);
  if (result == Result::none || board.has_result()) {
    return result == Result::none || result == board.result ? BoardFit::fits : BoardFit::contradicts;
  }
  if (result != Result::white_wins && result != Result::black_wins) {
    return BoardFit::fits;
  }
  const Play& play = record.claim->play;
  const bool can_mate = (result == Result::white_wins) != record.reversed ? play.white_can_mate : play.black_can_mate;
  return can_mate ? BoardFit::fits : BoardFit::winner_cannot_mate;
}

/// How many plies were really played. An illegal move was most likely a legal one that was written down wrongly, so it
/// and the moves after it count. The king moves by which an electronic board signals the result do not.
int plies_played(const Play& play) {
  return play.replay == Replay::illegal_move ? std::max(play.plies, play.written_plies) : play.plies;
}

void weigh_record(const PairingClaim& record, Evidence& evidence) {
  const Play& play = record.claim->play;
  const int plies = plies_played(play);
  evidence.board_result = board_statement(record).result;
  Facts& facts = evidence.facts;
  facts.set(Fact::moves, plies == 0 ? Moves::none : plies == 1 ? Moves::one_ply : Moves::both_moved);
  facts.set(Fact::source, record.results_only ? SourceKind::results_only : SourceKind::games);
  facts.set(Fact::replay, play.replay);
  // If the record goes on after an illegal move, a repetition or fifty quiet moves before that move did not end the
  // game.
  const bool ended = play.replay != Replay::illegal_move || board_statement(record).has_result();
  facts.set(Fact::position, ended ? kind_of(play.position) : PositionKind::open);
  facts.set(Fact::board, fit_of(record, evidence.result));
  facts.set(Fact::variant, play.variant);
}

/// Sets the facts that hold if any one of the live claims states them.
void weigh_remarks(const Pairing& pairing, Evidence& evidence) {
  // If claims give different endings, "forfeit" wins. Next, any specific ending wins over "normal" or "unterminated".
  // After that, a table wins over a record.
  const auto weight = [](Ending ending, Origin origin) {
    return std::tuple(ending == Ending::forfeit, ending > Ending::normal && ending != Ending::unterminated, origin,
                      ending);
  };
  auto heaviest = weight(Ending::unstated, Origin::pgn);
  Category category = Category::board;
  for (const PairingClaim& attached : pairing.claims) {
    if (attached.superseded) {
      continue;
    }
    const Claim& claim = *attached.claim;
    if (claim.ending != Ending::unstated) {
      heaviest = std::max(heaviest, weight(claim.ending, attached.origin));
    }
    evidence.cause = std::max(evidence.cause, claim.cause);
    category = std::max(category, claim.play.variant == Variant::chess960 ? Category::chess960 : claim.category);
    if (claim.doubtful) {
      evidence.facts.set(Fact::doubt, true);
    }
    const bool states_colours = claim.colour != Colour::unknown && pairing.black != no_index;
    if (states_colours && (claim.colour == Colour::black) != attached.reversed) {
      evidence.facts.set(Fact::colours, true);
    }
    if (claim.round != 0 && static_cast<std::int64_t>(claim.round) + attached.round_shift != pairing.round) {
      evidence.facts.set(Fact::round, true);
    }
  }
  evidence.facts.set(Fact::ending, std::get<Ending>(heaviest));
  evidence.facts.set(Fact::cause, evidence.cause);
  evidence.facts.set(Fact::category, category);
}

void weigh_game(const Pairing& pairing, std::span<const Witness> authority, Evidence& evidence) {
  TableAgreement tables{};
  RecordAgreement records{};
  const StatedResult table = table_statement(pairing, false, tables);
  const StatedResult pgn = pgn_statement(pairing, false, records);
  const PairingClaim* record = pairing.record();
  StatedResult stated{Stated::none, Result::none};
  for (const Witness witness : authority) {
    const StatedResult board =
        witness == Witness::board && record != nullptr ? board_statement(*record) : StatedResult{};
    const StatedResult& said = witness == Witness::table ? table : witness == Witness::pgn ? pgn : board;
    if (said.has_result()) {
      stated = said;
      break;
    }
  }
  evidence.result = stated.result;
  evidence.table_result = table.result;
  evidence.pgn_result = pgn.result;

  Facts& facts = evidence.facts;
  facts.set(Fact::result, stated.kind);
  facts.set(Fact::table, table.kind);
  facts.set(Fact::pgn, pgn.kind);
  facts.set(Fact::tables, tables);
  facts.set(Fact::records, records);
  facts.set(Fact::scores,
            table.result != Result::none && pgn.result != Result::none && as_game(table.result) != as_game(pgn.result));
  facts.set(Fact::players, !pairing.players_known           ? Players::unknown
                           : pairing.white == pairing.black ? Players::same
                                                            : Players::known);
  if (record != nullptr) {
    weigh_record(*record, evidence);
  }
  if (pairing.claims.size() > 1) {
    const auto replaced = [](const StatedResult& old, const StatedResult& now) {
      return old.has_result() && old != now;
    };
    facts.set(Fact::corrected, replaced(table_statement(pairing, true, tables), table) ||
                                   replaced(pgn_statement(pairing, true, records), pgn));
  }
}

/// Weighs a round with no opponent. If several sources describe it, the most exact one is used.
void weigh_lone_round(const Pairing& pairing, Evidence& evidence) {
  const auto exactness = [](const PairingClaim& attached) {
    const Mark mark = attached.claim->mark;
    const bool scored = points_of(mark) != Points::unknown || mark == Mark::rest;
    const bool vague = mark == Mark::unplayed_win || mark == Mark::not_paired;
    return std::tuple(scored, attached.origin, !vague, mark, attached.claim->award);
  };
  const auto score = [](const Claim& claim) {
    return claim.award != Points::unknown ? claim.award : points_of(claim.mark);
  };
  const PairingClaim* best = pairing.lead();
  for (const PairingClaim& attached : pairing.claims) {
    best = !attached.superseded && exactness(attached) > exactness(*best) ? &attached : best;
  }
  evidence.points = score(*best->claim);
  evidence.facts.set(Fact::mark, best->claim->mark);
  evidence.facts.set(Fact::presence, pairing.presence);
  for (const PairingClaim& attached : pairing.claims) {
    const Points points = score(*attached.claim);
    if (points == Points::unknown || half_points(points) == half_points(evidence.points)) {
      continue;
    }
    if (attached.superseded) {
      evidence.facts.set(Fact::corrected, true);
    } else if (attached.origin == best->origin) {
      evidence.facts.set(Fact::tables, TableAgreement::tables_disagree);
    }
  }
}

Evidence weigh_claims(const Pairing& pairing, std::span<const Witness> authority) {
  Evidence evidence;
  if (pairing.black == no_index) {
    weigh_lone_round(pairing, evidence);
  } else {
    weigh_game(pairing, authority, evidence);
  }
  weigh_remarks(pairing, evidence);
  Facts& facts = evidence.facts;
  facts.set(Fact::listing, pairing.listing);
  facts.set(Fact::absentee, pairing.absentee_left);
  facts.set(Fact::overdue, pairing.overdue);
  facts.set(Fact::event, pairing.teams         ? EventKind::teams
                         : pairing.round_robin ? EventKind::round_robin
                                               : EventKind::individual);
  return evidence;
}

}  // namespace

Evidence weigh(const Pairing& pairing, std::span<const Witness> authority) {
  if (std::ranges::none_of(pairing.claims, [](const PairingClaim& one) { return one.claim->exported.has_value(); })) {
    return weigh_claims(pairing, authority);
  }
  Claim moves_only;
  Evidence evidence = weigh_claims(pairing.has_original() ? without_exports(pairing, moves_only) : pairing, authority);
  weigh_exports(pairing, evidence);
  return evidence;
}

FactValues values_of(const Pairing& pairing, const Facts& facts) {
  FactValues values;
  const bool is_game = pairing.black != no_index;
  if (const PairingClaim* record = is_game ? pairing.record() : nullptr) {
    // If a game is said to have been played but its record has no moves, its length is unknown rather than 0.
    const auto table = static_cast<Stated>(facts[Fact::table]);
    const bool lacks_moves = record->results_only || table == Stated::win || table == Stated::draw ||
                             static_cast<Ending>(facts[Fact::ending]) == Ending::moves_lost ||
                             (record->claim->exported && record->claim->exported->played == Played::yes);
    if (const int plies = plies_played(record->claim->play); plies > 0 || !lacks_moves) {
      values.set(ValueFact::plies, plies);
    }
  }
  values.set(ValueFact::round_number, pairing.round);
  values.set(ValueFact::board_number, pairing.board);
  // As in chess.games, a rating is FIDE's, or else a national one.
  const int white = pairing.white_rating != 0 ? pairing.white_rating : pairing.national_ratings[0];
  const int black = !is_game ? white : pairing.black_rating != 0 ? pairing.black_rating : pairing.national_ratings[1];
  values.set(ValueFact::lower_rating, std::min(white, black));
  values.set(ValueFact::higher_rating, std::max(white, black));
  return values;
}

std::uint64_t Evidence::digest() const {
  // The digest is stored, so it hashes words. Their numbers would change whenever an enum gains a value in the middle.
  std::uint64_t hash = mix(hash_of(word(table_result)), hash_of(word(pgn_result)));
  for (const Fact fact : {Fact::table, Fact::pgn, Fact::tables, Fact::moves, Fact::position, Fact::ending}) {
    hash = mix(hash, hash_of(facts.answer(fact)));
  }
  // Of the listings, only `outdated` counts. The others can change when other games arrive, and that is no reason to
  // question a ruling.
  if (facts.answer(Fact::listing) == word(Listing::outdated)) {
    hash = mix(hash, 1);
  }
  return hash | 1U;
}

}  // namespace walkover
