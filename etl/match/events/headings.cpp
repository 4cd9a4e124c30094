#include "match/events/headings.hpp"

namespace walkover::match {
namespace {

/// Whether one set of words includes the other. The sets are bits, as in `HeadingWords`.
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

/// Compares every heading of one list with every heading of the other, and returns the level that comes first in
/// `order`.
Level best_level(std::span<const HeadingWords> one, std::span<const HeadingWords> other,
                 Level (*level_of)(const HeadingWords&, const HeadingWords&), std::initializer_list<Level> order) {
  const Level* best = order.end() - 1;
  for (const HeadingWords& a : one) {
    for (const HeadingWords& b : other) {
      best = std::min(best, std::ranges::find(order, level_of(a, b)));
      if (best == order.begin()) {
        return *best;
      }
    }
  }
  return *best;
}

}  // namespace

HeadingLevels compare_headings(const EventFacts& a, const EventFacts& b) {
  // PGN records of many different events may all be called "Live games". So if both groups have a named table, and they
  // share no file, only the tables' names are compared.
  const bool by_tables = !a.named_tables.empty() && !b.named_tables.empty() && !a.shares_a_source_with(b);
  const auto names_of = [&](const EventFacts& group) {
    return by_tables ? std::span<const HeadingWords>(group.named_tables) : group.headings;
  };
  // The levels for a missing name come last, so that a part without a name does not hide a difference between the names
  // of other parts.
  return {.name = best_level(names_of(a), names_of(b), level_of_names,
                             {Level::event_name_same_numbered, Level::event_name_same, Level::event_name_alike,
                              Level::event_name_other_year, Level::event_name_differ, Level::event_name_one_missing,
                              Level::event_name_both_missing}),
          .section = best_level(a.headings, b.headings, level_of_sections,
                                {Level::event_section_same, Level::unknown, Level::event_section_differ}),
          .place = best_level(a.headings, b.headings, level_of_places,
                              {Level::event_place_same, Level::event_place_differ, Level::unknown})};
}

}  // namespace walkover::match
