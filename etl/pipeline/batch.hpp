#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "match/claim_set.hpp"
#include "model/finding.hpp"
#include "model/source.hpp"
#include "model/verdict.hpp"
#include "pipeline/spool.hpp"

namespace walkover {

using GameId = std::int64_t;
using EventId = std::int32_t;

/// A pairing with its verdict, as it is stored.
struct GameRow {
  GameId id = 0;
  EventId event = 0;
  Index white = no_index;
  Index black = no_index;
  Index record = no_index;  ///< The claim whose moves are shown.
  std::uint32_t round = 0;
  Date date;
  std::uint16_t board = 0;
  std::uint16_t white_rating = 0;
  std::uint16_t black_rating = 0;
  bool colours_known = false;
  bool retired = false;  ///< Later versions of its sources no longer have it.
  Verdict verdict;
  std::string_view rule;

  bool operator==(const GameRow&) const = default;
};

/// Where a claim belongs.
struct Placement {
  GameId game = 0;
  EventId event = 0;
  bool reversed = false;
  bool superseded = false;

  bool operator==(const Placement&) const = default;
};

struct StoredGame {
  GameRow row;
  Index anchor = no_index;  ///< Its oldest claim. Wherever that goes, the game's id goes.
};

struct StoredFinding {
  std::int64_t id = 0;
  Finding finding;
};

struct StoredRuling {
  std::int64_t id = 0;
  Ruling ruling;
};

/// What is stored of a new source beyond what matching needs.
struct Arrival {
  /// Its own id. The claims of a file that has only grown are filed under another: that of its shortest version.
  std::int32_t id = 0;
  bool has_moves = false;
};

template <typename Item>
struct Sourced {
  Index source = 0;
  Item item;
};

/// The work in hand: new claims, and the stored ones that they may bear on. The new ones come first in the dossier.
struct Batch {
  match::ClaimSet claim_set;
  std::vector<Source> sources;          ///< Beside `dossier.sources`, whose `number` is the source's id.
  std::vector<std::uint32_t> ordinals;  ///< Each claim's number within its source.
  std::vector<Placement> placements;    ///< Each claim's; as stored, or missing, until it is settled.

  unsigned jobs = 1;  ///< Threads for matching. The result never depends on it.

  std::vector<Arrival> arrivals;  ///< Beside the new sources.
  std::size_t new_sources = 0;
  std::size_t new_player_names = 0;
  std::size_t new_claims = 0;
  std::size_t new_entries = 0;
  Spool wordings;
  std::vector<Sourced<Finding>> findings;
  std::vector<Sourced<Reject>> rejects;

  std::unordered_map<Index, EventId> heading_events;  ///< Of stored headings.
  std::unordered_map<EventId, EventId> leads;         ///< Of stored events: the first of the sections matched together.
  std::unordered_map<GameId, StoredGame> games;
  std::multimap<GameId, StoredFinding> rule_findings;
  std::map<GameId, StoredRuling> rulings;
  std::set<std::string, std::less<>> rule_ids;  ///< Owns the text of the stored games' `rule`.

  Index add_source(const Source& source, std::int64_t id, bool results_only);
};

}  // namespace walkover
