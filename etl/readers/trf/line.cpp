#include "readers/trf/line.hpp"

#include <fmt/core.h>
#include <unicode/utf8.h>

#include <algorithm>

#include "input/limits.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "readers/dates.hpp"
#include "readers/entry_list.hpp"

namespace walkover::trf {
namespace {

struct Code {
  char letter;
  Mark paired;
  Mark alone;
};

/// Files from before 2016 have no letters for byes, and write them as results against nobody.
constexpr Code codes[] = {
    {'1', Mark::win, Mark::unplayed_win},
    {'=', Mark::draw, Mark::half_point_bye},
    {'0', Mark::loss, Mark::not_paired},
    {'+', Mark::forfeit_win, Mark::unplayed_win},
    {'-', Mark::forfeit_loss, Mark::not_paired},
    {'w', Mark::unrated_win, Mark::unplayed_win},
    {'d', Mark::unrated_draw, Mark::half_point_bye},
    {'l', Mark::unrated_loss, Mark::not_paired},
    {'u', Mark::unreadable, Mark::allocated_bye},
    {'f', Mark::unreadable, Mark::full_point_bye},
    {'h', Mark::unreadable, Mark::half_point_bye},
    {'z', Mark::pending, Mark::zero_point_bye},  // Lichess marks a running game so.
    {'a', Mark::forfeit_loss, Mark::zero_point_bye},
    {' ', Mark::pending, Mark::not_paired},
    {'*', Mark::pending, Mark::bye},
    {'x', Mark::pending, Mark::bye},
    {'?', Mark::pending, Mark::bye},
};

char letter_at(const Line& line, int column) {
  const std::string text = plain(line.text(column, column));
  return text.empty() ? ' ' : text == "½" ? '=' : to_lower(text.front());
}

constexpr int last_name_column = 47;

struct ColumnFit {
  int faults = 0;
  int cells = 0;  ///< Round cells that can be read and are not blank.
  bool total = false;
};

ColumnFit fit_of(const Line& line, int shift) {
  ColumnFit fit;
  for (const int gap : {48, 53, 57, 69, 80, 85, 90, 91}) {
    fit.faults += line.blank(gap + shift) ? 0 : 1;
  }
  const std::string total = line.text(81 + shift, 84 + shift);
  fit.total = decimal_number(total).has_value();
  fit.faults += fit.total || total.empty() ? 0 : 1;
  for (int column = first_cell_column + shift; column <= line.width(); column += cell_width) {
    const auto cell = read_cell(line, column);
    fit.faults += cell ? 0 : 1;
    fit.cells += cell && cell->result != ' ' ? 1 : 0;
  }
  return fit;
}

std::string title_of(std::string_view written) {
  constexpr std::pair<std::string_view, std::string_view> old_titles[] = {
      {"g", "GM"},   {"m", "IM"},   {"f", "FM"},   {"c", "CM"},   {"wg", "WGM"}, {"wm", "WIM"},
      {"wf", "WFM"}, {"wc", "WCM"}, {"gf", "WGM"}, {"mf", "WIM"}, {"ff", "WFM"}, {"cf", "WCM"}};
  for (const auto& [old, title] : old_titles) {
    if (written == old) {
      return std::string(title);
    }
  }
  return std::string(written);
}

bool says_nothing(std::string_view text) {
  return text.find_first_not_of("0./-? ") == std::string_view::npos;
}

void add_detail(Entry& entry, std::string label, std::string value) {
  if (!says_nothing(value)) {
    entry.details.emplace_back(std::move(label), std::move(value));
  }
}

}  // namespace

Line::Line(std::string_view text, std::uint32_t number) : number_(number) {
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (c != U'\uFEFF') {
      characters_ += c <= ' ' || c == U'\u00A0' ? ' ' : c;
    }
  }
  characters_.erase(characters_.find_last_not_of(' ') + 1);
}

int Line::extra_bytes(int up_to) const {
  const std::string bytes = text(1, up_to);
  return static_cast<int>(std::ranges::count_if(bytes, [](char c) { return U8_IS_TRAIL(c); }));
}

std::string Line::text(int from, int to) const {
  std::string text;
  for (int column = from; column <= std::min(to, width()); ++column) {
    append_character(text, characters_[static_cast<std::size_t>(column - 1)]);
  }
  return std::string(trim(text));
}

std::vector<Line::Word> Line::words(int from) const {
  std::vector<Word> words;
  for (int column = from; column <= width(); ++column) {
    const int start = column;
    while (!blank(column)) {
      ++column;
    }
    if (column > start) {
      words.push_back({text(start, column), start});
    }
  }
  return words;
}

std::optional<Cell> read_cell(const Line& line, int column) {
  const std::string number = line.text(column, column + 3);
  const auto opponent = number.empty() ? 0 : whole_number(number);
  const char colour = letter_at(line, column + 5);
  const bool gaps =
      line.blank(column + 4) && line.blank(column + 6) && line.blank(column + 8) && line.blank(column + 9);
  if (!opponent || !gaps || std::string_view("wb- ").find(colour) == std::string_view::npos) {
    return std::nullopt;
  }
  return Cell{*opponent,
              colour == 'w'   ? Colour::white
              : colour == 'b' ? Colour::black
                              : Colour::unknown,
              letter_at(line, column + 7)};
}

