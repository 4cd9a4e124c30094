#include "match/events/sections.hpp"

#include <tuple>

#include "match/cluster.hpp"

namespace walkover::match {
namespace {

/// Takes each detail from the heading that speaks with the most authority: a name that a user gave, then a table's.
/// `utc_dated` are the headings, in order, whose day is only a server's UTCDate.
void describe_event(const Context& context, const std::vector<Index>& utc_dated, Event& event) {
  const ClaimSet& claim_set = context.claim_set;
  // Where tables give the event's first and last day, a record's date in another year is a slip.
  Days table_days;
  bool dated_otherwise = false;
  for (const Index index : event.headings) {
    if (const Heading& heading = claim_set.headings[index].heading; !has_only_details(heading)) {
      table_days.include(heading.origin == Origin::table ? context.reach_of(heading.first_day, heading.last_day)
                                                         : Days());
      dated_otherwise = dated_otherwise || heading.first_day.known();
    }
  }
  const bool dated_by_table = table_days.known();
  const auto near_tables = [&](Date day) {
    return table_days.gap_to(Days::of(day)) <= context.limits.days_between_rounds;
  };
  using Rank = std::tuple<bool, int, std::size_t, std::string_view>;
  Rank name;
  Rank section;
  Rank site;
  const auto offer = [](Rank& best, int authority, const std::string& text) {
    best = std::max(best, Rank(!text.empty(), authority, text.size(), text));
  };
  for (const Index index : event.headings) {
    const SourceHeading& one = claim_set.headings[index];
    const Heading& heading = one.heading;
    // A page of details may be copied from an earlier event, so it only fills in what the other sources lack.
    const bool only_details = has_only_details(heading);
    const int authority = only_details ? 0 : heading.origin == Origin::table ? 2 : 1;
    const std::string& called = event_name(claim_set, one);
    offer(name, &called == &heading.name ? authority : 3, called);
    offer(name, 0, one.file_name);
    offer(section, authority, heading.section);
    offer(site, authority, heading.site);
    for (const Date day : {heading.first_day, heading.last_day}) {
      if (only_details ? dated_otherwise
                       : heading.origin == Origin::pgn && dated_by_table &&
                             (!near_tables(day) || std::ranges::binary_search(utc_dated, index))) {
        continue;
      }
      if (day.known() && (!event.first_day.known() || day < event.first_day)) {
        event.first_day = day;
      }
      if (day.known() && (!event.last_day.known() || day.last_day() > event.last_day.last_day())) {
        event.last_day = day;
      }
    }
  }
  event.name = std::get<bool>(name) ? std::get<std::string_view>(name) : "?";
  event.section = std::get<std::string_view>(section);
  event.site = std::get<std::string_view>(site);
}

/// Tables are one section when they share enough players. A few in common prove nothing, as players change sections.
/// The tables of a team event need share none, since each may be another match.
Groups group_tables(const Context& context, const Roster& roster, const std::vector<Index>& tables) {
  std::map<Index, Index> places;
  for (Index i = 0; i < tables.size(); ++i) {
    places[tables[i]] = i;
  }
  std::vector<int> sizes(tables.size());
  std::map<std::pair<Index, Index>, int> shared;
  for (Index participant = 0; participant < roster.size(); ++participant) {
    if (!roster.is_participant(participant)) {
      continue;
    }
    for (const Index a : roster.tables(participant)) {
      ++sizes[places.at(a)];
      for (const Index b : roster.tables(participant)) {
        ++shared[{places.at(a), places.at(b)}];
      }
    }
  }
  Groups groups(tables.size());
  for (const auto& [pair, count] : shared) {
    if (count * 100 >= std::min(sizes[pair.first], sizes[pair.second]) * context.limits.section_overlap_percent) {
      groups.join(pair.first, pair.second);
    }
  }
  std::map<std::string_view, Index> first_of_teams;  // By the section's name.
  for (Index i = 0; i < tables.size(); ++i) {
    if (const Heading& heading = context.claim_set.headings[tables[i]].heading; heading.teams) {
      groups.join(first_of_teams.try_emplace(heading.section, i).first->second, i);
    }
  }
  return groups;
}

}  // namespace

Index Sections::of_heading(Index heading) const {
  const auto found = of_table.find(heading);
  return found == of_table.end() ? 0 : found->second;
}

Sections split_into_sections(const Context& context, const EventGroup& event, const Roster* roster) {
  const ClaimSet& claim_set = context.claim_set;
  Sections sections;
  std::vector<Index> tables;
  if (event.has_table && !event.by_decision) {
    std::copy_if(event.headings.begin(), event.headings.end(), std::back_inserter(tables),
                 [&](Index heading) { return claim_set.headings[heading].heading.origin == Origin::table; });
  }
  std::map<Index, Index> numbers;
  if (tables.size() > 1) {
    const Groups groups = group_tables(context, *roster, tables);
    for (Index i = 0; i < tables.size(); ++i) {
      sections.of_table[tables[i]] = numbers.try_emplace(groups.of(i), numbers.size()).first->second;
    }
  }
  sections.events.resize(std::max<std::size_t>(numbers.size(), 1));
  for (const Index heading : event.headings) {
    sections.events[sections.of_heading(heading)].headings.push_back(heading);
  }
  std::vector<Index> utc_dated;
  if (event.has_table) {
    for (const Index claim : event.claims) {
      if (context.claim(claim).date_is_utc) {
        utc_dated.push_back(context.claim(claim).heading);
      }
    }
    sort_unique(utc_dated);
  }
  for (Event& one : sections.events) {
    describe_event(context, utc_dated, one);
  }
  return sections;
}

}  // namespace walkover::match
