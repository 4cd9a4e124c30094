#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "model/batch.hpp"
#include "model/rating_list.hpp"

#include "store/write/runs.hpp"

namespace walkover {

/// Notices about files that were passed over, and so leave no finding behind.
inline constexpr std::string_view not_reread_code = "not_reread";
inline constexpr std::string_view unfinished_file_code = "unfinished_file";

inline constexpr std::string_view download_failed_code = "download_failed";
inline constexpr std::string_view old_version_code = "old_version";
inline constexpr std::string_view link_skipped_code = "link_skipped";
inline constexpr std::string_view no_match_code = "no_match";
inline constexpr std::string_view file_gone_code = "file_gone";

/// Findings that other code asks for by name.
inline constexpr std::string_view rounds_dropped_code = "rounds_dropped";
inline constexpr std::string_view future_date_code = "future_date";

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

  /// The game was rated, and now counts otherwise or not at all.
  bool alters_rating() const {
    return before.rated == Rated::yes && (!after || after->rated != Rated::yes || after->result != before.result);
  }
};

/// A rating list that a run read.
struct ListRead {
  std::string file;
  Date month;
  bool combined = false;
  std::optional<RatingKind> kind;
  std::uint64_t players = 0;
};

/// An event that a run read, as far as rating it goes.
struct EventRead {
  Event event;
  std::uint64_t rated = 0;
  std::uint64_t held = 0;
  std::uint64_t undated = 0;  ///< Rated games for which no source gives a month.
  std::set<PlayerName> players;

  void add(const GameRow& game, const ClaimSet& claim_set);
};

/// What a run did.
struct Summary : RunTotals {
  std::int32_t run = 0;                 ///< Its id, once it is committed.
  std::uint64_t files_passed_over = 0;  ///< Those in folders and archives that hold no results.

  std::uint64_t files_reread = 0;  ///< Stored files that were read again, and now say something else.
  // Stored events and games that matching has made one, and those that it has made more than one.
  std::uint64_t events_joined = 0;
  std::uint64_t events_parted = 0;
  std::uint64_t games_joined = 0;
  std::uint64_t games_parted = 0;
  /// The verdicts of the pairings that the new records speak of, without their causes.
  std::vector<std::pair<Verdict, std::uint64_t>> outcomes;
  std::vector<ListRead> lists;
  std::vector<EventRead> events;  ///< Only if the run was asked for them.
  std::vector<Notice> notices;
  std::vector<Change> changes;

  std::uint64_t records() const { return new_records + merged_records + unchanged_records + rejected_records; }
  void count(Verdict verdict);
  /// Moves one played game of that reason between `yes` and `hold`, to whichever is given.
  void recount(Reason reason, Rated now);
};

}  // namespace walkover
