#include "match/events/compare.hpp"

#include "model/sorted_groups.hpp"

namespace walkover::match {
namespace {

bool one_has_all(std::uint64_t a, std::uint64_t b) {
  return a != 0 && b != 0 && ((a & b) == a || (a & b) == b);
}

Level level_of_names(const HeadingWords& a, const HeadingWords& b) {
  if (a.name == 0 || b.name == 0) {
    return a.name == b.name ? Level::event_name_both_missing : Level::event_name_one_missing;
  }
  if (a.name == b.name) {
    return a.numbered ? Level::event_name_same_numbered : Level::event_name_same;
  }
  if (differ(a.year_in_name, b.year_in_name)) {
    return Level::event_name_other_year;
  }
  return one_has_all(a.name_words, b.name_words) ? Level::event_name_alike : Level::event_name_differ;
}

Level level_of_sections(const HeadingWords& a, const HeadingWords& b) {
  return a.section == 0 || b.section == 0                ? Level::unknown
         : one_has_all(a.section_words, b.section_words) ? Level::event_section_same
                                                         : Level::event_section_differ;
}

Level level_of_places(const HeadingWords& a, const HeadingWords& b) {
  return a.place == 0 || b.place == 0                ? Level::unknown
         : one_has_all(a.place_words, b.place_words) ? Level::event_place_same
                                                     : Level::event_place_differ;
}

/// Compares the smaller of two groups with the larger.
class EventLevels {
 public:
  EventLevels(const Context& context, const EventFacts& small, const EventFacts& large, bool versions)
      : context_(context), limits_(context.limits), small_(small), large_(large), versions_(versions) {
    // The records of many events may be called "Live games", so two tables' own names outrank those of their records.
    const bool by_tables =
        !small.named_tables.empty() && !large.named_tables.empty() && !small.shares_a_source_with(large);
    // A part with no name says nothing against the name that another part of its group has.
    name_ = best_of(
        level_of_names, by_tables,
        {Level::event_name_same_numbered, Level::event_name_same, Level::event_name_alike, Level::event_name_other_year,
         Level::event_name_differ, Level::event_name_one_missing, Level::event_name_both_missing});
    section_ =
        best_of(level_of_sections, false, {Level::event_section_same, Level::unknown, Level::event_section_differ});
    place_ = best_of(level_of_places, false, {Level::event_place_same, Level::event_place_differ, Level::unknown});
    // Each match of a league is played at its home team's club.
    place_ = are_league_cards() && place_ == Level::event_place_differ ? Level::unknown : place_;
  }

