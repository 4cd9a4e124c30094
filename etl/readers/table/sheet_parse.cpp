#include "readers/table/sheet_parse.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"

namespace walkover {

std::string result_is_date(std::string_view cell) {
  return fmt::format(
      "'{}' stands for a result that a spreadsheet has turned into a date; format the column as text and enter the "
      "results again",
      excerpt(cell));
}

Draft& SheetParse::start(Shape shape) {
  constexpr std::size_t most_sections = 20'000;
  if (drafts.size() == most_sections) {
    refuse_table_size(fmt::format("{} sections", most_sections));
  }
  return drafts.emplace_back(Draft{.shape = shape, .captions = captions});
}

Draft& SheetParse::resume(Shape shape) {
  for (std::size_t place = drafts.size(); place-- > 0;) {
    Draft& draft = drafts[place];
    if (draft.captions[Placeholder::event].text != captions[Placeholder::event].text ||
        draft.captions[Placeholder::section].text != captions[Placeholder::section].text) {
      break;
    }
    if (draft.shape == shape) {
      return draft;
    }
  }
  return start(shape);
}

Index SheetParse::date(const std::string& text, std::uint32_t line) {
  if (text.empty()) {
    return no_index;
  }
  const auto [place, added] = date_places.try_emplace(text, static_cast<Index>(dates.size()));
  if (added) {
    dates.push_back({text, line, profile->dates});
  }
  return place->second;
}

void SheetParse::add(Draft& draft, Section::Result result, Index date) {
  ++(result.claim.mark == Mark::unreadable ? unknown : understood);
  draft.rounds.insert(result.claim.round);
  draft.section.results.push_back(std::move(result));
  draft.dates.push_back(date);
}

void SheetParse::mark_unknown(Section::Result& result, const Row& row, const Header& header, std::size_t column) {
  result.claim.mark = Mark::unreadable;
  const std::string& label = (*header.row)[column].text;
  if (is_result_turned_date(row[column].text)) {
    result.findings.push_back({"result_is_date", Severity::review, result_is_date(row[column].text), row.line});
    return;
  }
  result.findings.push_back(
      {"unknown_cell", Severity::review,
       fmt::format("'{}' in column {}{} of the row of {} is no result in the {} profile; correct the cell, or add it "
                   "to a profile of your own",
                   excerpt(row[column].text), column + 1, label.empty() ? "" : fmt::format(" ({})", excerpt(label)),
                   excerpt(row[std::min({header.name(), header.name(Side::first), header.find(Field::opponent)})].text),
                   profile->name),
       row.line});
}

void SheetParse::note(const Header& header, Shape shape, const std::map<std::size_t, std::string>& meanings) {
  if (!notes.empty() && notes.back().line == header.row->line) {
    return;
  }
  for (std::size_t index = 0; index < header.columns.size(); ++index) {
    const Column& column = header.columns[index];
    std::string meaning(word(column.field));
    if (const auto given = meanings.find(index); given != meanings.end()) {
      meaning = given->second;
    } else if (column.side != Side::neither) {
      static constexpr std::string_view owners[] = {"the first player", "the second player", "White", "Black"};
      meaning += fmt::format(" of {}", owners[(header.white_first ? 2 : 0) + (column.side == Side::second ? 1 : 0)]);
    }
    own_labels += column.own && shape != Shape::list ? 1 : 0;
    notes.push_back({header.row->line, shape, index + 1, (*header.row)[index].text, std::move(meaning)});
  }
}

Words words_of(Shape) {
  static constexpr std::string_view words[] = {"list of players", "crosstable", "grid", "pairings", "cards"};
  return words;
}

}  // namespace walkover