Claim claim_of(const Cell& cell, bool teams) {
  Claim claim{.mark = Mark::unreadable};
  if (const auto* code = std::ranges::find(codes, cell.result, &Code::letter); code != std::end(codes)) {
    claim.mark = cell.opponent != 0 ? code->paired : code->alone;
  }
  if (teams && cell.result == '+') {
    claim.mark = Mark::forfeit_win;
  }
  if (cell.opponent != 0 || claim.mark == Mark::forfeit_win) {
    claim.colour = cell.colour;
  }
  if (claim.mark == Mark::unrated_win || claim.mark == Mark::unrated_draw || claim.mark == Mark::unrated_loss) {
    claim.ending = Ending::before_moves;
  }
  claim.cause = cell.result == 'a' ? Cause::absent : Cause::unstated;
  return claim;
}

int find_shift(const Line& line, std::vector<Finding>& findings) {
  constexpr int most_early = 30;
  constexpr int most_late = 60;
  const ColumnFit standard = fit_of(line, 0);
  if (standard.faults == 0) {
    return 0;
  }
  if (const int by_bytes = -line.extra_bytes(last_name_column);
      by_bytes >= -most_early && fit_of(line, by_bytes).faults == 0) {
    return by_bytes;
  }
  std::vector<int> shifts;
  for (int shift = -most_early; shift <= most_late; ++shift) {
    if (const ColumnFit fit = fit_of(line, shift); fit.faults == 0 && fit.total && fit.cells > 0) {
      shifts.push_back(shift);
    }
  }
  if (shifts.size() == 1) {
    findings.push_back({"shifted_columns", Severity::advice,
                        fmt::format("the fields after the name stand {} columns {} and are read from there; keep the "
                                    "name to columns 15 to 47",
                                    std::abs(shifts.front()), shifts.front() > 0 ? "late" : "early"),
                        line.number()});
    return shifts.front();
  }
  // If the other fields are in place, the row is not shifted, and the bad cells are reported one by one.
  if (standard.faults == 1 || (standard.total && standard.faults <= standard.cells)) {
    return 0;
  }
  throw BadFile("misaligned_row",
                "this 001 record does not keep to TRF's columns; export the file again without editing it, or name "
                "its encoding with --encoding",
                line.number());
}

Section::Row read_player(const Line& line, int shift, std::string_view federation) {
  const auto field = [&](int from, int to) { return line.text(from + shift, to + shift); };
  Section::Row row;
  Entry& entry = row.entry;
  row.player_name.name = line.text(15, last_name_column + shift);
  entry.line = line.number();
  entry.number = whole_number(line.text(5, 8)).value_or(0);
  if (entry.number == 0 || !line.blank(4) || !line.blank(9)) {
    throw BadFile("misaligned_row", "this 001 record has no start number in columns 5 to 8; correct it", line.number());
  }
  entry.title = title_of(line.text(11, 14));
  entry.federation = field(54, 56);
  entry.birth_year = read_birth_year(field(70, 79));
  if (const auto rating = whole_number(field(49, 52)); rating && *rating <= limits::highest_rating) {
    entry.rating = static_cast<std::uint16_t>(*rating);
  } else {
    add_detail(entry, "rating", field(49, 52));
  }
  if (const auto total = decimal_number(field(81, 84))) {
    entry.total = fmt::format("{:g}", *total);
  } else {
    add_detail(entry, "total", field(81, 84));
  }
  const std::uint32_t id = whole_number(field(58, 68).erase(0, field(58, 68).find_first_not_of('0'))).value_or(0);
  if (id >= least_fide_id) {
    row.player_name.fide_id = id;
  } else if (id != 0 && is_federation_code(federation)) {
    row.player_name.national_id = fmt::format("{}:{}", federation, id);
  } else {
    add_detail(entry, "id", field(58, 68));
    row.id_finding = invalid_fide_id(field(58, 68), line.number());
  }
  add_detail(entry, "sex", line.text(10, 10));
  add_detail(entry, "birth_date", field(70, 79));
  add_detail(entry, "rank", field(86, 89));
  return row;
}

void add_national_record(const Line& line, Section::Row& row) {
  const int shift =
      line.blank(48) && line.blank(53) && line.blank(57) ? 0 : -std::min(30, line.extra_bytes(last_name_column));
  if (const std::string id = line.text(58 + shift, 68 + shift); !says_nothing(id)) {
    row.player_name.national_id = fmt::format("{}:{}", line.code(), id);
  }
  add_detail(row.entry, "national_class", line.text(11, 13));
  add_detail(row.entry, "national_name", line.text(15, last_name_column + shift));
  add_detail(row.entry, "national_rating", line.text(49 + shift, 52 + shift));
  add_detail(row.entry, "region", line.text(54 + shift, 56 + shift));
}

}  // namespace walkover::trf
