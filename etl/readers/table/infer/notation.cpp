#include "readers/table/infer/notation.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "input/text.hpp"
#include "readers/table/infer/signs.hpp"
#include "readers/table/player.hpp"
#include "readers/table/spellings.hpp"

namespace walkover::infer {
namespace {

const SwissCell& facing(const SwissCell& cell) {
  return *(&cell + cell.to_facing);
}

/// The cells as one built-in profile reads them.
struct ProgramReading {
  const Profile* profile = nullptr;
  std::vector<std::pair<Mark, Colour>> cells;
  std::size_t understood = 0;
};

/// Nothing unless the profile reads nearly all the games, and few of them as forfeits.
std::optional<ProgramReading> read_as(const std::vector<SwissCell>& cells, const Profile& profile,
                                      const ColourLetters& letters) {
  ProgramReading reading{&profile};
  std::size_t missed = 0;
  std::size_t games = 0;
  std::size_t unplayed = 0;
  for (const SwissCell& cell : cells) {
    const auto decoded = profile.crosstable.read(cell_key(marked_text(cell.written, profile)), letters);
    const bool game = cell.to_facing != 0;
    missed += game && (!decoded || decoded->opponent != cell.opponent) ? 1 : 0;
    if (50 * missed > cells.size()) {
      return std::nullopt;
    }
    const Mark mark = decoded ? decoded->marks.front() : Mark::unreadable;
    reading.cells.emplace_back(mark, decoded ? decoded->colour : Colour::unknown);
    reading.understood += decoded ? 1 : 0;
    games += game ? 1 : 0;
    unplayed += game && (mark == as_forfeit(mark) || mark == Mark::pending) ? 1 : 0;
  }
  return 2 * unplayed < games ? std::optional(std::move(reading)) : std::nullopt;
}

bool borrow_notation(std::vector<SwissCell>& cells, const Knowledge& known, ProfileDraft& draft) {
  std::vector<ProgramReading> readings;
  for (const Profile& profile : known.programs) {
    if (profile.detection != Detection::by_cells || profile.crosstable.empty()) {
      continue;
    }
    for (const ColourLetters& letters : profile.colours.empty() ? std::vector<ColourLetters>(1) : profile.colours) {
      if (auto reading = read_as(cells, profile, letters)) {
        readings.push_back(std::move(*reading));
      }
    }
  }
  if (readings.empty()) {
    return false;
  }
  const ProgramReading& best = *std::ranges::max_element(readings, {}, &ProgramReading::understood);
  draft.program = best.profile->name;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    cells[index].mark = best.cells[index].first;
    for (const ProgramReading& rival : readings) {
      if (cells[index].to_facing != 0 && rival.understood == best.understood &&
          rival.cells[index] != best.cells[index]) {
        draft.guesses.insert(fmt::format("the cells are read as in the {} profile, not as in the {} profile",
                                         draft.program, rival.profile->name));
      }
    }
  }
  return true;
}

/// Two letters for the colours, and on which side of the opponent's number they stand.
struct ColourPlace {
  ColourLetters letters;
  bool before = false;

  /// Where a cell has one of the letters, and which.
  std::pair<std::size_t, const std::string*> find(const SwissCell& cell) const {
    const std::string& side = before ? cell.before : cell.after;
    for (const std::string* letter : {&letters.white, &letters.black}) {
      if (const std::size_t at = side.rfind(*letter); at != std::string::npos && !letter->empty()) {
        return {at, letter};
      }
    }
    return {0, nullptr};
  }

