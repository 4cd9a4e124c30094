#include "readers/table/choose.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "input/text.hpp"
#include "readers/table/find_results.hpp"
#include "readers/table/read_sheet.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

SheetParse read_rest(SheetParse trial, const Sheet& sheet) {
  if (sheet.rows().size() <= trial_rows) {
    return trial;
  }
  return read_sheet(sheet, *trial.profile, *trial.vocabulary, trial.forced);
}

struct Fit {
  SheetParse parse;
  Candidate candidate;

  bool is_conclusive() const {
    return candidate.recognised && parse.unknown == 0 && parse.unread_tables.empty() && parse.findings.empty();
  }

  /// B is Black in one language and White in another. The letters that give more games a colour are the table's.
  std::size_t count_colours() const {
    std::size_t count = 0;
    for (const Draft& draft : parse.drafts) {
      count += static_cast<std::size_t>(std::ranges::count_if(
          draft.section.results, [](const Section::Result& result) { return result.claim.colour != Colour::unknown; }));
    }
    return count;
  }

  /// Higher is better. On a tie, a generic profile beats one that is made for a particular program.
  auto merit() const {
    return std::tuple(parse.understood, candidate.recognised, count_colours(), parse.own_labels,
                      parse.profile->signs.empty());
  }
};

bool disagree(const Section::Result& one, const Section::Result& other, bool by_colours) {
  const Claim& a = one.claim;
  const Claim& b = other.claim;
  if (a.mark == Mark::unreadable || b.mark == Mark::unreadable) {
    return false;
  }
  const bool paired = one.opponent_number != 0 || a.opponent != no_index;
  if (!paired || (other.opponent_number == 0 && b.opponent == no_index)) {
    return half_points(points_of(a.mark)) != half_points(points_of(b.mark));
  }
  return a.mark != b.mark || a.opponent_mark != b.opponent_mark || one.opponent_number != other.opponent_number ||
         (by_colours && a.colour != Colour::unknown && a.colour == opposite(b.colour));
}

/// Finds a cell that both profiles understand but read differently.
const Section::Result* find_disagreement(const SheetParse& one, const SheetParse& other, bool by_colours) {
  const auto place = [](const Section::Result& result) {
    const Claim& claim = result.claim;
    // A grid has no rounds, and its columns are the opponents.
    return std::tuple(claim.line, claim.round != 0 ? claim.round : result.opponent_number,
                      std::string_view(result.raw));
  };
  std::map<decltype(place({})), const Section::Result*> cells;
  for (const Draft& draft : one.drafts) {
    for (const Section::Result& result : draft.section.results) {
      if (result.claim.meeting <= 1) {
        cells.emplace(place(result), &result);
      }
    }
  }
  for (const Draft& draft : other.drafts) {
    for (const Section::Result& result : draft.section.results) {
      const auto same = result.claim.meeting > 1 ? cells.end() : cells.find(place(result));
      if (same != cells.end() && disagree(*same->second, result, by_colours)) {
        return &result;
      }
    }
  }
  return nullptr;
}

std::optional<BadFile> find_bare_header(const Sheet& sheet, const Profile& profile) {
  constexpr std::size_t most_title_rows = 50;
  for (const Row& row : std::span(sheet.rows()).first(std::min(sheet.rows().size(), most_title_rows))) {
    if (row.cells.size() < 2) {
      continue;
    }
    std::set<Field> fields;
    for (const Cell& cell : row.cells) {
      fields.insert(cell.text.empty() || is_digit(cell.text.front()) ? Field::other
                                                                     : field_of_label(cell.text, profile));
    }
    fields.erase(Field::other);
    const std::size_t sides = fields.count(Field::white) + fields.count(Field::black);
    if (fields.size() < 2) {
      continue;
    }
    const char* lacking = sides == 2   ? (fields.contains(Field::result) ? nullptr : "the result")
                          : sides == 1 ? (fields.contains(Field::white) ? "Black" : "White")
                                       : (fields.contains(Field::name) ? nullptr : "the names");
    if (lacking != nullptr) {
      return BadFile("missing_column",
                     fmt::format("the header has no column for {}; add one, or name its label in a profile", lacking),
                     row.line);
    }
    if (&row == &sheet.rows().back()) {
      return BadFile("empty_table", "has a header and no rows; check that it was exported in full", row.line);
    }
  }
  return std::nullopt;
}

}  // namespace

