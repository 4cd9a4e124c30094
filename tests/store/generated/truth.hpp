#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "model/date.hpp"
#include "model/result.hpp"

// Invented events of which everything is known, to measure matching against.

namespace walkover::generated {

/// The standard's distributions differ between libraries, so a seed would not give the same events everywhere.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  int below(std::size_t limit) { return static_cast<int>(engine_() % limit); }
  bool percent(int chance) { return below(100) < chance; }

  template <typename Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t i = items.size(); i > 1; --i) {
      std::swap(items[i - 1], items[engine_() % i]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

/// One part of a name, as different people would write it.
struct Word {
  std::string native;  ///< With accents.
  std::string spelt;   ///< With ue for ü.
  std::string bare;    ///< With u for ü.
  std::string cyrillic;
  std::string arabic;
};

struct Human {
  Word surname;
  Word given;
  std::uint32_t fide_id = 0;
};

struct Game {
  int round = 0;
  int board = 0;
  int white = 0;  ///< Places in the event's players.
  int black = 0;
  Result result = Result::none;
  std::vector<std::string> moves;
  bool playoff = false;  ///< Only the PGN has it.
  bool redone = false;   ///< Only the PGN has it, and it never took place.
};

struct Tournament {
  std::string name;
  std::string other_name;
  std::string section;
  int family = 0;  ///< Sections of one family share their PGN file.
  int first_day = 0;
  int days_a_round = 1;
  int rounds = 0;
  std::vector<Human> players;
  std::vector<Game> games;

  Date day_of(int round) const { return Date::from_day(first_day + (round - 1) * days_a_round); }
};

/// A legal game of 20 plies or more.
std::vector<std::string> invent_moves(Dice& dice);

/// Opens with sections, namesakes, rematches and playoffs; double round robins; team events; and a club whose same
/// players meet week after week. It stops once it has so many pairings.
std::vector<Tournament> invent_events(Dice& dice, std::size_t pairings);

}  // namespace walkover::generated
