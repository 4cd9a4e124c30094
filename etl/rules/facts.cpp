#include "rules/facts.hpp"

#include "model/claim.hpp"

namespace walkover {

Words answers_of(Fact fact) {
  using Word = std::string_view;
  static constexpr Word stated[] = {"absent",        "none",           "win",           "draw",
                                    "forfeit",       "double_forfeit", "unplayed_draw", "double_loss",
                                    "penalty_score", "unrated",        "split"};
  static constexpr Word agreement[] = {"agree", "differ"};
  static constexpr Word tables[] = {"consistent", "rows_disagree", "tables_disagree"};
  static constexpr Word records[] = {"consistent", "moves_differ", "marker_differs", "results_differ"};
  static constexpr Word moves[] = {"no_record", "none", "one_ply", "both_moved"};
  static constexpr Word source[] = {"games", "results_only"};
  static constexpr Word position[] = {"open", "checkmate", "stalemate", "dead_position", "repetition", "fifty_moves"};
  static constexpr Word board[] = {"fits", "contradicts", "winner_cannot_mate"};
  static constexpr Word players[] = {"known", "unknown", "same"};
  static constexpr Word absentee[] = {"stayed", "left"};
  static constexpr Word event[] = {"individual", "round_robin", "teams"};
  static constexpr Word exported[] = {"absent", "rated", "overturned", "unrated", "held", "pending", "split"};
  static constexpr Word originals[] = {"agree", "differ", "absent"};
  static constexpr Word no_yes[] = {"no", "yes"};
  switch (fact) {
    case Fact::result:
    case Fact::table:
    case Fact::pgn:
      return stated;
    case Fact::scores:
    case Fact::colours:
    case Fact::round:
      return agreement;
    case Fact::tables:
      return tables;
    case Fact::records:
      return records;
    case Fact::moves:
      return moves;
    case Fact::source:
      return source;
    case Fact::replay:
      return words_of(Replay{});
    case Fact::position:
      return position;
    case Fact::board:
      return board;
    case Fact::ending:
      return words_of(Ending{});
    case Fact::cause:
      return words_of(Cause{});
    case Fact::variant:
      return words_of(Variant{});
    case Fact::category:
      return words_of(Category{});
    case Fact::listing:
      return words_of(Listing{});
    case Fact::players:
      return players;
    case Fact::absentee:
      return absentee;
    case Fact::exported:
      return exported;
    case Fact::originals:
      return originals;
    case Fact::mark:
      return words_of(Mark{});
    case Fact::presence:
      return words_of(Presence{});
    case Fact::event:
      return event;
    case Fact::overdue:
    case Fact::corrected:
    case Fact::doubt:
      break;
  }
  return no_yes;
}

}  // namespace walkover
