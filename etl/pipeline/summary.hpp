#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "model/rating_list.hpp"
#include "pipeline/batch.hpp"

namespace walkover {

/// Notices about files that were passed over, and so leave no finding behind.
inline constexpr std::string_view old_version_code = "old_version";
inline constexpr std::string_view unfinished_file_code = "unfinished_file";

/// A finding or a rejection, with its place.
struct Notice {
  std::string file;
  std::uint32_t line = 0;
  std::string code;
  Severity severity = Severity::advice;
  bool rejected = false;
  std::string message;
  GameId game = 0;
};

/// A stored game whose verdict is now another.
struct Change {
  GameId game = 0;
  std::uint32_t round = 0;
  std::string white;
  std::string black;
  Verdict before;
  std::optional<Verdict> after;  ///< None when the game is gone.
  std::string rule;
};

/// A rating list that a run read.
struct ListRead {
  std::string file;
  Date month;
  bool combined = false;
  std::optional<RatingKind> kind;
  std::uint64_t players = 0;
};

/// What a run did.
struct Summary {
  std::int32_t run = 0;  ///< Its id, once it is committed.

  std::uint64_t files_imported = 0;
  std::uint64_t files_unchanged = 0;
  std::uint64_t files_refused = 0;

  std::uint64_t new_records = 0;     ///< Each began a game or a bye, or is a row of a rating list.
  std::uint64_t merged_records = 0;  ///< Each was further evidence about one.
  std::uint64_t unchanged_records = 0;
  std::uint64_t rejected_records = 0;

  /// The verdicts of the pairings that the new records speak of, without their causes.
  std::vector<std::pair<Verdict, std::uint64_t>> outcomes;
  std::vector<ListRead> lists;
  std::vector<Notice> notices;
  std::vector<Change> changes;

  std::uint64_t records() const { return new_records + merged_records + unchanged_records + rejected_records; }
  void count(Verdict verdict);
};

}  // namespace walkover
