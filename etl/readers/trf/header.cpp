#include "readers/trf/header.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "input/text.hpp"
#include "readers/dates.hpp"
#include "readers/trf/line.hpp"

namespace walkover::trf {
namespace {

struct Meaning {
  std::string_view record;
  std::string_view key;
  std::string_view names;
};

constexpr std::string_view wins = "WW BW FW FPB";
constexpr std::string_view draws = "WD BD HPB";

constexpr Meaning meanings[] = {
    {"162", "w", wins},    {"162", "d", draws},   {"162", "l", "WL BL"}, {"162", "a", "FL ZPB"}, {"162", "z", "FL ZPB"},
    {"162", "p", "PAB"},   {"162", "x", "ADJ"},   {"XXS", "w", wins},    {"XXS", "d", draws},    {"XXS", "l", "WL BL"},
    {"XXS", "ww", "WW"},   {"XXS", "bw", "BW"},   {"XXS", "wd", "WD"},   {"XXS", "bd", "BD"},    {"XXS", "wl", "WL"},
    {"XXS", "bl", "BL"},   {"XXS", "fw", "FW"},   {"XXS", "fl", "FL"},   {"XXS", "zpb", "ZPB"},  {"XXS", "hpb", "HPB"},
    {"XXS", "fpb", "FPB"}, {"XXS", "pab", "PAB"}, {"BBW", "", wins},     {"BBD", "", draws},     {"BBL", "", "WL BL"},
    {"BBZ", "", "ZPB"},    {"BBF", "", "FL"},     {"BBU", "", "PAB"}};

/// Takes the first run of letters, or of other characters, and the gap after it.
std::string_view take_run(std::string_view& text, bool letters) {
  std::size_t length = 0;
  while (length < text.size() && is_letter(text[length]) == letters && text[length] != ' ') {
    ++length;
  }
  const std::string_view run = text.substr(0, length);
  text.remove_prefix(std::min(text.find_first_not_of(" =", length), text.size()));
  return run;
}

/// The records that are kept as the event's details, as they are written.
constexpr std::pair<std::string_view, std::string_view> labels[] = {{"032", "federation"},
                                                                    {"062", "players"},
                                                                    {"072", "rated_players"},
                                                                    {"082", "teams"},
                                                                    {"092", "type"},
                                                                    {"102", "arbiter"},
                                                                    {"112", "deputy_arbiter"},
                                                                    {"122", "time_control"},
                                                                    {"152", "first_colour"},
                                                                    {"172", "ranking_method"},
                                                                    {"182", "program"},
                                                                    {"192", "type_code"},
                                                                    {"202", "tie_breaks"},
                                                                    {"212", "tie_breaks"},
                                                                    {"222", "time_control_code"},
                                                                    {"240", "byes"},
                                                                    {"250", "acceleration"},
                                                                    {"260", "forbidden_pairings"},
                                                                    {"299", "unusual_points"},
                                                                    {"300", "line_up"},
                                                                    {"320", "team_byes"},
                                                                    {"330", "forfeited_match"},
                                                                    {"352", "board_colours"},
                                                                    {"362", "match_points"},
                                                                    {"XXA", "acceleration"},
                                                                    {"XXC", "first_colour"},
                                                                    {"XXP", "forbidden_pairings"},
                                                                    {"XXZ", "absent_next_round"}};

void add_round_dates(const Line& line, std::vector<WrittenDate>& dates) {
  constexpr int slack = 4;
  const std::vector<Line::Word> words = line.words(4);
  const bool on_grid = !words.empty() && words.front().column >= first_cell_column - slack;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::size_t place =
        2 + (on_grid ? static_cast<std::size_t>((words[i].column - first_cell_column + slack) / cell_width) : i);
    dates.resize(std::max(dates.size(), place + 1));
    dates[place] = {words[i].text, line.number(), DateOrder::year_month_day};
  }
}

/// TRF prescribes a four-digit year first. For a date such as "05.03.11" the order is left open.
WrittenDate event_date(const Line& line) {
  const std::string text = line.value();
  const bool standard = text.size() > 4 && whole_number(text.substr(0, 4));
  return {text, line.number(), standard ? DateOrder::year_month_day : DateOrder::unknown};
}

void read_scoring(const Line& line, Header& header, std::vector<Finding>& findings) {
  if (!(line.code() == "299" ? header.unusual_points.read(line) : header.scale.read(line))) {
    header.totals_follow_scale = false;
    findings.push_back({"unreadable_scoring", Severity::advice,
                        fmt::format("the scoring '{}' cannot be read, so totals are not checked and byes may have "
                                    "another value; correct the record",
                                    excerpt(line.value())),
                        line.number()});
  }
}

/// Record 352 has a letter for each board, and 362 the match points: "TW 2 TD 1 TL 0".
void add_match_details(std::string_view code, const std::string& value, Details& details) {
  if (code == "352") {
    details.emplace_back("boards", std::to_string(std::ranges::count_if(value, is_letter)));
    return;
  }
  static const RE2 points(R"((?i)T([WDL]) *(\d{1,2}(?:\.\d)?))");
  re2::StringPiece rest(value);
  for (std::string letter, number; RE2::FindAndConsume(&rest, points, &letter, &number);) {
    const char outcome = to_lower(letter.front());
    details.emplace_back(outcome == 'w' ? "match_win" : outcome == 'd' ? "match_draw" : "match_loss", number);
  }
}

}  // namespace

