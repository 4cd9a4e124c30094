#include "match/events/compare.hpp"

#include "match/events/copies.hpp"
#include "match/events/headings.hpp"
#include "model/sorted_groups.hpp"

namespace walkover::match {
namespace {

/// Finds the level of each field for two groups. The games of the smaller group are looked up in the larger.
class EventLevels {
 public:
  EventLevels(const Context& context, const EventFacts& small, const EventFacts& large, bool versions)
      : context_(context),
        limits_(context.limits),
        small_(small),
        large_(large),
        versions_(versions),
        headings_(compare_headings(small, large)) {
    // Each match of a league is played at the home team's club, so different places mean nothing there.
    if (are_league_cards() && headings_.place == Level::event_place_differ) {
      headings_.place = Level::unknown;
    }
  }

  /// Compares the groups. If they are not joined, they are at least a doubt as long as the games may well be copies.
  EventComparison compare() const {
    if (std::optional<EventComparison> quick = compare_days_of_records()) {
      return std::move(*quick);
    }
    GameCounts counts = count(0);
    const bool is_worth_weighing = has_enough_alike(counts);
    EventComparison compared = compare_by_rounds(std::move(counts));
    const bool is_settled = compared.comparison.same() || compared.comparison.forbidden ||
                            (compared.comparison.outcome == Sameness::doubtful && compared.overlap >= Overlap::most);
    const bool share_players = compared.comparison.has(Level::event_players_most) ||
                               compared.comparison.has(Level::event_players_few_in_table);
    if (!is_settled && share_players && is_worth_weighing && may_be_copies()) {
      compared.comparison.outcome = Sameness::doubtful;
      compared.shared = copies().games;
      compared.beyond_chance = true;
    }
    return compared;
  }

 private:
  /// Most comparisons are of two days of one PGN file. Their headings alone usually show that they are the same event,
  /// which saves looking up their games.
  std::optional<EventComparison> compare_days_of_records() const {
    const bool one_file = small_.sources.size() <= 1 && small_.sources == large_.sources;
    const bool roundless = small_.rounds.empty() && large_.rounds.empty();
    if (has_same_name() && neither_has_table() && (one_file || roundless) &&
        !have_one_in_common(small_.rounds, large_.rounds)) {
      if (EventComparison quick = weigh({}, 0); quick.comparison.same()) {
        return quick;
      }
    }
    return std::nullopt;
  }

  /// Compares the groups with their rounds as they are, which gave `counts`. Where the games suggest that one group
  /// numbers its rounds differently, it also tries that shift, and returns the better of the two.
  EventComparison compare_by_rounds(GameCounts counts) const {
    const bool meets_records = !neither_has_table() && has_unlisted_records();
    const bool shift_may_help = counts.conflicts + counts.other_results + counts.long_games > 0 || meets_records;
    const bool has_conflicts = counts.conflicts > 0;
    const int by_games = shift_may_help ? counts.likely_shift : 0;
    EventComparison best = weigh(std::move(counts), 0);
    if (by_games != 0) {
      EventComparison with_shift = weigh(count(by_games), by_games);
      // Records with wrong rounds may agree with a table about equally well with or without the shift. The shift is
      // then still wanted, since it tells which game each record is, so its penalty is left out of this choice.
      const int cost = context_.weights.weigh(Subject::event, {Level::event_rounds_shifted}).score;
      const bool shows_a_doubt = !best.comparison.same() && with_shift.overlap > best.overlap &&
                                 with_shift.comparison.outcome != Sameness::different;
      const bool ends_conflicts =
          has_conflicts && with_shift.comparison.same() && with_shift.overlap == Overlap::nearly_all;
      if (with_shift.comparison.score - cost >= best.comparison.score || shows_a_doubt || ends_conflicts) {
        return with_shift;
      }
    }
    if (const int by_records = best.comparison.same() ? 0 : shift_between_records(); by_records != 0) {
      if (EventComparison with_shift = weigh(count(by_records), by_records); with_shift.comparison.same()) {
        return with_shift;
      }
    }
    return best;
  }

