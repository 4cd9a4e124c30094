#include "store/generated/season.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <numeric>

#include "support/files.hpp"

namespace walkover::generated {
namespace {

constexpr int days_a_week = 7;

struct Member {
  std::string surname;
  std::string given;
};

const std::vector<Member> club_members = {{"Alder", "Ann"},    {"Birch", "Ben"},   {"Cedar", "Cat"},  {"Damson", "Dev"},
                                          {"Elm", "Eve"},      {"Fir", "Fay"},     {"Gorse", "Gwen"}, {"Hazel", "Hugo"},
                                          {"Juniper", "Jon"},  {"Larch", "Lena"},  {"Maple", "Milo"}, {"Poplar", "Pia"},
                                          {"Alder", "Thomas"}, {"Wéißdorn", "Uwe"}};

struct ClubEvent {
  std::string name;  ///< Empty if only its folder names it.
  std::string folder;
  int first_day = 0;
  int days_a_round = 0;
  int rounds = 0;
  std::vector<std::size_t> games;

  int day_of(int round) const { return first_day + (round - 1) * days_a_round; }
};

Result other_result(Dice& dice, Result result) {
  std::vector<Result> others = {Result::white_wins, Result::draw, Result::black_wins};
  std::erase(others, result);
  return others[static_cast<std::size_t>(dice.below(others.size()))];
}

class SeasonMaker {
 public:
  explicit SeasonMaker(Dice& dice) : dice_(dice) {}

  Season make() {
    std::vector<std::deque<Step>> files;
    for (int number = 0, count = 3 + dice_.below(3); number < count; ++number) {
      const ClubEvent event = invent_event(number);
      // The next event's table is sometimes saved over the last one's.
      const bool overwrites = number > 0 && !event.name.empty() && dice_.percent(25);
      std::deque<Step>& table = overwrites ? files.front() : files.emplace_back();
      add_versions_of_table(event, overwrites ? table.back().path : event.folder + "/pairings.csv", table);
      for (int copy = dice_.below(3); copy > 0; --copy) {
        if (Step records = spoilt_records(event, fmt::format("{}/games{}.pgn", event.folder, copy));
            !records.rows.empty()) {
          files.push_back({std::move(records)});
        }
      }
    }
    while (!files.empty()) {
      const auto file = files.begin() + dice_.below(files.size());
      season_.steps.push_back(std::move(file->front()));
      file->pop_front();
      std::erase_if(files, [](const std::deque<Step>& steps) { return steps.empty(); });
    }
    return std::move(season_);
  }

 private:
  /// Each event has a weekday of its own, so that events overlap but nobody plays two games on one evening.
  ClubEvent invent_event(int number) {
    const char* names[] = {"Spring Cup", "Club Championship", "Heron Shield", "Summer Rapid", "President's Trophy"};
    ClubEvent event{.name = dice_.percent(20) ? "" : names[number],
                    .folder = fmt::format("{} {}", names[number], 2025),
                    .first_day = Date{2025, 1, 6}.first_day() + number + days_a_week * dice_.below(12),
                    .days_a_round = dice_.percent(25) ? 0 : days_a_week,
                    .rounds = 3 + dice_.below(3)};
    std::vector<int> seats(club_members.size());
    std::iota(seats.begin(), seats.end(), 0);
    dice_.shuffle(seats);
    seats.resize(6 + 2 * static_cast<std::size_t>(dice_.below(4)));
    for (int round = 1; round <= event.rounds; ++round) {
      for (std::size_t board = 0; board < seats.size() / 2; ++board) {
        Game game{.round = round, .white = seats[board], .black = seats[seats.size() - 1 - board]};
        if (dice_.percent(50)) {
          std::swap(game.white, game.black);
        }
        game.result = dice_.percent(6) ? Result::white_wins_by_forfeit : other_result(dice_, Result::none);
        game.moves = game.result == Result::white_wins_by_forfeit ? game.moves : invent_moves(dice_);
        event.games.push_back(season_.games.size());
        season_.games.push_back({static_cast<std::size_t>(number), std::move(game)});
      }
      std::rotate(seats.begin() + 1, seats.begin() + 2, seats.end());
    }
    return event;
  }

  enum class Slip : std::uint8_t { none, results, opponents, last_round_missing };

