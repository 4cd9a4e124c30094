#include "report/trf_export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <set>

#include "input/limits.hpp"
#include "input/text.hpp"
#include "match/latin.hpp"
#include "model/error.hpp"
#include "report/pgn_lines.hpp"
#include "report/trf_re_entries.hpp"
#include "report/trf_shortcomings.hpp"

namespace walkover {
namespace {

constexpr std::size_t name_width = 33;
constexpr int highest_number = 9999;
/// The importer takes a larger number in the id column for FIDE's.
constexpr std::uint32_t highest_national_id = 99'999;
constexpr std::size_t most_players = 9999;
/// With more rounds, a player's line could be longer than our own TRF reader accepts.
constexpr std::uint32_t most_rounds = 390;

using Pairings = std::vector<SheetPairing>;

/// One player's round. The default is a blank cell.
struct TrfCell {
  std::int32_t opponent = 0;  ///< A player's id.
  char colour = ' ';
  char code = ' ';
  int half_points = 0;
};

/// An event's results in TRF's codes.
struct TrfCells {
  std::uint32_t rounds = 0;
  std::map<std::int32_t, std::vector<TrfCell>> of_player;  ///< One cell a round for each of the sheet's players.
  Points allocated_bye = Points::one;                      ///< What the code U scores.
  int approximate_byes = 0;  ///< Rounds with no opponent whose points TRF can hold, but not their kind.
};

void refuse_any(const Pairings& pairings, const std::function<bool(const SheetPairing&)>& unfit, std::string_view what,
                std::string_view remedy) {
  constexpr std::size_t most_named = 5;
  std::vector<std::string> named;
  std::size_t count = 0;
  for (const SheetPairing& pairing : pairings) {
    if (unfit(pairing) && ++count <= most_named) {
      named.push_back(fmt::format("{} {}", pairing.verdict.status ? "pairing" : "game", pairing.id));
    }
  }
  if (count > 0) {
    throw Failure(fmt::format("TRF cannot hold {} ({}{}); {}", what, fmt::join(named, ", "),
                              count > most_named ? fmt::format(" and {} more", count - most_named) : "", remedy));
  }
}

/// TRF's 1, = and 0 mean "rate this", unless the two scores do not add up to one.
bool would_be_rated(const Verdict& verdict) {
  return verdict.result == Result::white_wins || verdict.result == Result::black_wins || verdict.result == Result::draw;
}

void refuse_unwritable(const Pairings& pairings) {
  constexpr std::string_view other_format = "export the event as pgn, csv or jsonl";
  using One = const SheetPairing&;
  refuse_any(
      pairings, [](One one) { return one.round == 0; }, "a pairing with no round", other_format);
  refuse_any(
      pairings, [](One one) { return one.round > most_rounds; }, fmt::format("a round past {}", most_rounds),
      other_format);
  refuse_any(
      pairings, [](One one) { return one.white == 0 || (!one.verdict.status && one.black == 0); }, "an unknown player",
      "name the player in the source, or add --rated");
  refuse_any(
      pairings, [](One one) { return one.verdict.status == Status::played; },
      "a played round whose opponent the table does not list", "import the whole table, or add --rated");
  std::set<std::pair<std::int32_t, std::uint32_t>> taken;
  const auto busy = [&](std::int32_t player, One one) {
    return player != 0 && !taken.emplace(player, one.round).second;
  };
  refuse_any(
      pairings,
      [&](One one) {
        const bool white_busy = busy(one.white, one);
        return busy(one.black, one) || white_busy;
      },
      "a player twice in one round", other_format);
  refuse_any(
      pairings, [](One one) { return one.verdict.rated == Rated::hold && would_be_rated(one.verdict); },
      "a result that is on hold, and would have it rated", "rule on it with `walkover decide`, or add --rated");
  refuse_any(
      pairings, [](One one) { return one.verdict.rating_result != Result::none; },
      "one result for the standings and another for rating", "add --rated for the one to rate");
}

Pairings in_scope(const Pairings& all, GameScope scope) {
  if (scope == GameScope::all) {
    return all;
  }
  Pairings rated;
  for (SheetPairing pairing : all) {
    if (Verdict& verdict = pairing.verdict; verdict.rated == Rated::yes) {
      verdict.result = verdict.rating_result == Result::none ? verdict.result : verdict.rating_result;
      verdict.rating_result = Result::none;
      rated.push_back(pairing);
    }
  }
  return rated;
}

/// `codes` has the code for unknown points, and then those for 0, 1/2 and 1.
char code_for(Points points, std::string_view codes) {
  return codes[static_cast<std::size_t>(points)];
}

TrfCell game_cell(const SheetPairing& game, bool white) {
  const Verdict& verdict = game.verdict;
  const Points points = white ? white_points(verdict.result) : black_points(verdict.result);
  const std::string_view codes = is_forfeit(verdict.result) ? " - +" : verdict.rated == Rated::no ? " LDW" : " 0=1";
  return {.opponent = white ? game.black : game.white,
          .colour = !game.colours_known ? '-'
                    : white             ? 'w'
                                        : 'b',
          .code = code_for(points, codes),
          .half_points = half_points(points)};
}

void add_bye(const EventSheet& sheet, const SheetPairing& bye, TrfCells& cells) {
  const Status status = bye.verdict.status.value_or(Status::unknown);
  const Points points = bye.verdict.points;
  const bool forfeit = status == Status::forfeit_win || status == Status::forfeit_loss;
  const char code = status == Status::allocated_bye && points == cells.allocated_bye
                        ? 'U'
                        : code_for(points, forfeit ? "Z-H+" : "ZZHF");
  const bool exact =
      code == 'U' || (code == 'F' && status == Status::full_point_bye) ||
      (code == 'H' && status == Status::half_point_bye) || (code == '+' && sheet.teams) ||
      (code == 'Z' && (status == Status::zero_point_bye || status == Status::withdrawn || status == Status::rest));
  cells.approximate_byes += exact ? 0 : 1;
  cells.of_player.at(bye.white)[bye.round - 1] = {.colour = '-', .code = code, .half_points = half_points(points)};
}

TrfCells trf_cells(const EventSheet& sheet, GameScope scope) {
  const Pairings pairings = in_scope(sheet.pairings, scope);
  refuse_unwritable(pairings);
  TrfCells cells{.rounds = pairings.empty() ? 0 : pairings.back().round};
  if (sheet.players.size() > most_players || sheet.pairings.size() > limits::trf_cells ||
      sheet.players.size() * cells.rounds > limits::trf_cells) {
    throw Failure(fmt::format("TRF cannot hold over {} players or {} cells; export the event as pgn, csv or jsonl",
                              most_players, limits::trf_cells));
  }
  for (const SheetPlayer& player : sheet.players) {
    cells.of_player[player.id].resize(cells.rounds);
  }
  const auto allocated = std::ranges::find_if(pairings, [](const SheetPairing& one) {
    return one.verdict.status == Status::allocated_bye && one.verdict.points != Points::unknown;
  });
  cells.allocated_bye = allocated == pairings.end() ? Points::one : allocated->verdict.points;
  for (const SheetPairing& pairing : pairings) {
    if (pairing.verdict.status) {
      add_bye(sheet, pairing, cells);
    } else {
      cells.of_player.at(pairing.white)[pairing.round - 1] = game_cell(pairing, true);
      cells.of_player.at(pairing.black)[pairing.round - 1] = game_cell(pairing, false);
    }
  }
  return cells;
}

/// The text if it fits, or else nothing. Titles and federations are never cut, as that would give another code.
std::string_view if_fits(std::string_view text, std::size_t width) {
  return text.size() <= width && ascii_length(text) == text.size() ? text : "";
}

std::string number_field(std::int64_t number, std::size_t width) {
  const std::string digits = number <= 0 ? "" : std::to_string(number);
  return fmt::format("{:>{}}", if_fits(digits, width), width);
}

std::string date_field(Date date) {
  return date.known() ? fmt::format("{:04}/{:02}/{:02}", date.year, date.month, date.day) : "";
}

class TrfWriter {
 public:
  TrfWriter(const EventSheet& sheet, GameScope scope)
      : sheet_(sheet), scope_(scope), cells_(trf_cells(sheet, scope)), players_(sheet.players) {
    number_players();
    for (const auto& [player, row] : cells_.of_player) {
      totals_[player] = std::accumulate(row.begin(), row.end(), 0,
                                        [](int sum, const TrfCell& cell) { return sum + cell.half_points; });
    }
    // Pairing programs take any file with record 013 for a team event, so an individual event's clubs are left out.
    for (const SheetPlayer& player : players_) {
      if (sheet.teams && !player.team.empty()) {
        teams_[player.team].emplace(player.place_in_team, player.number);
      }
    }
  }

