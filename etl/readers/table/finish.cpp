#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "input/text.hpp"
#include "readers/table/checks.hpp"
#include "readers/table/player.hpp"
#include "readers/table/read_sheet.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

bool same_heading(const Draft& a, const Draft& b) {
  return a.captions[Placeholder::event].text == b.captions[Placeholder::event].text &&
         a.captions[Placeholder::section].text == b.captions[Placeholder::section].text;
}

using RowsByName = std::multimap<std::string, Index>;

RowsByName rows_by_name(const Draft& draft) {
  RowsByName rows;
  for (Index row = 0; row < draft.section.rows.size(); ++row) {
    rows.emplace(fold_words(draft.section.rows[row].player_name.name), row);
  }
  return rows;
}

/// Copies ids and ratings from a list of players in the same file. If the list is of the same section and has all its
/// players, those who have no game are added too.
void complete_from(const Draft& list, const RowsByName& listed, Draft& draft) {
  const RowsByName playing = rows_by_name(draft);
  std::set<Index> used;
  for (const auto& [name, row] : playing) {
    Section::Row& player = draft.section.rows[row];
    const bool unique = listed.count(name) == 1 && playing.count(name) == 1;
    for (auto [match, end] = listed.equal_range(name); match != end; ++match) {
      const Section::Row& other = list.section.rows[match->second];
      if (unique || (player.entry.number != 0 && player.entry.number == other.entry.number)) {
        fill_in(player, other);
        used.insert(match->second);
      }
    }
  }
  const bool has_all = draft.shape == Shape::pairings && same_heading(list, draft) && used.size() == playing.size();
  for (Index row = 0; has_all && row < list.section.rows.size(); ++row) {
    if (!used.contains(row)) {
      draft.section.rows.push_back(list.section.rows[row]);
      draft.section.rows.back().entry.total.clear();
    }
  }
}

void merge_lists(std::vector<Draft>& drafts) {
  const auto is_list = [](const Draft& draft) { return draft.shape == Shape::list; };
  if (std::ranges::all_of(drafts, is_list)) {
    return;
  }
  std::map<std::size_t, RowsByName> listed;  // By the list's place among the drafts.
  std::map<std::string, std::set<std::size_t>> lists_naming;
  for (std::size_t list = 0; list < drafts.size(); ++list) {
    if (is_list(drafts[list])) {
      for (const auto& [name, row] : listed[list] = rows_by_name(drafts[list])) {
        lists_naming[name].insert(list);
      }
    }
  }
  for (auto draft = drafts.begin(); draft != drafts.end() && !listed.empty(); ++draft) {
    std::set<std::size_t> lists;
    for (const Section::Row& row : draft->section.rows) {
      const std::set<std::size_t>& naming = lists_naming[fold_words(row.player_name.name)];
      lists.insert(naming.begin(), naming.end());
    }
    for (const std::size_t list : lists) {
      if (!is_list(*draft) &&
          (same_heading(drafts[list], *draft) || drafts[list].captions[Placeholder::section].text.empty())) {
        complete_from(drafts[list], listed[list], *draft);
      }
    }
  }
  std::erase_if(drafts, is_list);
}

/// Groups tables by their players: a table joins the earlier group that has most of them, or starts a new one.
std::vector<std::vector<Draft*>> group_by_players(const std::vector<Draft*>& drafts) {
  constexpr std::size_t shortest_cut = 12;  // Programs shorten names differently from table to table.
  const auto key = [](const Section::Row& row) { return label_key(row.player_name.name).substr(0, shortest_cut); };
  std::map<std::string, std::size_t> group_of;
  std::vector<std::vector<Draft*>> groups;
  for (Draft* draft : drafts) {
    std::map<std::size_t, std::size_t> shared = {{groups.size(), 0}};
    for (const Section::Row& row : draft->section.rows) {
      const auto found = group_of.find(key(row));
      ++shared[found == group_of.end() ? groups.size() : found->second];
    }
    const std::size_t group =
        std::ranges::max_element(shared, {}, [](const auto& count) { return count.second; })->first;
    (group == groups.size() ? groups.emplace_back() : groups[group]).push_back(draft);
    for (const Section::Row& row : draft->section.rows) {
      group_of.emplace(key(row), group);
    }
  }
  return groups;
}

/// Tables under one name are one section if they have the same players, and separate sections if not.
void tell_sections_apart(std::vector<Draft>& drafts) {
  std::map<std::pair<std::string, std::string>, std::vector<Draft*>> alike;
  for (Draft& draft : drafts) {
    alike[{draft.captions[Placeholder::event].text, draft.captions[Placeholder::section].text}].push_back(&draft);
  }
  for (const auto& [names, tables] : alike) {
    const std::vector<std::vector<Draft*>> sections = group_by_players(tables);
    std::set<std::string> given;
    for (std::size_t index = 0; index < sections.size() && sections.size() > 1; ++index) {
      std::string name = sections[index].front()->captions.unexplained;
      if (name.empty() || !given.insert(name).second) {
        name = trim(fmt::format("{} {}", names.second, index + 1));
      }
      for (Draft* draft : sections[index]) {
        draft->captions.facts[Placeholder::section].text = name;
      }
    }
  }
}

/// True if the result repeats the earlier one, word for word or from the other player's side.
bool repeats(const Section::Result& result, const Section::Result& earlier) {
  const Claim& a = result.claim;
  const Claim& b = earlier.claim;
  return result.raw == earlier.raw ||
         (a.player == b.opponent && a.mark == b.opponent_mark && a.colour == opposite(b.colour));
}

