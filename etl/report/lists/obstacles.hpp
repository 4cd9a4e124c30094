#pragma once

// What a keeper should look at before a period is published: the games that block it, the games that it leaves out, and
// what it takes for granted. Each function adds rows of code, blocks, game_id, event_id, player_id and message.

#include "pipeline/lists/list_games.hpp"
#include "report/table.hpp"

namespace walkover {

class Obstacles {
 public:
  Obstacles(Transaction& transaction, const rating::List& list, ResultTable& table)
      : transaction_(transaction), list_(list), table_(table) {}

  /// `games` are those of the period. Returns how many are held.
  int add_held_games(const std::vector<JudgedGame>& games);
  /// The games that count in no period, because they came too late or have no date.
  void add_games_without_period();
  /// `around` are the events with days in the period.
  void add_left_out(const std::vector<JudgedGame>& games, const std::vector<std::int32_t>& around);
  /// The games that go into the list, but that its system does not count for one of their players or for both.
  void add_uncounted(ListReader& reader, const std::vector<JudgedGame>& games, rating::Month period);
  /// What the queue has about the files of these events.
  void add_open_findings(const std::vector<std::int32_t>& events);
  void add_doubtful_players(const std::vector<std::int32_t>& events, const std::vector<std::string>& doubtful_openings);

 private:
  void add(std::string_view code, ResultTable::Cell event, ResultTable::Cell player, const std::string& message);

  Transaction& transaction_;
  const rating::List& list_;
  ResultTable& table_;
};

}  // namespace walkover
