#include "readers/table/captions.hpp"

#include <algorithm>
#include <set>

namespace walkover {
namespace {

/// Only this many rows above a table are searched for captions. Any more are the rest of a web page.
constexpr std::size_t most_rows = 400;
constexpr long most_title_lines = 5;

struct Line {
  std::string text;
  const Row* row = nullptr;
  bool free = false;  ///< A row of one cell that no pattern explains.
};

/// A row of several cells reads as "label: value", pair by pair.
std::vector<Line> caption_lines(const Rows& rows) {
  std::vector<Line> lines;
  for (const Row* row : std::span(rows).last(std::min(rows.size(), most_rows))) {
    if (row->filled() == 1) {
      lines.push_back({row->text(), row, true});
      continue;
    }
    const std::size_t first = (*row)[0].text.empty() ? 1 : 0;
    for (std::size_t column = first; column + 1 < row->cells.size() && column < first + 4; column += 2) {
      const std::string& label = (*row)[column].text;
      if (!label.empty()) {
        lines.push_back({label + (label.ends_with(':') ? " " : ": ") + (*row)[column + 1].text, row});
      }
    }
  }
  return lines;
}

std::optional<Captures> match(const Pattern& pattern, const Line& line) {
  if ((pattern.for_headings() && line.row->heading == 0) || (pattern.only_event() && !line.free)) {
    return std::nullopt;
  }
  return pattern.match(line.text);
}

void note(const Captures& captures, const Line& line, Captions& captions) {
  for (const auto& [placeholder, text] : captures) {
    captions.facts.emplace(placeholder, Captions::Fact{text, line.row->line});
  }
}

void read_single_lines(const Pattern& pattern, std::vector<Line>& lines, std::vector<bool>& taken, Captions& captions) {
  for (std::size_t index = lines.size(); index-- > 0;) {
    if (const auto captures = taken[index] ? std::nullopt : match(pattern, lines[index])) {
      note(*captures, lines[index], captions);
      taken[index] = true;
      lines[index].free = false;
    }
  }
}

void read_in_sequence(const std::vector<Pattern>& patterns, const std::vector<Line>& lines, Captions& captions,
                      std::set<const Row*>& explained) {
  for (std::size_t start = 0; start + patterns.size() <= lines.size(); ++start) {
    std::vector<Captures> matches;
    while (matches.size() < patterns.size()) {
      const auto captures = match(patterns[matches.size()], lines[start + matches.size()]);
      if (!captures) {
        break;
      }
      matches.push_back(*captures);
    }
    for (std::size_t index = 0; index < matches.size() && matches.size() == patterns.size(); ++index) {
      note(matches[index], lines[start + index], captions);
      if (patterns.size() > 1) {
        explained.insert(lines[start + index].row);
      }
    }
  }
}

bool any_match(const std::vector<Pattern>& patterns, const std::vector<Line>& lines) {
  return std::ranges::any_of(patterns, [&lines](const Pattern& pattern) {
    return std::ranges::any_of(lines, [&pattern](const Line& line) { return match(pattern, line).has_value(); });
  });
}

}  // namespace

const Captions::Fact& Captions::operator[](Placeholder placeholder) const {
  static const Fact none;
  const auto found = facts.find(placeholder);
  return found == facts.end() ? none : found->second;
}

Captions read_captions(const Rows& rows, const Profile& profile, bool top, bool web_page) {
  std::vector<Line> lines = caption_lines(rows);
  std::vector<bool> taken(lines.size());
  Captions captions;
  for (const ProfileWords* word_list : profile.word_lists()) {
    for (const std::vector<Pattern>& patterns : word_list->captions) {
      if (patterns.size() == 1 && !patterns.front().only_event()) {
        read_single_lines(patterns.front(), lines, taken, captions);
      }
    }
    captions.round_robin = captions.round_robin || any_match(word_list->round_robin, lines);
    captions.teams = captions.teams || any_match(word_list->teams, lines);
    captions.partial = captions.partial || any_match(word_list->partial_views, lines);
  }
  // Many unmatched lines are a web site's menus, even in pasted text, so the first is not taken as the event's name.
  const bool cluttered = web_page || std::ranges::count_if(lines, &Line::free) > most_title_lines;
  std::vector<Line> by_level = lines;  // A notice may stand above the event's name, in a lesser heading.
  std::ranges::stable_sort(by_level, {}, [](const Line& line) { return line.row->heading; });
  std::set<const Row*> explained;
  for (const ProfileWords* word_list : profile.word_lists()) {
    for (const std::vector<Pattern>& patterns : word_list->captions) {
      const Pattern& first = patterns.front();
      if (patterns.size() > 1 || (first.only_event() && top && (first.for_headings() || !cluttered))) {
        read_in_sequence(patterns, patterns.size() == 1 && patterns.front().for_headings() ? by_level : lines, captions,
                         explained);
      }
    }
  }
  for (const Line& line : lines) {
    if (line.free && !explained.contains(line.row) && line.text != captions[Placeholder::event].text &&
        (line.row->heading != 0 || !web_page) && line.text.size() <= max_name_bytes) {
      captions.unexplained = line.text;
    }
  }
  return captions;
}

bool names_section(const Row& row, const Profile& profile) {
  return row.filled() == 1 && read_captions({&row}, profile, false, true).facts.contains(Placeholder::section);
}

bool is_derived_view(const Sheet& sheet, const Profile& profile) {
  std::vector<Line> lines;
  for (const Row& row : std::span(sheet.rows()).first(std::min(sheet.rows().size(), most_rows))) {
    if (row.filled() == 1) {
      lines.push_back({row.text(), &row, true});
    }
  }
  return any_match(profile.own.derived_views, lines);
}

}  // namespace walkover