  /// What stands before and after the opponent, with something else in the letter's place.
  std::pair<std::string, std::string> replaced(const SwissCell& cell, std::string_view with) const {
    std::pair sides(cell.before, cell.after);
    if (const auto [at, letter] = find(cell); letter != nullptr) {
      (before ? sides.first : sides.second).replace(at, letter->size(), with);
    }
    return sides;
  }
};

/// A sign without the punctuation that only parts it from the rest of its cell.
std::string bare_sign(std::string sign) {
  std::erase_if(sign, [](char c) { return std::string_view(" :/.,()[]").find(c) != std::string_view::npos; });
  if (sign.size() > 2 && sign.ends_with("vs")) {  // As in "Win vs 12".
    sign.erase(sign.size() - 2);
  }
  if (sign.size() > 1 && sign != "-f" && sign.find_first_not_of('-') != std::string::npos) {
    std::erase(sign, '-');
  }
  return sign.size() > 1 && sign.find_first_not_of('-') == std::string::npos ? "-" : sign;
}

std::string sign_of(const SwissCell& cell, const ColourPlace& colours) {
  const auto [before, after] = colours.replaced(cell, "");
  return bare_sign(before + after);
}

/// True if opponents nearly always have opposite letters there, and the cells have a result besides.
bool holds_colours(const std::vector<SwissCell>& cells, const ColourPlace& place) {
  std::size_t games = 0;
  std::size_t opposite = 0;
  std::size_t with_result = 0;
  for (const SwissCell& cell : cells) {
    if (cell.to_facing != 0) {
      const std::string* own = place.find(cell).second;
      const std::string* other = place.find(facing(cell)).second;
      ++games;
      opposite += own != nullptr && other != nullptr && own != other ? 1 : 0;
      with_result += own != nullptr && !sign_of(cell, place).empty() ? 1 : 0;
    }
  }
  return 4 * opposite >= 3 * games && 2 * with_result >= opposite;
}

/// Finds the colours' letters. Those of an unknown language are set aside too, but nothing tells which is White.
ColourPlace find_colours(const std::vector<SwissCell>& cells, const Knowledge& known, ProfileDraft& draft) {
  constexpr std::size_t most_letters = 8;
  const auto is_word_for_result = [&known](const SwissCell& cell) {
    const std::string sign = sign_of(cell, {});
    return cell.to_facing == 0 || (sign.size() > 2 && known.standard.grid.read(sign));
  };
  if (std::ranges::all_of(cells, is_word_for_result)) {
    return {};
  }
  std::vector<ColourLetters> pairs = known.standard.colours;
  std::set<char> letters;
  for (const SwissCell& cell : cells) {
    std::ranges::copy_if(cell.to_facing == 0 ? "" : cell.before + cell.after, std::inserter(letters, letters.end()),
                         is_letter);
  }
  std::erase_if(letters, [&](char letter) { return letter == 'l' && letters.contains('w'); });
  for (auto one = letters.begin(); one != letters.end() && letters.size() <= most_letters; ++one) {
    std::for_each(letters.begin(), one, [&](char other) { pairs.push_back({{*one}, {other}}); });
  }
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    for (const bool before : {false, true}) {
      if (ColourPlace place{pairs[index], before}; holds_colours(cells, place)) {
        draft.colours = index < known.standard.colours.size() ? std::optional(pairs[index]) : std::nullopt;
        return place;
      }
    }
  }
  return {};
}

/// What a cell means that names no opponent, such as "+", "-½" or "0w=". Its sign gives only the points.
std::optional<Mark> mark_without_opponent(const SwissCell& cell, const ColourPlace& colours, const Signs& signs,
                                          const Knowledge& known) {
  const std::string key = cell_key(cell.written.text);
  if (const auto decoded = known.standard.crosstable.read(label_key(key))) {
    return decoded->marks.front();
  }
  const std::string bare = bare_sign(key);
  auto mark = signs.mark(bare, known);
  mark = mark || cell.opponent != 0 ? mark : signs.mark(sign_of(cell, colours), known);
  if (!mark) {
    return bare.empty() ? std::optional(Mark::not_paired) : std::nullopt;
  }
  const Points points = points_of(*mark);
  return points == Points::one ? Mark::unplayed_win : points == Points::half ? Mark::half_point_bye : Mark::not_paired;
}

