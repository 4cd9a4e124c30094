#include "readers/table/choose.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "input/text.hpp"
#include "readers/table/read_sheet.hpp"
#include "readers/table/spellings.hpp"
#include "readers/vocabulary.hpp"

namespace walkover {
namespace {

/// Profiles are compared on this many rows, and only the winner reads the rest. The largest crosstables are shorter.
constexpr std::size_t trial_rows = 5'000;

Attempt read_on(Attempt trial, const Sheet& sheet) {
  if (sheet.rows().size() <= trial_rows) {
    return trial;
  }
  return read_sheet(sheet, *trial.profile, *trial.vocabulary, trial.insisted);
}

struct Fit {
  Attempt attempt;
  Candidate candidate;

  /// Higher is better. On a tie, a generic profile beats one that is made for a particular program.
  auto merit() const {
    return std::tuple(attempt.understood, candidate.recognised, attempt.own_labels, attempt.profile->signs.empty());
  }
};

TableReading conclude(Attempt attempt) {
  TableReading table{.profile = attempt.profile->name, .columns = std::move(attempt.notes)};
  table.reading = finish(std::move(attempt));
  return table;
}

bool disagree(const Section::Result& one, const Section::Result& other) {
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
         (a.colour != Colour::unknown && a.colour == opposite(b.colour));
}

/// Finds a cell that both profiles understand but read differently.
const Section::Result* find_dispute(const Attempt& one, const Attempt& other) {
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
      if (same != cells.end() && disagree(*same->second, result)) {
        return &result;
      }
    }
  }
  return nullptr;
}

/// Whether a sheet has cells that read as games, so that "it holds no results" would be untrue.
bool has_results(const Sheet& sheet, const Profile& profile, const Vocabulary& vocabulary) {
  const ColourLetters letters = profile.colours.empty() ? ColourLetters{} : profile.colours.front();
  std::size_t found = 0;
  for (const Row& row : sheet.rows()) {
    for (const Cell& cell : row.cells) {
      const std::string key = cell.text.size() > 2 && cell.text.size() < 16 ? cell_key(cell.text) : "";
      const auto gloss = profile.crosstable.read(key, letters);
      const auto marks = vocabulary.result(key);
      found += (gloss && gloss->opponent != 0) || (marks && marks->white != Mark::pending) ? 1 : 0;
    }
  }
  return found > 2;
}

std::optional<BadFile> find_bare_header(const Sheet& sheet, const Profile& profile) {
  constexpr std::size_t most_title_rows = 50;
  for (const Row& row : std::span(sheet.rows()).first(std::min(sheet.rows().size(), most_title_rows))) {
    std::set<Field> fields;
    for (const Cell& cell : row.cells) {
      fields.insert(field_of_label(cell.text, profile));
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

std::optional<TableReading> Chooser::choose(const Sheet& sheet, std::span<const Candidate> candidates) {
  std::vector<Fit> fitting;
  const Profile* stumped = nullptr;  // The file names its program, whose profile cannot read it.
  for (const Candidate& candidate : candidates) {
    Attempt attempt = read_sheet(sheet, *candidate.profile, vocabulary_, candidate.insisted, trial_rows);
    if (attempt.understood != 0 && (candidate.insisted || attempt.understood >= attempt.unknown)) {
      fitting.push_back({std::move(attempt), candidate});
    } else {
      stumped = candidate.recognised && !attempt.misfits.empty() ? candidate.profile : stumped;
      results_astray_ =
          results_astray_ || (candidate.recognised && has_results(sheet, *candidate.profile, vocabulary_));
      if (attempt.drafts.empty() && !bare_header_) {
        bare_header_ = find_bare_header(sheet, *candidate.profile);
      }
      has_tables_ = has_tables_ || !attempt.drafts.empty();
      remember(std::move(attempt), candidate, sheet);
    }
  }
  if (fitting.empty()) {
    return std::nullopt;
  }
  Fit& best = *std::ranges::max_element(fitting, {}, &Fit::merit);
  for (const Fit& rival : fitting) {
    const bool outranked = &rival == &best || (best.candidate.recognised && !rival.candidate.recognised);
    if (const Section::Result* cell = outranked ? nullptr : find_dispute(best.attempt, rival.attempt)) {
      throw BadFile("ambiguous_dialect",
                    fmt::format("fits the profiles {} and {}, which read '{}' differently; choose one with --profile",
                                best.attempt.profile->name, rival.attempt.profile->name, excerpt(cell->raw)),
                    cell->claim.line);
    }
  }
  best.attempt = read_on(std::move(best.attempt), sheet);
  if (stumped != nullptr && !best.candidate.recognised) {
    best.attempt.findings.push_back({"other_dialect", Severity::advice,
                                     fmt::format("the file shows signs of {}, but only the {} profile can read it; "
                                                 "check its forfeits with `walkover profiles check`",
                                                 stumped->name, best.attempt.profile->name)});
  }
  return conclude(std::move(best.attempt));
}

void Chooser::remember(Attempt attempt, const Candidate& candidate, const Sheet& sheet) {
  for (const Draft& draft : attempt.drafts) {
    for (const Section::Result& result : draft.section.results) {
      if (result.claim.mark == Mark::unreadable && attempt.misfits.empty()) {
        attempt.misfits.push_back({.message = fmt::format("the results of rows such as '{}'", excerpt(result.raw)),
                                   .line = result.claim.line});
      }
    }
  }
  if (!attempt.misfits.empty()) {
    if (!misfit_ || candidate.recognised) {
      misfit_ = attempt.misfits.front();
    }
    return;
  }
  // Any spreadsheet may have names. It counts as a list of players only with ratings, ids or a program's sign.
  const auto count = [&attempt](std::string_view meaning) {
    return static_cast<std::size_t>(std::ranges::count(attempt.notes, meaning, &ColumnNote::meaning));
  };
  const std::pair merit(candidate.recognised, attempt.notes.size() - count("other"));
  if (!attempt.drafts.empty() &&
      (candidate.recognised || count("rating") + count("fide_id") + count("national_rating") != 0) &&
      (!list_ || merit > list_merit_)) {
    list_ = conclude(read_on(std::move(attempt), sheet));
    list_merit_ = merit;
  }
}

TableReading Chooser::without_results(std::span<const Candidate> candidates) {
  const auto recognised = std::ranges::find_if(candidates, &Candidate::recognised);
  const bool insisted = candidates.size() == 1 && candidates.front().insisted;
  const std::string nobody =
      insisted ? fmt::format("the {} profile does not know", recognised->profile->name) : "no profile knows";
  if (list_ && !results_astray_ && (!misfit_ || list_merit_.first)) {
    return std::move(*list_);
  }
  if (misfit_) {
    throw BadFile(
        "unknown_dialect",
        fmt::format("{} {}; import the file as its program wrote it, or write a profile and name it with --profile",
                    nobody, misfit_->message),
        misfit_->line);
  }
  if (bare_header_ && !has_tables_ && (insisted || recognised == candidates.end())) {
    throw BadFile(*bare_header_);
  }
  if (insisted || results_astray_) {
    throw BadFile(
        "unknown_labels",
        fmt::format("{} the labels above its results; add a header row, or name the labels in a profile", nobody));
  }
  if (recognised != candidates.end()) {
    return conclude(Attempt{recognised->profile, &vocabulary_});
  }
  throw BadFile(
      "unknown_format",
      "is not PGN or TRF, and has no table with a known header; export it as one of them, or head its columns "
      "White, Black and Result");
}

}  // namespace walkover
