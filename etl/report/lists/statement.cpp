#include "report/lists/statement.hpp"

#include <fmt/format.h>

#include "pipeline/lists/statement.hpp"
#include "store/lists/periods.hpp"
#include "store/queries.hpp"

namespace walkover {
namespace {

ResultTable::Cell with_decimals(std::optional<double> value, int decimals) {
  return value ? ResultTable::Cell::number(fmt::format("{:.{}f}", *value, decimals)) : ResultTable::Cell();
}

template <typename Text>
ResultTable::Cell unless_empty(const Text& text) {
  return text.empty() ? ResultTable::Cell() : ResultTable::Cell(text);
}

}  // namespace

Report StatementTables::report() const {
  Report report;
  report.add_record("player", player);
  report.add_table("periods", "Periods", periods);
  report.add_table("games", "Games", games);
  report.add_table("not_rated", "Games that are not rated in this list", not_rated);
  return report;
}

StatementTables statement_tables(Transaction& transaction, const rating::List& list, std::int32_t player,
                                 rating::Month period) {
  const PlayerStatement statement = statement_of(transaction, list, player, period);
  StatementTables tables{{{"list", "player_id", "member_id", "name"},
                          {{list.name, player, unless_empty(statement.player.member), statement.player.name}}}};
  const std::map<rating::Month, int> published = published_ratings_of(transaction, list, statement.place);
  for (const auto& [month, before, after] : statement.periods) {
    const auto found = published.find(month);
    tables.periods.add(
        {rating::month_text(month), with_decimals(before.rating, 2), after.games - before.games,
         with_decimals(before.rating && after.rating ? std::optional(*after.rating - *before.rating) : std::nullopt, 2),
         with_decimals(after.rating, 2), found == published.end() ? std::nullopt : std::optional(found->second),
         after.provisional});
  }

  std::vector<std::int64_t> ids(statement.games.size());
  std::ranges::transform(statement.games, ids.begin(), [](const StatementGame& one) { return one.game.id; });
  const ResultTable named = table_of(run_query(transaction, "named_games", ids));
  std::map<std::int64_t, const std::vector<ResultTable::Cell>*> rows;
  for (const auto& row : named.rows) {
    rows[std::stoll(*row[0].text)] = &row;
  }
  for (const auto& [game, left_out, side, figures] : statement.games) {
    const std::vector<ResultTable::Cell>& row = *rows.at(game.id);
    const ResultTable::Cell month = unless_empty(game.period == 0 ? "" : rating::month_text(game.period));
    if (left_out == LeftOut::counts) {
      tables.games.add({month, game.id, row[1], row[2], row[4 - side], with_decimals(figures.rating, 0),
                        with_decimals(figures.opponent_rating, 0), game.half_points[side] / 2.0,
                        with_decimals(figures.expected, 2), with_decimals(figures.change, 2),
                        unless_empty(figures.remark)});
    } else {
      // A played game that is not rated has an ordinary reason, such as checkmate, so its rule says more.
      const bool played = game.half_points[0] + game.half_points[1] == 2 && row[5].text->find('+') == std::string::npos;
      tables.not_rated.add({month, game.id, row[1], row[2], row[3], row[4], row[5],
                            left_out != LeftOut::not_rated ? ResultTable::Cell(word(left_out)) : row[played ? 7 : 6]});
    }
  }
  return tables;
}

}  // namespace walkover
