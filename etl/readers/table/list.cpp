#include <fmt/core.h>

#include <algorithm>

#include "input/text.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/player.hpp"
#include "readers/table/shapes.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

/// Reports the first cell that may be an unread result. Numbers under "TB1" are tie-breaks, but not under "Round 1".
std::optional<Finding> find_stray_result(const Table& table, const Profile& profile) {
  const Header& header = *table.header;
  for (const Series& series : header.series) {
    const bool rounds = series.stem.empty() || field_of_label(series.stem, profile) == Field::round;
    if (!rounds && series.members.size() == 1) {
      continue;
    }
    for (const Row* row : table.rows) {
      for (const Series::Numbered& member : series.members) {
        const std::string& text = (*row)[member.column].text;
        const bool tie_break = !rounds && !plain_score(text.substr(text.starts_with('-') ? 1 : 0)).empty();
        // Under labels such as "Phone 1" and "Phone 2", a word is no result.
        const bool word = !rounds && may_be_name(text) && std::ranges::none_of(text, is_digit) && text.size() > 4;
        if (!text.empty() && !tie_break && !word && !profile.partial_cells.contains(cell_key(text))) {
          return Finding{
              "unknown_dialect", Severity::review,
              fmt::format("cells such as '{}' under '{}'", excerpt(text), excerpt((*header.row)[member.column].text)),
              row->line};
        }
      }
    }
  }
  for (const Field field : {Field::result, Field::opponent, Field::white, Field::black, Field::home, Field::away}) {
    if (const std::size_t column = header.find(field); column != no_column) {
      return Finding{"unknown_dialect", Severity::review,
                     fmt::format("the columns beside '{}'", excerpt((*header.row)[column].text)), header.row->line};
    }
  }
  return std::nullopt;
}

}  // namespace

void read_list(const Table& table, SheetParse& parse) {
  if (auto unread_table = find_stray_result(table, *parse.profile)) {
    parse.unread_tables.push_back(std::move(*unread_table));
    return;
  }
  parse.note(*table.header, Shape::list);
  Draft& draft = parse.start(Shape::list);
  for (const Row* row : table.rows) {
    draft.section.rows.push_back(read_player(*row, *table.header, Side::neither, *parse.profile));
  }
}

}  // namespace walkover
