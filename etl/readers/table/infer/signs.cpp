#include "readers/table/infer/signs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/text.hpp"

namespace walkover::infer {

bool may_be_sign(std::string_view text) {
  constexpr std::size_t longest_sign = 6;
  return !text.empty() && text.size() <= longest_sign && (text.size() < 3 || std::ranges::none_of(text, is_digit));
}

const std::string& Signs::Use::usual_facing() const {
  return std::ranges::max_element(facing, {}, [](const auto& entry) { return entry.second; })->first;
}

void Signs::add(const std::string& sign, const std::string& facing, double depth) {
  Use& use = uses_[sign];
  ++use.count;
  use.depths += depth;
  ++use.facing[facing];
  ++cells_;
}

std::optional<Mark> Signs::mark(const std::string& sign, const Knowledge& known) const {
  if (const auto found = guessed_.find(sign); found != guessed_.end()) {
    return found->second;
  }
  const auto decoded = distrusted_.contains(sign) ? std::nullopt : known.standard.grid.read(sign);
  return decoded ? std::optional(decoded->marks.front()) : std::nullopt;
}

std::size_t Signs::count_meaning(Mark meaning, const Knowledge& known) const {
  std::size_t count = 0;
  for (const auto& [sign, use] : uses_) {
    count += mark(sign, known) == meaning ? use.count : 0;
  }
  return count;
}

/// D is a draw in English, but a loss in Portuguese, where it faces V. And 1 faces itself where a win counts 2.
void Signs::distrust_contradicted(const Knowledge& known) {
  std::set<std::string> contradicted;
  for (const auto& [sign, use] : uses_) {
    const auto meaning = mark(sign, known);
    const auto facing = mark(use.usual_facing(), known);
    if ((meaning == Mark::draw && !facing && !use.usual_facing().empty()) ||
        (meaning == Mark::win && facing == Mark::win)) {
      contradicted.insert(sign);
    }
  }
  distrusted_ = std::move(contradicted);
}

void Signs::guess(const std::string& sign, Mark meaning, ProfileDraft& draft) {
  guessed_[sign] = meaning;
  // Whether a draw has occurred yet is no trait of a layout, so its guess is left out of the layout's name.
  if (meaning != Mark::draw || draft.guesses.empty()) {
    draft.guesses.insert(fmt::format("'{}' is taken for a {} over the board", excerpt(sign), word(meaning)));
  }
}

void Signs::settle(const Knowledge& known, ProfileDraft& draft) {
  distrust_contradicted(known);
  std::vector<std::pair<std::string, Use>> by_count(uses_.begin(), uses_.end());
  std::ranges::stable_sort(by_count, std::greater(), [](const auto& entry) { return entry.second.count; });
  for (const auto& [sign, use] : by_count) {
    const std::string& facing = use.usual_facing();
    if (count_meaning(Mark::win, known) != 0 || sign == facing || !may_be_sign(sign) || !may_be_sign(facing) ||
        !uses_.contains(facing)) {
      continue;
    }
    const auto points = [&](const std::string& one) { return points_of(mark(one, known).value_or(Mark::pending)); };
    const auto depth = [](const Use& one) { return one.depths / static_cast<double>(one.count); };
    const bool numbers = whole_number(sign) && whole_number(facing);
    const bool wins = points(sign) != Points::unknown     ? points(sign) == Points::one
                      : points(facing) != Points::unknown ? points(facing) == Points::zero
                      : numbers                           ? whole_number(sign) > whole_number(facing)
                                                          : depth(use) <= depth(uses_.at(facing));
    if (points(sign) != Points::half) {
      guess(sign, wins ? Mark::win : Mark::loss, draft);
      guess(facing, wins ? Mark::loss : Mark::win, draft);
    }
  }
  for (const auto& [sign, use] : by_count) {
    constexpr std::size_t rarest_draws = 25;  // One game in so many.
    if (!mark(sign, known) && may_be_sign(sign) && sign == use.usual_facing() &&
        count_meaning(Mark::draw, known) == 0 && rarest_draws * use.count >= cells_) {
      guess(sign, Mark::draw, draft);
    }
  }
}

}  // namespace walkover::infer
