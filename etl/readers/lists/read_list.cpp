#include "readers/lists/read_list.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input/text.hpp"
#include "model/error.hpp"
#include "model/rating_list.hpp"
#include "readers/lists/xml_rows.hpp"

namespace walkover::lists {
namespace {

/// The file's name and its archive's, in which to look for the list's month and kind. Folder names are unreliable.
std::string list_file_name(std::string_view path) {
  static const RE2 archive(R"((?i)\.(zip|tar|tgz|gz|bz2|xz|zst)$)");
  const std::filesystem::path file(path);
  const std::string parent = file.parent_path().filename().string();
  return (RE2::PartialMatch(parent, archive) ? parent + ' ' : "") + file.filename().string();
}

/// The month that a text names as "jan26" or "2026-01"; unknown if it names none or several.
Date month_in(std::string_view text) {
  static const RE2 named(R"((?:^|[^a-z])(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))"
                         R"((?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?(?:20)?(\d\d)(?:\D|$))");
  static const RE2 numbered(R"((?:^|\D)(19[7-9]\d|20\d\d)[-_](0[1-9]|1[0-2])(?:\D|$))");
  constexpr std::string_view names = "jan feb mar apr may jun jul aug sep oct nov dec";
  // FIDE's first list is of 1971.
  constexpr int first_year = 71;

  const std::string folded = fold(text);
  std::set<Date> months;
  std::string name;
  int year = 0;
  int month = 0;
  for (re2::StringPiece rest(folded); RE2::FindAndConsume(&rest, named, &name, &year);) {
    months.insert(
        Date::from_parts(year + (year < first_year ? 2000 : 1900), static_cast<int>(names.find(name) / 4) + 1, 0));
  }
  for (re2::StringPiece rest(folded); RE2::FindAndConsume(&rest, numbered, &year, &month);) {
    months.insert(Date::from_parts(year, month, 0));
  }
  return months.size() == 1 ? *months.begin() : Date{};
}

/// The one of "standard", "rapid" and "blitz" that a text names; nothing if it names none or several.
std::optional<RatingKind> kind_in(std::string_view text) {
  const std::string folded = fold(text);
  std::set<RatingKind> kinds;
  for (const RatingKind kind : {RatingKind::standard, RatingKind::rapid, RatingKind::blitz}) {
    if (folded.find(word(kind)) != std::string::npos) {
      kinds.insert(kind);
    }
  }
  return kinds.size() == 1 ? std::optional(*kinds.begin()) : std::nullopt;
}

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

/// Reads the rows of the layouts in use since 2012, where each field starts under its label in the header.
/// Returns whether the list has all three kinds of rating.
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

constexpr int youngest_age = 4;

/// Splits a row of a list from before September 2012. Widths vary and headers do not line up with the rows, so fields
/// are told by their order and form. Of the date of birth only the year is kept, in two digits or four.
bool match_row(std::string_view line, WrittenRow& row) {
  static const RE2 pattern(
      R"( *(\d+) +(\S.*?) +(?:(w?[gmfch]|W?[GIFC]M|W[GMFC]) {1,6})?([A-Za-z]{3}) +(\d{3,4}) +(\d+))"
      R"((?: +(?:\d{0,2} *\. *\d{0,2} *\.(\d\d|\d{4})?|(\d{4})))?(?: +([MF]))?(?: +([a-z]+))? *)");
  using enum ListField;
  constexpr ListField fields[] = {id, name, title, federation, rating, games, birth, birth, sex, flag};
  re2::StringPiece groups[std::size(fields) + 1];
  if (!pattern.Match({line.data(), line.size()}, 0, line.size(), RE2::ANCHOR_BOTH, groups, std::size(groups))) {
    return false;
  }
  for (std::size_t i = 0; i < std::size(fields); ++i) {
    if (const re2::StringPiece group = groups[i + 1]; !group.empty()) {
      row[fields[i]] = {group.data(), group.size()};
    }
  }
  return true;
}

/// True if the line is unmistakably such a row. This recognises lists that have no header.
bool is_old_row(std::string_view line) {
  static const RE2 birthday(R"( [\d ]{2}\.[\d ]{2}\.)");
  WrittenRow row;
  return match_row(line, row) && row[ListField::id].size() >= 6 &&
         RE2::PartialMatch({line.data(), line.size()}, birthday);
}

/// The list's month, if known, gives the century of a two-digit year of birth.
void read_old_rows(ListText& text, Date month, RowCollector& rows) {
  while (const auto line = text.next_line()) {
    WrittenRow row;
    if (!match_row(*line, row)) {
      rows.reject("the row is not an id, a name, a federation, a rating and games, in that order", text.line(), *line);
      continue;
    }
    std::string year(row[ListField::birth]);
    if (year.size() == 2) {
      year.insert(0, 2000 + whole_number(year).value_or(0) + youngest_age <= month.year ? "20" : "19");
      row[ListField::birth] = year;
    }
    rows.add(row, text.line(), *line);
  }
}

enum class ListLayout : std::uint8_t { none, xml, columns, old, old_without_header };

constexpr std::size_t detection_bytes = 2000;

ListLayout layout_of(std::string_view head) {
  head = trim(head.substr(0, detection_bytes));
  if (head.starts_with('<')) {
    return head.find("<playerslist") == std::string_view::npos ? ListLayout::none : ListLayout::xml;
  }
  const std::vector<std::string_view> lines = split_lines(head);
  const std::string header = lines.empty() ? "" : fold(lines.front());
  const auto has = [&](std::string_view label) { return header.find(label) != std::string::npos; };
  if (header.starts_with("id number ") && has(" b-day")) {
    return ListLayout::columns;
  }
  if ((header.starts_with("id number ") || header.starts_with("id_number ") || header.starts_with("code ")) &&
      has(" name ") && has("games") && has("flag")) {
    return ListLayout::old;
  }
  return lines.size() >= 2 && is_old_row(lines[0]) && is_old_row(lines[1]) ? ListLayout::old_without_header
                                                                           : ListLayout::none;
}

/// Reads the header, if there is one, and the rows. The header's month outranks the name's.
void read_lines(ListText& text, ListLayout layout, RowCollector& rows, RatingList& list) {
  const std::string header(layout == ListLayout::old_without_header ? "" : text.next_line().value_or(""));
  if (trim(header).ends_with(own_list_mark)) {
    throw BadFile("own_list",
                  "is a list that `walkover lists export` wrote, and not one of FIDE's; to start a list from it, "
                  "export it as CSV for --opening",
                  text.line());
  }
  if (const Date month = month_in(header); month.known()) {
    if (list.month.known() && list.month != month) {
      list.findings.push_back({"list_month_differs", Severity::advice,
                               fmt::format("the file's name says {}, but the header says {}, which is used; check "
                                           "that this is the list you meant",
                                           list.month.text(), month.text()),
                               text.line()});
    }
    list.month = month;
  }
  if (layout == ListLayout::columns) {
    list.combined = read_columns(header, text, rows);
  } else {
    // These layouts are older than FIDE's rapid and blitz ratings.
    list.kind = RatingKind::standard;
    read_old_rows(text, list.month, rows);
  }
}

void report_unknowns(RatingList& list) {
  const auto report = [&](const char* code, std::string_view what, std::string_view example) {
    list.findings.push_back({code, Severity::review,
                             fmt::format("nothing tells {}, so `ratings` will not use it; remove the source and import "
                                         "it under a name that does, such as {}",
                                         what, example)});
  };
  if (!list.month.known()) {
    report("list_month_unknown", "the list's month",
           list.combined ? "players_list_2026-01.zip" : "standard_2026-01.zip");
  }
  if (!list.combined && !list.kind) {
    report("list_kind_unknown", "whether the list is standard, rapid or blitz", "rapid_2026-01.zip");
  }
}

}  // namespace

bool is_rating_list(std::string_view head) {
  return layout_of(head) != ListLayout::none;
}

RatingList read_rating_list(ByteStream& stream, const Encoding& encoding, std::string_view path, const RowTaker& take) {
  const std::string name = list_file_name(path);
  RatingList list{.month = month_in(name), .kind = kind_in(name), .findings = findings_of(encoding)};
  ListText text(stream, encoding);
  RowCollector rows(list, [&](const ListRow& row) { take(row, text.bytes()); });
  const ListLayout layout = layout_of(text.peek());
  if (layout == ListLayout::none) {
    throw BadFile("unknown_format", "is not one of FIDE's rating lists; download the list again");
  }
  if (layout == ListLayout::xml) {
    list.combined = read_xml_rows(text, rows);
  } else {
    read_lines(text, layout, rows, list);
  }
  if (list.rows == 0) {
    throw list.rejects.empty()
        ? BadFile("empty_list", "is a rating list without a player; check that it was downloaded in full")
        : BadFile("damaged_list", list.rejects.front().message, list.rejects.front().line);
  }
  list.kind = list.combined ? std::nullopt : list.kind;
  report_unknowns(list);
  return list;
}

}  // namespace walkover::lists