  bool has_same_name() const {
    return headings_.name == Level::event_name_same || headings_.name == Level::event_name_same_numbered;
  }
  bool both_have_tables() const { return small_.has_table && large_.has_table; }
  bool only_one_has_table() const { return small_.has_table != large_.has_table; }
  bool neither_has_table() const { return !small_.has_table && !large_.has_table; }
  bool has_unlisted_records() const { return small_.has_unlisted_records() || large_.has_unlisted_records(); }
  bool both_are_dated() const { return days_of(small_, true).known() && days_of(large_, true).known(); }

  /// Whether both groups are results of team matches under the same name.
  bool are_league_cards() const { return small_.has_matches && large_.has_matches && has_same_name(); }

  /// That a match has some game with the same outcome is no evidence, unless the whole match goes the same way.
  GameCounts count(int shift) const {
    GameCounts counts = count_shared_games(context_, small_, large_, shift);
    if (counts.only_by_outcome > 0 && copies().odds >= limits_.same_event_odds) {
      counts.only_by_outcome = 0;
    }
    return counts;
  }

  const PossibleCopies& copies() const {
    if (!copies_) {
      copies_ = find_possible_copies(context_, small_, large_);
    }
    return *copies_;
  }

  /// A quick test, which spares weighing most groups that only have players in common.
  bool has_enough_alike(const GameCounts& counts) const {
    // Nearly all of a table must be copies, but of some records only a part need be.
    constexpr int least_percent_of_records = 8;
    constexpr int least_percent_of_table = 50;
    return counts.same_sides > 0 &&
           is_at_least_percent(counts.same_sides, counts.games,
                               has_unlisted_records() ? least_percent_of_records : least_percent_of_table);
  }

  /// Under another name, it takes a few games that chance hardly explains. But records that have a table's name and
  /// only one day probably have the day of their export, so they may be copies unless their games speak against it.
  bool may_be_copies() const {
    if (has_same_name() && copies().are_records_of_one_day) {
      return !copies().games.empty() && copies().odds >= limits_.wrong_details_percent / 100.0;
    }
    return std::cmp_greater_equal(small_.size(), limits_.few_games) &&
           std::cmp_greater_equal(copies().games.size(), limits_.few_games) && copies().odds >= limits_.copy_odds;
  }

  /// A long event may be reported in two tables that each count from round 1, while its PGN file counts on from 1 to
  /// the end. Each table then forms a group with some days of that file, one of them with a shift. This returns the
  /// shift that makes the file's rounds consistent again across the two groups, or 0 if there is none.
  int shift_between_records() const {
    if (!both_have_tables()) {
      return 0;
    }
    const auto is_record = [&](const EventFacts::JoinedPart& joined) { return !context_.is_table(joined.heading); };
    const auto a = std::ranges::find_if(small_.parts, is_record);
    const auto b = std::ranges::find_if(large_.parts, [&](const EventFacts::JoinedPart& joined) {
      return a != small_.parts.end() && is_record(joined) &&
             context_.words[joined.heading] == context_.words[a->heading];
    });
    return b == large_.parts.end() ? 0 : b->shift - a->shift;
  }

  Level conflicts(const GameCounts& counts) const {
    const int percent = counts.conflicts * 100;
    // A new version of a file with the same name and days may correct the pairings of many rounds.
    const bool corrects = versions_ && has_same_name() && on_the_same_days();
    const bool contradicts = counts.conflicts > counts.agreeing && !corrects;
    return counts.conflicts == 0                                        ? Level::unknown
           : percent <= counts.covered * limits_.rare_conflicts_percent ? Level::event_conflicts_rare
           : percent <= counts.covered * limits_.some_conflicts_percent ? Level::event_conflicts_some
           : counts.conflicts == 1                                      ? Level::event_conflicts_one
           : counts.conflicting_rounds > 1 && contradicts               ? Level::event_conflicts_several_rounds
           : counts.conflicts * 2 <= counts.covered                     ? Level::event_conflicts_many
                                                                        : Level::event_conflicts_most;
  }

  /// Whether most of the agreeing games are in a table on both sides.
  static bool are_of_tables(const GameCounts& counts) { return counts.in_two_tables * 2 > counts.agreeing; }

  /// Whether more than a third of the results differ. Two events that happen to have the same pairings differ in about
  /// three results of five, while two sources for one event differ in very few.
  static bool many_differ(int other_results, int games) { return other_results * 3 > games; }

