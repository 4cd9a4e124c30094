#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <set>

#include "input/text.hpp"
#include "readers/table/read_tables.hpp"
#include "readers/table/table_sample.hpp"
#include "readers/vocabulary.hpp"

// Spoils a sample of each layout as a careless edit would, or takes its labels away. The reading must then give the
// same games, or refuse the file, or say that something is wrong. It must never give other games in silence.

namespace walkover {
namespace {

struct LayoutSample {
  std::string name;
  std::string profile;
  std::string above;  ///< The text above the table.
  std::string cells;  ///< A line a row, with bars between the cells. The first row is the header.
  std::size_t games = 0;
  /// Writes the cells as the layout's program does.
  std::string (*write)(std::string_view cells) = html_table;
};

/// US Chess's member pages: preformatted text with bars, and a rule under every second line.
std::string as_ruled_text(std::string_view cells) {
  const std::string rule = std::string(60, '-') + '\n';
  std::string text = "<pre>" + rule;
  bool second = false;
  for (const std::string_view line : split_lines(cells)) {
    text += fmt::format("{}|\n{}", line, std::exchange(second, !second) ? rule : "");
  }
  return text + "</pre>";
}

/// Orion's boards: blocks and no header.
std::string as_blocks(std::string_view cells) {
  std::string page;
  for (const std::string_view line : split_lines(cells.substr(cells.find('\n') + 1))) {
    page += "<div class=player-stat-row><div>" + with(std::string(line), "|", "</div><div>") + "</div></div>";
  }
  return page;
}

/// Swiss-Chess's SWI file: each cell has its fixed width.
std::string as_swi(std::string_view cells) {
  std::string text = "<pre>\nES 2 2 1\n ttt. rrr nnnnnnnn\n";
  for (std::string_view line : split_lines(cells.substr(cells.find('\n') + 1))) {
    for (const int width : {10, 101, 23, 6, 6, 6}) {
      const std::size_t end = std::min(line.find('|'), line.size());
      text += fmt::format("{:{}}", line.substr(0, end), width);
      line.remove_prefix(std::min(end + 1, line.size()));
    }
    text += '\n';
  }
  return text + "</pre>";
}

std::string vega_cell(std::string_view score, std::string_view colour, int opponent) {
  return fmt::format("<div class=res>{}</div><div class={}>{}</div>", score, colour, opponent);
}

/// The same two rounds in a program's codes: Alder beats Birch and draws with Cedar, Damson beats Cedar and has a
/// forfeit win against Birch.
std::string two_rounds(std::string_view header, const std::vector<std::string>& cell) {
  return fmt::format("{}\n1|Alder|1900|{}|{}|1.5\n2|Birch|1800|{}|{}|0\n3|Cedar|1700|{}|{}|0.5\n4|Damson|1600|{}|{}|2",
                     header, cell[0], cell[1], cell[2], cell[3], cell[4], cell[5], cell[6], cell[7]);
}

std::vector<LayoutSample> layout_samples() {
  const std::string grid = "\n1|Alder|x|1|½|1.5\n2|Birch|0|x|+|1\n3|Cedar|½|-|x|0.5";
  const std::string pairs = "\n1|Alder|1900|1-0|Birch|1800\n2|Cedar|1700|0-1|Damson|1600";
  return {
      {"ChessResultsCrosstable", "chess-results", "",
       two_rounds("No.|Name|Rtg|1.Rd|2.Rd|Pts.", {"2w1", "3b½", "1b0", "4w-", "4w0", "1w½", "3b1", "2b+"}), 4},
      {"ChessResultsGrid", "chess-results", "chess-results.com", "No.|Name|1|2|3|Pts." + grid, 3},
      {"ChessResultsPairings", "chess-results", "chess-results.com", "Bo.|White|Rtg|Result|Black|Rtg" + pairs, 2},
      {"ChessResultsTeamBoards", "chess-results", "chess-results.com",
       "Bo.|1|Lakeside|Rtg|-|2|Hilltop|Rtg|2 : 0\n1.1||Alder|1900|-||Birch|1800|1 - "
       "0\n1.2||Cedar|1700|-||Damson|1600|+ - -",
       2},
      {"ChessResultsCard", "chess-results", "chess-results.com" + html_table("Name|Alder\nStarting rank|1"),
       "Rd.|Bo.|SNo|Name|Rtg|Res.\n1|5|2|Birch|1800|w 1\n2|4|3|Cedar|1700|s ½", 2},
      {"Papi", "papi", "",
       two_rounds("Pl|Nom|Elo|R 1|R 2|Pts", {"+ 2B", "= 3N", "- 1N", "&lt; 4B", "- 4B", "= 1B", "+ 3N", "&gt; 2N"}), 4},
      {"SwissChess", "swiss-chess", "",
       two_rounds("Nr.|Teilnehmer|Elo|1|2|Punkte", {"2w/1", "3s/½", "1s/0", "4/-", "4w/0", "1w/½", "3s/1", "2/+"}), 4},
      {"SwissPerfect", "swiss-perfect", "",
       two_rounds("No|Name|Rtg|1|2|Score", {"2:W", "3:D", "1:L", "4:-", "4:L", "1:D", "3:W", "2:+"}), 4},
      {"UsChess", "uschess", "",
       two_rounds("#|Name|Rtng|Rd 1|Rd 2|Tot", {"W2", "D3", "L1", "F4", "L4", "D1", "W3", "X2"}), 4},
      {"VegaText", "vega", "",
       two_rounds("N|NAME|Rtg|1|2|Pts", {"+W2", "=B3", "-B1", "-F4", "-W4", "=W1", "+B3", "+F2"}), 4},
      {"VegaPage", "vega", "vegachess.com",
       two_rounds("N|NAME|Rtg|1|2|Pts",
                  {vega_cell("1", "cw", 2), vega_cell("½", "cb", 3), vega_cell("0", "cb", 1), vega_cell("0", "cf", 4),
                   vega_cell("0", "cw", 4), vega_cell("½", "cw", 1), vega_cell("1", "cb", 3), vega_cell("1", "cf", 2)}),
       4},
      {"VegaGrid", "vega", "vegachess.com", "Pos|NAME|1|2|3|Pts" + with(grid, "x", ""), 3},
      {"VegaPairings", "vega", "vegachess.com", "Bo.|White Player|Pts|Result|Black Player|Pts" + pairs, 2},
      {"VegaCard", "vega", "vegachess.com<p>1 Alder, K= 0, Elo=1900, ID=0</p>",
       "R|C|N|OPPONENT|Rtg|res|Pts\n1|W|2|Birch|1800|1.0|0.0\n2|B|3|Cedar|1700|0.5|1.0", 2},
      {"SevillaGrid", "sevilla", "Generated by Sevilla",
       "|Crosstable|AA|N|CC\n1|Alder|×|1|½\n2|Birch|0|×|+\n3|Cedar|½|-|×", 3},
      {"SevillaRound", "sevilla", "Generated by Sevilla", "Nr.|White|SRtg|Result|Black|SRtg" + pairs, 2},
      {"SwissMasterGrid", "swiss-master", "Generated by Swiss Master for Windows", "Rank|Name|1|2|3|Score" + grid, 3},
      {"WallChart", "wall-chart", "",
       two_rounds("No.|Name|Rating|1R|2R|Score",
                  {"W2 1", "B3 1.5", "B1 0", "W4 F 0", "W4 0", "W1 0.5", "B3 1", "B2 X 2"}),
       4},
      {"SwissSysWallChart", "uschess-wall-chart", "<h3>SwissSys Wall Chart. Lakeside Open</h3>",
       "#|Name/Rtng|Rd 1|Rd 2|Tot\n1|Ann Alder|W 2|B 2|\n|1700 90000001|1.0|1.5|1.5\n2|Bo Birch|B 1|W 1|\n|1600 "
       "90000002|0.0|0.5|0.5",
       2},
      {"UsChessMemberPage", "uschess-msa", "",
       "Pair|Player Name|Total|Round|Round\nNum|USCF ID / Rtg (Pre->Post)|Pts|1|2\n1|ANN ALDER|1.5|W   2|D   2\n"
       "MI|90000001 / R: 1500 ->1510||W|B\n2|BO BIRCH|0.5|L   1|D   1\nMI|90000002 / R: 1400 ->1390||B|W",
       2, as_ruled_text},
      {"FideReport", "fide-report", "calc_table",
       "ID|Name|Country|Rating|Total\n99000001|<a name=2>Alder</a>|ENG|2300|1\nRound|Opp. name|Opp. Fed.|Opp. "
       "Rtng|Score\n"
       "1 2026-03-01|<a href=#1>Birch</a>|WLS|2200|1.0\nID|Name|Country|Rating|Total\n99000002|<a "
       "name=1>Birch</a>|WLS|2200|0\n"
       "Round|Opp. name|Opp. Fed.|Opp. Rtng|Score\n1 2026-03-01|<a href=#2>Alder</a>|ENG|2300|0",
       1},
      {"Orion", "orion", "",
       "Board|Home|Rating|Result|Away|Rating|Result\n1.1|Alder|1900|1|Birch|1800|0\n1.2|Cedar|1700|0|Damson|1600|1", 2,
       as_blocks},
      {"Swi", "swi", "", "No|Name|Rating|1|2\n   1.|Alder|1900| 1W  2| RB  2\n   2.|Birch|1800| 0B  1| RW  1", 2,
       as_swi},
      {"Results", "results", "", "Round|White|White Elo|Result|Black|Black Elo" + pairs, 2},
      {"League", "results", "", "boardNumber|homePlayer|homeRating|result|awayPlayer|awayRating" + pairs, 2},
  };
}

using SampleCells = std::vector<std::vector<std::string>>;

SampleCells cells_of(const std::string& lines) {
  SampleCells rows = {{""}};
  for (const char c : lines) {
    if (c == '\n') {
      rows.emplace_back(1);
    } else if (c == '|') {
      rows.back().emplace_back();
    } else {
      rows.back().back() += c;
    }
  }
  return rows;
}

std::string lines_of(const SampleCells& rows) {
  std::string lines;
  for (const std::vector<std::string>& row : rows) {
    lines += fmt::format("{}{}", lines.empty() ? "" : "\n", fmt::join(row, "|"));
  }
  return lines;
}

/// Drops a column, shifts a row's cells to the right or the left, or gives a head another label.
std::string spoil(SampleCells rows, std::mt19937& random) {
  static const std::vector<std::string> labels = {"No.",   "Name",  "Rtg",  "Pts.",  "Result", "White", "Black",
                                                  "Round", "Board", "Team", "Title", "Date",   "1",     "2"};
  const std::size_t column = random() % rows.front().size();
  const auto at = [column](std::vector<std::string>& row) { return row.begin() + static_cast<long>(column); };
  std::vector<std::string>& chosen = rows[1 + random() % (rows.size() - 1)];
  switch (random() % 4) {
    case 0:
      for (std::vector<std::string>& row : rows) {
        row.erase(at(row));
      }
      break;
    case 1:
      chosen.emplace(at(chosen));
      break;
    case 2:
      chosen.erase(at(chosen));
      break;
    default:
      rows.front()[column] = labels[random() % labels.size()];
  }
  return lines_of(rows);
}

/// Takes the header away, empties its labels, or puts them into an invented language, with or without their numbers.
std::string relabel(SampleCells rows, bool writes_header, std::mt19937& random) {
  static const std::vector<std::string> syllables = {"zu", "qo", "vex", "ža", "ки", "λο", "miq", "yx"};
  const auto way = random() % 4;
  const auto stem = [&] { return syllables[random() % syllables.size()] + syllables[random() % syllables.size()]; };
  const std::string round = stem();
  for (std::string& label : rows.front()) {
    const std::size_t digit = label.find_first_of("123456789");
    label = way == 1 ? "" : way == 2 && digit != std::string::npos ? fmt::format("{}{}", round, label[digit]) : stem();
  }
  rows.erase(rows.begin(), rows.begin() + (way == 0 && writes_header ? 1 : 0));
  return lines_of(rows);
}

struct GamesRead {
  std::string profile;
  std::set<std::string> games;  ///< Those that nothing holds.
  bool objects = false;         ///< There is a refusal, a held game or a finding.
  bool held = false;            ///< There is a refusal, or a finding to review.
};

GamesRead read_games(const LayoutSample& sample, const std::string& cells) {
  static const Vocabulary vocabulary;
  TableReading table;
  try {
    table = read_tables("<html>" + sample.above + sample.write(cells), {builtin_profiles()}, vocabulary);
  } catch (const BadFile&) {
    return {.objects = true, .held = true};
  }
  const Reading& reading = table.reading;
  // That a layout was inferred says nothing of whether it was read rightly.
  GamesRead read{table.profile, {}, std::ranges::any_of(reading.findings, [](const Finding& finding) {
                   return finding.code != "inferred_layout";
                 })};
  // A reading without claims is refused as one that holds no results.
  read.held = reading.claims.empty() || std::ranges::count(reading.findings, Severity::review, &Finding::severity) != 0;
  for (const Claim& claim : reading.claims) {
    // The rules hold a game whose two cells contradict each other, and rate none that has no result.
    const auto contradicts = [&claim](const Claim& other) {
      return other.player == claim.opponent && other.opponent == claim.player && other.round == claim.round &&
             other.meeting == claim.meeting && other.mark != mirror(claim.mark);
    };
    if (claim.doubtful || claim.unmirrored || claim.mark == Mark::pending ||
        std::ranges::any_of(reading.claims, contradicts)) {
      read.objects = true;
    } else if (claim.opponent != no_index) {
      const std::set sides = {
          fmt::format("{} {}", reading.player_names[claim.player].name, word(claim.mark)),
          fmt::format("{} {}", reading.player_names[claim.opponent].name, word(claim.mark_of_opponent()))};
      read.games.insert(fmt::format("{}", fmt::join(sides, ", ")));
    }
  }
  return read;
}

class SpoiledLayout : public testing::TestWithParam<std::size_t> {};

TEST_P(SpoiledLayout, GivesTheSameGamesOrObjects) {
  const LayoutSample sample = layout_samples()[GetParam()];
  const GamesRead sound = read_games(sample, sample.cells);
  ASSERT_EQ(sound.profile, sample.profile);
  ASSERT_EQ(sound.games.size(), sample.games);
  ASSERT_FALSE(sound.objects);

  std::mt19937 random(static_cast<unsigned>(GetParam()));
  std::set<std::string> tried;
  for (int trial = 0; trial < 300; ++trial) {
    if (const std::string cells = spoil(cells_of(sample.cells), random); tried.insert(cells).second) {
      const GamesRead spoiled = read_games(sample, cells);
      EXPECT_TRUE(spoiled.objects || spoiled.games == sound.games)
          << with(cells, "\n", " // ") << " gives " << testing::PrintToString(spoiled.games);
    }
  }
}

TEST_P(SpoiledLayout, GivesTheSameGamesOrHoldsThemUnderOtherLabels) {
  LayoutSample sample = layout_samples()[GetParam()];
  const GamesRead sound = read_games(sample, sample.cells);
  std::mt19937 random(static_cast<unsigned>(GetParam()));
  for (int trial = 0; trial < 24; ++trial) {
    sample.above = trial < 12 ? sample.above : "";  // The page no longer names its program.
    const std::string cells =
        relabel(cells_of(sample.cells), sample.write != as_blocks && sample.write != as_swi, random);
    const GamesRead read = read_games(sample, cells);
    EXPECT_TRUE(read.held || read.games == sound.games)
        << with(cells, "\n", " // ") << " gives " << testing::PrintToString(read.games);
  }
}

INSTANTIATE_TEST_SUITE_P(Each, SpoiledLayout, testing::Range<std::size_t>(0, layout_samples().size()),
                         [](const auto& place) { return layout_samples()[place.param].name; });

}  // namespace
}  // namespace walkover
