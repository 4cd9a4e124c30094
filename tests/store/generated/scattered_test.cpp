// Scatters invented events over files that overlap, spoils each file as real ones are spoilt, and imports them in
// random orders. The faults are those seen in real files: every round dated to the first day or to the day of the
// export, a mistyped year, rounds off by one or missing, another name for the event, and names cut, turned or respelt.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "pipeline/rematch.hpp"
#include "store/generated/truth.hpp"
#include "support/files.hpp"
#include "support/workshop.hpp"

namespace walkover::generated {
namespace {

using TrueGame = std::pair<std::size_t, std::size_t>;

/// The faults of one file, each chosen independently of the others.
class SpoiltFile {
 public:
  SpoiltFile(Dice& dice, const Tournament& event)
      : event_(event),
        names_(dice.below(6)),
        dates_(dice.below(7)),
        rounds_(dice.below(6)),
        renamed_(dice.percent(40)) {}

  std::string event() const { return renamed_ ? event_.other_name + " (copy)" : event_.name; }

  std::string name(int player) const {
    const Human& human = event_.players[static_cast<std::size_t>(player)];
    std::string respelt = human.surname.bare;
    std::ranges::replace(respelt, 'v', 'w');
    std::ranges::replace(respelt, 'z', 's');
    return names_ == 0   ? human.surname.bare + "," + human.given.bare.substr(0, 1)
           : names_ == 1 ? human.given.native + " " + human.surname.native
           : names_ == 2 ? respelt + ", " + human.given.spelt
                         : human.surname.native + ", " + human.given.native;
  }

  Date date(int round) const {
    const int day = event_.day_of(round).first_day();
    const int days[] = {event_.first_day, event_.day_of(event_.rounds).first_day() + 11, day - 365, day + 2};
    return Date::from_day(dates_ < 4 ? days[dates_] : day);
  }

  std::string round(int round) const { return rounds_ == 0 ? "?" : std::to_string(rounds_ == 1 ? round + 1 : round); }

