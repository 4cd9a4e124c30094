#include <fmt/format.h>
#include <gmock/gmock.h>

#include <functional>
#include <random>
#include <set>

#include "readers/table/read_tables.hpp"
#include "readers/table/table_sample.hpp"
#include "readers/vocabulary.hpp"

namespace walkover {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

/// A round robin of six with random results, which the layouts below write down.
class DrawnEvent {
 public:
  static constexpr int players = 6;
  static constexpr int rounds = 5;

  /// One player's side of a game.
  struct Side {
    int round = 0;
    int player = 0;
    int opponent = 0;
    bool white = false;
    std::size_t points = 0;  ///< In half points.

    std::string name() const { return name_of(player); }
    std::string other() const { return name_of(opponent); }
    std::string sign(const std::vector<std::string>& loss_draw_win) const { return loss_draw_win[points]; }
    std::string score() const { return sign({"0", "½", "1"}); }
    std::string result() const { return sign({"0-1", "½-½", "1-0"}); }
  };
  using Writer = std::function<std::string(const Side&)>;

  explicit DrawnEvent(unsigned seed) {
    std::mt19937 random(seed);
    for (int round = 0; round < rounds; ++round) {
      for (int board = 0; board < players / 2; ++board) {
        const int white = (round + board) % rounds;
        const int black = board == 0 ? rounds : (round + rounds - board) % rounds;
        const std::size_t points = round == 0 ? static_cast<std::size_t>(board) : random() % 3;
        sides_.push_back({round + 1, white, black, true, points});
        sides_.push_back({round + 1, black, white, false, 2 - points});
      }
    }
  }

  static std::string name_of(int player) {
    static const std::vector<std::string> names = {"Ann Alder", "Bo Birch", "Cy de Cedar",
                                                   "Di Damson", "Ed Elm",   "Flo Fir"};
    return names[static_cast<std::size_t>(player)];
  }

  /// A line for each game, and the round's heading before its first.
  std::string list(const Writer& line, bool headings = false) const {
    std::string text;
    for (std::size_t place = 0; place < sides_.size(); place += 2) {
      text += headings && place % players == 0 ? fmt::format("Round {}\n", sides_[place].round) : "";
      text += line(sides_[place]) + "\n";
    }
    return text;
  }

  /// A row for each player, with a cell for each round or, given a diagonal, for each opponent.
  std::string table(const Writer& cell, std::string_view between, const char* diagonal = nullptr) const {
    std::string text;
    for (int player = 0; player < players; ++player) {
      std::vector<std::string> cells(diagonal == nullptr ? rounds : players, diagonal == nullptr ? "" : diagonal);
      double total = 0;
      for (const Side& side : sides_) {
        if (side.player == player) {
          cells[static_cast<std::size_t>(diagonal == nullptr ? side.round - 1 : side.opponent)] = cell(side);
          total += static_cast<double>(side.points) / 2;
        }
      }
      text += fmt::format("{1}{0}{2}{0}{3}{0}{4}{0}{5}\n", between, player + 1, name_of(player), 2000 - 70 * player,
                          fmt::join(cells, between), total);
    }
    return text;
  }

  /// For each player a heading, and a line for each of their games.
  std::string cards(const Writer& heading, const Writer& line, std::string_view end = "") const {
    std::string text;
    for (int player = 0; player < players; ++player) {
      text += heading({.player = player});
      for (const Side& side : sides_) {
        text += side.player == player ? line(side) + "\n" : "";
      }
      text += end;
    }
    return text;
  }

  std::set<std::string> games() const {
    std::set<std::string> games;
    for (const Side& side : sides_) {
      games.insert(fmt::format("{} {} {}", side.name(), side.sign({"loss", "draw", "win"}), side.other()));
    }
    return games;
  }