  /// Whether two tables have the same pairings but are different events. A rapid and a blitz round robin on one day,
  /// with the same pairing numbers, look like that. Only tables are counted, because the PGN records of either event
  /// would agree with the pairings of both tables.
  bool tables_share_only_pairings(const GameCounts& counts) const {
    return counts.long_games == 0 && many_differ(counts.other_in_two_tables, counts.in_two_tables) &&
           (counts.other_in_two_tables >= limits_.few_games || headings_.name == Level::event_name_differ);
  }

  /// Whether the groups have no more pairings in common than two different events of one club might have.
  bool agree_by_chance(const GameCounts& counts, int shift) const {
    // A table has all the games of its rounds, so two tables of one event must agree in most of the rounds that they
    // both have. Some shift will nearly always make one round resemble another by chance, so with a shift the tables
    // must agree in most of all their games.
    const bool small_share =
        are_of_tables(counts) && counts.agreeing * 2 <= (shift == 0 ? counts.covered : counts.games);
    const bool other_results =
        counts.other_results >= limits_.few_games && many_differ(counts.other_results, counts.agreeing);
    return (counts.long_games == 0 && (small_share || other_results)) || tables_share_only_pairings(counts);
  }

  /// Games that agree only by the sound of their players' names are no evidence. Two divisions of a league have the
  /// same days and pairings, so joining them on such games would in turn join their players and lose games.
  Level games(const GameCounts& counts, int shift) const {
    const int no_evidence = counts.only_by_sound + counts.only_by_outcome;
    const int net = counts.agreeing - no_evidence + counts.long_games * (limits_.long_game_counts_as - 1) -
                    counts.conflicts * limits_.conflict_costs;
    return net <= 0 || agree_by_chance(counts, shift) ? Level::unknown
           : net >= limits_.many_games                ? Level::event_games_many
           : net >= limits_.several_games             ? Level::event_games_several
           : net >= limits_.few_games                 ? Level::event_games_few
           : net >= 2                                 ? Level::event_games_two
                                                      : Level::event_games_one;
  }

  Level players(const GameCounts& counts) const {
    // The cards of one league's matches need not share players. But two leagues may both be called "Division 1", so the
    // cards must have a player or a folder in common as well as the name.
    if (are_league_cards() && (counts.common_players > 0 || have_one_in_common(small_.folders, large_.folders))) {
      return counts.common_players * 2 >= std::max(counts.players, 1) ? Level::event_players_most
                                                                      : Level::event_players_other_teams;
    }
    if (counts.players == 0) {
      return Level::unknown;
    }
    const bool is_list_of_entrants = small_.claims.empty();
    if (is_list_of_entrants && counts.common_players == static_cast<int>(small_.names().size())) {
      return Level::event_players_listed;
    }
    if (counts.common_players * 2 >= counts.players) {
      return Level::event_players_most;
    }
    // The top boards change from one day to the next, so two days of PGN need have no player in common.
    if (neither_has_table()) {
      return counts.common_players > 1 ? Level::event_players_some : Level::unknown;
    }
    return counts.common_players > 0 ? Level::event_players_few_in_table : Level::event_players_none_in_table;
  }

  /// A group's days are those of its tables if they give any, since a record's date is wrong more often. Unless
  /// `as_stated`, a table that gives only its first or last day is taken to run on for months.
  static Days days_of(const EventFacts& group, bool as_stated) {
    return !group.table_days.known() ? group.record_days : as_stated ? group.table_days : group.table_reach;
  }

  /// The number of days between the groups. Two tables that cover the `same_rounds` should state the same days, so
  /// their dates are taken as they stand. Otherwise one group may be later rounds of a table that gives no last day.
  int gap(bool same_rounds) const {
    const bool as_stated = same_rounds && small_.table_days.known() && large_.table_days.known();
    return days_of(small_, as_stated).gap_to(days_of(large_, as_stated));
  }

  bool on_the_same_days() const { return small_.has_month && large_.has_month && gap(true) <= limits_.near_days; }

