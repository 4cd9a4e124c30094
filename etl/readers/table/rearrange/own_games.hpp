#pragma once

#include "readers/table/rearrange/rearrange.hpp"

namespace walkover {

/// A game as one of its players tells it.
struct OwnGame {
  std::uint32_t line = 0;
  std::string player;
  std::string opponent;  ///< "bye" if there is none.
  std::string score;     ///< As it is written, without any colour.
  Mark mark = Mark::unreadable;
  Colour colour = Colour::unknown;
  std::uint32_t round = 0;
  std::vector<std::string> others;  ///< The cells that may say more of the game, such as its date or a remark.
};

/// Reads a score, which may have the letter of a colour before or after it, as in "w 1" or "½ (B)".
void read_own_score(const std::string& text, const Profile& profile, OwnGame& game);

/// True if the two marks give one point between them.
bool make_one_point(Mark one, Mark other);

/// For each game, where the opponent tells it; `no_column` if nowhere. Two players' games are paired off in order.
std::vector<std::size_t> find_twins(const std::vector<OwnGame>& games);

/// What is known of the games besides the games themselves.
struct OwnGameList {
  std::vector<OwnGame> games;
  std::vector<std::string> other_labels;  ///< One for each of a game's `others`.
  std::map<std::string, std::string> ratings;
  Field rating_field = Field::national_rating;
  bool told_once = false;  ///< The table has each game from one side only.
};

/// Adds a header and a row for each game. If the opponent's account differs or is missing, the result says so in words,
/// which no profile reads, and so the game is held.
void add_game_rows(const OwnGameList& list, Rearranged& into);

/// One spelling for a name, whatever the order of its words, and without anything in brackets.
std::string name_key(std::string_view name);

}  // namespace walkover
