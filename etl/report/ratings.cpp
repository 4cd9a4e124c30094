#include "report/ratings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/report.hpp"
#include "store/read/rating_games.hpp"

namespace walkover {
namespace {

using Cell = ResultTable::Cell;

Cell or_null(std::int64_t value) {
  return value == 0 ? Cell() : Cell(value);
}

Cell hundredths(std::optional<int> value) {
  return value ? Cell::number(
                     fmt::format("{}{}.{:02}", *value < 0 ? "-" : "", std::abs(*value) / 100, std::abs(*value) % 100))
               : Cell();
}

Cell points(int score) {
  return Cell::number(fmt::format("{}.{}", score / 100, score % 100 / 10));
}

Cell codes(const std::set<rating::Assumption>& assumed) {
  std::vector<std::string_view> words(assumed.size());
  std::ranges::transform(assumed, words.begin(), word<rating::Assumption>);
  return words.empty() ? Cell() : Cell(fmt::format("{}", fmt::join(words, " ")));
}

}  // namespace

RatingsReport::RatingsReport(Transaction& transaction, RatingsRequest request) : request_(std::move(request)) {
  const Selection& selection = request_.selection;
  const PeriodScope scope{request_.month, request_.regulations.long_event_days, request_.regulations.closing_days,
                          selection.events};
  const rating::RatingOptions options{request_.rate_as, !selection.events.empty()};
  period_ = load_period(transaction, scope);
  if (!selection.players.empty() || !selection.federations.empty()) {
    shown_ = selected_players(transaction, period_, selection);
  }
  // A first rating also counts earlier months' games. Rate once to learn who is unrated, load theirs, and rate again.
  ratings_ = rate_period(period_, request_.regulations, options, request_.kind);
  std::vector<std::int32_t> unrated;
  for (const auto& [key, figures] : ratings_.players) {
    if (figures.games_needed && shows(key.second)) {
      unrated.push_back(key.second);
    }
  }
  if (!unrated.empty()) {
    add_earlier_games(transaction, scope, unrated, period_);
    ratings_ = rate_period(period_, request_.regulations, options, request_.kind);
  }
}

std::vector<const RatingsReport::PlayerEntry*> RatingsReport::shown_players() const {
  std::vector<const PlayerEntry*> players;
  for (const PlayerEntry& entry : ratings_.players) {
    if (shows(entry.first.second)) {
      players.push_back(&entry);
    }
  }
  const auto order = [&](const PlayerEntry* entry) {
    return std::tie(entry->first.first, period_.players.at(entry->first.second).name, entry->first.second);
  };
  std::sort(players.begin(), players.end(),
            [&](const PlayerEntry* a, const PlayerEntry* b) { return order(a) < order(b); });
  return players;
}

ResultTable RatingsReport::changes() const {
  ResultTable table{{"kind", "player_id", "fide_id", "player", "rating", "games", "score", "expected", "k", "change",
                     "new_rating", "held", "assumed"}};
  for (const PlayerEntry* entry : shown_players()) {
    const auto& [key, figures] = *entry;
    if (const rating::PeriodPlayer& player = period_.players.at(key.second); figures.rating != 0) {
      table.add({word(key.first), key.second, or_null(player.fide_id), player.name, figures.rating,
                 figures.games.size(), points(figures.score), hundredths(figures.expected), figures.k, figures.change,
                 figures.new_rating, figures.held, codes(figures.assumed)});
    }
  }
  return table;
}

ResultTable RatingsReport::first_ratings() const {
  ResultTable table{{"kind", "player_id", "fide_id", "player", "games", "score", "opponents_average", "games_needed",
                     "new_rating", "held", "assumed"}};
  for (const PlayerEntry* entry : shown_players()) {
    const auto& [key, figures] = *entry;
    if (const rating::PeriodPlayer& player = period_.players.at(key.second); figures.rating == 0) {
      const rating::GameTotals& totals = figures.totals;
      table.add({word(key.first), key.second, or_null(player.fide_id), player.name, totals.games, points(totals.score),
                 totals.games == 0 ? Cell() : Cell(rating::rounded(totals.opponents, totals.games)),
                 figures.games_needed, figures.new_rating, figures.held, codes(figures.assumed)});
    }
  }
  return table;
}

ResultTable RatingsReport::hidden_forfeits() const {
  ResultTable table{{"kind", "game_id", "event_id", "event", "round", "white", "black", "reason", "recorded_as",
                     "white_rating", "black_rating", "white_change", "black_change"}};
  for (const auto& [game, kind, ratings, changes] : ratings_.hidden_forfeits) {
    if (const int score = game->sides[0].score; shows(*game)) {
      table.add({kind ? Cell(word(*kind)) : Cell(), game->id, game->event, period_.events.at(game->event).name,
                 or_null(game->round), name_of(game->sides[0]), name_of(game->sides[1]), game->reason,
                 score == 100 ? "1-0"
                 : score == 0 ? "0-1"
                              : "1/2-1/2",
                 or_null(ratings[0]), or_null(ratings[1]), hundredths(changes[0]), hundredths(changes[1])});
    }
  }
  return table;
}

ResultTable RatingsReport::held() const {
  ResultTable table{{"game_id", "event_id", "event", "round", "white", "black", "result", "reason"}};
  for (const rating::Game* game : ratings_.held) {
    if (shows(*game)) {
      table.add({game->id, game->event, period_.events.at(game->event).name, or_null(game->round),
                 name_of(game->sides[0]), name_of(game->sides[1]), game->result, game->reason});
    }
  }
  return table;
}

ResultTable RatingsReport::left_out() const {
  std::map<std::pair<std::int32_t, rating::LeftOut>, int> counts;
  for (const auto& [game, why] : ratings_.omitted) {
    if (shows(*game)) {
      ++counts[{game->event, why}];
    }
  }
  ResultTable table{{"event_id", "event", "reason", "games"}};
  for (const auto& [key, count] : counts) {
    table.add({key.first, period_.events.at(key.first).name, word(key.second), count});
  }
  return table;
}

ResultTable RatingsReport::assumptions() const {
  ResultTable table{{"code", "event_id", "event", "players", "message"}};
  for (const auto& [key, players] : ratings_.assumptions) {
    const auto& [assumption, event] = key;
    if (const auto count = std::ranges::count_if(players, [&](std::int32_t player) { return shows(player); });
        count > 0) {
      table.add({word(assumption), or_null(event), event == 0 ? Cell() : Cell(period_.events.at(event).name), count,
                 describe(assumption)});
    }
  }
  return table;
}

ResultTable RatingsReport::games() const {
  ResultTable table{{"kind", "player_id", "player", "game_id", "event_id", "event", "round", "opponent_id", "opponent",
                     "rating", "opponent_rating", "score", "expected", "change"}};
  for (const PlayerEntry* entry : shown_players()) {
    const auto& [key, figures] = *entry;
    for (const rating::CountedGame& one : figures.games) {
      const rating::Game& game = *one.game;
      const rating::GameSide& opponent = game.sides[1 - one.side];
      const auto if_rated = [&](int value) { return one.rating.own == 0 ? Cell() : hundredths(value); };
      table.add({word(key.first), key.second, name_of(game.sides[one.side]), game.id, game.event,
                 period_.events.at(game.event).name, or_null(game.round), opponent.player, name_of(opponent),
                 or_null(one.rating.own), one.opponent, points(one.score()), if_rated(one.expected),
                 if_rated(one.k * (one.score() - one.expected))});
    }
  }
  return table;
}

ResultTable RatingsReport::table(RatingsPart part) const {
  static constexpr std::array makers = {
      &RatingsReport::changes, &RatingsReport::first_ratings, &RatingsReport::hidden_forfeits,
      &RatingsReport::held,    &RatingsReport::left_out,      &RatingsReport::assumptions,
      &RatingsReport::games};
  return (this->*makers.at(static_cast<std::size_t>(part)))();
}

std::string RatingsReport::render(OutputFormat format) const {
  static constexpr const char* titles[] = {
      "Rating changes", "First ratings",        "Hidden forfeits, and the points that rating them would have moved",
      "Games on hold",  "Rated games left out", "Assumptions"};
  Report report;
  ResultTable period{{"period", "next_list"}};
  const Date next = Date::from_day(request_.month.last_day() + 1);
  period.add({request_.month.text(), Date{next.year, next.month}.text()});
  report.add_record("period", std::move(period));
  for (std::size_t i = 0; i < std::size(titles); ++i) {
    const auto part = static_cast<RatingsPart>(i);
    ResultTable rows = table(part);
    // On a screen the assumptions' codes would double the width of a row, and the last part sums them up anyway.
    if (format == OutputFormat::table && rows.columns.back() == "assumed") {
      rows.columns.pop_back();
      std::ranges::for_each(rows.rows, [](auto& row) { row.pop_back(); });
    }
    report.add_table(std::string(word(part)), titles[i], std::move(rows));
  }
  return report.render(format);
}

}  // namespace walkover