  /// `same_rounds` says that the groups seem to cover the same rounds, so that one cannot be a continuation of the
  /// other.
  Level dates(bool same_rounds) const {
    if (!both_are_dated()) {
      return Level::unknown;
    }
    const int days = gap(same_rounds);
    if (!small_.has_month && !large_.has_month) {
      return days == 0 ? Level::event_dates_same_year : Level::event_dates_other_year;
    }
    if (days <= limits_.near_days) {
      return !small_.has_month || !large_.has_month ? Level::event_dates_same_year
             : days == 0                            ? Level::event_dates_overlap
                                                    : Level::event_dates_near;
    }
    // The day on which games were typed in says nothing against a table's dates.
    if ((small_.typed_in && large_.has_table) || (large_.typed_in && small_.has_table)) {
      return Level::unknown;
    }
    return days > limits_.days_to_another_year   ? Level::event_dates_other_year
           : same_rounds                         ? Level::event_dates_differ
           : days <= limits_.days_between_rounds ? Level::event_dates_follow
                                                 : Level::event_dates_far;
  }

  /// Whether one group is a corrected version of the other. A file that was saved over another may instead be a
  /// different event under the same file name, such as next week's results.
  bool is_new_version(const GameCounts& counts) const {
    if (!versions_ || small_.shares_a_source_with(large_)) {
      return false;
    }
    // If the dates differ, the new file is a correction only if it repeats nearly all of the games.
    if (gap(true) > limits_.near_days && counts.conflicts + counts.agreeing > 0) {
      const bool as_many_games = is_at_least_percent(small_.size(), large_.size(), limits_.redated_percent);
      return nearly_all_agree(counts) && (as_many_games || has_same_name() || counts.agreeing >= limits_.few_games);
    }
    const bool other_name =
        headings_.name == Level::event_name_differ || headings_.name == Level::event_name_other_year;
    return counts.agreeing * 2 > counts.games || (!other_name && counts.common_players * 2 >= counts.players);
  }

  /// People often keep the files of one event in one folder, but an inbox holds many events. So a common folder counts
  /// only if a name is missing, and if the groups could be consecutive rounds among the same players.
  Level folder(const GameCounts& counts, Level days) const {
    const bool no_names = headings_.name == Level::event_name_both_missing;
    if (!have_one_in_common(small_.folders, large_.folders)) {
      return level_if(no_names && both_have_tables(), Level::event_folder_differ);
    }
    const bool apart =
        days == Level::event_dates_far || days == Level::event_dates_differ || days == Level::event_dates_other_year;
    const bool may_go_on = !small_.rounds.empty() && !large_.rounds.empty() && !apart && counts.conflicts == 0 &&
                           players(counts) == Level::event_players_most;
    return level_if(may_go_on && (no_names || headings_.name == Level::event_name_one_missing),
                    Level::event_folder_same);
  }

  Level file(const GameCounts& counts) const {
    if (is_new_version(counts)) {
      return Level::event_file_new_version;
    }
    // Being in one PGN file is evidence in two cases. The days may name no event at all. Or they have the same name,
    // and some of them have already been joined to a table, which shows that the name is that of a real event.
    const bool unnamed = headings_.name == Level::event_name_both_missing && neither_has_table();
    const bool confirmed = has_same_name() && only_one_has_table();
    return level_if((unnamed || confirmed) && small_.shares_a_source_with(large_), Level::event_file_same);
  }

  /// Decides what it means that some of the agreeing pairings have different results, and adjusts `counts` to suit.
  ///
  /// On the same days, different results are just mistakes in a source, and are ignored. On other days, the results are
  /// all that tells two editions with the same pairings from one event with a mistyped year. Those games then no longer
  /// count as agreeing. They count as conflicts if they are many, or if both sides are tables.
  ///
  /// Returns true if the case is disputed: many results differ, but the dates do not show that there are two events. A
  /// user must then decide.
  bool weigh_results(GameCounts& counts) const {
    const bool two_events = tables_share_only_pairings(counts);
    if (on_the_same_days() && (!two_events || gap(true) == 0)) {
      return two_events && !versions_;
    }
    const bool many = many_differ(counts.other_results, counts.agreeing);
    const bool of_tables = two_events || are_of_tables(counts);
    const bool undated = counts.days_may_be_same || !both_are_dated();
    const bool disputed = many && undated && !of_tables && counts.long_games == 0 && counts.agreeing * 2 > counts.games;
    counts.conflicts += (many && !disputed) || of_tables ? counts.other_results : 0;
    counts.agreeing -= std::exchange(counts.other_results, 0);
    return disputed;
  }

