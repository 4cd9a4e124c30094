#include "match/games/compare.hpp"

namespace walkover::match {
namespace {

/// Finds the level of each field of two games.
class GameLevels {
 public:
  GameLevels(const Limits& limits, const GameFacts& a, const GameFacts& b, const GameSetting& setting)
      : limits_(limits),
        a_(a),
        b_(b),
        setting_(setting),
        one_file_(a.source != no_index && a.source == b.source),
        records_(a.record != nullptr && b.record != nullptr),
        table_and_record_(a.table != b.table),
        same_round_(a.round != 0 && a.round == b.round),
        exported_(records_ && !one_file_ && (a.record->exported || b.record->exported)) {}

  Level moves() const {
    if (!records_) {
      return Level::unknown;
    }
    const Play& x = a_.record->play;
    const Play& y = b_.record->play;
    if (!x.both_moved() || !y.both_moved()) {
      return Level::unknown;
    }
    const int plies = std::min(x.plies, y.plies);
    if (x.plies == y.plies && x.digest == y.digest) {
      return plies >= limits_.very_long_game_plies ? Level::game_moves_same_very_long
             : plies >= limits_.long_game_plies    ? Level::game_moves_same_long
             : plies >= limits_.short_game_plies   ? Level::game_moves_same
                                                   : Level::game_moves_same_short;
    }
    if (x.plies != y.plies && x.digest.shares_start_with(y.digest)) {
      return plies >= limits_.long_game_plies ? Level::game_moves_continues : Level::game_moves_continues_short;
    }
    return x.digest.plies_in_common(y.digest) >= limits_.same_start_plies ? Level::game_moves_same_start
           : one_file_                                                    ? Level::game_moves_differ_in_one_file
                                                                          : Level::game_moves_differ;
  }

  Level round() const {
    if (same_round_ && one_file_ && setting_.round_is_match) {
      const auto has_only_a_result = [](const GameFacts& game) { return !game.has_moves() && !game.is_awaited(); };
      return level_if(has_only_a_result(a_) && has_only_a_result(b_), Level::game_round_match_in_one_file);
    }
    if (same_round_) {
      return level_if(!are_sessions_of_a_round(), Level::game_round_same);
    }
    if (a_.round == 0 || b_.round == 0) {
      return one_file_ ? Level::game_round_none_in_one_file : Level::unknown;
    }
    if (one_file_) {
      return Level::game_round_differ_in_one_file;
    }
    // A record's round is a mistake if the table already accounts for that round, or has the game on the same day. A
    // record with no result is an exception: it is a pairing that was later redone.
    const bool is_mistake =
        table_and_record_ && !(a_.table ? b_ : a_).is_awaited() && (setting_.round_is_listed || same_day());
    // An export gives a game the round from its table, which may differ from that of the original record.
    const bool changed_by_export = exported_ && same_moves();
    return is_mistake || changed_by_export ? Level::game_round_misplaced : Level::game_round_differ;
  }

  Level date() const {
    if (!a_.date.known() || !b_.date.known() || (setting_.ignore_dates && !one_file_)) {
      return Level::unknown;
    }
    if (a_.date == b_.date) {
      return a_.date.exact() ? Level::game_date_same : Level::unknown;
    }
    const int gap = Days::of(a_.date).gap_to(Days::of(b_.date));
    if (gap == 0) {
      return Level::unknown;
    }
    if (one_file_) {
      return Level::game_date_differ_in_one_file;
    }
    // A table often gives the day that was planned for a round, and the game may have been played on another.
    const bool has_planned_day =
        (table_and_record_ && same_round_) || (a_.table && a_.is_awaited()) || (b_.table && b_.is_awaited());
    if (has_planned_day) {
      return Level::game_date_postponed;
    }
    if (are_sessions_of_a_round() || (only_records() && (a_.round == 0) != (b_.round == 0))) {
      return Level::game_date_differ_without_round;
    }
    return !table_and_record_         ? Level::game_date_differ
           : gap == 1                 ? Level::game_date_near
           : setting_.round_is_listed ? Level::game_date_differ_from_table
                                      : Level::game_date_differ;
  }

  Level colours() const {
    if (a_.colour == Colour::unknown || b_.colour == Colour::unknown) {
      return Level::unknown;
    }
    // A record that disagrees with a table usually just has the colours the wrong way round. Between two records or two
    // tables, swapped colours more often mean a return game.
    return a_.colour == b_.colour ? Level::game_colours_same
           : one_file_            ? Level::game_colours_swapped_in_one_file
           : table_and_record_    ? Level::game_colours_swapped
                                  : Level::game_colours_swapped_in_like_sources;
  }

  Level result() const {
    if (a_.points == b_.points) {
      return Level::game_result_same;
    }
    if (a_.points == Points::unknown || b_.points == Points::unknown) {
      return Level::game_result_awaited;
    }
    // An export has the result that a table or a ruling gave the game, so it may rightly differ from the original
    // record.
    return exported_ ? Level::unknown : Level::game_result_differ;
  }

  Level played() const {
    if (a_.played == Played::unknown || b_.played == Played::unknown) {
      return Level::unknown;
    }
    // Two records that both have moves get no extra weight here, since `moves` has already compared them.
    return a_.played != b_.played ? Level::game_played_differ
           : a_.table || b_.table ? Level::game_played_same
                                  : Level::unknown;
  }