bool Scale::is_scoring_record(std::string_view code) {
  return std::ranges::count(meanings, code, &Meaning::record) != 0;
}

bool Scale::read(const Line& line) {
  const std::string code = line.code();
  const std::string value = fold(line.value());
  for (std::string_view rest = value; !rest.empty();) {
    const std::string_view key = take_run(rest, true);
    const auto* meaning =
        std::ranges::find_if(meanings, [&](const Meaning& known) { return known.record == code && known.key == key; });
    if (meaning == std::end(meanings) || !set(meaning->names, take_run(rest, false))) {
      return false;
    }
  }
  return true;
}

bool Scale::set(std::string_view names, std::string_view points) {
  const auto value = decimal_number(points);
  while (value && !names.empty()) {
    points_[std::string(take_run(names, true))] = *value;
  }
  return value.has_value();
}

std::optional<double> Scale::score(const Claim& claim) const {
  const bool black = claim.colour == Colour::black;
  switch (claim.mark) {
    case Mark::win:
    case Mark::unrated_win:
      return of(black ? "BW" : "WW");
    case Mark::draw:
    case Mark::unrated_draw:
      return of(black ? "BD" : "WD");
    case Mark::loss:
    case Mark::unrated_loss:
      return of(black ? "BL" : "WL");
    case Mark::forfeit_win:
    case Mark::unplayed_win:
      return of("FW");
    case Mark::forfeit_loss:
      return of("FL");
    case Mark::allocated_bye:
      return of(points_.contains("PAB") ? "PAB" : "WW");
    case Mark::full_point_bye:
      return of("FPB");
    case Mark::half_point_bye:
      return of("HPB");
    case Mark::zero_point_bye:
    case Mark::not_paired:
      return of("ZPB");
    case Mark::pending:
    case Mark::rest:
      return 0;
    default:
      return std::nullopt;
  }
}

Points Scale::award(Mark mark, std::optional<double> points) const {
  Points worth = Points::unknown;
  if (points == 0.0 || points == of("WL")) {
    worth = Points::zero;
  } else if (points == of("WD")) {
    worth = Points::half;
  } else if (points == of("WW")) {
    worth = Points::one;
  }
  return worth == points_of(mark) ? Points::unknown : worth;
}

