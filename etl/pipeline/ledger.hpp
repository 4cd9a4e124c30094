#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/sections.hpp"
#include "model/error.hpp"
#include "model/rating_list.hpp"
#include "pipeline/batch.hpp"

namespace walkover {

/// The next free ids. None is ever given out twice.
struct NextIds {
  GameId game = 1;
  EventId event = 1;
  std::int32_t source = 1;
};

struct KnownSource {
  std::int32_t id = 0;
  std::uint64_t records = 0;
  std::int32_t replaced_by = 0;  ///< A later version of the same file, if there is one.
};

/// The latest version of a PGN file, which the next may merely add to.
struct StoredPgn {
  Source source;
  std::uint32_t claims = 0;
  bool results_only = false;
  bool has_moves = false;
  /// The version that its claims are filed under.
  std::int32_t base_id = 0;
  std::string base_sha256;
};

struct SettledEvent {
  EventId id = 0;
  EventId lead = 0;  ///< The first of the sections that are matched together.
  bool roundless = false;
  match::Event event;
};

struct Merger {
  GameId gone = 0;
  GameRow into;
};

struct RaisedFinding {
  const Finding* finding = nullptr;
  Index claim = 0;
};

/// What settling a docket found, apart from the new games.
struct BatchChanges {
  std::vector<SettledEvent> events;
  std::vector<std::pair<EventId, Index>> entries;  ///< For each entry, its event and its participant's person.
  std::vector<GameRow> changed;                    ///< Stored games, as they are now.
  std::vector<Merger> mergers;
  std::vector<GameId> emptied;                     ///< Stored games that have no claim left.
  std::vector<std::pair<Index, Placement>> moved;  ///< Stored claims, with where they were.
  std::vector<RaisedFinding> raised;
  std::vector<std::pair<GameId, std::int64_t>> cleared;  ///< Findings that no longer hold.
  std::vector<StoredRuling> rulings;                     ///< Turned round with their game, or given their evidence.
};

/// Where an import's results go. This one remembers and keeps nothing, as `check` needs.
class Ledger {
 public:
  virtual ~Ledger() = default;

  NextIds next;

  virtual bool keeps_text() const { return false; }
  virtual std::optional<KnownSource> find_source(const std::string& /*sha256*/) { return std::nullopt; }
  virtual std::optional<StoredPgn> find_latest_pgn(const std::string& /*path*/) { return std::nullopt; }
  virtual void refuse(const Source& /*source*/, const BadFile& /*fault*/) {}

  /// Adds to the docket every stored event that its new claims may bear on. Of a roundless it may add only some games.
  virtual void recall(Batch& /*docket*/) {}
  /// The same for the claims under some of its headings.
  virtual void recall_around(Batch& /*docket*/, const std::set<Index>& /*headings*/) {}
  virtual void recall_rest_of_pool(Batch& /*docket*/, EventId /*roundless*/) {}

  /// New games are put as they are decided, between `open` and `close`.
  virtual void open(const Batch& /*docket*/) {}
  virtual void put(const GameRow& /*game*/) {}
  /// It may drop the docket's claims.
  virtual void close(Batch& /*docket*/, const BatchChanges& /*settlement*/) {}

  /// A rating list's rows are put as they are read, and then it is closed or abandoned. Closing may add findings.
  virtual void open_list(std::int32_t /*source*/) {}
  virtual void put_row(const ListRow& /*row*/) {}
  virtual void close_list(const Source& /*source*/, RatingList& /*list*/) {}
  virtual void abandon_list() {}
};

}  // namespace walkover
