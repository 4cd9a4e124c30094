#include "model/verdict.hpp"

#include <fmt/core.h>

namespace walkover {

std::string describe(const Verdict& verdict) {
  const std::string cause = verdict.cause == Cause::unstated ? "" : fmt::format(" ({})", word(verdict.cause));
  if (verdict.status) {
    return fmt::format("{}{}, points {}", word(*verdict.status), cause, word(verdict.points));
  }
  static constexpr std::string_view played[] = {"play unknown", "unplayed", "played"};
  static constexpr std::string_view rated[] = {"rated", "on hold", "not rated"};
  const std::string as =
      verdict.rating_result == Result::none ? "" : fmt::format(" as {}", word(verdict.rating_result));
  return fmt::format("{}, {}, {}{}, {}{}", word(verdict.result), played[static_cast<std::size_t>(verdict.played)],
                     rated[static_cast<std::size_t>(verdict.rated)], as, word(verdict.reason), cause);
}

bool reason_fits(Reason reason, Result result) {
  if (is_forfeit(result)) {
    return reason == (result == Result::double_forfeit ? Reason::double_forfeit : Reason::forfeit);
  }
  switch (reason) {
    case Reason::forfeit:
    case Reason::double_forfeit:
      return false;
    case Reason::checkmate:
    case Reason::resignation:
      return result == Result::white_wins || result == Result::black_wins;
    case Reason::stalemate:
    case Reason::dead_position:
    case Reason::repetition:
    case Reason::fifty_moves:
    case Reason::agreement:
      return result == Result::draw;
    case Reason::pending:
    case Reason::cancelled:
      return result == Result::none;
    case Reason::disputed:
    case Reason::unplayed:
      return true;
    default:
      return result != Result::none;
  }
}

std::string_view contradiction(const Verdict& verdict) {
  if (verdict.rated == Rated::yes && verdict.played != Played::yes) {
    return "only a played game can be rated";
  }
  if (verdict.rated == Rated::yes && verdict.result == Result::none) {
    return "a game with no result cannot be rated";
  }
  if (is_forfeit(verdict.result) && verdict.played != Played::no) {
    return "a forfeit is an unplayed game";
  }
  if (is_forfeit(verdict.rating_result) || (verdict.rating_result != Result::none && verdict.played != Played::yes)) {
    return "only a played game has a result for rating";
  }
  if (!reason_fits(verdict.reason, verdict.result)) {
    return "the reason does not fit the result";
  }
  return {};
}

}  // namespace walkover