/// On a wall chart a cell ends in the player's score so far, as "w12 (1½)" does. The proof is that the gains of two
/// opponents add up to one point. A cell with any other sign, which may mark a forfeit, gets no form and is held.
bool read_running_scores(std::vector<SwissCell>& cells, const ColourPlace& colours, ProfileDraft& draft) {
  static const RE2 game(R"(((?:\{colour\})?[ /:(]?)(\d*(?:½|[.,]5)|\d+)(\)?))");
  static const RE2 no_game(R"(((?:bye)?\(?)(\d*(?:½|[.,]5)|\d+)(\)?))");
  std::map<std::string, bool> forms;
  std::vector<int> gains;
  std::map<std::size_t, int> scores;
  for (const SwissCell& cell : cells) {
    const auto [before, after] = colours.replaced(cell, "{colour}");
    std::string start;
    std::string score;
    std::string end;
    if (cell.to_facing != 0 && (before.empty() || before == "{colour}") &&
        RE2::FullMatch(after, game, &start, &score, &end)) {
      forms[fmt::format("{}{{opponent}}{}{{score}}{}", before, start, end)] = true;
    } else if (cell.to_facing == 0 && RE2::FullMatch(cell_key(cell.written.text), no_game, &start, &score, &end)) {
      forms[fmt::format("{}{{score}}{}", start, end)] = false;
    }
    int& so_far = scores[cell.row];
    so_far = cell.round == 0 ? 0 : so_far;
    const int now =
        score.empty() || score.size() > 4 ? so_far : static_cast<int>(2 * leading_number<double>(plain_score(score)));
    gains.push_back(now - std::exchange(so_far, now));
  }
  long games = 0;
  long proven = 0;
  for (std::size_t place = 0; place < cells.size(); ++place) {
    if (const long step = cells[place].to_facing; step != 0 && cells[place].round != 0) {
      ++games;
      proven += gains[place] >= 0 && gains[place] <= 2 &&
                        gains[place] + gains[static_cast<std::size_t>(static_cast<long>(place) + step)] == 2
                    ? 1
                    : 0;
    }
  }
  // Scores that never pass one point may as well be each round's own.
  const auto is_higher = [](const auto& entry) { return entry.second > 2; };
  if (10 * proven < 9 * games || std::ranges::none_of(scores, is_higher)) {
    return false;
  }
  for (std::size_t place = 0; place < cells.size(); ++place) {
    cells[place].mark = gains[place] == 2 ? Mark::win : gains[place] == 1 ? Mark::draw : Mark::loss;
  }
  draft.running_scores = std::move(forms);
  return true;
}

}  // namespace

bool read_notation(std::vector<SwissCell>& cells, const Knowledge& known, ProfileDraft& draft) {
  if (borrow_notation(cells, known, draft)) {
    // A table may have the program's forms for games, and forms of its own for byes.
    for (SwissCell& cell : cells) {
      const bool unknown = cell.mark == Mark::unreadable && cell.opponent <= 1 && !cell.written.text.empty();
      if (const auto mark =
              unknown && cell.to_facing == 0 ? mark_without_opponent(cell, {}, {}, known) : std::nullopt) {
        draft.crosstable.emplace(cell_key(cell.written.text), cell.mark = *mark);
      }
    }
    return true;
  }
  const ColourPlace colours = find_colours(cells, known, draft);
  if ((draft.colours || colours.letters.white.empty()) && read_running_scores(cells, colours, draft)) {
    return true;
  }
  const auto form_of = [&](const SwissCell& cell) {
    const auto [before, after] =
        draft.colours ? colours.replaced(cell, "{colour}") : std::pair(cell.before, cell.after);
    return before + "{opponent}" + after;
  };
  Signs signs;
  std::set<std::string> mirrored_forms;
  for (const SwissCell& cell : cells) {
    if (cell.to_facing != 0) {
      signs.add(sign_of(cell, colours), sign_of(facing(cell), colours), cell.depth);
      mirrored_forms.insert(form_of(cell));
    }
  }
  signs.settle(known, draft);
  long games = 0;
  long results = 0;
  const SwissCell* unknown = nullptr;
  for (SwissCell& cell : cells) {
    if (cell.written.text.empty() || cell.written.text.find_first_of("{}") != std::string::npos) {
      continue;
    }
    const std::string sign = sign_of(cell, colours);
    const bool game = cell.opponent != 0 && (cell.opponent > 1 || mirrored_forms.contains(form_of(cell)));
    const bool pending = sign.empty() && mirrored_forms.contains(form_of(cell));
    const auto mark = !game     ? mark_without_opponent(cell, colours, signs, known)
                      : pending ? Mark::pending
                                : signs.mark(sign, known);
    if (mark) {
      draft.crosstable.emplace(game ? form_of(cell) : cell_key(cell.written.text), cell.mark = *mark);
    }
    games += cell.to_facing != 0 && !pending ? 1 : 0;
    results += cell.to_facing != 0 && mark && !pending ? 1 : 0;
    unknown = unknown == nullptr && !mark && cell.to_facing != 0 && may_be_sign(sign) ? &cell : unknown;
  }
  if (2 * results > games) {
    return true;
  }
  if (unknown != nullptr) {
    draft.obstacle =
        Finding{.message = fmt::format("the opponents in a crosstable name each other, but nothing shows what "
                                       "cells such as '{}' say of the result",
                                       excerpt(unknown->written.text))};
  }
  return false;
}

}  // namespace walkover::infer
