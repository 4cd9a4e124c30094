#include "rules/facts.hpp"

#include <fmt/format.h>

#include <bit>
#include <vector>

#include "model/pairing.hpp"

namespace walkover {

Words words_of(Fact) {
  static constexpr std::string_view words[] = {
      "result",  "table",     "pgn",   "scores",   "tables",    "records", "moves",    "source", "replay",  "position",
      "board",   "ending",    "cause", "variant",  "category",  "listing", "colours",  "round",  "players", "absentee",
      "overdue", "corrected", "doubt", "exported", "originals", "mark",    "presence", "event"};
  static_assert(std::size(words) == fact_count);
  return words;
}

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

Condition::Condition() {
  for (std::size_t i = 0; i < fact_count; ++i) {
    accepted_[i] = (1U << answers_of(static_cast<Fact>(i)).size()) - 1;
  }
}

void Condition::narrow(Fact fact, Answers answers) {
  accepted_[static_cast<std::size_t>(fact)] &= answers;
  asked_ |= 1U << static_cast<unsigned>(fact);
}

bool Condition::holds(const Facts& facts) const {
  for (std::uint32_t rest = asked_; rest != 0; rest &= rest - 1) {
    const auto fact = static_cast<Fact>(std::countr_zero(rest));
    if ((accepted(fact) >> facts[fact] & 1U) == 0) {
      return false;
    }
  }
  return true;
}

bool Condition::overlaps(const Condition& other) const {
  for (std::size_t i = 0; i < fact_count; ++i) {
    if ((accepted_[i] & other.accepted_[i]) == 0) {
      return false;
    }
  }
  return true;
}

std::string Condition::text() const {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < fact_count; ++i) {
    const auto fact = static_cast<Fact>(i);
    if (!asks(fact)) {
      continue;
    }
    const Words answers = answers_of(fact);
    std::vector<std::string_view> in;
    std::vector<std::string_view> out;
    for (std::size_t answer = 0; answer < answers.size(); ++answer) {
      ((accepted(fact) >> answer & 1U) != 0 ? in : out).push_back(answers[answer]);
    }
    const bool negate = !out.empty() && in.size() > out.size() + 1;
    parts.push_back(fmt::format("{}: {}{}", word(fact), negate ? "not " : "", fmt::join(negate ? out : in, " or ")));
  }
  return parts.empty() ? "always" : fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace walkover