 private:
  const Tournament& event_;
  int names_;
  int dates_;
  int rounds_;
  bool renamed_;
};

struct Scattered {
  std::vector<std::string> paths;
  std::map<std::pair<std::string, std::int64_t>, TrueGame> truths;  ///< By path and ordinal.
  std::size_t played = 0;
};

void write_games(const Workshop& workshop, const std::vector<Tournament>& events, std::size_t number, Dice& dice,
                 bool table, const std::function<bool(const Game&)>& wanted, Scattered& scattered) {
  const Tournament& event = events[number];
  const SpoiltFile spoilt(dice, event);
  std::string text = table ? "Event;Date;Round;White;Black;Result\n" : "";
  std::vector<TrueGame> written;
  for (std::size_t i = 0; i < event.games.size(); ++i) {
    const Game& game = event.games[i];
    if (game.playoff || game.redone || !wanted(game) || (!table && game.moves.empty())) {
      continue;
    }
    written.emplace_back(number, i);
    std::string day = spoilt.date(game.round).text();
    if (table) {
      text += fmt::format("{};{};{};{};{};{}\n", spoilt.event(), day, game.round, spoilt.name(game.white),
                          spoilt.name(game.black), word(game.result));
    } else {
      std::ranges::replace(day, '-', '.');
      text += pgn({{spoilt.name(game.white), spoilt.name(game.black), std::string(word(game.result)),
                    spoilt.round(game.round), fmt::format("{}", fmt::join(game.moves, " ")), spoilt.event(), day}});
    }
  }
  if (!written.empty()) {
    const std::string& path = scattered.paths.emplace_back(
        workshop.folder().write(fmt::format("{}.{}", scattered.paths.size(), table ? "csv" : "pgn"), text));
    for (std::size_t i = 0; i < written.size(); ++i) {
      scattered.truths[{path, i + 1}] = written[i];
    }
  }
}

/// The whole table, some rounds, and some players' games.
Scattered scatter(const Workshop& workshop, const std::vector<Tournament>& events, Dice& dice) {
  Scattered scattered;
  for (std::size_t number = 0; number < events.size(); ++number) {
    const Tournament& event = events[number];
    write_games(
        workshop, events, number, dice, true, [](const Game&) { return true; }, scattered);
    for (int i = 0; i < 2; ++i) {
      const int round = 1 + dice.below(static_cast<std::size_t>(event.rounds));
      const int player = dice.below(event.players.size());
      write_games(
          workshop, events, number, dice, false, [&](const Game& game) { return game.round == round; }, scattered);
      write_games(
          workshop, events, number, dice, false,
          [&](const Game& game) { return game.white == player || game.black == player; }, scattered);
    }
    scattered.played += static_cast<std::size_t>(std::ranges::count_if(
        event.games, [](const Game& game) { return !game.playoff && !game.redone && !game.moves.empty(); }));
  }
  return scattered;
}

struct Totals {
  std::size_t played = 0;
  std::size_t rated = 0;
};

void scatter_and_import(std::uint64_t seed, bool in_every_order, Totals& totals) {
  SCOPED_TRACE(fmt::format("seed {}", seed));
  Dice dice(seed);
  const std::vector<Tournament> events = invent_events(dice, 1500);
  Workshop at_once;
  Scattered scattered = scatter(at_once, events, dice);
  if (const char* keep = std::getenv("WALKOVER_KEEP")) {
    std::filesystem::copy(at_once.folder().path(), keep);
  }
  ASSERT_EQ(at_once.import_paths(scattered.paths).files_refused, 0U);

  std::map<TrueGame, std::set<std::int64_t>> rated;
  std::map<TrueGame, std::string> places;
  Database database = at_once.database().open();
  // A misdated record may join the like game of another week, which adds no game. So a game is what its table says.
  for (const QueryRow& row : Transaction(database, Access::read).query(R"(
         SELECT DISTINCT ON (game_id) path, ordinal, game_id, line
         FROM walkover.claims JOIN walkover.sources USING (source_id) JOIN walkover.pairings USING (event_id, game_id)
         WHERE rated = 'yes' ORDER BY game_id, plies NULLS FIRST)")) {
    const TrueGame truth = scattered.truths.at({std::string(row.text(0)), row.integer(1)});
    rated[truth].insert(row.integer(2));
    places[truth] += fmt::format("{}:{} ", row.text(0).substr(row.text(0).rfind('/') + 1), row.text(3));
  }
  for (const auto& [truth, games] : rated) {
    EXPECT_EQ(games.size(), 1U) << places[truth];
  }
  EXPECT_LE(at_once.number("SELECT count(*) FROM chess.games WHERE rated = 'yes'"), scattered.played);
  totals.played += scattered.played;
  totals.rated += rated.size();
  if (!in_every_order) {
    return;
  }

  for (const std::size_t largest_batch : {1, 12}) {
    dice.shuffle(scattered.paths);
    Workshop in_parts;
    for (auto first = scattered.paths.begin(); first != scattered.paths.end();) {
      const auto last = first + std::min<std::ptrdiff_t>(1 + dice.below(largest_batch), scattered.paths.end() - first);
      in_parts.import_paths({first, last});
      first = last;
    }
    EXPECT_THAT(in_parts.state(), testing::ContainerEq(at_once.state())) << "in batches of up to " << largest_batch;
    EXPECT_THAT(in_parts.run(rematch_all).changes, testing::IsEmpty());
  }
}

TEST(ScatteredEvents, AreNeverRatedTwiceAndEndTheSameInEveryOrder) {
  const auto setting = [](const char* name, std::uint64_t otherwise) {
    return std::getenv(name) != nullptr ? std::stoull(std::getenv(name)) : otherwise;
  };
  const std::uint64_t first = setting("WALKOVER_SEED", 1);
  Totals totals;
  for (std::uint64_t seed = first; seed < first + setting("WALKOVER_SEEDS", 8); ++seed) {
    // Importing in every order takes ten times as long as importing at once.
    scatter_and_import(seed, seed == first && std::getenv("WALKOVER_ONE_ORDER") == nullptr, totals);
  }
  fmt::print("{} of {} played games are rated\n", totals.rated, totals.played);
  EXPECT_GE(totals.rated * 100, totals.played * 98) << "holding must stay the exception";
}

}  // namespace
}  // namespace walkover::generated
