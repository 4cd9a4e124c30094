#include "store/write/revise.hpp"

#include <fmt/format.h>
#include <map>

#include "db/columns.hpp"

namespace walkover {
namespace {

/// Moves stored rows to other events or games. The moves are first collected in a temporary table.
class MoveList {
 public:
  /// `columns` is the SQL for the temporary table's columns. Each move is written through `row`.
  MoveList(Transaction& transaction, std::string_view columns) : transaction_(transaction), columns_(columns) {}

  RowWriter row() {
    if (!copy_) {
      transaction_.execute(fmt::format("CREATE TEMPORARY TABLE moves ({}) ON COMMIT DROP", columns_));
      copy_.emplace(transaction_, "moves");
    }
    return RowWriter(*copy_);
  }

  struct Target {
    std::string_view table;
    std::string_view condition;    ///< Joins the table, as t, with the moves, as m.
    std::string_view assignments;  ///< From m.
  };

  /// Applies the moves to each target. Rows are deleted and inserted rather than updated, because Citus cannot update
  /// event_id, by which it distributes them.
  void apply(const std::vector<Target>& targets) {
    if (!copy_) {
      return;
    }
    copy_->finish();
    transaction_.execute("ANALYZE moves");
    for (const auto& [table, condition, assignments] : targets) {
      transaction_.execute(
          fmt::format("CREATE TEMPORARY TABLE moving (LIKE {0}) ON COMMIT DROP; "
                      "WITH gone AS (DELETE FROM {0} t USING moves m WHERE {1} RETURNING t.*) INSERT INTO moving "
                      "SELECT * FROM gone; "
                      "ANALYZE moving; UPDATE moving t SET {2} FROM moves m WHERE {1}; "
                      "INSERT INTO {0} SELECT * FROM moving; DROP TABLE moving",
                      table, condition, assignments));
    }
    transaction_.execute("DROP TABLE moves");
  }

 private:
  Transaction& transaction_;
  std::string_view columns_;
  std::optional<CopyIn> copy_;
};

std::string in_words(const GameRow& game) {
  return game.retired ? "no longer in its sources" : fmt::format("{} [{}]", describe(game.verdict), game.rule);
}

class Reviser {
 public:
  Reviser(Transaction& transaction, const Batch& batch, RowIds& row_ids, const BatchChanges& changes)
      : transaction_(transaction), batch_(batch), row_ids_(row_ids), changes_(changes) {}

  void clear_findings() {
    std::vector<EventId> events;
    std::vector<GameId> games;
    std::vector<std::int64_t> findings;
    for (const auto& [game, finding] : changes_.cleared) {
      events.push_back(stored(game).event);
      games.push_back(game);
      findings.push_back(finding);
    }
    if (!games.empty()) {
      transaction_.execute(
          "DELETE FROM walkover.game_findings WHERE (event_id, game_id, finding_id) IN "
          "(SELECT * FROM unnest($1::integer[], $2::bigint[], $3::bigint[]))",
          events, games, findings);
    }
  }

  void update_rulings() {
    const auto text = [](std::optional<Result> result) { return result ? std::optional(word(*result)) : std::nullopt; };
    for (const auto& [game, current] : batch_.rulings) {
      const auto changed = std::find_if(changes_.rulings.begin(), changes_.rulings.end(),
                                        [id = current.id](const StoredRuling& ruling) { return ruling.id == id; });
      if (changed != changes_.rulings.end()) {
        transaction_.execute(
            "UPDATE walkover.rulings SET (result, rating_result, evidence, white_name_id, black_name_id) = ($4, $5, "
            "$6, nullif($7, 0), nullif($8, 0)) "
            "WHERE (event_id, game_id, ruling_id) = ($1, $2, $3)",
            stored(game).event, game, current.id, text(changed->ruling.result), text(changed->ruling.rating_result),
            static_cast<std::int64_t>(changed->ruling.evidence), name_id(changed->names[0]),
            name_id(changed->names[1]));
      }
    }
  }

