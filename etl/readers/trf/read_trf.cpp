#include "readers/trf/read_trf.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <utility>

#include "input/limits.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "readers/trf/header.hpp"
#include "readers/trf/line.hpp"
#include "readers/trf/team_records.hpp"
#include "readers/vocabulary.hpp"

namespace walkover::trf {
namespace {

std::vector<Line> lines_of(std::string_view text) {
  if (count_line_ends(text) > limits::trf_lines) {
    throw BadFile("file_too_large", fmt::format("has over {} lines; split it into its events", limits::trf_lines));
  }
  std::vector<Line> lines;
  std::uint32_t number = 0;
  for (const std::string_view line : split_lines(text)) {
    ++number;
    if (line.size() > limits::trf_line_bytes) {
      throw BadFile("file_too_large", fmt::format("the line has over {} bytes; repair it", limits::trf_line_bytes),
                    number);
    }
    if (line.starts_with("001") && std::ranges::count(line, '|') > 3) {
      throw BadFile("vega_report", "is Vega's older report with '|' between fields, not TRF; export TRF from Vega",
                    number);
    }
    // Text pasted from a message or a web page may be indented.
    if (!trim(line).empty()) {
      lines.emplace_back(trim(line), number);
    }
  }
  return lines;
}

/// True for a code and its value, a comment, or a ruler of digits. The end of a wrapped row, "12 w 1", is none.
bool is_record(const Line& line) {
  const std::string text = line.text(1, line.width());
  const bool coded = whole_number(line.code()) || is_federation_code(line.code());
  const bool cell = line.blank(6) && (line.text(5, 5) == "w" || line.text(5, 5) == "b");
  return (coded && !line.blank(3) && line.blank(4) && !cell) || text.starts_with('#') ||
         text.find_first_not_of("0123456789 ") == std::string::npos;
}

/// An editor or a mail program that wraps long lines leaves the end of a 001 record, with its results, on the next
/// line. Reading on would lose those games without a sign.
void refuse_wrapped_rows(const std::vector<Line>& lines) {
  static const RE2 fields(
      R"((?:[A-Z]{2,3} +)?(?:[\d./,]{1,11}|[-+=*?½A-Za-z])(?: +(?:[\d./,]{1,11}|[-+=*?½A-Za-z]))*)");
  static const RE2 cell(R"(\d [wb-] \S( |$))");
  static const RE2 ruler(R"(\d+(?: +\d+){3,})");
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const Line& line = lines[i];
    if (lines[i - 1].code() != "001" || line.code() == "001") {
      continue;
    }
    const std::string text = line.text(1, line.width());
    const bool has_code = is_record(line) && !line.blank(3) && line.blank(4) && line.width() > 4;
    if (RE2::FullMatch(text, fields) && !RE2::FullMatch(text, ruler) && (!has_code || RE2::PartialMatch(text, cell))) {
      throw BadFile(
          "wrapped_lines",
          "this is the end of the 001 record above it; join the lines, or fetch the file again as an attachment",
          line.number());
    }
  }
}

class ReportReader {
 public:
  ReportReader(std::string_view text, const Vocabulary& vocabulary, Reading& reading)
      : vocabulary_(vocabulary),
        reading_(reading),
        lines_(lines_of(text)),
        header_(read_header(lines_, reading.findings)) {}

  Section read() {
    refuse_wrapped_rows(lines_);
    read_players();
    const bool has_310 = std::ranges::any_of(lines_, [](const Line& line) { return line.code() == "310"; });
    for (const Line& line : lines_) {
      const std::string code = line.code();
      if (!is_record(line)) {
        reading_.report({"unknown_line", Severity::advice,
                         fmt::format("'{}' is no TRF record and is left out; check that no record is broken here",
                                     excerpt(line.text(1, line.width()))),
                         line.number()});
      } else if (code == (has_310 ? "310" : "013")) {
        read_team(line);
      } else if (code == "240" && !header_.heading.teams) {
        read_booked_byes(line);
      } else if (is_federation_code(code) && !code.starts_with("XX") && !Scale::is_scoring_record(code)) {
        if (const Index row = row_numbered(line.text(5, 8)); row != no_index) {
          add_national_record(line, section_.rows[row]);
        }
      }
    }
    for (Index row = 0; row < section_.rows.size(); ++row) {
      read_cells(row);
    }
    section_.heading = header_.heading;
    apply_team_records(lines_, teams_, section_, reading_);
    section_.scoring = scoring();
    return std::move(section_);
  }