  TrfReport write() {
    add_header();
    add_round_dates();
    std::ranges::for_each(players_, [&](const SheetPlayer& player) { add_player(player); });
    for (const auto& [team, members] : teams_) {
      std::string line = fixed_width(team, 31);
      std::ranges::for_each(members, [&](const auto& member) { line += fmt::format(" {:4}", member.second); });
      add("013", line);
    }
    note("Names cut to TRF's 33 characters", std::ranges::count_if(players_, [](const SheetPlayer& player) {
           return fixed_width(player.name, name_width + 1) != fixed_width(player.name, name_width) + ' ';
         }));
    note("Rounds with no opponent that keep their points but not their kind, for which TRF has no code",
         cells_.approximate_byes);
    std::ranges::move(trf_shortcomings(sheet_), std::back_inserter(report_.notes));
    return std::move(report_);
  }

 private:
  /// Keeps the table's start numbers if every player has a distinct one; otherwise numbers them by rating and name.
  void number_players() {
    std::set<int> seen;
    const bool numbered = std::ranges::all_of(players_, [&](const SheetPlayer& player) {
      return player.number > 0 && player.number <= highest_number && seen.insert(player.number).second;
    });
    std::ranges::sort(players_, {}, [&](const SheetPlayer& player) {
      return std::tuple(numbered ? player.number : -player.rating, std::string_view(player.name), player.id);
    });
    int next = 0;
    for (SheetPlayer& player : players_) {
      numbers_[player.id] = player.number = numbered ? player.number : ++next;
    }
  }