  /// The home and the away match of two teams may have the same players and results, and then only the venue tells them
  /// apart. But a club's own page may name its team first in both, so the venue is ignored if the round or the day is
  /// the same.
  Level venue() const {
    return level_if(differ(a_.venue, b_.venue) && !same_round_ && !same_day(), Level::game_venue_differ);
  }

  /// Boards are compared only between records of one round, since programs number a team match's boards in many ways.
  Level board() const {
    if (!records_ || a_.board == 0 || b_.board == 0 || a_.round != b_.round) {
      return Level::unknown;
    }
    return a_.board == b_.board ? Level::game_board_same
           : one_file_          ? Level::game_board_differ_in_one_file
                                : Level::game_board_differ;
  }

  /// Compares the games' addresses or start times. Two broadcasts of one game have different addresses, so a difference
  /// counts for less if the round is the same.
  Level game_tag() const {
    if (!records_ || a_.record->game_tag == 0 || b_.record->game_tag == 0) {
      return Level::unknown;
    }
    return a_.record->game_tag == b_.record->game_tag ? Level::game_game_tag_same
           : one_file_                                ? Level::game_game_tag_differ_in_one_file
           : same_round_                              ? Level::game_game_tag_differ_in_one_round
                                                      : Level::game_game_tag_differ;
  }

 private:
  bool only_records() const { return !a_.table && !b_.table; }

  /// Whether two records may be a game and a tie-break of one knockout round, which were played on different days.
  bool are_sessions_of_a_round() const {
    return only_records() && same_round_ && setting_.round_is_match && !setting_.ignore_dates &&
           Days::of(a_.date).gap_to(Days::of(b_.date)) > 0;
  }

  bool same_day() const { return a_.date.exact() && a_.date == b_.date; }
  bool same_moves() const { return a_.record->play.both_moved() && a_.record->play.digest == b_.record->play.digest; }

  const Limits& limits_;
  const GameFacts& a_;
  const GameFacts& b_;
  const GameSetting& setting_;
  bool one_file_;
  bool records_;  ///< Both games have a PGN record.
  bool table_and_record_;
  bool same_round_;
  bool exported_;  ///< They are records of two files, and `walkover export` wrote at least one of them.
};

/// Whether a claim says that its game was played.
Played played_by(const Context& context, Index index, bool table) {
  const Claim& claim = context.claim(index);
  if (claim.play.both_moved()) {
    return Played::yes;
  }
  if (points_of(claim.mark) == Points::unknown) {
    return Played::unknown;
  }
  if (claim.mark == as_forfeit(claim.mark)) {
    return Played::no;
  }
  // A PGN record with a result and no moves is usually a hidden forfeit. That does not hold for an export, or for a
  // file that never has moves.
  const bool may_lack_moves = claim.exported || context.claim_set.version_of(index).results_only;
  return table ? Played::yes : may_lack_moves ? Played::unknown : Played::no;
}

}  // namespace

void GameFacts::add(const GameFacts& other) {
  record = record != nullptr ? record : other.record;
  source = source == other.source ? source : no_index;
  round = round != 0 ? round : other.round;
  // A pairing with no result has only the day that was planned for it, so a claim with a result has the better date.
  const bool awaited = points == Points::unknown;
  const bool only_one_awaited = awaited != (other.points == Points::unknown);
  if (only_one_awaited ? awaited : other.date.known() && !date.exact()) {
    date = other.date;
  }
  board = board != 0 ? board : other.board;
  colour = colour != Colour::unknown ? colour : other.colour;
  venue = venue != Venue::unstated ? venue : other.venue;
  points = points != Points::unknown ? points : other.points;
  played = played != Played::unknown ? played : other.played;
  table = table || other.table;
}

GameFacts facts_of(const Context& context, Index index, bool from_opponent, std::uint32_t round) {
  const Claim& claim = context.claim(index);
  const bool table = context.claim_set.from_table(claim);
  const Venue venue = context.claim_set.matches[claim.match].venue;
  return {.record = table ? nullptr : &claim,
          .source = context.source_of(index),
          .round = round,
          .date = claim.date,
          .board = claim.board,
          .colour = from_opponent ? opposite(claim.colour) : claim.colour,
          .venue = from_opponent ? opposite(venue) : venue,
          .points = points_of(from_opponent ? claim.mark_of_opponent() : claim.mark),
          .played = played_by(context, index, table),
          .table = table};
}

Comparison compare_games(const Context& context, const GameFacts& a, const GameFacts& b, const GameSetting& setting) {
  const GameLevels levels(context.limits, a, b, setting);
  return context.weights.weigh(
      Subject::game, {Level::game_event_same, setting.players, levels.moves(), levels.round(), levels.date(),
                      levels.colours(), levels.result(), levels.played(), levels.venue(), levels.board(),
                      levels.game_tag(), level_if(setting.same_place_in_file, Level::game_place_in_file_same)});
}

Comparison compare_for_players(const Context& context, const GameFacts& a, const GameFacts& b, bool alike) {
  const Level players = alike ? Level::game_players_alike : Level::game_players_unknown;
  Comparison games = compare_games(context, a, b, {.players = players, .round_is_listed = true, .ignore_dates = true});
  const bool same_round = games.has(Level::game_round_same);
  const bool same_result = !games.has(Level::game_result_differ);
  if (alike ? !same_round && !same_result : !same_round || !same_result) {
    games.outcome = Sameness::different;
  }
  return games;
}

}  // namespace walkover::match
