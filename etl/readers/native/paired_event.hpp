#pragma once

#include <span>
#include <string>
#include <vector>

#include "readers/native/native.hpp"

namespace walkover {

/// A player as a pairing program keeps them. A value that is unknown is empty or 0.
struct PairedPlayer {
  std::string name;
  std::string title;
  std::string fide_id;
  std::string fide_rating;
  std::string national_rating;
  std::string federation;
  std::string team;
  std::string born;
  std::string local_id;  ///< The file does not say who issued it, so it is kept as a detail and matches nobody.
};

/// One side of a pairing: a player's number, from 1, or else a word such as "bye" that the profile knows.
struct PairedSide {
  std::size_t number = 0;
  std::string word;
};

struct PairedGame {
  std::size_t round = 0;
  std::string date;
  std::size_t board = 0;
  PairedSide white;
  PairedSide black;
  std::string result;      ///< In the program's own code, which its profile explains.
  std::uint32_t line = 0;  ///< In a binary file, the record's number.
};

/// Adds an event's list of players and its list of pairings, below the captions that the caller has added. A pairing
/// that names a number past the last player is rejected.
void add_paired_event(std::span<const PairedPlayer> players, std::span<const PairedGame> games, ConvertedFile& file);

/// "Surname, First", or whichever of the two there is.
std::string surname_first(std::string_view surname, std::string_view first_name);

}  // namespace walkover
