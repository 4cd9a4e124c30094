#include "readers/lists/read_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/text.hpp"
#include "model/error.hpp"
#include "readers/lists/columns.hpp"
#include "readers/lists/list_name.hpp"
#include "readers/lists/old_rows.hpp"
#include "readers/lists/xml_rows.hpp"

namespace walkover::lists {
namespace {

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
