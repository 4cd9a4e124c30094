#pragma once

#include <deque>
#include <vector>

#include "model/batch.hpp"
#include "model/team_match.hpp"

namespace walkover {

struct EventRow {
  EventId id = 0;
  EventId lead = 0;  ///< The first of the sections that are matched together.
  bool roundless = false;
  Event event;
  bool hidden = false;  ///< It is only a list of entrants that was found in a folder, and waits for its games.
};

/// A stored game that turned out to be another.
struct GameMerge {
  GameId gone = 0;
  GameRow into;
};

struct RaisedFinding {
  const Finding* finding = nullptr;
  Index claim = 0;
};

/// One of the keys under which later imports find an event's part.
struct MatchKeyRow {
  std::uint64_t key = 0;
  Index part = 0;
  std::int16_t sign = 0;  ///< As in `match::PartKey`.
};

/// The keys of the new claims and entries.
struct MatchKeys {
  struct Part {
    Index heading = 0;
    std::uint32_t games = 0;
  };

  std::vector<Part> parts;
  std::vector<MatchKeyRow> keys;
};

/// Why two headings are in one event, or why their two events must be matched together again if either is.
struct EventLinkRow {
  Index heading = 0;
  Index other_heading = 0;
  std::string_view outcome;  ///< "same", "doubtful", "namesakes" or "corrected".
  Index reason = 0;
};

/// Why two names are, may be, or are not one participant of an event.
struct PlayerLinkRow {
  EventId event = 0;
  Index name = 0;
  Index other_name = 0;
  std::string_view outcome;  ///< "same", "doubtful" or "different".
  Index reason = 0;
};

/// A game that is held because it may be a copy of another.
struct GameLinkRow {
  Index claim = 0;
  Index other_claim = 0;
  Index finding_claim = 0;   ///< A claim of the game that carries the doubt's one finding.
  std::string_view subject;  ///< What is in doubt: "event", "player" or "game"; or "search".
  Index name = no_index;     ///< For two players, their names.
  Index other_name = no_index;
  Index reason = 0;
};

/// What deciding a batch found, apart from the new games, which are written as they are decided.
struct BatchChanges {
  std::vector<EventRow> events;
  /// For each entry, its event and the name of its participant. A replaced entry has no participant.
  std::vector<std::pair<EventId, Index>> entries;
  std::vector<GameRow> changed;  ///< Stored games, as they are now.
  std::vector<GameMerge> merges;
  std::vector<GameId> emptied;                     ///< Stored games that have no claim left.
  std::vector<std::pair<Index, Placement>> moved;  ///< Stored claims, with where they were.
  std::vector<RaisedFinding> raised;
  std::deque<Finding> match_findings;                    ///< Owns those of `raised` that no rule has.
  std::vector<std::pair<GameId, std::int64_t>> cleared;  ///< Findings that no longer hold.
  std::vector<StoredRuling> rulings;                     ///< Rulings whose colours or evidence have changed.
  std::vector<EventLinkRow> event_links;
  std::vector<PlayerLinkRow> player_links;
  std::vector<GameLinkRow> game_links;
  std::vector<TeamMatch> matches;  ///< All of each event in the batch, as are the standings.
  std::vector<TeamStanding> standings;

  /// The stored games whose rows no longer hold: changed, merged into another, or left without claims.
  std::vector<GameId> outdated_games() const {
    std::vector<GameId> games = emptied;
    for (const GameRow& game : changed) {
      games.push_back(game.id);
    }
    for (const GameMerge& merge : merges) {
      games.push_back(merge.gone);
    }
    return games;
  }
};

}  // namespace walkover