  EventComparison compare() const {
    // Most comparisons are of two days of one PGN file, which the headings alone settle.
    const bool one_file = small_.sources.size() <= 1 && small_.sources == large_.sources;
    const bool roundless = small_.rounds.empty() && large_.rounds.empty();
    if (has_same_name() && !small_.has_table && !large_.has_table && (one_file || roundless) &&
        !have_one_in_common(small_.rounds, large_.rounds)) {
      if (EventComparison quick = weigh({}, 0); quick.comparison.same()) {
        return quick;
      }
    }
    GameCounts counts = count(0);
    const bool explains_something =
        counts.conflicts + counts.other_results + counts.long_games > 0 || small_.has_table != large_.has_table;
    const int by_games = explains_something ? counts.likely_shift : 0;
    EventComparison best = weigh(std::move(counts), 0);
    if (by_games != 0) {
      EventComparison with_shift = weigh(count(by_games), by_games);
      // The games of a record with a wrong round agree either way, and the shift then tells which games they are.
      const int cost = context_.weights.weigh(Subject::event, {Level::event_rounds_shifted}).score;
      const bool shows_a_doubt = !best.comparison.same() && with_shift.overlap > best.overlap &&
                                 with_shift.comparison.outcome != Sameness::different;
      if (with_shift.comparison.score - cost >= best.comparison.score || shows_a_doubt) {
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

 private:
  /// The best level, in the given order, that any two headings of the groups have.
  Level best_of(Level (*level_of)(const HeadingWords&, const HeadingWords&), bool only_tables,
                std::initializer_list<Level> order) const {
    const auto headings_of = [&](const EventFacts& group) {
      return only_tables ? std::span<const HeadingWords>(group.named_tables) : group.headings;
    };
    const Level* best = order.end() - 1;
    for (const HeadingWords& a : headings_of(small_)) {
      for (const HeadingWords& b : headings_of(large_)) {
        best = std::min(best, std::ranges::find(order, level_of(a, b)));
        if (best == order.begin()) {
          return *best;
        }
      }
    }
    return *best;
  }

  bool has_same_name() const { return name_ == Level::event_name_same || name_ == Level::event_name_same_numbered; }

  bool are_league_cards() const { return small_.has_matches && large_.has_matches && has_same_name(); }

  GameCounts count(int shift) const { return large_.index().count(small_.claims, small_.names(), shift); }

  /// An event that is reported in two periods has two tables that each count from round 1, while its PGN counts on. If
  /// both groups have days of that PGN, this is the shift that puts those days back in step.
  int shift_between_records() const {
    if (!small_.has_table || !large_.has_table) {
      return 0;
    }
    const auto is_record = [&](const EventFacts::Member& member) {
      return context_.claim_set.headings[member.heading].heading.origin == Origin::pgn;
    };
    const auto a = std::ranges::find_if(small_.members, is_record);
    const auto b = std::ranges::find_if(large_.members, [&](const EventFacts::Member& member) {
      return a != small_.members.end() && is_record(member) &&
             context_.words[member.heading] == context_.words[a->heading];
    });
    return b == large_.members.end() ? 0 : b->shift - a->shift;
  }

  Level conflicts(const GameCounts& counts) const {
    const int percent = counts.conflicts * 100;
    // One file may well correct another's pairings in many rounds, if it has the same name and days.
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

  static bool are_of_tables(const GameCounts& counts) { return counts.in_two_tables * 2 > counts.agreeing; }

  /// Two events with the same pairings differ in three results of five, and two sources of one event in few.
  static bool many_differ(int other_results, int games) { return other_results * 3 > games; }

  /// A rapid and a blitz on one day, with the same pairing numbers, have the same pairings and other results.
  /// Records are left out of this, since those of either event would agree with the pairings of both tables.
  bool tables_share_only_pairings(const GameCounts& counts) const {
    return counts.long_games == 0 && many_differ(counts.other_in_two_tables, counts.in_two_tables) &&
           (counts.other_in_two_tables >= limits_.few_games || name_ == Level::event_name_differ);
  }

  /// Whether the pairings that agree are no more than two events of one club would have in common.
  bool agree_by_chance(const GameCounts& counts, int shift) const {
    // A table has all the games of its rounds, so two tables of one event agree in most of them. Among all
    // the shifts, some will lay a round of one table over a like round of the other, so there every game counts.
    const bool small_share =
        are_of_tables(counts) && counts.agreeing * 2 <= (shift == 0 ? counts.covered : counts.games);
    const bool other_results =
        counts.other_results >= limits_.few_games && many_differ(counts.other_results, counts.agreeing);
    return (counts.long_games == 0 && (small_share || other_results)) || tables_share_only_pairings(counts);
  }

  Level games(const GameCounts& counts, int shift) const {
    const int net = counts.agreeing + counts.long_games * (limits_.long_game_counts_as - 1) -
                    counts.conflicts * limits_.conflict_costs;
    return net <= 0 || agree_by_chance(counts, shift) ? Level::unknown
           : net >= limits_.many_games                ? Level::event_games_many
           : net >= limits_.several_games             ? Level::event_games_several
           : net >= limits_.few_games                 ? Level::event_games_few
           : net >= 2                                 ? Level::event_games_two
                                                      : Level::event_games_one;
  }

  Level players(const GameCounts& counts) const {
    // Two leagues may both be called "Division 1", so something more must tie the cards together.
    if (are_league_cards() && (counts.common_players > 0 || have_one_in_common(small_.folders, large_.folders))) {
      return counts.common_players * 2 >= std::max(counts.players, 1) ? Level::event_players_most
                                                                      : Level::event_players_other_teams;
    }
    if (counts.players == 0) {
      return Level::unknown;
    }
    if (small_.claims.empty() && counts.common_players == static_cast<int>(small_.names().size())) {
      return Level::event_players_listed;
    }
    if (counts.common_players * 2 >= counts.players) {
      return Level::event_players_most;
    }
    // The top boards change from one day to the next, so two days of PGN need have no player in common.
    if (!small_.has_table && !large_.has_table) {
      return counts.common_players > 1 ? Level::event_players_some : Level::unknown;
    }
    return counts.common_players > 0 ? Level::event_players_few_in_table : Level::event_players_none_in_table;
  }

  /// A group's days are its tables' if they give any, since a record's date is more often wrong.
  static Days days_of(const EventFacts& group, bool as_stated) {
    return !group.table_days.known() ? group.record_days : as_stated ? group.table_days : group.table_reach;
  }

  /// Two tables of the same rounds begin on the same day. Otherwise a table's open end may cover the other's days.
  int gap(bool same_rounds) const {
    const bool as_stated = same_rounds && small_.table_days.known() && large_.table_days.known();
    return days_of(small_, as_stated).gap_to(days_of(large_, as_stated));
  }

  bool on_the_same_days() const { return small_.has_month && large_.has_month && gap(true) <= limits_.near_days; }

  Level dates(bool same_rounds) const {
    if (!days_of(small_, true).known() || !days_of(large_, true).known()) {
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
    if ((small_.typed_in && large_.has_table) || (large_.typed_in && small_.has_table)) {
      return Level::unknown;
    }
    return days > limits_.days_to_another_year   ? Level::event_dates_other_year
           : same_rounds                         ? Level::event_dates_differ
           : days <= limits_.days_between_rounds ? Level::event_dates_follow
                                                 : Level::event_dates_far;
  }

  /// A file that was saved over another may be its correction, or another event under the same file name.
  bool is_new_version(const GameCounts& counts) const {
    if (!versions_ || small_.shares_a_source_with(large_)) {
      return false;
    }
    if (gap(true) > limits_.near_days && counts.conflicts + counts.agreeing > 0) {
      const bool as_many_games =
          small_.size() * 100 >= large_.size() * static_cast<std::size_t>(limits_.redated_percent);
      return counts.agreeing * 100 >= counts.games * limits_.redated_percent &&
             (as_many_games || has_same_name() || counts.agreeing >= limits_.few_games);
    }
    const bool other_name = name_ == Level::event_name_differ || name_ == Level::event_name_other_year;
    return counts.agreeing * 2 > counts.games || (!other_name && counts.common_players * 2 >= counts.players);
  }

  /// People keep one event in one folder. An inbox has many, so the folder counts only where a name is missing, and
  /// only for rounds that the same players may have played one after the other.
  Level folder(const GameCounts& counts, Level days) const {
    const bool no_names = name_ == Level::event_name_both_missing;
    if (!have_one_in_common(small_.folders, large_.folders)) {
      return no_names && small_.has_table && large_.has_table ? Level::event_folder_differ : Level::unknown;
    }
    const bool apart =
        days == Level::event_dates_far || days == Level::event_dates_differ || days == Level::event_dates_other_year;
    const bool may_go_on = !small_.rounds.empty() && !large_.rounds.empty() && !apart && counts.conflicts == 0 &&
                           players(counts) == Level::event_players_most;
    return may_go_on && (no_names || name_ == Level::event_name_one_missing) ? Level::event_folder_same
                                                                             : Level::unknown;
  }

  Level file(const GameCounts& counts) const {
    if (is_new_version(counts)) {
      return Level::event_file_new_version;
    }
    // A file's days belong together if they name no event, or have a name whose other days a table has confirmed.
    const bool unnamed = name_ == Level::event_name_both_missing && !small_.has_table && !large_.has_table;
    const bool confirmed = has_same_name() && small_.has_table != large_.has_table;
    return (unnamed || confirmed) && small_.shares_a_source_with(large_) ? Level::event_file_same : Level::unknown;
  }

  /// Only results tell two editions with the same pairing numbers from one event with a mistyped year, so they weigh
  /// where the days are not the same. Returns whether many differ although no dates show that these are two events.
  bool weigh_results(GameCounts& counts) const {
    const bool two_events = tables_share_only_pairings(counts);
    if (on_the_same_days() && (!two_events || gap(true) == 0)) {
      return two_events && !versions_;
    }
    const bool many = many_differ(counts.other_results, counts.agreeing);
    const bool of_tables = two_events || are_of_tables(counts);
    const bool undated = counts.days_may_be_same || !days_of(small_, true).known() || !days_of(large_, true).known();
    const bool disputed = many && undated && !of_tables && counts.long_games == 0 && counts.agreeing * 2 > counts.games;
    counts.conflicts += (many && !disputed) || of_tables ? counts.other_results : 0;
    counts.agreeing -= std::exchange(counts.other_results, 0);
    return disputed;
  }

  Overlap overlap(const GameCounts& counts) const {
    return counts.shared.empty()                                             ? Overlap::none
           : counts.agreeing * 100 >= counts.games * limits_.redated_percent ? Overlap::nearly_all
           : counts.agreeing * 2 >= counts.games                             ? Overlap::most
                                                                             : Overlap::some;
  }

  EventComparison weigh(GameCounts counts, int shift) const {
    const bool disputed = weigh_results(counts);
    const Level conflict = conflicts(counts);
    // The records that an undated table has drawn to itself tell nothing about the days of its other games.
    const auto has_undated_table = [](const EventFacts& group) { return group.has_table && !group.table_days.known(); };
    const bool are_dated = counts.with_two_dates > 0 || counts.agreeing < limits_.few_games ||
                           !(has_undated_table(small_) || has_undated_table(large_));
    const bool same_games = counts.agreeing > 0 && counts.agreeing * 2 >= counts.games;
    const Level days = disputed && !on_the_same_days()
                           ? Level::unknown
                           : dates((same_games && are_dated) || conflict >= Level::event_conflicts_one);
    // Later rounds of one event have none of the earlier rounds' games, so the few that seem to be there are chance.
    if ((days == Level::event_dates_follow || days == Level::event_dates_far) && !same_games &&
        counts.long_games == 0) {
      counts.agreeing = 0;
      counts.shared.clear();
    }
    const bool two_sections = section_ == Level::event_section_differ && small_.has_table && large_.has_table &&
                              small_.shares_a_source_with(large_);
    const bool forbidden =
        two_sections || differ(small_.manual_group, large_.manual_group) || (small_.assigned && large_.assigned);
    // Where more games conflict than agree, those few agree by chance. One conflict may be a dispute about one game.
    if (counts.conflicts > counts.agreeing && counts.long_games == 0 && !disputed &&
        (counts.conflicts > 1 || !has_same_name())) {
      counts.shared.clear();
    }
    Comparison comparison = context_.weights.weigh(
        Subject::event,
        {name_, section_, place_, days, file(counts), folder(counts, days), players(counts), games(counts, shift),
         conflict, shift != 0 ? Level::event_rounds_shifted : Level::unknown,
         disputed ? Level::event_results_disputed : Level::unknown},
        forbidden);
    // Whatever their names and dates, two groups are not plainly two if one has next to nothing but the other's games.
    const bool may_be_copy =
        overlap(counts) == Overlap::nearly_all && counts.agreeing >= limits_.few_games && !forbidden;
    comparison.outcome = std::clamp(comparison.outcome, may_be_copy ? Sameness::doubtful : Sameness::different,
                                    disputed ? Sameness::doubtful : Sameness::same);
    return {.comparison = comparison,
            .distance = gap(false),
            .shift = shift,
            .overlap = overlap(counts),
            .shared = std::move(counts.shared)};
  }

  const Context& context_;
  const Limits& limits_;
  const EventFacts& small_;
  const EventFacts& large_;
  bool versions_;
  Level name_;
  Level section_;
  Level place_;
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