TableReading conclude(SheetParse parse) {
  TableReading table{.profile = parse.profile->name, .columns = std::move(parse.notes)};
  table.reading = finish(std::move(parse));
  return table;
}

std::optional<TableReading> ProfileChooser::choose(const Sheet& sheet, std::span<const Candidate> candidates) {
  for (const Candidate& candidate : candidates) {
    if (candidate.recognised && is_derived_view(sheet, *candidate.profile)) {
      return conclude(SheetParse{candidate.profile, &vocabulary_});
    }
  }
  std::vector<Fit> fitting;
  const Profile* failed_profile = nullptr;  // The file names its program, whose profile cannot read it.
  // A program that the file names outranks the others. If it leaves nothing unread, they need not be tried.
  std::vector<Candidate> in_order(candidates.begin(), candidates.end());
  std::ranges::stable_sort(in_order, std::greater(), &Candidate::recognised);
  for (const Candidate& candidate : in_order) {
    if (!candidate.recognised && std::ranges::any_of(fitting, &Fit::is_conclusive)) {
      break;
    }
    SheetParse parse = read_sheet(sheet, *candidate.profile, vocabulary_, candidate.forced, trial_rows);
    if (parse.understood != 0 && (candidate.forced || parse.understood >= parse.unknown)) {
      fitting.push_back({std::move(parse), candidate});
    } else {
      failed_profile = candidate.recognised && !parse.unread_tables.empty() ? candidate.profile : failed_profile;
      if (parse.drafts.empty() && !bare_header_ && !has_tables_) {
        bare_header_ = find_bare_header(sheet, *candidate.profile);
      }
      has_tables_ = has_tables_ || !parse.drafts.empty();
      remember(std::move(parse), candidate, sheet);
    }
  }
  if (fitting.empty()) {
    look_for_results(sheet, candidates);
    return std::nullopt;
  }
  Fit& best = *std::ranges::max_element(fitting, {}, &Fit::merit);
  for (const Fit& rival : fitting) {
    const bool outranked = &rival == &best || (best.candidate.recognised && !rival.candidate.recognised);
    const bool by_colours = rival.count_colours() >= best.count_colours();
    if (const Section::Result* cell = outranked ? nullptr : find_disagreement(best.parse, rival.parse, by_colours)) {
      throw BadFile("ambiguous_dialect",
                    fmt::format("fits the profiles {} and {}, which read '{}' differently; choose one with --profile",
                                best.parse.profile->name, rival.parse.profile->name, excerpt(cell->raw)),
                    cell->claim.line);
    }
  }
  best.parse = read_rest(std::move(best.parse), sheet);
  if (failed_profile != nullptr && !best.candidate.recognised) {
    best.parse.findings.push_back({"other_dialect", Severity::advice,
                                   fmt::format("the file shows signs of {}, but only the {} profile can read it; "
                                               "check its forfeits with `walkover profiles check`",
                                               failed_profile->name, best.parse.profile->name)});
  }
  return conclude(std::move(best.parse));
}

void ProfileChooser::look_for_results(const Sheet& sheet, std::span<const Candidate> candidates) {
  const auto rows = std::span(sheet.rows()).first(std::min(sheet.rows().size(), trial_rows));
  if (const Row* row = results_outside_tables_ == 0 ? find_pairing(rows, vocabulary_) : nullptr) {
    results_outside_tables_ = row->line;
  }
  for (const Candidate& candidate : candidates) {
    std::uint32_t& line = candidate.recognised ? results_outside_tables_ : results_of_any_profile_;
    const Row* row =
        line == 0 && !candidate.profile->crosstable.empty() ? find_game_cells(rows, *candidate.profile) : nullptr;
    if (row != nullptr && !(candidate.recognised && !candidate.forced && is_team_table(rows, *candidate.profile))) {
      line = row->line;
    }
  }
}

