#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "readers/table/blocks.hpp"
#include "readers/vocabulary.hpp"

namespace walkover::infer {

/// What inference knows before it sees a file.
struct Knowledge {
  const Profile& standard;            ///< The signs that mean the same in most tables.
  std::span<const Profile> programs;  ///< A table without labels may still be in a known program's notation.
  const Vocabulary& vocabulary;
};

/// What the structure of a file's tables shows, in the terms of a profile.
struct ProfileDraft {
  struct Table {
    GivenHeader header;
    std::string evidence;
  };

  Cut cut = Cut::cells;
  std::vector<Table> tables;
  std::string program;  ///< The built-in profile whose notation the crosstables are in, if there is one.
  std::optional<ColourLetters> colours;
  std::map<std::string, Mark> crosstable;
  std::map<std::string, bool> running_scores;  ///< A wall chart's forms, and whether each has an opponent.
  std::map<std::string, Mark> grid;
  std::set<std::string> diagonal;
  std::map<std::string, Marks> results;
  std::set<std::string> name_cells;
  /// What had to be guessed, each as a clause such as "'+' is taken for a win". They name no count and no player,
  /// since they are part of the layout's name.
  std::set<std::string> guesses;
  std::size_t games = 0;
  std::size_t second_mentions = 0;  ///< How many of the games have a second row, which another cut would count too.
  /// Why a table that has results could not be drafted.
  std::optional<Finding> obstacle;

  /// Adds a table, unless an earlier one has the same header.
  void add(GivenHeader header, std::string evidence);

  /// "inferred-" and a hash of the columns' roles and the guesses. Later files of a layout get the same name.
  std::string name() const;
  /// The profile, with the evidence as comments.
  std::string yaml() const;
  /// The headers in words, such as "a crosstable (number, name, rounds)".
  std::string summary() const;
};

}  // namespace walkover::infer