  /// Moves claims to their new games, together with their findings.
  void move_claims() {
    MoveList moves(transaction_,
                   "event_id integer, game_id bigint, source_id integer, ordinal integer, new_event integer, "
                   "new_game bigint, reversed boolean, superseded boolean, score smallint, weights text");
    for (const auto& [claim, before] : changes_.moved) {
      const Placement& now = batch_.placements[claim];
      RowWriter row = moves.row();
      row.integer("event_id", before.event).big("game_id", before.game);
      row.integer("source_id", batch_.claim_set.version_of(claim).id).integer("ordinal", batch_.ordinals[claim]);
      row.integer("new_event", now.event).big("new_game", now.game);
      row.flag("reversed", bool{now.reversed}).flag("superseded", bool{now.superseded});
      row.small("score", batch_.reasons[now.reason].score).text_or_null("weights", batch_.reasons[now.reason].weights);
    }
    constexpr std::string_view same_claim =
        "(t.event_id, t.game_id, t.source_id, t.ordinal) = (m.event_id, m.game_id, m.source_id, m.ordinal)";
    moves.apply({{"walkover.claims", same_claim,
                  "(event_id, game_id, reversed, superseded, score, weights) = (m.new_event, m.new_game, m.reversed, "
                  "m.superseded, "
                  "CASE WHEN m.weights IS NOT NULL THEN m.score END, m.weights)"},
                 {"walkover.game_findings", same_claim, "(event_id, game_id) = (m.new_event, m.new_game)"}});
  }

  /// When a game gets another event or is merged, this moves its rulings and its history. It also moves the claims of
  /// old versions that were not loaded.
  void move_games() {
    MoveList moves(transaction_, "event_id integer, game_id bigint, new_event integer, new_game bigint");
    const auto move = [&](GameId id, const GameRow& to) {
      if (stored(id).event != to.event || id != to.id) {
        RowWriter row = moves.row();
        row.integer("event_id", stored(id).event)
            .big("game_id", id)
            .integer("new_event", to.event)
            .big("new_game", to.id);
      }
    };
    for (const GameRow& game : changes_.changed) {
      move(game.id, game);
    }
    for (const GameMerge& merge : changes_.merges) {
      move(merge.gone, merge.into);
    }
    constexpr std::string_view same_game = "(t.event_id, t.game_id) = (m.event_id, m.game_id)";
    constexpr std::string_view new_place = "(event_id, game_id) = (m.new_event, m.new_game)";
    std::vector<MoveList::Target> targets = {{"walkover.rulings", same_game, new_place},
                                             {"walkover.changes", same_game, new_place}};
    const std::string left_out =
        fmt::format("{} AND t.source_id IN ({})", same_game, fmt::join(row_ids_.left_out_sources, ","));
    if (!row_ids_.left_out_sources.empty()) {
      targets.insert(targets.end(),
                     {{"walkover.claims", left_out, new_place}, {"walkover.game_findings", left_out, new_place}});
    }
    moves.apply(targets);
  }

  void move_entries() {
    MoveList moves(transaction_,
                   "event_id integer, heading_id integer, ordinal integer, new_event integer, participant_id integer");
    for (std::size_t i = 0; i < row_ids_.entries.size(); ++i) {
      const EntryRow& before = row_ids_.entries[i];
      const auto [event, participant] = changes_.entries[batch_.new_entries + i];
      if (event != before.event || participant != before.participant) {
        RowWriter row = moves.row();
        row.integer("event_id", before.event).integer("ordinal", before.ordinal);
        row.integer("heading_id", row_ids_.heading_id(batch_.claim_set.entries[batch_.new_entries + i].heading));
        row.integer("new_event", event).integer_or_null("participant_id", name_id(participant));
      }
    }
    moves.apply({{"walkover.entries", "(t.event_id, t.heading_id, t.ordinal) = (m.event_id, m.heading_id, m.ordinal)",
                  "(event_id, participant_id) = (m.new_event, m.participant_id)"}});
  }

  void move_headings_and_drop_events() {
    std::unordered_map<Index, EventId> now;
    std::set<EventId> alive;
    for (const EventRow& row : changes_.events) {
      alive.insert(row.id);
      if (!batch_.heading_events.empty()) {
        for (const Index heading : row.event.headings) {
          now[heading] = row.id;
        }
      }
    }
    std::vector<std::int32_t> headings;
    std::vector<EventId> events;
    for (const auto& [heading, before] : batch_.heading_events) {
      if (now[heading] != before) {
        headings.push_back(row_ids_.heading_id(heading));
        events.push_back(now[heading]);
      }
    }
    if (!headings.empty()) {
      transaction_.execute(
          "UPDATE walkover.headings h SET event_id = nullif(n.event_id, 0) FROM "
          "unnest($1::integer[], $2::integer[]) n (heading_id, event_id) WHERE h.heading_id = n.heading_id",
          headings, events);
    }
    events.clear();
    for (const auto& entry : row_ids_.events) {
      if (!alive.contains(entry.first)) {
        events.push_back(entry.first);
      }
    }
    if (!events.empty() && !row_ids_.left_out_sources.empty()) {
      hand_over_old_versions(events, now);
    }
    if (!events.empty()) {
      transaction_.execute("DELETE FROM walkover.events WHERE event_id = ANY($1)", events);
    }
  }