  Step table_of(const ClubEvent& event, const std::string& path, Slip slip) {
    std::vector<Game> games;
    Step step{path, event.name.empty() ? "Date,Round,White,Black,Result\n" : "Event,Date,Round,White,Black,Result\n"};
    for (const std::size_t place : event.games) {
      if (slip != Slip::last_round_missing || season_.games[place].game.round < event.rounds) {
        games.push_back(season_.games[place].game);
        step.rows.push_back(place);
      }
    }
    if (slip == Slip::results) {
      for (int count = 1 + dice_.below(3); count > 0; --count) {
        Game& game = games[static_cast<std::size_t>(dice_.below(games.size()))];
        game.result = other_result(dice_, game.result);
      }
    } else if (slip == Slip::opponents) {
      const std::size_t first = static_cast<std::size_t>(dice_.below(event.rounds)) * games.size() / event.rounds;
      std::swap(games[first].black, games[first + 1].black);
      step.rows[first] = step.rows[first + 1] = no_such_game;
    }
    const auto name = [](int player) {
      return fmt::format("\"{}, {}\"", club_members[player].surname, club_members[player].given);
    };
    for (const Game& game : games) {
      step.text += fmt::format("{}{},{},{},{},{}\n", event.name.empty() ? "" : event.name + ",",
                               Date::from_day(event.day_of(game.round)).text(), game.round, name(game.white),
                               name(game.black), word(game.result));
    }
    return step;
  }

  void add_versions_of_table(const ClubEvent& event, std::string path, std::deque<Step>& steps) {
    const auto any_slip = [&] { return static_cast<Slip>(1 + dice_.below(3)); };
    steps.push_back(table_of(event, path, dice_.percent(50) ? any_slip() : Slip::none));
    if (dice_.percent(30)) {
      Step renamed = steps.back();
      renamed.moved_from = path;
      renamed.path = path = fmt::format("{}/results-final.csv", event.folder);
      steps.push_back(std::move(renamed));
    }
    if (dice_.percent(30)) {
      steps.push_back(table_of(event, path, Slip::none));
      steps.push_back(table_of(event, path, any_slip()));
    }
    steps.push_back(table_of(event, path, Slip::none));
  }

  /// The whole event, one round, or one player's games. The file's faults are chosen independently of each other.
  Step spoilt_records(const ClubEvent& event, const std::string& path) {
    const int part = dice_.below(3);
    const Game& chosen = season_.games[event.games[static_cast<std::size_t>(dice_.below(event.games.size()))]].game;
    const int names = dice_.below(6);
    const int dates = dice_.below(8);
    const int rounds = dice_.below(6);
    const int title = dice_.below(5);
    const int wrong_results = dice_.percent(40) ? 25 : 0;
    const bool has_moves = dice_.percent(80);
    const auto name = [&](int player) {
      const Member& member = club_members[static_cast<std::size_t>(player)];
      return names == 0   ? member.surname
             : names == 1 ? member.surname + "," + member.given.front()
             : names == 2 ? member.given + " " + member.surname
                          : member.surname + ", " + member.given;
    };

    Step step{path};
    for (const std::size_t place : event.games) {
      const Game& game = season_.games[place].game;
      const bool plays = game.white == chosen.white || game.black == chosen.white;
      if (game.moves.empty() || (part == 1 && game.round != chosen.round) || (part == 2 && !plays)) {
        continue;
      }
      const bool wrong = dice_.percent(wrong_results);
      season_.games[place].disputed = season_.games[place].disputed || wrong;
      Date date = Date::from_day(dates == 0 ? event.first_day : event.day_of(game.round));
      date.year -= dates == 1 ? 1 : 0;
      std::string day = dates == 2 ? "????.??.??" : date.text();
      std::ranges::replace(day, '-', '.');
      step.text += pgn({{name(game.white), name(game.black),
                         std::string(word(wrong ? other_result(dice_, game.result) : game.result)),
                         rounds == 0 ? "?" : std::to_string(game.round + (rounds == 1 ? 1 : 0)),
                         has_moves ? fmt::format("{}", fmt::join(game.moves, " ")) : "",
                         title == 0 || event.name.empty() ? "?"
                         : title == 1                     ? "Club night " + path.substr(0, 4)
                                                          : event.name,
                         day}});
      step.rows.push_back(place);
    }
    return step;
  }

  Dice& dice_;
  Season season_;
};

}  // namespace

Season invent_season(Dice& dice) {
  return SeasonMaker(dice).make();
}

}  // namespace walkover::generated
