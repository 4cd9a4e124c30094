#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/verdict.hpp"
#include "store/read/selection.hpp"

namespace walkover {

/// A player of an `EventSheet`. An unknown number is 0, and an unknown text is empty.
struct SheetPlayer {
  std::int32_t id = 0;
  std::string name;
  std::uint32_t fide_id = 0;
  std::string national_id;
  int rating = 0;
  int number = 0;  ///< The start number in the event's latest table.
  int birth_year = 0;
  std::string federation;
  std::string title;
  std::string team;
  std::string sex;
  std::string birth_date;  ///< As written.
  std::string rank;
  int place_in_team = 0;
  std::vector<int> later_numbers;  ///< The player's further start numbers, after re-entries.
};

/// A game or, when its verdict has a status, one player's round with no opponent.
struct SheetPairing {
  std::int64_t id = 0;
  std::uint32_t round = 0;
  Date date;
  std::int32_t white = 0;  ///< A player's id; 0 for "?" and the like.
  std::int32_t black = 0;
  bool colours_known = false;
  Verdict verdict;
  Category category = Category::board;
};

/// One whole event, as a tournament report needs it.
struct EventSheet {
  std::string name;
  std::string site;
  Date first_day;
  Date last_day;
  std::uint32_t planned_rounds = 0;
  bool round_robin = false;
  bool teams = false;
  std::string federation;
  std::string type;
  std::string arbiter;
  std::string deputy_arbiter;
  std::string time_control;
  std::string scoring;  ///< A scoring record of its TRF, as written.
  std::vector<SheetPlayer> players;
  std::vector<SheetPairing> pairings;  ///< By round. Cancelled ones are left out.
};

/// The events that have a selected pairing, each with its name.
std::vector<NamedRow> selected_events(Transaction& transaction, const Selection& selection);

/// Reads an event. At most `most_pairings` pairings are read, starting with those that have no round.
EventSheet read_event_sheet(Transaction& transaction, std::int32_t event, std::size_t most_pairings);

}  // namespace walkover
