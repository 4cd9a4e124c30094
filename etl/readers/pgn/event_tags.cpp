#include "readers/pgn/event_tags.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "input/text.hpp"
#include "readers/dates.hpp"
#include "readers/pgn/replayer.hpp"

namespace walkover::pgn {
namespace {

std::string_view known(std::string_view value) {
  value = trim(value);
  return value == "?" || value == "-" ? "" : value;
}

std::uint32_t small_number(std::string_view text) {
  const std::uint32_t number = whole_number(trim(text)).value_or(0);
  return number <= UINT16_MAX ? number : 0;
}

std::array<char, 10> standard_form(Date date) {
  std::array<char, 10> text = {'?', '?', '?', '?', '.', '?', '?', '.', '?', '?'};
  const auto write = [&](std::size_t from, std::size_t to, int number) {
    for (int left = number; number != 0 && to > from; left /= 10) {
      text[--to] = static_cast<char>('0' + left % 10);
    }
  };
  write(0, 4, date.year);
  write(5, 7, date.month);
  write(8, 10, date.day);
  return text;
}

bool is_standard_form(Date date, std::string_view text) {
  return std::ranges::equal(standard_form(date), text);
}

Date read_date(std::string_view text, std::vector<Finding>& findings) {
  if (text.empty()) {
    return {};
  }
  if (text.size() == 10 && text[4] == '.' && text[7] == '.' && text[0] != ' ') {
    const auto part = [&](std::size_t at, std::size_t size) {
      return static_cast<int>(whole_number(text.substr(at, size)).value_or(0));
    };
    // Unknown digits may stand anywhere: "19??.??.??", "2020.??.15".
    const Date date = Date::from_parts(part(0, 4), part(5, 2), part(8, 2));
    if (!date.exact() && text.find('?') == std::string_view::npos && !text.ends_with("00")) {
      findings.push_back({"unreadable_date", Severity::advice,
                          fmt::format("'{}' is not in the calendar and is read as '{}'; write it as YYYY.MM.DD",
                                      excerpt(text), date.text())});
    }
    return date;
  }
  const bool year_first = text.size() >= 4 && whole_number(text.substr(0, 4));
  const WrittenDate written{std::string(text), 0, year_first ? DateOrder::year_month_day : DateOrder::unknown};
  return read_dates({&written, 1}, findings).front();
}

void read_day(Record& record, EventTags& tags) {
  tags.date = read_date(record.value(Field::date), record.findings);
  if (!tags.date.known()) {
    tags.date = read_date(record.value(Field::utc_date), record.findings);
    tags.date_is_utc = tags.date.known();
  }
  if (!tags.date.known()) {
    std::vector<Finding> ignored;
    tags.date.year = read_date(record.value(Field::event_date), ignored).year;
  }
}

/// What follows the host in a web address, without a last slash; empty for anything else.
std::string_view path_of(std::string_view address) {
  if (!address.starts_with("https://") && !address.starts_with("http://")) {
    return "";
  }
  address = address.substr(0, address.find('#'));
  for (const std::string_view view : {"/", "/white", "/black"}) {
    address.remove_suffix(address.ends_with(view) ? view.size() : 0);
  }
  const std::size_t slash = address.find('/', std::string_view("https://").size());
  return slash == std::string_view::npos ? "" : address.substr(slash);
}

/// Lichess numbers games with eight letters and digits, and Chess.com with digits. The id alone is hashed, as one
/// export has it in an address and another in a tag.
std::string_view game_id_in(std::string_view path) {
  const std::string_view last = path.substr(path.rfind('/') + 1);
  const bool code = last.size() == 8 && std::ranges::all_of(last, [](char c) { return is_letter(c) || is_digit(c); });
  return code || (last.size() > 4 && std::ranges::all_of(last, is_digit)) ? last : "";
}

/// A hash of the game's address, id or time, which tells apart games of the same players on one day; 0 if none.
std::uint32_t game_tag_of(const Record& record) {
  const auto game_tag = [](std::uint32_t hash) { return std::max(hash, 1U); };
  for (const Field field : {Field::game_url, Field::link, Field::site}) {
    if (const std::string_view id = game_id_in(path_of(record.value(field))); !id.empty()) {
      return game_tag(stable_hash(id));
    }
  }
  for (const Field field : {Field::game_id, Field::fics_number}) {
    if (const std::string_view id = known(record.value(field)); !id.empty()) {
      return game_tag(stable_hash(id));
    }
  }
  // Any other address may be the whole event's rather than the game's, so it is combined with the time.
  const std::string_view path = path_of(record.value(Field::site));
  const std::uint32_t address = path.empty() ? 0 : game_tag(stable_hash(path));
  for (const Field field : {Field::utc_time, Field::start_time, Field::game_start_time, Field::time, Field::end_time}) {
    if (const std::string_view time = record.value(field); time.find_first_of("123456789") != std::string_view::npos) {
      return game_tag(address ^ stable_hash(time));
    }
  }
  return address;
}

}  // namespace

EventTags read_event_tags(Record& record) {
  EventTags event_tags{known(record.value(Field::event)), known(record.value(Field::site)),
                       known(record.value(Field::section))};
  read_day(record, event_tags);
  if (!path_of(event_tags.site).empty()) {
    event_tags.site = "";
  }
  const std::string_view round = record.value(Field::round);
  const std::size_t dot = round.find('.');
  event_tags.round = small_number(round.substr(0, dot));
  std::uint32_t board = small_number(record.value(Field::board));
  if (board == 0 && dot != std::string_view::npos) {
    board = small_number(round.substr(dot + 1));
  }
  event_tags.board = static_cast<std::uint16_t>(board);
  event_tags.game_tag = game_tag_of(record);
  return event_tags;
}

bool is_written_as(std::uint32_t number, std::string_view text) {
  return whole_number(text) == number && text.front() != '0';
}

bool can_rebuild(const EventTags& event_tags, const Tag& tag) {
  const std::string_view text = tag.value;
  switch (tag.field) {
    case Field::event:
      return text == (event_tags.event.empty() ? "?" : event_tags.event);
    case Field::site:
      return text == (event_tags.site.empty() ? "?" : event_tags.site);
    case Field::section:
      return !text.empty() && text == event_tags.section;
    case Field::date:
      return is_standard_form(event_tags.date, text);
    case Field::board:
      return is_written_as(event_tags.board, text);
    case Field::round: {
      const std::size_t dot = text.find('.');
      return text == "?" || (is_written_as(event_tags.round, text.substr(0, dot)) &&
                             (dot == std::string_view::npos || is_written_as(event_tags.board, text.substr(dot + 1))));
    }
    default:
      return false;
  }
}

}  // namespace walkover::pgn