bool UnusualPoints::read(const Line& line) {
  // The record's W, D and L stand for the cells' 1, = and 0.
  constexpr std::string_view kinds = " wdlfhz+-";
  constexpr std::string_view letters = " 1=0fhz+-";
  const std::size_t kind = line.blank(5) ? 0 : kinds.find(fold(line.text(5, 5)));
  const auto points = decimal_number(line.text(13, 18));
  const auto round = line.text(19, 22).empty() ? 0 : whole_number(line.text(19, 22));
  if (kind == std::string_view::npos || !points || !round) {
    return false;
  }
  std::vector<Line::Word> players = line.words(23);
  if (players.empty()) {
    players.push_back({"0"});
  }
  for (const Line::Word& word : players) {
    const auto player = whole_number(word.text);
    if (!player) {
      return false;
    }
    if (kind == 0) {
      bonuses_[*player] += *points;
    } else {
      cells_[{letters[kind], *player, *round}] = *points;
    }
  }
  return true;
}

std::optional<double> UnusualPoints::of_cell(char letter, std::uint32_t player, std::uint32_t round) const {
  for (const std::uint32_t who : {player, 0U}) {
    for (const std::uint32_t when : {round, 0U}) {
      if (const auto found = cells_.find({letter, who, when}); found != cells_.end()) {
        return found->second;
      }
    }
  }
  return std::nullopt;
}

double UnusualPoints::bonus(std::uint32_t player) const {
  const auto of = [&](std::uint32_t who) { return bonuses_.contains(who) ? bonuses_.at(who) : 0; };
  return of(player) + of(0);
}

Header read_header(const std::vector<Line>& lines, std::vector<Finding>& findings) {
  Header header;
  Heading& heading = header.heading;
  std::vector<WrittenDate> dates(2);  // The first day, the last day, and then the rounds.
  std::string type;
  bool team_records = false;
  std::vector<const Line*> unusual_points;
  for (const Line& line : lines) {
    const std::string code = line.code();
    const std::string value = line.value();
    if (value.empty() || !line.blank(4)) {
      continue;
    }
    if (code == "012") {
      heading.name = value;
    } else if (code == "022") {
      heading.site = value;
    } else if (code == "032") {
      header.federation = value;
    } else if (code == "042" || code == "052") {
      dates[code == "042" ? 0 : 1] = event_date(line);
    } else if (code == "092" || code == "192") {
      type += fold_words(value) + ' ';
    } else if (code == "132") {
      add_round_dates(line, dates);
    } else if (code == "142" || code == "XXR") {
      heading.rounds = static_cast<std::uint16_t>(std::min<std::uint32_t>(whole_number(value).value_or(0), UINT16_MAX));
    } else if (code == "352" || code == "362") {
      add_match_details(code, value, heading.details);
    } else if (code == "299") {
      unusual_points.push_back(&line);
    } else if (Scale::is_scoring_record(code)) {
      heading.details.emplace_back("scoring", line.text(1, line.width()));
      read_scoring(line, header, findings);
    }
    team_records = team_records || code == "013" || code == "310";
    for (const auto& [labelled, label] : labels) {
      if (code == labelled) {
        heading.details.emplace_back(label, value);
      }
    }
  }
  const auto says = [&](std::string_view words) { return type.find(words) != std::string::npos; };
  // An individual event may list clubs as teams.
  heading.teams = says("team") || (team_records && !says("individual"));
  for (const Line* line : unusual_points) {
    // In a team event the record's numbers are teams, and it does not say how their players' totals change.
    if (heading.teams) {
      header.totals_follow_scale = false;
    } else {
      read_scoring(*line, header, findings);
    }
  }
  heading.round_robin = says("round robin") || says("roundrobin");
  // Lichess gives the organiser's web page, which is not a place.
  if (heading.site.starts_with("https://") || heading.site.starts_with("http://")) {
    heading.details.emplace_back("address", std::exchange(heading.site, {}));
  }
  header.round_dates = read_dates(dates, findings);
  heading.first_day = header.round_dates[0];
  heading.last_day = header.round_dates[1];
  header.round_dates.erase(header.round_dates.begin(), header.round_dates.begin() + 2);
  return header;
}

}  // namespace walkover::trf