 private:
  struct PlayerLine {
    const Line* line;
    int shift;

    int column_of(std::uint32_t round) const {
      return first_cell_column + shift + cell_width * static_cast<int>(round - 1);
    }
  };

  void read_players() {
    bool named = false;
    for (const Line& line : lines_) {
      if (line.code() == "012" && std::exchange(named, true) && !players_.empty()) {
        throw BadFile("several_events", "a second event starts here; put each in a file of its own", line.number());
      }
      if (line.code() != "001") {
        continue;
      }
      const PlayerLine player{&line, find_shift(line, reading_.findings)};
      players_.push_back(player);
      section_.rows.push_back(read_player(line, player.shift, header_.federation));
      rows_.emplace(section_.rows.back().entry.number, section_.rows.size() - 1);
      for (std::uint32_t round = rounds_paired_ + 1; player.column_of(round) <= line.width(); ++round) {
        if (const auto cell = read_cell(line, player.column_of(round)); cell && cell->opponent != 0) {
          rounds_paired_ = round;
        }
      }
    }
    if (players_.size() * rounds_paired_ > limits::trf_cells) {
      throw BadFile("file_too_large", fmt::format("has over {} cells; split it into its events", limits::trf_cells));
    }
  }

  Index row_numbered(std::string_view number) const {
    const auto found = rows_.find(whole_number(number).value_or(0));
    return found == rows_.end() ? no_index : found->second;
  }

  void read_team(const Line& line) {
    const bool old = line.code() == "013";
    const int name_end = old ? 36 : 40;
    const int members = old ? 37 : 74;
    // The last member's number ends on the grid of five columns, unless the writer counted bytes.
    const int shift = (line.width() - members) % 5 == 3 ? 0 : -std::min(24, line.extra_bytes(members - 1));
    const std::string name = line.text(old ? 5 : 9, name_end + shift);
    // Record 013 has no number, so its teams are numbered in order.
    const std::uint32_t number =
        old ? static_cast<std::uint32_t>(teams_.names.size() + 1) : whole_number(line.text(5, 7)).value_or(0);
    teams_.names[number] = name;
    int places = 0;
    for (const Line::Word& word : line.words(members + shift)) {
      if (const Index row = row_numbered(word.text); row != no_index) {
        section_.rows[row].entry.team = name;
        section_.rows[row].entry.details.emplace_back("place_in_team", std::to_string(++places));
        teams_.of_player[section_.rows[row].entry.number] = number;
      } else if (whole_number(word.text) != 0) {
        reading_.report({"unknown_team_member", Severity::advice,
                         fmt::format("the team {} lists number {}, which no player has; correct the record",
                                     excerpt(name), excerpt(word.text)),
                         line.number()});
      }
    }
  }

  void read_booked_byes(const Line& line) {
    const std::uint32_t round = whole_number(line.text(7, 9)).value_or(0);
    for (const Line::Word& word : line.words(11)) {
      if (const Index row = row_numbered(word.text); row != no_index && round != 0) {
        booked_[{row, round}] = &line;
      }
    }
  }

  void read_cells(Index row) {
    const PlayerLine& player = players_[row];
    const Line& line = *player.line;
    for (std::uint32_t round = 1; round <= rounds_paired_ || player.column_of(round) <= line.width(); ++round) {
      const int column = player.column_of(round);
      const auto cell = read_cell(line, column);
      if (cell && cell->opponent == 0 && cell->result == ' ' && booked_.contains({row, round})) {
        continue;
      }
      booked_.erase({row, round});
      add_result(row, round, cell, line.text(column, column + cell_width - 1), line.number());
    }
    for (auto bye = booked_.lower_bound({row, 0}); bye != booked_.end() && bye->first.first == row; ++bye) {
      const std::string kind = bye->second->text(5, 5);
      add_result(row, bye->first.second, Cell{.result = kind.empty() ? ' ' : to_lower(kind.front())}, kind,
                 bye->second->number());
    }
  }