  void delete_games(std::string_view table, const std::vector<GameId>& games) {
    std::vector<EventId> events;
    events.reserve(games.size());
    for (const GameId game : games) {
      events.push_back(stored(game).event);
    }
    if (!games.empty()) {
      transaction_.execute(
          fmt::format("DELETE FROM {} WHERE (event_id, game_id) IN (SELECT * FROM unnest($1::integer[], $2::bigint[]))",
                      table),
          events, games);
    }
  }

  void record_changes(std::int32_t run, Counters& counters) {
    ChangeWriter history(transaction_, run, counters);
    for (const GameRow& game : changes_.changed) {
      const GameRow& before = stored(game.id);
      if (before.verdict != game.verdict || before.retired != game.retired) {
        history.add(before, game);
      }
    }
    for (const GameMerge& merge : changes_.merges) {
      history.add(stored(merge.gone), merge.into);
    }
    for (const GameId game : changes_.emptied) {
      history.add(stored(game), stored(game), "removed with its last source");
    }
    history.finish();
  }

 private:
  /// When a section is deleted, this moves its headings and entries from old versions, which were not loaded, to
  /// another section of the same event.
  void hand_over_old_versions(const std::vector<EventId>& gone, const std::unordered_map<Index, EventId>& now) {
    std::map<EventId, EventId> heirs;  // By first section.
    for (const auto& [heading, before] : batch_.heading_events) {
      if (const auto event = now.find(heading); event != now.end() && event->second != 0) {
        heirs.emplace(batch_.leads.at(before), event->second);
      }
    }
    std::map<EventId, EventId> handed;
    for (const EventId event : gone) {
      if (const auto heir = heirs.find(batch_.leads.at(event)); heir != heirs.end()) {
        transaction_.execute("UPDATE walkover.headings SET event_id = $2 WHERE event_id = $1", event, heir->second);
        handed[event] = heir->second;
      }
    }
    MoveList moves(transaction_, "event_id integer, new_event integer");
    for (const auto& [event, heir] : handed) {
      moves.row().integer("event_id", event).integer("new_event", heir);
    }
    moves.apply({{"walkover.entries", "t.event_id = m.event_id", "event_id = m.new_event"}});
  }

  std::int32_t name_id(Index name) { return name == no_index ? 0 : row_ids_.name(name).id; }
  const GameRow& stored(GameId game) const { return batch_.games.at(game).row; }

  Transaction& transaction_;
  const Batch& batch_;
  RowIds& row_ids_;
  const BatchChanges& changes_;
};

}  // namespace

ChangeWriter::ChangeWriter(Transaction& transaction, std::int32_t run, Counters& counters)
    : copy_(transaction, "walkover.changes"), run_(run), counters_(counters) {}

void ChangeWriter::add(const GameRow& before, const GameRow& after, std::string_view outcome) {
  RowWriter row(copy_);
  row.big("change_id", counters_.next_finding_id++)
      .integer("run_id", run_)
      .integer("event_id", after.event)
      .big("game_id", after.id);
  row.big_or_null("merged_game_id", before.id == after.id ? 0 : before.id).text("verdict_before", in_words(before));
  row.text("verdict_after", outcome.empty() ? in_words(after) : std::string(outcome));
}

void revise_stored(Transaction& transaction, std::int32_t run, Counters& counters, const Batch& batch, RowIds& row_ids,
                   const BatchChanges& changes) {
  Reviser reviser(transaction, batch, row_ids, changes);
  reviser.clear_findings();
  reviser.update_rulings();
  reviser.move_claims();
  reviser.move_games();
  reviser.move_entries();
  reviser.move_headings_and_drop_events();
  reviser.delete_games("walkover.game_findings", changes.emptied);
  reviser.delete_games("walkover.rulings", changes.emptied);
  reviser.delete_games("walkover.pairings", changes.outdated_games());
  reviser.record_changes(run, counters);
}

}  // namespace walkover
