#include "report/explanation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/text.hpp"
#include "pipeline/explain.hpp"
#include "report/printable.hpp"
#include "report/report.hpp"
#include "store/queries.hpp"
#include "store/read/listings.hpp"

namespace walkover {
namespace {

/// A long movetext keeps its end, where the result and any last word stand.
std::string shortened(std::string words) {
  constexpr std::size_t kept = 70;
  std::replace_if(words.begin(), words.end(), is_blank, ' ');
  const std::size_t tail = words.size() > 3 * kept ? words.find(' ', words.size() - kept) : std::string::npos;
  return tail == std::string::npos ? words : excerpt(words, kept) + words.substr(tail);
}

/// The claims are too wide for a terminal's table.
std::string claims_text(const ResultTable& claims) {
  std::string text = "\nSources\n";
  for (std::size_t i = 0; i < claims.rows.size(); ++i) {
    const auto get = [&](std::string_view column) { return claims.text(i, column); };
    const auto after = [](std::string_view label, const std::string& value) {
      return value.empty() ? "" : std::string(label) + value;
    };
    const auto line = [&](std::string_view label, const std::string& value) {
      text += value.empty() ? "" : fmt::format("  {:9}{}\n", label, printable(value));
    };
    text += printable(fmt::format("{}:{}{}", get("path"), get("line"),
                                  get("superseded") == "true" ? " (replaced by a later version)" : "")) +
            '\n';
    line("words", shortened(get("words")));
    line("tags", get("tags"));
    line("read as", get("player") + after(" with ", get("colour")) + ": " + get("mark") +
                        after("; against ", get("opponent")) + after(": ", get("opponent_mark")) +
                        after("; round ", get("round")) + after("; plies ", get("plies")) +
                        after("; ending ", get("ending")));
    line("matched", get("matched_by"));
  }
  return text + '\n';
}

}  // namespace

ResultTable facts_table(const Explanation& explained) {
  ResultTable table{{"fact", "answer"}};
  const Decision& decision = explained.decision;
  for (std::size_t i = 0; i < fact_count && !explained.retired; ++i) {
    const auto fact = static_cast<Fact>(i);
    const bool always = !explained.bye && (fact == Fact::table || fact == Fact::pgn || fact == Fact::moves);
    const bool idle = fact == Fact::overdue && explained.evidence.result != Result::none;
    if (always || decision.rule->when.asks(fact) || (explained.evidence.facts[fact] != 0 && !idle)) {
      table.add({word(fact), explained.evidence.facts.answer(fact)});
    }
  }
  // Every value that the rule set asks about is shown, which also tells why a house rule did not apply.
  if (const std::optional<FactValues>& values = explained.evidence.facts.values) {
    for (const ValueFact fact : explained.rules.value_facts) {
      table.add({word(fact), values->text(fact)});
    }
  }
  return table;
}

ResultTable rules_table(const Explanation& explained) {
  ResultTable table{{"rule", "effect", "says", "basis"}};
  const Decision& decision = explained.decision;
  if (explained.retired) {
    return table;
  }
  table.add({decision.rule->id, decision.ruled ? "overruled" : "decides", decision.rule->says, decision.rule->basis});
  for (const Rule* check : decision.checks) {
    table.add({check->id, decision.ruled ? "overruled" : "check", check->says, check->basis});
  }
  return table;
}

std::string explain_game(Transaction& transaction, std::int64_t game, OutputFormat format) {
  const Explanation explained = explain(transaction, game);
  const auto [event, id] = explained.place;
  const ResultTable claims = table_of(run_query(transaction, "game_claims", event, id));
  Report report;
  report.add_record("game", table_of(run_query(transaction, "game_details", event, id)));
  std::string head;
  if (format == OutputFormat::table) {
    head = std::exchange(report, {}).render(format) + claims_text(claims);
  } else {
    report.add_table("claims", "", claims);
  }
  report.add_table("matches", "Other comparisons", table_of(run_query(transaction, "game_matches", event, id)));
  report.add_table("facts", "Facts", facts_table(explained));
  report.add_table("rules", fmt::format("Rules of {}", printable(explained.rules.name)), rules_table(explained));
  report.add_table("findings", "Findings", table_of(run_query(transaction, "game_findings", event, id)));
  report.add_table("history", "History", table_of(run_query(transaction, "game_history", event, id)));
  return head + report.render(format);
}

}  // namespace walkover
