#include "readers/lists/columns.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include "input/text.hpp"
#include "model/error.hpp"
#include "readers/lists/list_name.hpp"

namespace walkover::lists {
namespace {

struct ListColumn {
  ListField field = ListField::unused;
  std::size_t start = 0;
};

using ListColumns = std::span<const ListColumn>;

ListField field_of(const std::string& label) {
  using enum ListField;
  static const std::map<std::string_view, ListField> labels = {{"id", id},
                                                               {"name", name},
                                                               {"fed", federation},
                                                               {"sex", sex},
                                                               {"tit", title},
                                                               {"wtit", womens_title},
                                                               {"otit", other_titles},
                                                               {"gms", games},
                                                               {"k", k},
                                                               {"srtng", rating},
                                                               {"sgm", games},
                                                               {"sk", k},
                                                               {"rrtng", rapid_rating},
                                                               {"rgm", rapid_games},
                                                               {"rk", rapid_k},
                                                               {"brtng", blitz_rating},
                                                               {"bgm", blitz_games},
                                                               {"bk", blitz_k},
                                                               {"b-day", birth},
                                                               {"flag", flag}};
  const auto found = labels.find(label);
  return found != labels.end() ? found->second : month_in(label).known() ? rating : unused;
}

std::vector<ListColumn> columns_of(std::string_view header) {
  std::vector<ListColumn> columns;
  for (std::size_t start = header.find_first_not_of(' '); start != std::string_view::npos;) {
    const std::size_t end = header.find(' ', start);
    if (const std::string label = fold(header.substr(start, end - start)); label != "number") {
      columns.push_back({field_of(label), start});
    }
    start = header.find_first_not_of(' ', end);
  }
  return columns;
}

std::string_view from(std::string_view text, std::size_t start) {
  return text.substr(std::min(start, text.size()));
}

std::string_view unpadded(std::string_view cell) {
  cell = from(cell, cell.find_first_not_of(' '));
  return cell.substr(0, cell.find_last_not_of(' ') + 1);
}

/// Cuts a text that starts at the first of these columns. False when a value runs from one column into the next.
bool cut(std::string_view text, ListColumns columns, WrittenRow& row) {
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const std::size_t width = i + 1 < columns.size() ? columns[i + 1].start - columns[i].start : text.size();
    if (width < text.size() && text[width - 1] != ' ' && text[width] != ' ') {
      return false;
    }
    row[columns[i].field] = unpadded(text.substr(0, width));
    text = from(text, width);
  }
  return true;
}

/// Cuts the fields from the federation on. A long list of other titles pushes the later fields to the right.
bool cut_after_name(std::string_view text, ListColumns columns, WrittenRow& row) {
  const auto titles = std::ranges::find(columns, ListField::other_titles, &ListColumn::field);
  if (columns.end() - titles < 2) {
    return cut(text, columns, row);
  }
  const std::size_t start = titles->start - columns.front().start;
  const std::size_t width = titles[1].start - titles->start;
  const std::string_view rest = from(text, start);
  const std::size_t length = std::min(rest.find_first_of(" 0123456789"), rest.size());
  if (length < width) {
    return cut(text, columns, row);
  }
  // The next field follows after a space or at once, and may then be a title of three letters itself.
  for (const std::size_t next : {length + 1, length, length - std::min<std::size_t>(length, 3)}) {
    if (cut(text.substr(0, start + std::min(next, length)), {columns.begin(), titles + 1}, row) &&
        cut(from(rest, next), {titles + 1, columns.end()}, row)) {
      return true;
    }
  }
  return false;
}

/// Cuts a row into fields. Some programs pad names by characters and others by bytes, so both are tried.
bool cut_row(std::string_view line, ListColumns columns, WrittenRow& row) {
  const std::size_t width = columns[2].start;
  std::string_view by_characters = from(line, width);
  if (ascii_length(line) < line.size()) {
    by_characters = line;
    for (std::size_t i = 0; i < width && !by_characters.empty(); ++i) {
      take_character(by_characters);
    }
  }
  for (const std::string_view rest : {by_characters, from(line, width)}) {
    const bool at_federation = rest.size() > 3 && rest[3] == ' ' &&
                               (rest.starts_with("   ") || std::ranges::all_of(rest.substr(0, 3), is_letter));
    if (at_federation && cut(line.substr(0, line.size() - rest.size()), columns.first(2), row) &&
        ascii_length(rest) == rest.size() && cut_after_name(rest, columns.subspan(2), row)) {
      return true;
    }
  }
  return false;
}

}  // namespace

bool read_columns(std::string_view header, ListText& text, RowCollector& rows) {
  const std::vector<ListColumn> columns = columns_of(header);
  const auto find = [&](ListField field) { return std::ranges::find(columns, field, &ListColumn::field); };
  if (find(ListField::rating) == columns.end() || find(ListField::birth) == columns.end() ||
      find(ListField::name) - columns.begin() != 1 || find(ListField::federation) - columns.begin() != 2) {
    throw BadFile("unknown_list_layout",
                  "the rating list's header lacks Name, Fed or a rating in its usual place; import the list as FIDE "
                  "publishes it",
                  text.line());
  }
  const std::size_t whole_width = find(ListField::birth)->start + 4;
  while (const auto line = text.next_line()) {
    WrittenRow row;
    if (!text.line_ended() && line->size() < whole_width) {
      rows.reject("the file ends in the middle of this row", text.line(), *line);
    } else if (cut_row(*line, columns, row)) {
      rows.add(row, text.line(), *line);
    } else {
      rows.reject("the row's fields are not under the header's labels", text.line(), *line);
    }
  }
  return find(ListField::rapid_rating) != columns.end() || find(ListField::blitz_rating) != columns.end();
}

}  // namespace walkover::lists
