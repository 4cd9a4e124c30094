#include "readers/table/cell_codes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "input/text.hpp"
#include "input/yaml.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

bool take(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) {
    return false;
  }
  text.remove_prefix(start.size());
  return true;
}

}  // namespace

std::vector<CellCodes::Part> CellCodes::parts_of(const Yaml& form) {
  std::vector<Part> parts;
  const std::string key = cell_key(form.text());
  std::string_view rest = key;
  for (std::size_t brace = 0; (brace = rest.find('{')) != std::string_view::npos;) {
    Part& part = parts.emplace_back(Part{std::string(rest.substr(0, brace))});
    rest.remove_prefix(brace);
    if (take(rest, "{opponent}")) {
      part.slot = Slot::opponent;
    } else if (take(rest, "{colour}")) {
      part.slot = Slot::colour;
    } else if (take(rest, "{score}")) {
      part.slot = Slot::score;
    } else {
      form.fail(fmt::format("'{}' has an unknown placeholder; use {{opponent}}, {{colour}} or {{score}}", form.text()));
    }
  }
  parts.push_back({std::string(rest)});
  return parts;
}

void CellCodes::add(const Yaml& forms, std::size_t fewest_marks, std::size_t most_marks) {
  for (const auto& [form, meaning] : forms.pairs()) {
    std::vector<Mark> marks;
    for (const Yaml& mark : meaning.items()) {
      marks.push_back(mark.as<Mark>());
    }
    if (marks.size() < fewest_marks || marks.size() > most_marks) {
      form.fail(fmt::format(
          "'{}' has {} meanings; {}", form.text(), marks.size(),
          fewest_marks == 2 ? "give one for each player, such as [win, loss]" : "give one for each game, such as win"));
    }
    std::vector<Part> parts = parts_of(form);
    if (marks.size() != 3 && std::ranges::count(parts, Slot::score, &Part::slot) != 0) {
      form.fail(fmt::format("'{}' has a running score; give three marks, for a gain of 1, ½ and 0", form.text()));
    }
    if (parts.size() == 1) {
      whole_cells_.emplace(std::move(parts.front().text), std::move(marks));
    } else {
      forms_.push_back({std::move(parts), std::move(marks)});
    }
  }
}

std::optional<CellMeaning> CellCodes::Form::read(std::string_view key, const ColourLetters& letters) const {
  CellMeaning decoded{marks};
  for (const Part& part : parts) {
    if (!take(key, part.text)) {
      return std::nullopt;
    }
    if (part.slot == Slot::opponent) {
      take(key, " ");
      const std::string_view digits = key.substr(0, key.find_first_not_of("0123456789"));
      decoded.opponent = whole_number(digits).value_or(0);
      if (decoded.opponent == 0) {
        return std::nullopt;
      }
      key.remove_prefix(digits.size());
      take(key, " ");
    } else if (part.slot == Slot::score) {
      const std::string_view written = key.substr(0, key.find(')'));
      key.remove_prefix(written.size());
      const std::string score = plain_score(written);
      const std::string_view whole = std::string_view(score).substr(0, score.size() - (score.ends_with(".5") ? 2 : 0));
      if (whole.size() > 2 || !whole_number(whole)) {
        return std::nullopt;
      }
      decoded.running_score = 2 * static_cast<int>(first_number(whole)) + (whole.size() < score.size() ? 1 : 0);
    } else if (part.slot == Slot::colour) {
      decoded.colour = key.starts_with(letters.white) ? Colour::white : Colour::black;
      if (letters.white.empty() || !take(key, decoded.colour == Colour::white ? letters.white : letters.black)) {
        return std::nullopt;
      }
    }
  }
  return key.empty() ? std::optional(decoded) : std::nullopt;
}

std::optional<CellMeaning> CellCodes::read(std::string_view key, const ColourLetters& letters) const {
  if (const auto found = whole_cells_.find(key); found != whole_cells_.end()) {
    return CellMeaning{found->second};
  }
  for (const Form& form : forms_) {
    if (const auto decoded = form.read(key, letters)) {
      return decoded;
    }
  }
  return std::nullopt;
}

std::vector<Mark> CellCodes::read_series(std::string_view key) const {
  constexpr std::size_t most_games = 24;
  std::vector<Mark> marks;
  // "1-0" is one score with two sides, and not a win, a forfeit and a loss.
  if (sum_of_score(key) && !whole_cells_.contains(key)) {
    return marks;
  }
  while (!key.empty()) {
    // Of the forms that start the key, the longest sorts last.
    const auto form = std::find_if(whole_cells_.rbegin(), whole_cells_.rend(), [&key](const auto& entry) {
      return !entry.first.empty() && take(key, entry.first);
    });
    if (form == whole_cells_.rend() || marks.size() >= most_games) {
      return {};
    }
    marks.insert(marks.end(), form->second.begin(), form->second.end());
    take(key, " ") || take(key, "/");
  }
  return marks;
}

}  // namespace walkover
