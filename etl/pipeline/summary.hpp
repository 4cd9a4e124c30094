#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "model/batch.hpp"
#include "model/rating_list.hpp"

#include "store/write/runs.hpp"

namespace walkover {

/// The codes of notices about files that were skipped. These notices are printed, but not stored as findings.
inline constexpr std::string_view not_reread_code = "not_reread";
inline constexpr std::string_view unfinished_file_code = "unfinished_file";

inline constexpr std::string_view download_failed_code = "download_failed";
inline constexpr std::string_view old_version_code = "old_version";
inline constexpr std::string_view link_skipped_code = "link_skipped";
inline constexpr std::string_view no_match_code = "no_match";
inline constexpr std::string_view file_gone_code = "file_gone";

/// The codes of findings that other code looks for.
inline constexpr std::string_view rounds_dropped_code = "rounds_dropped";
inline constexpr std::string_view future_date_code = "future_date";

/// A finding or a rejection to report, with its file and line.
struct Notice {
  std::string file;
  std::uint32_t line = 0;
  std::string code;
  Severity severity = Severity::advice;
  bool rejected = false;
  std::string message;
  GameId game = 0;
};

/// A stored game whose verdict has changed.
struct Change {
  GameId game = 0;
  std::uint32_t round = 0;
  std::string white;
  std::string black;
  Verdict before;
  std::optional<Verdict> after;  ///< None when the game is gone.
  std::string rule;

  /// Whether the game was rated, and now has another result or is no longer rated.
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

/// An event that a run read, with the counts that tell whether it is ready to be rated.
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
  std::int32_t run = 0;                 ///< The run's id, once it is committed.
  std::uint64_t files_passed_over = 0;  ///< Files in folders and archives that have no results.

  std::uint64_t files_reread = 0;  ///< Stored files that were read again, and now say something else.
  // How many stored events and games the matcher has joined with others, and how many it has parted.
  std::uint64_t events_joined = 0;
  std::uint64_t events_parted = 0;
  std::uint64_t games_joined = 0;
  std::uint64_t games_parted = 0;
  /// The number of pairings with each verdict, among those that have a new record. The verdicts' causes are left out.
  std::vector<std::pair<Verdict, std::uint64_t>> outcomes;
  std::vector<ListRead> lists;
  std::vector<EventRead> events;  ///< Only if the run was asked for them.
  std::vector<Notice> notices;
  std::vector<Change> changes;

  std::uint64_t records() const { return new_records + merged_records + unchanged_records + rejected_records; }
  void count(Verdict verdict);
  /// Corrects `outcomes` after a played game with this reason has been held or released. `now` is its new state.
  void recount(Reason reason, Rated now);
};

}  // namespace walkover