/// Numbers the games of two players who meet more than once in a round, and reports rows that only repeat.
void count_meetings(Section& section) {
  std::map<std::tuple<Index, Index, std::uint32_t>, std::vector<Section::Result*>> meetings;
  for (Section::Result& result : section.results) {
    const Claim& claim = result.claim;
    if (claim.opponent != no_index) {
      meetings[{std::min(claim.player, claim.opponent), std::max(claim.player, claim.opponent), claim.round}].push_back(
          &result);
    }
  }
  for (const auto& [pair, games] : meetings) {
    for (std::size_t game = 0; game < games.size() && games.size() > 1; ++game) {
      Claim& claim = games[game]->claim;
      claim.meeting = static_cast<std::uint8_t>(std::min<std::size_t>(game + 1, UINT8_MAX));
      if (game > 0 && claim.round != 0 && repeats(*games[game], *games[game - 1])) {
        games[game]->findings.push_back(
            {"repeated_row", Severity::review,
             fmt::format("this row repeats line {}; delete it unless the two met twice", games[game - 1]->claim.line),
             claim.line});
      }
    }
  }
}

/// A view by federation lists a game under each player's. Keeps the first of the rows that are alike.
void drop_repeated_rows(Section& section) {
  std::set<std::tuple<Index, Index, std::uint32_t, Mark, Mark>> seen;
  std::erase_if(section.results, [&seen](const Section::Result& result) {
    const Claim& claim = result.claim;
    return !seen.emplace(claim.player, claim.opponent, claim.round, claim.mark, claim.opponent_mark).second;
  });
}

/// A list whose rows have dates runs from the first of them to the last, unless a caption says otherwise.
void date_by_rows(Section& section) {
  Heading& heading = section.heading;
  if (heading.first_day.known() || heading.last_day.known()) {
    return;
  }
  for (const Section::Result& result : section.results) {
    if (const Date& date = result.claim.date; date.known()) {
      heading.first_day = heading.first_day.known() ? std::min(heading.first_day, date) : date;
      heading.last_day = std::max(heading.last_day, date);
    }
  }
}

void report_missing_name(const Section& section, Reading& reading) {
  const auto nameless =
      std::ranges::find_if(section.rows, [](const Section::Row& row) { return row.player_name.name.empty(); });
  if (nameless != section.rows.end()) {
    reading.report({"missing_name", Severity::advice, "this row, and maybe others, has no name; fill it in",
                    nameless->entry.line});
  }
}

Scoring scoring_of(Totals totals) {
  if (totals == Totals::played_games) {
    return [](const Claim& claim) {
      return claim.mark == Mark::win || claim.mark == Mark::draw || claim.mark == Mark::unreadable
                 ? standard_score(claim)
                 : 0;
    };
  }
  return totals == Totals::all_points ? standard_score : Scoring();
}

Heading heading_of(const Captions& captions) {
  Heading heading{.name = captions[Placeholder::event].text,
                  .section = captions[Placeholder::section].text,
                  .site = captions[Placeholder::site].text,
                  .rounds = static_cast<std::uint16_t>(first_number(captions[Placeholder::rounds].text)),
                  .round_robin = captions.round_robin,
                  .teams = captions.teams};
  for (const Placeholder placeholder : {Placeholder::federation, Placeholder::arbiter, Placeholder::time_control}) {
    if (!captions[placeholder].text.empty()) {
      heading.details.emplace_back(word(placeholder), captions[placeholder].text);
    }
  }
  if (captions.only_details) {
    heading.details.emplace_back("only_details", "yes");
  }
  if (captions.partial) {
    heading.details.emplace_back("partial", "yes");
  }
  return heading;
}

}  // namespace

Reading finish(SheetParse parse) {
  merge_lists(parse.drafts);
  tell_sections_apart(parse.drafts);
  const auto place_of = [&parse](const Captions::Fact& fact) { return parse.date(fact.text, fact.line); };
  for (const Draft& draft : parse.drafts) {
    place_of(draft.captions[Placeholder::first_day]);
    place_of(draft.captions[Placeholder::last_day]);
  }
  const std::vector<Date> dates = read_dates(parse.dates, parse.findings);
  const auto date_at = [&dates](Index place) { return place == no_index ? Date() : dates[place]; };

  Reading reading{.findings = std::move(parse.findings)};
  for (Draft& draft : parse.drafts) {
    Section& section = draft.section;
    const Totals totals = section.results.empty() ? Totals::unchecked : parse.profile->totals;
    section.scoring = scoring_of(totals);
    check_scores(draft, reading);
    check_names(section, *parse.profile, reading);
    section.heading = heading_of(draft.captions);
    if (draft.shape == Shape::crosstable) {
      report_fewer_rounds(section, reading);
    }
    section.heading.first_day = date_at(place_of(draft.captions[Placeholder::first_day]));
    section.heading.last_day = date_at(place_of(draft.captions[Placeholder::last_day]));
    for (std::size_t result = 0; result < section.results.size(); ++result) {
      section.results[result].claim.date = date_at(draft.dates[result]);
    }
    doubt_reading(section, reading);
    check_dates(section, reading);
    if (draft.dated_rows) {
      date_by_rows(section);
    }
    report_missing_name(section, reading);
    if (draft.shape == Shape::pairings) {
      if (draft.captions.partial) {
        drop_repeated_rows(section);
      }
      count_meetings(section);
    }
    add_section(std::move(section), *parse.vocabulary, reading);
  }
  for (Finding& unread_table : parse.unread_tables) {
    unread_table.message =
        fmt::format("a table is not read, since the {} profile does not know {}; save it as a file of its own",
                    parse.profile->name, unread_table.message);
    reading.report(std::move(unread_table));
  }
  if (reading.claims.empty()) {
    reading.report(
        {"no_results", Severity::advice,
         "this page holds no results, or only a part of each round's; import the crosstable or the pairings too"});
  }
  return reading;
}

}  // namespace walkover