  void add_result(Index row, std::uint32_t round, const std::optional<Cell>& cell, std::string raw,
                  std::uint32_t line) {
    Section::Result result{cell ? claim_of(*cell, header_.heading.teams) : Claim{.mark = Mark::unreadable},
                           cell ? cell->opponent : 0, std::move(raw)};
    Claim& claim = result.claim;
    if (claim.mark == Mark::not_paired && round > rounds_paired_) {
      return;
    }
    claim.player = row;
    claim.line = line;
    claim.round = round;
    claim.date = round <= header_.round_dates.size() ? header_.round_dates[round - 1] : Date{};
    if (cell) {
      score_cell(*cell, claim);
    }
    if (claim.mark == Mark::unreadable) {
      result.findings.push_back({"unreadable_cell", Severity::review,
                                 fmt::format("round {} of {} is '{}', which is no TRF result; correct the cell", round,
                                             section_.rows[row].player_name.name, excerpt(result.raw)),
                                 line});
    }
    section_.results.push_back(std::move(result));
  }

  /// Sets the kind and the value of a bye, and notes a cell whose points do not follow from its mark.
  void score_cell(const Cell& cell, Claim& claim) {
    std::optional<double> points =
        header_.unusual_points.of_cell(cell.result, section_.rows[claim.player].entry.number, claim.round);
    if (cell.opponent == 0) {
      claim.mark = vocabulary_.trf_bye(header_.federation, cell.result).value_or(claim.mark);
      claim.award = header_.scale.award(claim.mark, points ? points : header_.scale.score(claim));
    } else if (cell.result == 'x' || cell.result == '?') {
      points = header_.scale.adjourned();
    }
    if (points) {
      cell_points_[{claim.player, claim.round}] = *points;
    }
  }

  Scoring scoring() const {
    if (!header_.totals_follow_scale) {
      return nullptr;
    }
    std::vector<double> bonuses(section_.rows.size());
    std::ranges::transform(section_.rows, bonuses.begin(),
                           [&](const Section::Row& row) { return header_.unusual_points.bonus(row.entry.number); });
    return [scale = header_.scale, teams = header_.heading.teams, cells = cell_points_, bonuses](const Claim& claim) {
      const auto own = cells.find({claim.player, claim.round});
      const std::optional<double> points = own != cells.end() ? own->second : scale.score(claim);
      // A team's bye is counted in its players' totals by some programs and not by others.
      if (!points || (teams && claim.mark == Mark::allocated_bye)) {
        return std::optional<double>();
      }
      // Every row has a cell for round 1, so a bonus that is added there counts once.
      return std::optional(*points + (claim.round == 1 ? bonuses[claim.player] : 0));
    };
  }

  const Vocabulary& vocabulary_;
  Reading& reading_;
  std::vector<Line> lines_;
  Header header_;
  Section section_;
  std::vector<PlayerLine> players_;                                ///< One a row.
  std::map<std::uint32_t, Index> rows_;                            ///< By start number.
  std::map<std::pair<Index, std::uint32_t>, const Line*> booked_;  ///< 240 records by row and round.
  std::map<std::pair<Index, std::uint32_t>, double> cell_points_;  ///< Likewise, points that the scale does not give.
  Teams teams_;
  std::uint32_t rounds_paired_ = 0;
};

}  // namespace

bool is_trf(std::string_view head) {
  return std::ranges::any_of(split_lines(head), [](std::string_view text) {
    text = trim(text);
    if (!text.starts_with("001")) {
      return false;
    }
    // A list may number its first row 001, but does not go on with a second number that ends in column 8.
    const Line line(text.substr(0, 200), 0);
    const bool vega = std::ranges::count(text, '|') > 3 && whole_number(trim(text.substr(3, text.find('|') - 3)));
    return vega ||
           (line.blank(4) && !line.blank(8) && line.blank(9) && whole_number(line.text(5, 8)) && line.width() >= 15);
  });
}

Reading read_trf(std::string_view text, const Vocabulary& vocabulary) {
  Reading reading;
  add_section(ReportReader(text, vocabulary, reading).read(), vocabulary, reading);
  return reading;
}

}  // namespace walkover::trf