  void add(std::string_view code, std::string_view value) {
    if (const std::size_t last = value.find_last_not_of(' '); last != value.npos) {
      report_.text += fmt::format("{} {}\n", code, match::ascii_spelling(without_controls(value.substr(0, last + 1))));
    }
  }

  void note(std::string_view what, std::ptrdiff_t count) {
    if (count > 0) {
      report_.notes.push_back(fmt::format("{}: {}.", what, count));
    }
  }

  /// Readers learn from these words whether a free round is a rest and whether it is a team event.
  std::string type() const {
    std::string type = sheet_.type;
    const auto says = [&](std::string_view words) { return fold_words(type).find(words) != std::string::npos; };
    if (sheet_.teams && !says("team")) {
      type.insert(0, "Team ");
    }
    const bool rests = std::ranges::any_of(sheet_.pairings,
                                           [](const SheetPairing& one) { return one.verdict.status == Status::rest; });
    if ((sheet_.round_robin || rests) && !says("round robin")) {
      type += type.empty() || type.ends_with(' ') ? "Round Robin" : " Round Robin";
    }
    return type;
  }

  void add_header() {
    add("012", sheet_.name);
    add("022", sheet_.site);
    add("032", sheet_.federation);
    add("042", date_field(sheet_.first_day));
    add("052", date_field(sheet_.last_day));
    add("062", std::to_string(players_.size()));
    add("072", std::to_string(std::ranges::count_if(players_, [](const SheetPlayer& one) { return one.rating > 0; })));
    add("082", sheet_.teams ? std::to_string(teams_.size()) : "");
    add("092", type());
    add("102", sheet_.arbiter);
    add("112", sheet_.deputy_arbiter);
    add("122", sheet_.time_control);
    // TRF16 has no record for the rounds to come, and pairing programs all read JaVaFo's.
    add("XXR", sheet_.planned_rounds > cells_.rounds ? std::to_string(sheet_.planned_rounds) : "");
    add("162",
        cells_.allocated_bye != Points::one ? fmt::format(" P {:.1f}", half_points(cells_.allocated_bye) / 2.0) : "");
  }