 private:
  std::vector<Side> sides_;
};

using DrawnSide = DrawnEvent::Side;

std::set<std::string> sides_read(const Reading& reading) {
  std::set<std::string> games;
  for (const Claim& claim : reading.claims) {
    const std::string& name = reading.player_names[claim.player].name;
    const std::string other = claim.opponent == no_index ? "nobody" : reading.player_names[claim.opponent].name;
    games.insert(fmt::format("{} {} {}", name, word(claim.mark), other));
    games.insert(fmt::format("{} {} {}", other, word(claim.mark_of_opponent()), name));
  }
  return games;
}

struct UnknownLayout {
  std::string name;
  bool sure = false;
  std::function<std::string(const DrawnEvent&)> write;
};

UnknownLayout swiss_layout(std::string name, bool sure, const char* between, const DrawnEvent::Writer& cell,
                           const char* diagonal = nullptr) {
  return {std::move(name), sure, [=](const DrawnEvent& event) { return event.table(cell, between, diagonal); }};
}

UnknownLayout list_layout(std::string name, bool sure, const std::string& header, const DrawnEvent::Writer& line) {
  return {std::move(name), sure, [=](const DrawnEvent& event) { return header + event.list(line, header.empty()); }};
}

/// A crosstable's cell from a format with the opponent's number, the colour and the sign.
DrawnEvent::Writer cell_as(const char* form, const std::vector<std::string>& signs, const char* colours = "wb") {
  return [=](const DrawnSide& side) {
    return fmt::format(fmt::runtime(form), side.opponent + 1, colours[side.white ? 0 : 1], side.sign(signs));
  };
}

/// A pairing from a format with the round, the two names and the sign.
DrawnEvent::Writer line_as(const char* form, const std::vector<std::string>& signs = {"0-1", "½-½", "1-0"}) {
  return [=](const DrawnSide& side) {
    return fmt::format(fmt::runtime(form), side.round, side.name(), side.other(), side.sign(signs));
  };
}

/// Cards from a format with the player's name, and one with the round, the two names, the sign and the colour.
UnknownLayout cards_layout(std::string name, bool sure, const std::string& top, const char* heading, const char* line,
                           const char* end = "") {
  const auto write_heading = [=](const DrawnSide& side) { return fmt::format(fmt::runtime(heading), side.name()); };
  const auto write_line = [=](const DrawnSide& side) {
    return fmt::format(fmt::runtime(line), side.round, side.name(), side.other(), side.sign({"0", "0.5", "1"}),
                       side.white ? 'W' : 'B');
  };
  return {std::move(name), sure,
          [=](const DrawnEvent& event) { return top + event.cards(write_heading, write_line, end); }};
}

/// A grid under a row of labels.
UnknownLayout grid_layout(std::string name, bool sure, const std::string& labels, const DrawnEvent::Writer& cell) {
  return {std::move(name), sure, [=](const DrawnEvent& event) { return labels + "\n" + event.table(cell, ";", ""); }};
}

std::vector<UnknownLayout> rearranged_layouts() {
  return {
      cards_layout("CardsInAPage", true, "<html>", "<h3>{} (1850)</h3><table><tr><td>Qe<td>Xu<td>Zo<td>Vy",
                   "<tr><td>{0}<td>{4}<td>{2}<td>{3}", "</table>"),
      cards_layout("CardsInText", true, "", "{}  1850\n", "  {0}  {2}  {3}"),
      cards_layout("ARowForEachPlayerAndRound", true, "Round,Player,Colour,Opponent,Score\n", "",
                   "{0},{1},{4},{2},{3}"),
      cards_layout("ARowForEachSideWithoutLabels", false, "", "", "{0},{1},{2},{3}"),
      swiss_layout("OpponentsByName", true, ",",
                   [](const DrawnSide& side) { return side.other() + "," + side.score(); }),
      swiss_layout("ScoresBeforeTheNames", true, ",",
                   [](const DrawnSide& side) { return side.score() + "," + side.other(); }),
      swiss_layout("NamesInTheCells", true, ",",
                   [](const DrawnSide& side) { return side.score() + " v " + side.other(); }),
      list_layout(
          "TwoRowsAGame", false, "Xu,Zo\n",
          [](const DrawnSide& side) {
            return fmt::format("{},{}\n{},{}", side.name(), side.score(), side.other(), side.sign({"1", "½", "0"}));
          }),
      grid_layout("GridWithColours", true, "Qe;Xu;Zo;1;2;3;4;5;6;Vy",
                  [](const DrawnSide& side) { return side.score() + (side.white ? " (W)" : " (B)"); }),
      grid_layout("HalfOfAGrid", false, "Qe;Xu;Zo;Alder;Birch;Cedar;Damson;Elm;Fir;Vy",
                  [](const DrawnSide& side) { return side.player < side.opponent ? side.score() : ""; }),
      grid_layout("GridOfWhitesGames", false, "Qe;Xu;Zo;1;2;3;4;5;6;Vy",
                  [](const DrawnSide& side) { return side.white ? side.result() : ""; }),
      list_layout("WinnerAndLoser", false, "Round,Winner,Loser,Draw\n",
                  [](const DrawnSide& side) {
                    return line_as(side.points == 0 ? "{0},{2},{1},{3}" : "{0},{1},{2},{3}", {"", "yes", ""})(side);
                  }),
      list_layout("AColumnForEachResult", true, "white,black,white_win,draw,black_win\n",
                  line_as("{1},{2},{3}", {"0,0,1", "0,1,0", "1,0,0"})),
      list_layout("ALaddersOutcomes", false, "Night,Challenger,Defender,Side,Outcome\n",
                  line_as("{0},{1},{2},White,{3}", {"Loss", "Draw", "Win"})),
      list_layout("BoxesForRows", true, "<html>",
                  line_as("<div class=game><div>{1}</div><span>{3}</span><div><b>{2}</b></div></div>")),
      swiss_layout("WordsAndOpponents", true, ",", cell_as("{2} vs {0}", {"Loss", "Draw", "Win"})),
  };
}

std::vector<UnknownLayout> unknown_layouts() {
  const std::vector<std::string> scores = {"0", "½", "1"};
  std::vector<UnknownLayout> layouts = {
      swiss_layout("KnownCellsBetweenSpaces", true, " ", cell_as("{0}{1}{2}", scores)),
      swiss_layout("LetterAndOpponentApart", true, " ", cell_as("{2} {0}", {"L", "D", "W"})),
      swiss_layout("OpponentInBrackets", true, ";", cell_as("{2} ({0}{1})", scores, "ws")),
      swiss_layout("ThreeColumnsARound", true, ";", cell_as("{0};{1};{2}", scores)),
      swiss_layout("PlusForAWin", false, ",", cell_as("{0}{1}{2}", {"-", "=", "+"}, "wz")),
      swiss_layout("UnknownLetters", false, ",", cell_as("{2}{0}{1}", {"D", "E", "V"}, "bp")),
      swiss_layout("UnknownColours", true, ",", cell_as("{0}{1}{2}", scores, "hd")),
      swiss_layout("GridWithEmptyDiagonal", true, ",", &DrawnSide::score, ""),
      swiss_layout("GridBetweenSpaces", true, " ", &DrawnSide::score, ""),
      swiss_layout("GridOfWholeResults", true, ";", &DrawnSide::result, "X"),
      swiss_layout("GridWithTwoForAWin", false, ",", cell_as("{2}", {"0", "1", "2"}), "x"),
      list_layout("Sentences", true, "", line_as("{1} vs {2} {3}", {"0 - 1", "½ - ½", "1 - 0"})),
      list_layout("RatingsInBrackets", true, "", line_as("{1} (1850) {3} {2} (1720)")),
      list_layout("Verbs", false, "", line_as("{1} {3} {2}", {"lost to", "drew with", "beat"})),
      list_layout("AScoreForEachSide", true, "kierros,valkea,vp,mp,musta\n",
                  line_as("{0},{1},{3},{2}", {"0,1", "0.5,0.5", "1,0"})),
      list_layout("WinnersColour", true, "rd,white_user,black_user,winner\n",
                  line_as("{0},{1},{2},{3}", {"black", "draw", "white"})),
      list_layout("WhitesScore", false, "Round,White,Black,Result\n", line_as("{0},{1},{2},{3}", {"0", "0.5", "1"})),
      list_layout("Codes", false, "Round,White,Black,Result\n", line_as("{0},{1},{2},{3}", {"2", "X", "1"})),
  };
  std::ranges::move(rearranged_layouts(), std::back_inserter(layouts));
  return layouts;
}

class InferredLayout : public testing::TestWithParam<std::size_t> {};

TEST_P(InferredLayout, GivesTheGamesAndSoDoesItsDraft) {
  static const Vocabulary vocabulary;
  const UnknownLayout layout = unknown_layouts()[GetParam()];
  std::set<std::string> names;
  for (unsigned seed = 0; seed < 5; ++seed) {
    const DrawnEvent event(seed);
    const std::string text = layout.write(event);
    const TableReading inferred = read_tables(text, {builtin_profiles()}, vocabulary);
    EXPECT_EQ(sides_read(inferred.reading), event.games()) << text;
    EXPECT_THAT(inferred.reading.findings,
                ElementsAre(testing::Field(&Finding::code, layout.sure ? "inferred_layout" : "uncertain_reading")))
        << text;
    names.insert(inferred.profile);

    const Profile kept = parse_profile(inferred.draft, "kept.yaml");
    const DrawnEvent later(seed + 100);
    const Reading reading = read_tables(layout.write(later), {{&kept, 1}, true}, vocabulary).reading;
    EXPECT_EQ(sides_read(reading), later.games()) << inferred.draft;
    EXPECT_THAT(reading.findings, IsEmpty());
  }
  EXPECT_THAT(names, ElementsAre(StartsWith("inferred-")));
}

INSTANTIATE_TEST_SUITE_P(Each, InferredLayout, testing::Range<std::size_t>(0, unknown_layouts().size()),
                         [](const auto& place) { return unknown_layouts()[place.param].name; });

TEST(Inference, PlusIsAForfeitOnlyBesideOtherSignsForAWin) {
  const std::string table = DrawnEvent(1).table(cell_as("{0}{1}{2}", {"-", "=", "+"}), ",");
  const TableSample labelled =
      read_table("No.,Name,Rtg,1.Rd,2.Rd,3.Rd,4.Rd,5.Rd,Pts.\n" + with(with(table, "6w-", "6w-f"), "1b+", "1b+f"));
  EXPECT_THAT(labelled.findings(), ElementsAre("uncertain_reading"));
  EXPECT_THAT(labelled.reading.findings.at(0).message, HasSubstr("'+' is taken for a win over the board"));
  EXPECT_THAT(labelled.claims_of("Ann"), Contains("1 Ann Alder white forfeit_loss Flo Fir"));
  EXPECT_THAT(labelled.claims_of("Cy"), Contains("1 Cy de Cedar white win Di Damson"));

  const TableSample mixed = read_table("1,Alder,2w1,3b+\n2,Birch,1b0,4w½\n3,Cedar,4w1,1w-\n4,Damson,3b0,2b½\n");
  EXPECT_THAT(mixed.claims_of("Alder"), ElementsAre("1 Alder white win Birch", "2 Alder black forfeit_win Cedar"));
  EXPECT_THAT(mixed.findings(), ElementsAre("inferred_layout"));
}

TEST(Inference, AColumnThatMayTellOfForfeitsIsAsked) {
  const std::string list = "Alder,1-0,Birch,\nCedar,½-½,Damson,\nElm,0-1,Fir,NOTE\nGorse,1-0,Hazel,\n";
  EXPECT_THAT(read_table(with(list, "NOTE", "")).findings(), ElementsAre("inferred_layout"));
  for (const char* note : {"x", "kontumacja", "zawodnik nie przyszedł na partię", "*", "walkover"}) {
    EXPECT_THAT(read_table(with(list, "NOTE", note)).findings(), ElementsAre("uncertain_reading")) << note;
  }
  EXPECT_EQ(read_table(with(list, "NOTE", "walkover")).reading.claims.at(2).ending, Ending::forfeit);
  EXPECT_THAT(read_table(with(list, "NOTE", "1-0 ff")).findings(), Contains("two_results"));
}

TEST(Inference, AForfeitMayBeNotedBesideTheResultOrTheName) {
  const TableSample sample =
      read_table("Alder - Birch 1 - 0 w.o\nCedar - Damson ½-½\nElm - Fir 0-1\nGorse - W.O 1-0\n");
  EXPECT_THAT(sample.claims(), ElementsAre("0 Alder forfeit_win Birch forfeit_loss", "0 Cedar draw Damson draw",
                                           "0 Elm loss Fir win", "0 Gorse forfeit_win"));
  for (const char* name : {"Birch (def)", "Default (Birch)"}) {
    const TableSample noted = read_table(fmt::format("White,Black,Result\nAlder,{},1-0\n", name));
    EXPECT_THAT(noted.claims(), ElementsAre("0 Alder white win Birch loss"));
    EXPECT_EQ(noted.reading.claims.at(0).ending, Ending::forfeit);
  }
}

TEST(Inference, OtherTablesMayStandBesideTheResults) {
  const TableSample sample = read_table(
      "<h1>Lakeside Club</h1>" + html_table("Q|Sveit|1|2|3\n1|Otters|*|2½|3\n2|Herons|1½|*|2\n3|Pikes|1|2|*") +
      html_table("Q|Nafn|U|T|S\n1|Alder|1|0|7\n2|Cedar|0|1|3\n3|Elm|1|0|2") + "<h2>Round 2</h2>" +
      html_table("B|Otters|2½|1½|Herons\n1|Alder|1|0|Birch\n2|Cedar|½|½|Damson\n3|Elm|0|1|Fir\n4|Gorse|||Hazel"));
  EXPECT_THAT(sample.claims(), ElementsAre("2 Alder win Birch loss", "2 Cedar draw Damson draw", "2 Elm loss Fir win",
                                           "2 Gorse pending Hazel pending"));
  EXPECT_THAT(sample.headings(), ElementsAre("Lakeside Club/"));
}

TEST(Inference, AMatchAgainstUnknownPlayersIsReadWithTheOthers) {
  const TableSample sample = read_table(html_table("1|Alder|1|0|Birch\n2|Cedar|½|½|Damson\n3|Elm|0|1|Fir") +
                                        html_table("1|?|1|0|Alder\n2|?|½|½|Cedar"));
  EXPECT_EQ(sample.reading.claims.size(), 5);
}

TEST(Inference, ALineOfAListThatCannotBeCutIsReported) {
  const TableSample sample =
      read_table("Alder - Birch 1-0\nCedar - Damson ½-½\nElm Fir 0-1\nGorse - Hazel 1-0\nIvy - Juniper 0-1\n");
  EXPECT_THAT(sample.findings(), ElementsAre("inferred_layout", "unread_row"));
}

TEST(Inference, CardsThatDisagreeHoldTheirGameAndARemarkIsKept) {
  const std::string cards =
      "Alder\n1,w,Birch,1,\n2,b,Cedar,½,\n3,w,Damson,+,\nBirch\n1,b,Alder,0,\n2,w,Damson,1,\n3,b,Cedar,0,\n"
      "Cedar\n1,w,Damson,1,\n2,w,Alder,½,\n3,w,Birch,1,\nDamson\n1,b,Cedar,0,\n2,b,Birch,0,\n3,b,Alder,-,\n";
  EXPECT_THAT(read_table(cards).claims_of("Alder"),
              ElementsAre("1 Alder white win Birch loss", "2 Alder black draw Cedar draw",
                          "3 Alder white forfeit_win Damson forfeit_loss"));
  EXPECT_THAT(read_table(with(cards, "Alder,0", "Alder,1")).findings(), ElementsAre("inferred_layout", "unknown_cell"));
  EXPECT_THAT(read_table(with(cards, "1,b,Alder,0,\n", "")).findings(), ElementsAre("inferred_layout", "unknown_cell"));
  EXPECT_EQ(read_table(with(cards, "Alder,0,", "Alder,0,walkover")).reading.claims.at(0).ending, Ending::forfeit);
}

TEST(Inference, ListsSideBySideAreAllRead) {
  EXPECT_THAT(
      read_table(html_table("Round 1|||Round 2||\nAlder|1-0|Birch|Cedar|0-1|Alder\nCedar|½-½|Damson|Birch|1-0|Damson"))
          .claims(),
      ElementsAre("1 Alder win Birch loss", "1 Cedar draw Damson draw", "2 Cedar loss Alder win",
                  "2 Birch win Damson loss"));
  EXPECT_THAT(
      read_table("Round 1: Alder - Birch 1-0, Cedar - Damson ½-½.\nRound 2: Cedar - Alder 0-1; Birch - Damson 1-0\n")
          .claims(),
      ElementsAre("1 Alder win Birch loss", "1 Cedar draw Damson draw", "2 Cedar loss Alder win",
                  "2 Birch win Damson loss"));
  EXPECT_THAT(
      read_table(
          "Alder - Birch 1-0 Cedar - Damson ½-½\nCedar - Alder 0-1 Birch - Damson 1-0\nElm - Fir ½-½ Ivy - Gorse 1-0\n")
          .refusal,
      StartsWith("unknown_labels"));
}

TEST(Inference, EachCellMayHaveAWholeGame) {
  EXPECT_THAT(read_table(html_table("1|Alder 1-0 Birch|Cedar ½-½ Damson\n2|Cedar 0-1 Alder|Birch 1-0 Damson")).claims(),
              ElementsAre("0 Alder win Birch loss", "0 Cedar draw Damson draw", "0 Cedar loss Alder win",
                          "0 Birch win Damson loss"));
}

TEST(Inference, AGridsSecondCycleMayHaveRowsOfItsOwn) {
  const std::string rows = "\n1|Alder|x|1|½\n||x|0|1\n2|Birch|0|x|1\n||1|x|½\n3|Cedar|½|0|x\n||0|½|x";
  for (const char* labels : {"No.|Name|1|2|3", "Qe|Xu|1|2|3"}) {
    EXPECT_THAT(read_table(html_table(labels + rows)).claims_of("Alder"),
                ElementsAre("0 Alder win Birch loss #1", "0 Alder draw Cedar draw #1", "0 Alder loss Birch win #2",
                            "0 Alder win Cedar loss #2"));
  }
  EXPECT_THAT(read_table(html_table("No.|Name|1|2|3" + rows), "chess-results").findings(), Contains("unread_row"));
}

TEST(Inference, AGridsHeadsMayBeNamesInAnotherOrder) {
  EXPECT_THAT(
      read_table("Xu,Alder,Birch,Cedar,Damson\nCy Cedar,1,1,,½\nAnn Alder,,1,0,1\nDi Damson,0,1,½,\nBo Birch,0,,0,0\n")
          .claims_of("Cy"),
      ElementsAre("0 Cy Cedar win Ann Alder loss", "0 Cy Cedar draw Di Damson draw", "0 Cy Cedar win Bo Birch loss"));
}

TEST(Inference, AWallChartsResultsAreTheGainsInItsScores) {
  const TableSample sample = read_table(
      "1;Alder;w2 (1);b3 (1½);w4 (2½)\n2;Birch;b1 (0);w4 (1);b3 (1)\n3;Cedar;w4 (1);w1 (1½);w2 (2½)\n4;Damson;b3 "
      "(0);b2 (0);b1 (0)\n");
  EXPECT_THAT(sample.claims_of("Alder"),
              ElementsAre("1 Alder white win Birch", "2 Alder black draw Cedar", "3 Alder white win Damson"));
  EXPECT_THAT(sample.findings(), ElementsAre("inferred_layout"));
}

TEST(Inference, ARaisedNumberIsTheOpponent) {
  EXPECT_THAT(read_table(html_table("1|Alder|1<sup>2</sup>|½<sup>3</sup>\n2|Birch|0<sup>1</sup>|1<sup>4</"
                                    "sup>\n3|Cedar|1<sup>4</sup>|½<sup>1</sup>\n"
                                    "4|Damson|0<sup>3</sup>|0<sup>2</sup>"))
                  .claims_of("Alder"),
              ElementsAre("1 Alder win Birch", "2 Alder draw Cedar"));
}

TEST(Inference, AListThatMayNameBlackFirstClaimsNoColoursAndRatingsCanHoldIt) {
  const std::string rows =
      "Alder,2100,Birch,1500,0-1\nCedar,1400,Damson,1900,1-0\nElm,2000,Fir,1600,0-1\nGorse,1450,Hazel,1850,1-0\n";
  const TableSample unknown = read_table("Xu,Qe,Zo,Vy,Ka\n" + rows);
  EXPECT_THAT(unknown.claims_of("Alder"), ElementsAre("0 Alder loss Birch win"));
  EXPECT_THAT(unknown.findings(), ElementsAre("uncertain_reading"));
  EXPECT_THAT(read_table("Black,Qe,Zo,Vy,Ka\n" + rows).claims_of("Birch"), ElementsAre("0 Birch white loss Alder win"));
}

TEST(Inference, UnknownLabelsThatMayBeColoursHoldAListUnlessItsRatingsAgree) {
  const std::string rows = "Alder,Birch,1-0\nCedar,Damson,½-½\nBirch,Cedar,0-1\nDamson,Alder,1-0\n";
  EXPECT_THAT(read_table("Tliltic,Iztac,Tlanqui\n" + rows).findings(), ElementsAre("uncertain_reading"));
  EXPECT_THAT(read_table("Pemain 1,Pemain 2,Hasil\n" + rows).findings(), ElementsAre("inferred_layout"));
  const std::string rated =
      "Alder,2100,Birch,1500,1-0\nCedar,1400,Damson,1900,0-1\nElm,2000,Fir,1600,1-0\nGorse,1450,Hazel,1850,0-1\n";
  EXPECT_THAT(read_table("Xu,Qe,Zo,Vy,Ka\n" + rated).findings(), ElementsAre("inferred_layout"));
}

TEST(Doubt, AResultBetweenBlackAndWhiteHoldsTheFile) {
  EXPECT_THAT(read_table("Black,Result,White\nAlder,1-0,Birch\n").findings(), ElementsAre("doubtful_reading"));
  EXPECT_THAT(read_table("Black,Result,White\nAlder,White wins,Birch\n").findings(), IsEmpty());
  EXPECT_THAT(read_table("White,Result,Black\nAlder,1-0,Birch\n").findings(), IsEmpty());
}

TEST(Doubt, AWinnerWithoutANameIsReported) {
  const std::string start = "White,Black,Result\nAlder,Birch,1-0\n";
  EXPECT_THAT(read_table(start + ",Cedar,1-0\n").findings(), ElementsAre("missing_name"));
  EXPECT_THAT(read_table(start + ",Cedar,0-1\n").findings(), IsEmpty());
}

TEST(Inference, ManyGamesWithoutOtherScoresAreChessAndMayStandBetweenReports) {
  const std::string games = "Alder v Birch 1-0\nCedar v Damson 0-1\nElm v Fir 1-0\nGorse v Hazel 1-0\n";
  const TableSample sample =
      read_table(games + "Next week\n" + with(games, "Alder v Birch", "Birch v Elm") +
                 "It was a fine evening.\nHazel v Alder 0-1\nHere is the best game.\nAlder v Birch 1-0\n");
  EXPECT_EQ(sample.reading.claims.size(), 9);
  EXPECT_THAT(sample.findings(), ElementsAre("inferred_layout", "unread_row"));
  EXPECT_THAT(read_table("Alder ½ Birch ½\nCedar 1 Damson 0\nElm 1 Fir 0.\n").findings(),
              ElementsAre("inferred_layout"));
}

TEST(Inference, TheColoursLettersThatFitMostRowsDecide) {
  EXPECT_THAT(read_table("Player,Colour,Opponent,Result\nAlder,W,Birch,1-0\nCedar,B,Damson,1-0\n").claims(),
              ElementsAre("0 Alder white win Birch loss", "0 Cedar black win Damson loss"));
}

TEST(Inference, PagesThatAreNoResultsGiveNoGames) {
  const std::vector<std::string> pages = {
      html_table("Rank|Name|Club|Rating|Games|Won|Lost\n1|Ann Alder|Otters|2100|1|1|0\n2|Bo Birch|Herons|2000|1|0|1\n"
                 "3|Cy Cedar|Pikes|1900|1|1|0\n4|Di Damson|Voles|1800|1|0|1"),
      html_table("Pos|Side|P|W|D|L|GD|Pts\n1|Oakham|3|2|1|0|+4|7\n2|Pinner|3|1|1|1|0|4\n3|Quorn|3|1|0|2|-1|3\n"
                 "4|Rye|3|0|2|1|-3|2"),
      std::string("Oakham - Pinner 1-0\nQuorn - Rye 0-1\nRye - Oakham 1-0\nPinner - Quorn 2-2\nOakham - Quorn 3-1\nRye "
                  "- Pinner "
                  "0-0\n"),
      "HomeTeam,AwayTeam,Score\nOakham,Pinner,1-0\nQuorn,Rye,0-1\nRye,Oakham,1-0\n",
      html_table("|Oakham|Pinner|Quorn\nOakham|X|1-0|2-1\nPinner|0-1|X|3-3\nQuorn|0-2|1-1|X"),
      std::string("<html><p>In round 3 Ann Alder beat Bo Birch 1-0 after a long fight.</p><p>The team then led "
                  "1-0.</p><p>Cy Cedar "
                  "drew, and the match ended 2½-1½.</p>"),
      std::string("Date,Side,Rival,For,Against,Outcome\n1,Oakham,Rye,3,0,Win\n2,Rye,Quorn,0,2,Loss\n3,Quorn,Oakham,2,2,"
                  "Draw\n4,Rye,"
                  "Oakham,4,2,Win\n"),
      "Winner,Loser,Sets\nAnn Alder,Bo Birch,6-4 6-2\nCy Cedar,Bo Birch,6-0 7-5\nAnn Alder,Cy Cedar,6-3 6-3\n",
      "var first = second.third;\nvar fourth = fifth;\nvar sixth = seventh;\n",
  };
  for (const std::string& page : pages) {
    EXPECT_THAT(read_files({{"page", page}}).reading.claims, IsEmpty()) << page;
  }
}

TEST(Inference, ARefusalNamesTheCauseAndTheLine) {
  static const Vocabulary vocabulary;
  const auto refusal = [](const std::string& text) {
    try {
      read_tables("Lakeside Open\n" + text, {builtin_profiles()}, vocabulary);
    } catch (const NoResults&) {
      return std::string("passed over");
    } catch (const BadFile& fault) {
      return fmt::format("{} {}", fault.line(), fault.what());
    }
    return std::string("read");
  };
  EXPECT_THAT(refusal("Alder,x,1.5,2\nBirch,0.5,x,1\nCedar,0,1,x\n"),
              StartsWith("2 a grid's cells add up to two points"));
  EXPECT_THAT(refusal(DrawnEvent(1).table([](const DrawnSide& side) { return side.other() + ",1"; }, ",")),
              StartsWith("2 a crosstable gives the opponents by name"));
  EXPECT_THAT(refusal("1,Birch,1\n2,Cedar,0\n3,Damson,½\n"), StartsWith("2 there seems to be a card of one player's"));
  EXPECT_THAT(refusal("1,w,Birch,1\n2,b,Cedar,0\n"), StartsWith("2 there seems to be a card of one player's"));
  EXPECT_THAT(refusal("Alder\n1-0\nBirch\nCedar\n0-1\nElm\nFir\n1-0\nGorse\n"),
              StartsWith("3 there seem to be results"));
  EXPECT_EQ(refusal("1,Birch,3,0\n2,Cedar,2,1\n3,Damson,2,0.5\n4,Elm,1,0\n"), "passed over");
  EXPECT_EQ(
      refusal("No player in any round of the season had a better result than our captain did\nand we thank her\n"),
      "passed over");
  EXPECT_THAT(refusal("Alder - Birch 1-0\nCedar Damson 0-1\nElm Fir 1-0\n"), StartsWith("2 there seem to be results"));
  EXPECT_THAT(refusal("White,Black,Result\nAlder,Birch,Jan-00\nCedar,Damson,02-Jan\nElm,Fir,0-1\n"),
              StartsWith("3 'Jan-00' stands for a result that a spreadsheet has turned into a date"));
}

TEST(Doubt, AGridWithoutSpacesBetweenItsCellsIsRead) {
  const TableSample sample = read_table(
      "Moss Cup\n\n1 Alder, Ann    x1½1  2.5\n2 Birch, Ben    0x11  2\n3 Cedar, Cat    ½0x½  1\n4 Damson, Dev   00½x  "
      "0.5\n");
  EXPECT_THAT(sample.claims_of("Alder"), ElementsAre("0 Alder, Ann win Birch, Ben", "0 Alder, Ann draw Cedar, Cat",
                                                     "0 Alder, Ann win Damson, Dev"));
}

TEST(Doubt, AGridOfMostlyDashesHasGamesStillToCome) {
  const TableSample sample = read_table(
      "No.,Name,1,2,3,4,5,6\n1,Alder,x,1,½,-,-,-\n2,Birch,0,x,1,-,-,-\n3,Cedar,½,0,x,-,-,-\n4,Damson,-,-,-,x,1,0\n"
      "5,Elm,-,-,-,0,x,½\n6,Fir,-,-,-,1,½,x\n");
  EXPECT_THAT(sample.claims_of("Alder"), ElementsAre("0 Alder win Birch", "0 Alder draw Cedar"));
  EXPECT_THAT(sample.findings(), ElementsAre("inferred_layout"));
}

TEST(Doubt, MostlyForfeitsOrRoundsOutsideTheEventHoldTheFile) {
  const DrawnEvent event(2);
  const std::string forfeits =
      "Round,White,Black,Result\n" + event.list(line_as("{0},{1},{2},{3}", {"-/+", "½-½", "+/-"}));
  EXPECT_THAT(read_table(forfeits).findings(), ElementsAre("doubtful_reading"));
  EXPECT_THAT(read_table(forfeits, "results").findings(), ElementsAre("doubtful_reading"));

  const std::string dated = "Date: 2026-03-01 to 2026-03-05\nDate,White,Black,Result\n";
  EXPECT_THAT(read_table(dated + event.list(line_as("2026-03-0{0},{1},{2},{3}"))).findings(), IsEmpty());
  EXPECT_THAT(read_table(dated + event.list(line_as("2025-03-0{0},{1},{2},{3}"))).findings(),
              Contains("doubtful_reading"));
}

}  // namespace
}  // namespace walkover
