#include "rules/facts.hpp"

#include "model/claim.hpp"

namespace walkover {

Words answers_of(Fact fact) {
  static constexpr std::string_view absentee[] = {"stayed", "left"};
  static constexpr std::string_view no_yes[] = {"no", "yes"};
  switch (fact) {
    case Fact::result:
    case Fact::table:
    case Fact::pgn:
      return words_of(Stated{});
    case Fact::scores:
    case Fact::colours:
    case Fact::round:
      return words_of(Agreement{});
    case Fact::tables:
      return words_of(TableAgreement{});
    case Fact::records:
      return words_of(RecordAgreement{});
    case Fact::moves:
      return words_of(Moves{});
    case Fact::source:
      return words_of(SourceKind{});
    case Fact::replay:
      return words_of(Replay{});
    case Fact::position:
      return words_of(PositionKind{});
    case Fact::board:
      return words_of(BoardFit{});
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
      return words_of(Players{});
    case Fact::absentee:
      return absentee;
    case Fact::exported:
      return words_of(ExportKind{});
    case Fact::originals:
      return words_of(Originals{});
    case Fact::mark:
      return words_of(Mark{});
    case Fact::presence:
      return words_of(Presence{});
    case Fact::event:
      return words_of(EventKind{});
    case Fact::overdue:
    case Fact::corrected:
    case Fact::doubt:
      break;
  }
  return no_yes;
}

}  // namespace walkover
