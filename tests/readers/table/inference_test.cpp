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

std::vector<UnknownLayout> unknown_layouts() {
  const std::vector<std::string> scores = {"0", "½", "1"};
  return {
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
  EXPECT_THAT(
      refusal(DrawnEvent(1).table([](const DrawnSide& side) { return side.other() + "," + side.score(); }, ",")),
      StartsWith("2 a crosstable gives the opponents by name"));
  EXPECT_THAT(refusal("1,Birch,1\n2,Cedar,½\nBirch\n1,Alder,0\n2,Cedar,1\nCedar\n1,Alder,½\n2,Birch,0\n"),
              StartsWith("2 there seems to be a card of games"));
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