void ProfileChooser::refuse(const BadFile& fault) const {
  if (const std::uint32_t line = results_outside_tables_ != 0 ? results_outside_tables_ : results_of_any_profile_;
      line != 0) {
    throw BadFile(fault.code(), fault.what(), fault.line() != 0 ? fault.line() : line);
  }
  throw NoResults(fault.code(), fault.what(), fault.line());
}

void ProfileChooser::remember(SheetParse parse, const Candidate& candidate, const Sheet& sheet) {
  for (const Draft& draft : parse.drafts) {
    for (const Section::Result& result : draft.section.results) {
      if (const auto date = std::ranges::find(result.findings, "result_is_date", &Finding::code);
          date != result.findings.end() && !dated_result_) {
        dated_result_ = BadFile(date->code, date->message, date->line);
      }
      if (result.claim.mark == Mark::unreadable && parse.unread_tables.empty()) {
        parse.unread_tables.push_back({.message = fmt::format("the results of rows such as '{}'", excerpt(result.raw)),
                                       .line = result.claim.line});
      }
    }
  }
  if (!parse.unread_tables.empty()) {
    if (!unread_table_ || candidate.recognised) {
      unread_table_ = parse.unread_tables.front();
    }
    return;
  }
  if (parse.drafts.empty() && candidate.recognised && !candidate.forced) {
    read_event_details(sheet, parse);
  }
  // Any spreadsheet may have names. It counts as a list of players only with ratings, ids or a program's sign.
  const auto count = [&parse](std::string_view meaning) {
    return static_cast<std::size_t>(std::ranges::count(parse.notes, meaning, &ColumnNote::meaning));
  };
  const std::pair merit(candidate.recognised, parse.notes.size() - count("other"));
  if (!parse.drafts.empty() &&
      (candidate.recognised ||
       count("rating") + count("fide_rating") + count("fide_id") + count("national_rating") != 0) &&
      (!list_ || merit > list_merit_)) {
    list_ = conclude(read_rest(std::move(parse), sheet));
    list_merit_ = merit;
  }
}

TableReading ProfileChooser::without_results(std::span<const Candidate> candidates) {
  const auto recognised = std::ranges::find_if(candidates, &Candidate::recognised);
  const bool forced = candidates.size() == 1 && candidates.front().forced;
  const std::string nobody =
      forced ? fmt::format("the {} profile does not know", recognised->profile->name) : "no profile knows";
  if (list_ && results_outside_tables_ == 0 && (!unread_table_ || list_merit_.first)) {
    return std::move(*list_);
  }
  if (dated_result_) {
    throw BadFile(*dated_result_);
  }
  if (unread_table_) {
    throw BadFile(
        "unknown_dialect",
        fmt::format("{} {}; import the file as its program wrote it, or write a profile and name it with --profile",
                    nobody, unread_table_->message),
        unread_table_->line);
  }
  if (bare_header_ && !has_tables_ && (forced || recognised == candidates.end())) {
    refuse(*bare_header_);
  }
  if (forced) {
    refuse({"unknown_labels",
            fmt::format("{} the labels above its results; add a header row, or name the labels in a profile", nobody)});
  }
  if (results_outside_tables_ != 0 || (results_of_any_profile_ != 0 && recognised == candidates.end())) {
    refuse({"unknown_labels",
            "there seem to be results from here on, but no profile knows their labels, and too few rows are alike to "
            "show their structure; head the columns White, Black and Result, or write a profile"});
  }
  if (recognised != candidates.end()) {
    return conclude(SheetParse{recognised->profile, &vocabulary_});
  }
  refuse({"unknown_format",
          "is not PGN or TRF, and has no table of results; export it as one of them, or head its columns "
          "White, Black and Result"});
}

}  // namespace walkover