  bool nearly_all_agree(const GameCounts& counts) const {
    return is_at_least_percent(counts.agreeing, counts.games, limits_.redated_percent);
  }

  Overlap overlap(const GameCounts& counts) const {
    return counts.shared.empty()                 ? Overlap::none
           : nearly_all_agree(counts)            ? Overlap::nearly_all
           : counts.agreeing * 2 >= counts.games ? Overlap::most
                                                 : Overlap::some;
  }

  /// Whether no score may join the groups: one file has them as two sections, or users have kept them apart.
  bool is_forbidden() const {
    const bool two_sections =
        headings_.section == Level::event_section_differ && both_have_tables() && small_.shares_a_source_with(large_);
    return two_sections || differ(small_.manual_group, large_.manual_group) || (small_.assigned && large_.assigned);
  }

  EventComparison weigh(GameCounts counts, int shift) const {
    const bool disputed = weigh_results(counts);
    const Level conflict = conflicts(counts);
    // A group with an undated table has only the dates of the records that were joined to it. Those say nothing about
    // when the table's other games were played, so agreeing games without dates do not show that the dates conflict.
    const auto has_undated_table = [](const EventFacts& group) { return group.has_table && !group.table_days.known(); };
    const bool are_dated = counts.with_two_dates > 0 || counts.agreeing < limits_.few_games ||
                           !(has_undated_table(small_) || has_undated_table(large_));
    const bool same_games = counts.agreeing > 0 && counts.agreeing * 2 >= counts.games;
    const Level days = disputed && !on_the_same_days()
                           ? Level::unknown
                           : dates((same_games && are_dated) || conflict >= Level::event_conflicts_one);
    // If the groups are different rounds of one event, they have no game in common. The few that seem to agree are
    // rematches.
    if ((days == Level::event_dates_follow || days == Level::event_dates_far) && !same_games &&
        counts.long_games == 0 && counts.agreeing - counts.conflicts < limits_.few_games) {
      counts.agreeing = 0;
      counts.shared.clear();
    }
    const bool forbidden = is_forbidden();
    // If more games conflict than agree, the agreeing ones are a coincidence and must not be held as copies. A single
    // conflict under the same name is an exception, since the sources may just disagree about one game.
    const bool mostly_conflict = counts.conflicts > counts.agreeing && counts.long_games == 0 && !disputed;
    if (mostly_conflict && (counts.conflicts > 1 || !has_same_name())) {
      counts.shared.clear();
    }
    Comparison comparison = context_.weights.weigh(
        Subject::event,
        {headings_.name, headings_.section, headings_.place, days, file(counts), folder(counts, days), players(counts),
         games(counts, shift), conflict, level_if(shift != 0, Level::event_rounds_shifted),
         level_if(disputed, Level::event_results_disputed)},
        forbidden);
    // If nearly all the games of one group are in the other, it may be a copy whatever its name and dates say, so the
    // outcome is at least doubtful. A disputed case is at most doubtful.
    const bool may_be_copy =
        overlap(counts) == Overlap::nearly_all && counts.agreeing >= limits_.few_games && !forbidden;
    comparison.outcome = std::clamp(comparison.outcome, may_be_copy ? Sameness::doubtful : Sameness::different,
                                    disputed ? Sameness::doubtful : Sameness::same);
    return {.comparison = comparison,
            .distance = {counts.agreeing >= limits_.many_games ? -counts.agreeing : 0, gap(false)},
            .shift = shift,
            .overlap = overlap(counts),
            .shared = std::move(counts.shared)};
  }

  const Context& context_;
  const Limits& limits_;
  const EventFacts& small_;
  const EventFacts& large_;
  bool versions_;
  HeadingLevels headings_;
  mutable std::optional<PossibleCopies> copies_;  ///< They are looked for when they are first needed.
};

}  // namespace

EventComparison compare_events(const Context& context, const EventFacts& a, const EventFacts& b, bool versions) {
  const bool first_is_smaller = a.size() < b.size();
  EventComparison compared =
      EventLevels(context, first_is_smaller ? a : b, first_is_smaller ? b : a, versions).compare();
  compared.first_is_smaller = first_is_smaller;
  return compared;
}

}  // namespace walkover::match
