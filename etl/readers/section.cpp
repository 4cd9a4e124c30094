#include "readers/section.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "input/text.hpp"
#include "readers/entry_list.hpp"
#include "readers/team_sides.hpp"
#include "readers/vocabulary.hpp"

namespace walkover {
namespace {

using Result = Section::Result;

/// A claim's player, opponent, round and meeting.
using CellKey = std::tuple<Index, Index, std::uint32_t, std::uint8_t>;

std::string in_round(const Claim& claim) {
  return claim.round == 0 ? "" : fmt::format(" in round {}", claim.round);
}

/// Turns opponents' numbers into rows. Numbers past the last row are one fault of the table, not one of each cell.
void find_opponents(Section& section, Reading& reading) {
  std::map<std::uint32_t, Index> row_of;
  for (Index row = 0; row < section.rows.size(); ++row) {
    if (const auto [place, added] = row_of.emplace(section.rows[row].entry.number, row); !added) {
      place->second = no_index;
    }
  }
  const std::uint32_t last_number = row_of.empty() ? 0 : row_of.rbegin()->first;
  const auto past_the_end = [&](const Result& result) { return result.opponent_number > last_number; };
  const auto missing = std::ranges::count_if(section.results, past_the_end);
  const bool cut_short = missing > 2;
  if (cut_short) {
    reading.report({"table_cut_short", Severity::review,
                    fmt::format("the table ends at number {}, but {} cells name opponents past it, so their games are "
                                "missing; import the whole list (on Chess-Results, choose to show all rows)",
                                last_number, missing),
                    section.rows.back().entry.line});
  }
  for (Result& result : section.results) {
    Claim& claim = result.claim;
    const auto found = row_of.find(result.opponent_number);
    if (result.opponent_number != 0) {
      claim.opponent = found == row_of.end() ? no_index : found->second;
    }
    const std::string& name = section.rows[claim.player].player_name.name;
    if (claim.opponent == claim.player) {
      claim.opponent = no_index;
      claim.opponent_mark = Mark::unstated;
      result.findings.push_back({"own_opponent", Severity::review,
                                 fmt::format("{} is their own opponent{}; correct the table", name, in_round(claim)),
                                 claim.line});
    } else if (cut_short && past_the_end(result)) {
      claim.doubtful = true;
    } else if (result.opponent_number != 0 && claim.opponent == no_index) {
      result.findings.push_back(
          {"unknown_opponent", Severity::review,
           fmt::format("{} meets number {}{}, which {}; correct the table", name, result.opponent_number,
                       in_round(claim), found == row_of.end() ? "no row has" : "several rows have"),
           claim.line});
    }
  }
}

Mark as_bye(Mark mark, bool round_robin) {
  if (mark == Mark::unreadable) {
    return mark;
  }
  if (round_robin && points_of(mark) != Points::one && points_of(mark) != Points::half) {
    return Mark::rest;
  }
  static constexpr Mark by_points[] = {Mark::bye, Mark::zero_point_bye, Mark::half_point_bye, Mark::allocated_bye};
  return by_points[static_cast<std::size_t>(points_of(mark))];
}

void turn_into_byes(Section& section, const std::vector<bool>& is_bye, const Vocabulary& vocabulary) {
  for (Result& result : section.results) {
    Claim& claim = result.claim;
    if (claim.opponent == no_index) {
      continue;
    }
    if (is_bye[claim.player] && claim.opponent_mark != Mark::unstated) {
      std::swap(claim.player, claim.opponent);
      std::swap(claim.mark, claim.opponent_mark);
      std::swap(claim.player_rating, claim.opponent_rating);
      if (result.match != no_index) {
        section.matches[result.match].stated = reversed(section.matches[result.match].stated);
      }
    }
    if (is_bye[claim.opponent]) {
      const bool absent = vocabulary.player_kind(section.rows[claim.opponent].player_name) == NameKind::absentee;
      claim.opponent = no_index;
      claim.opponent_rating = 0;
      claim.colour = Colour::unknown;
      claim.mark = absent ? as_forfeit(claim.mark) : as_bye(claim.mark, section.heading.round_robin);
      claim.opponent_mark = Mark::unstated;
    }
  }
  std::erase_if(section.results, [&](const Result& result) { return is_bye[result.claim.player]; });
}

void find_unmirrored(std::vector<Result>& results) {
  std::vector<CellKey> cells;
  cells.reserve(results.size());
  for (const Result& result : results) {
    const Claim& claim = result.claim;
    cells.emplace_back(claim.player, claim.opponent, claim.round, claim.meeting);
  }
  std::ranges::sort(cells);
  for (Result& result : results) {
    Claim& claim = result.claim;
    if (claim.opponent != no_index && claim.opponent_mark == Mark::unstated) {
      const CellKey back{claim.opponent, claim.player, claim.round, claim.meeting};
      claim.unmirrored = !std::ranges::binary_search(cells, back);
    }
  }
}

void check_totals(const Section& section, const std::vector<bool>& is_bye, Reading& reading) {
  constexpr std::size_t most_listed = 10;
  const std::vector<double> surplus = surplus_of(section, section.scoring);
  std::vector<Finding> findings;
  for (Index row = 0; row < section.rows.size(); ++row) {
    const auto& [player_name, entry, id_finding] = section.rows[row];
    if (!is_bye[row] && std::abs(surplus[row]) > total_rounding) {
      findings.push_back(
          {"total_differs", Severity::advice,
           fmt::format("{} has a total of {}, but the results add up to {:g}; look for a bye, a bonus "
                       "or a result that the table does not show",
                       player_name.name, entry.total, leading_number<double>(entry.total) - surplus[row]),
           entry.line});
    }
  }
  if (findings.size() > most_listed) {
    findings.front().message += fmt::format(" (and so for {} more players)", findings.size() - 1);
    findings.resize(1);
  }
  for (Finding& finding : findings) {
    reading.report(std::move(finding));
  }
}

void append(Section& section, const EntryList& list, const std::vector<bool>& rejected, Reading& reading) {
  const auto heading = static_cast<Index>(reading.headings.size());
  section.heading.origin = has_only_details(section.heading) ? Origin::pgn : Origin::table;
  reading.headings.push_back(std::move(section.heading));

  std::vector<Index> player_name_of(section.rows.size(), no_index);
  for (Index row = 0; row < section.rows.size(); ++row) {
    if (!list.is_bye[row] && !rejected[row]) {
      const Index first = list.first_row[row];
      if (player_name_of[first] == no_index) {
        player_name_of[first] = static_cast<Index>(reading.player_names.size());
        reading.player_names.push_back(std::move(section.rows[first].player_name));
      }
      player_name_of[row] = player_name_of[first];
      Entry& entry = reading.entries.emplace_back(section.rows[row].entry);
      entry.heading = heading;
      entry.player_name = player_name_of[row];
    }
  }
  const auto place = [&](Index& row, std::uint16_t& rating) {
    if (row != no_index) {
      rating = rating != 0 ? rating : section.rows[row].entry.rating;
      row = player_name_of[row];
    }
  };
  for (Result& result : section.results) {
    Claim& claim = result.claim;
    if (rejected[claim.player] || (claim.opponent != no_index && rejected[claim.opponent])) {
      continue;
    }
    claim.heading = heading;
    place(claim.player, claim.player_rating);
    place(claim.opponent, claim.opponent_rating);
    if (result.match != no_index) {
      result.tags += tags_of(section.matches[result.match].stated);
    }
    const Index added = reading.add(claim, {result.raw, result.tags, {}});
    for (Finding& finding : result.findings) {
      finding.claim = added;
      reading.report(std::move(finding));
    }
  }
}

}  // namespace

std::optional<double> standard_score(const Claim& claim) {
  if (claim.award == Points::unknown && (claim.mark == Mark::unreadable || claim.mark == Mark::bye)) {
    return std::nullopt;
  }
  return half_points(claim.award != Points::unknown ? claim.award : points_of(claim.mark)) / 2.0;
}

std::vector<double> surplus_of(const Section& section, const Scoring& scoring) {
  std::vector<double> surplus;
  surplus.reserve(section.rows.size());
  for (const Section::Row& row : section.rows) {
    surplus.push_back(row.entry.total.empty() ? NAN : leading_number<double>(row.entry.total));
  }
  for (const Section::Result& result : section.results) {
    const Claim& claim = result.claim;
    surplus[claim.player] -= scoring(claim).value_or(NAN);
    if (claim.opponent != no_index && claim.opponent_mark != Mark::unstated) {
      Claim other = claim;
      std::swap(other.player, other.opponent);
      std::swap(other.mark, other.opponent_mark);
      other.colour = opposite(claim.colour);
      surplus[claim.opponent] -= scoring(other).value_or(NAN);
    }
  }
  return surplus;
}

void add_section(Section section, const Vocabulary& vocabulary, Reading& reading) {
  const std::vector<bool> rejected = reject_long_names(section, reading);
  find_opponents(section, reading);
  const Category category = category_of(section.heading, vocabulary.category_signs());
  for (Section::Result& result : section.results) {
    result.claim.category = category;
  }
  const EntryList list = check_entry_list(section, vocabulary, reading);
  settle_team_sides(section, reading);
  turn_into_byes(section, list.is_bye, vocabulary);
  forfeit_empty_boards(section);
  find_unmirrored(section.results);
  if (section.scoring) {
    check_totals(section, list.is_bye, reading);
  }
  append(section, list, rejected, reading);
}

}  // namespace walkover