  /// A round's date is the one on which most of it was played.
  void add_round_dates() {
    std::map<std::uint32_t, std::map<Date, int>> days;
    for (const SheetPairing& pairing : sheet_.pairings) {
      if (pairing.date.exact()) {
        ++days[pairing.round][pairing.date];
      }
    }
    std::string line(85, ' ');
    for (std::uint32_t round = 1; round <= cells_.rounds; ++round) {
      const auto day = std::ranges::max_element(days[round], {}, [](const auto& one) { return one.second; });
      line += fmt::format("  {:8}", day == days[round].end() ? "" : date_field(day->first).substr(2));
    }
    add("132", line);
  }

  std::uint32_t id_of(const SheetPlayer& player) const {
    const std::string issuer = sheet_.federation + ':';
    if (player.fide_id != 0 || !player.national_id.starts_with(issuer)) {
      return player.fide_id;
    }
    const std::uint32_t id = whole_number(player.national_id.substr(issuer.size())).value_or(0);
    return id <= highest_national_id ? id : 0;
  }

  /// The table's rank includes tie-breaks, so it is kept unless it no longer fits the points.
  std::int64_t rank_of(const SheetPlayer& player) const {
    const int total = totals_.at(player.id);
    const auto above = std::ranges::count_if(totals_, [&](const auto& other) { return other.second > total; });
    const auto level = std::ranges::count_if(totals_, [&](const auto& other) { return other.second == total; });
    const std::int64_t listed = scope_ == GameScope::all ? whole_number(player.rank).value_or(0) : 0;
    return listed > above && listed <= above + level ? listed : above + 1;
  }

  static std::string birth_date_of(const SheetPlayer& player) {
    const std::string& written = player.birth_date;
    if (written.size() == 10 && written.starts_with(std::to_string(player.birth_year)) && !is_digit(written[4])) {
      return fmt::format("{}/{}/{}", written.substr(0, 4), written.substr(5, 2), written.substr(8));
    }
    return date_field({.year = static_cast<std::uint16_t>(player.birth_year)});
  }

  void add_player(const SheetPlayer& player) {
    const std::string sex = fold(player.sex);
    const int total = totals_.at(player.id);
    std::string line = fmt::format("{:4} {}{:>3} {} {} {:3} {} {} {:>4} {:4}", player.number,
                                   sex == "m"                 ? 'm'
                                   : sex == "w" || sex == "f" ? 'w'
                                                              : ' ',
                                   if_fits(player.title, 3), fixed_width(player.name, name_width),
                                   number_field(player.rating, 4), if_fits(player.federation, 3),
                                   number_field(id_of(player), 11), fixed_width(birth_date_of(player), 10),
                                   if_fits(fmt::format("{}.{}", total / 2, total % 2 * 5), 4), rank_of(player));
    for (const TrfCell& cell : cells_.of_player.at(player.id)) {
      const std::string opponent = cell.opponent != 0 ? std::to_string(numbers_.at(cell.opponent))
                                   : cell.code == ' ' ? ""
                                                      : "0000";
      line += fmt::format("  {:>4} {} {}", opponent, cell.colour, cell.code);
    }
    add("001", line);
  }

  const EventSheet& sheet_;
  GameScope scope_;
  TrfCells cells_;
  std::vector<SheetPlayer> players_;                            ///< By start number.
  std::map<std::int32_t, int> numbers_;                         ///< By player.
  std::map<std::int32_t, int> totals_;                          ///< By player, in half points.
  std::map<std::string, std::set<std::pair<int, int>>> teams_;  ///< Each member's place in the team, and start number.
  TrfReport report_;
};

}  // namespace

TrfReport trf_of(const EventSheet& sheet, GameScope scope) {
  const EventSheet by_entry = with_rows_for_re_entries(sheet);
  return TrfWriter(by_entry, scope).write();
}

}  // namespace walkover
