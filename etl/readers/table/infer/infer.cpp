#include "readers/table/infer/infer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "input/text.hpp"
#include "readers/table/cut_words.hpp"
#include "readers/table/infer/shapes.hpp"
#include "readers/table/read_sheet.hpp"
#include "readers/table/rearrange/rearrange.hpp"

namespace walkover::infer {
namespace {

const Profile& standard_profile() {
  static const Profile standard = load_profile("standard");
  return standard;
}

ProfileDraft draft_profile(std::span<const Row> rows, Cut cut, const Knowledge& known) {
  Rearranged changed;
  if (cut == Cut::words || cut == Cut::games) {
    changed = cut == Cut::words ? Rearranged{cut_into_words(rows, known.standard, known.vocabulary)}
                                : rearrange_into_games(rows, known.standard, known.vocabulary);
    rows = changed.rows;
  }
  const std::vector<RowBlock> found = find_blocks(rows, known.standard, known.vocabulary);
  Blocks blocks;
  for (const RowBlock& block : found) {
    blocks.push_back(&block);
  }
  ProfileDraft draft{.cut = cut, .guesses = changed.guesses, .second_mentions = changed.second_mentions};
  find_grids(blocks, known, draft);
  find_crosstables(blocks, known, draft);
  find_pairings(blocks, known, draft);
  if (draft.games == 0 && cut == Cut::cells) {
    notice_cards(blocks, known, draft);
  }
  return draft;
}

/// A decided game of the reading in words, by which a person can tell whether the file is read the right way round.
std::string example_of(const Reading& reading) {
  const auto is_win = [](const Claim& claim) { return claim.mark == Mark::win && claim.opponent != no_index; };
  const auto game = std::ranges::find_if(reading.claims, is_win);
  if (game == reading.claims.end()) {
    return "";
  }
  return fmt::format(", so that '{}' in line {} is a played win of {} against {}",
                     excerpt(reading.wordings[static_cast<std::size_t>(game - reading.claims.begin())].raw, 80),
                     game->line, excerpt(reading.player_names[game->player].name),
                     excerpt(reading.player_names[game->opponent].name));
}

Finding finding_of(const ProfileDraft& draft, const Reading& reading) {
  if (draft.guesses.empty()) {
    return {"inferred_layout", Severity::advice,
            fmt::format("no profile knows this layout, so it is read by its structure as {}; `walkover profiles infer` "
                        "shows the evidence",
                        draft.summary())};
  }
  return {"uncertain_reading", Severity::review,
          fmt::format("no profile knows this layout, and it is read as {}, where {}{}; accept this if it is right, or "
                      "correct the profile that `walkover profiles infer` drafts",
                      draft.summary(), fmt::join(draft.guesses, ", and "), example_of(reading))};
}

}  // namespace

void Inference::consider(const Sheet& sheet, Cut cut) {
  const Knowledge known{standard_profile(), programs_, vocabulary_};
  // A long file is drafted in full only if its first rows have results, so that one without any costs little.
  const std::span<const Row> rows = sheet.rows();
  ProfileDraft draft = draft_profile(rows.first(is_settled() ? 0 : std::min(rows.size(), trial_rows)), cut, known);
  if (draft.games != 0 && rows.size() > trial_rows) {
    draft = draft_profile(rows, cut, known);
  }
  obstacle_ = obstacle_ ? obstacle_ : draft.obstacle;
  // A later cut knows less of the columns, so it must find more than a few games more.
  if (4 * draft.games <= 5 * games_) {
    return;
  }
  Profile profile;
  try {
    profile = parse_profile(draft.yaml(), draft.name());
  } catch (const Failure& failure) {  // One file's odd cells must not stop the import of the others.
    obstacle_ = Finding{.message = fmt::format("it seems to hold {}, which no profile can describe ({})",
                                               draft.summary(), failure.what())};
    return;
  }
  TableReading table = conclude(read_sheet(sheet, profile, vocabulary_, true));
  Reading& reading = table.reading;
  const auto is_sound = [](const Claim& claim) {
    return claim.opponent != no_index && !claim.unmirrored && claim.mark != Mark::unreadable;
  };
  if (static_cast<std::size_t>(std::ranges::count_if(reading.claims, is_sound)) < (draft.games + 1) / 2) {
    obstacle_ =
        Finding{.message = fmt::format("it seems to hold {}, but too few of the rows fit that", draft.summary()),
                .line = table.columns.empty() ? 0 : table.columns.front().line};
    return;
  }
  reading.findings.insert(reading.findings.begin(), finding_of(draft, reading));
  if (draft.obstacle) {
    reading.report({"unknown_dialect", Severity::review,
                    fmt::format("a table is not read: {}; write a profile for it", draft.obstacle->message),
                    draft.obstacle->line});
  }
  table.draft = profile.text;
  reading_ = std::move(table);
  games_ = draft.games + draft.second_mentions;
  has_joined_rows_ = draft.second_mentions != 0;
}

}  // namespace walkover::infer
