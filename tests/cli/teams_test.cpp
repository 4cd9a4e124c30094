// Team matches from each kind of source, their defaults, and the standings.

#include <fmt/core.h>

#include "cli/keeper.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr std::string_view league_list = R"(Event,Round,Date,Home Team,Away Team,Board,Home,Result,Away
Fen League,1,2026-01-12,Ashby A,Brill A,1,Ada Quill,1-0,Ben Rook
Fen League,1,2026-01-12,Ashby A,Brill A,2,Cy Sorrel,½-½,Di Tansy
Fen League,1,2026-01-12,Ashby A,Brill A,3,Ed Umber,1-0,Default
Fen League,1,2026-01-13,Crane A,Dunlin A,1,Flo Vetch,0-1,Gus Wren
Fen League,1,2026-01-13,Crane A,Dunlin A,2,Hal Yarrow,-/+,Ivy Zinnia
Fen League,1,2026-01-13,Crane A,Dunlin A,3,Default,0-0,Default
Fen League,2,2026-02-09,Brill A,Crane A,1,Ben Rook,1-0,Flo Vetch
Fen League,2,2026-02-09,Brill A,Crane A,2,Di Tansy,,(default)
Fen League,2,2026-02-09,Brill A,Crane A,3,,0-1,Jo Amber
Fen League,2,2026-02-10,Dunlin A,Ashby A,1,Gus Wren,½-½,Ada Quill
Fen League,2,2026-02-10,Dunlin A,Ashby A,2,Ivy Zinnia,1-0,Cy Sorrel
Fen League,2,2026-02-10,Dunlin A,Ashby A,3,Kit Basil,1-0,No player
)";

auto league_matches() {
  return ElementsAre("1|Ashby A|Brill A|3|2.5|0.5|0|1", "1|Crane A|Dunlin A|3|0|2|2|1", "2|Brill A|Crane A|3|2|1|1|1",
                     "2|Dunlin A|Ashby A|3|2.5|0.5|0|1");
}

/// `sides` has White, White's team, Black and Black's team.
std::string board_record(std::string_view date, std::string_view round, int board,
                         const std::array<std::string_view, 4>& sides, std::string_view result,
                         std::string_view moves = "1. e4 e5 2. Nf3") {
  return fmt::format(
      "[Event \"Fen League\"]\n[Date \"{}\"]\n[Round \"{}\"]\n[Board \"{}\"]\n[White \"{}\"]\n[WhiteTeam \"{}\"]\n"
      "[Black \"{}\"]\n[BlackTeam \"{}\"]\n[Result \"{}\"]\n\n{} {}\n\n",
      date, round, board, sides[0], sides[1], sides[2], sides[3], result, moves, result);
}

std::string trf_player(int number, std::string_view name, std::string_view cells) {
  return fmt::format("001 {:4}      {:33}{:44}{}\n", number, name, "", cells);
}

class Teams : public Keeper {
 protected:
  Lines matches() const {
    return workshop.lines(
        "SELECT round, home, away, boards, home_points, away_points, home_defaults, away_defaults FROM chess.matches "
        "ORDER BY round, played_on, home");
  }
  Lines standings() const {
    return workshop.lines(
        "SELECT place, team, match_points, board_points, defaults FROM chess.team_standings ORDER BY 1, 2");
  }
  Lines statuses() const {
    return workshop.lines("SELECT DISTINCT status FROM chess.player_rounds WHERE game_id IS NULL ORDER BY 1");
  }
};

TEST_F(Teams, EveryWayToWriteAnEmptyBoardIsADefault) {
  workshop.import("league.csv", league_list);
  EXPECT_THAT(matches(), league_matches());
  EXPECT_THAT(standings(),
              ElementsAre("1|Dunlin A|4|4.5|1", "2|Ashby A|2|3|1", "3|Brill A|2|2.5|2", "4|Crane A|0|1|3"));
  EXPECT_THAT(statuses(), ElementsAre("forfeit_win"));
  EXPECT_EQ(workshop.number("SELECT records FROM chess.sources"), 12);
  EXPECT_THAT(workshop.findings(), IsEmpty());
  EXPECT_THAT(workshop.lines("SELECT white_team, black_team FROM chess.games g JOIN chess.matches m USING (match_id) "
                             "WHERE white = 'Gus Wren'"),
              ElementsAre("Dunlin A|Ashby A"));
}

TEST_F(Teams, EveryReportCountsTheSameDefaults) {
  workshop.import("league.csv", league_list);
  const auto total = [&](std::vector<std::string> command, const std::string& column) {
    command.insert(command.end(), {"--format", "json"});
    const std::string json = said(command);
    const std::string key = fmt::format("\"{}\":", column);
    int sum = 0;
    for (std::size_t at = json.find(key); at != std::string::npos; at = json.find(key, at + 1)) {
      sum += std::stoi(json.substr(at + key.size()));
    }
    return sum;
  };
  EXPECT_EQ(total({"audit", "--report", "team-boards"}, "no_shows"), 7);
  EXPECT_EQ(total({"audit", "--report", "team-matches"}, "defaulted"), 7);
  EXPECT_EQ(total({"audit", "--by", "team"}, "no_shows"), 7);
  EXPECT_EQ(total({"audit", "--by", "team"}, "paired"), 24);
  EXPECT_EQ(total({"teams", "standings"}, "defaults"), 7);
  EXPECT_EQ(std::ranges::count(said({"teams", "defaults", "Fen League", "--format", "csv"}), '\n'), 1 + 7);
  EXPECT_EQ(total({"audit", "--report", "team-boards", "--from", "2026-02"}, "no_shows"), 3);
  EXPECT_THAT(said({"audit"}), HasSubstr("6/12"));
}

TEST_F(Teams, OneMatchFromTwoSourcesIsOneMatchInEitherOrder) {
  const std::string records =
      board_record("2026.01.12", "1", 1, {"Rook, Ben", "Brill Chess Club", "Quill, Ada", "ASHBY A"}, "0-1") +
      board_record("2026.01.12", "1", 2, {"Sorrel, Cy", "ASHBY A", "Tansy, Di", "Brill Chess Club"}, "1/2-1/2",
                   "1. d4 d5");
  workshop.import("round1.pgn", records);
  EXPECT_THAT(matches(), ElementsAre("1|Brill Chess Club|ASHBY A|2|0.5|1.5|0|0"));
  const Lines id = workshop.lines("SELECT match_id FROM chess.matches");
  workshop.import("league.csv", league_list);
  workshop.import("copy.csv", std::string(league_list) + "\n\n");
  EXPECT_THAT(matches(), league_matches());
  EXPECT_EQ(workshop.lines("SELECT match_id FROM chess.matches WHERE home = 'Ashby A'"), id);

  Workshop other;
  other.import("league.csv", league_list);
  other.import("round1.pgn", records);
  const std::string_view table = "SELECT team, place, match_points, board_points FROM chess.team_standings ORDER BY 1";
  EXPECT_EQ(other.lines(table), workshop.lines(table));
}

TEST_F(Teams, PgnHasMatchesEvenWithoutRounds) {
  workshop.import(
      "league.pgn",
      board_record("2026.01.12", "?", 1, {"Ada Quill", "Ashby", "Ben Rook", "Brill"}, "1-0") +
          board_record("2026.01.19", "?", 2, {"Di Tansy", "Brill", "Cy Sorrel", "Ashby"}, "1-0", "1. c4 c5") +
          board_record("2026.01.12", "?", 3, {"Bye", "Ashby", "Jo Amber", "Brill"}, "0-1", "") +
          board_record("2026.01.12", "?", 4, {"Default", "Brill", "Default", "Ashby"}, "-/-", "") +
          board_record("2026.02.09", "?", 1, {"Ben Rook", "Brill", "Ada Quill", "Ashby"}, "0-1", "1. f4 f5") +
          board_record("2026.02.09", "?", 2, {"Cy Sorrel", "Ashby", "Di Tansy", "Brill"}, "1-0", "1. g3 g6"));
  EXPECT_THAT(matches(), ElementsAre("|Ashby|Brill|4|1|2|2|1", "|Brill|Ashby|2|0|2|0|0"));
  EXPECT_THAT(statuses(), ElementsAre("forfeit_win"));
}

TEST_F(Teams, TheClubsOfAnIndividualEventMakeNoMatches) {
  workshop.import(
      "open.pgn",
      board_record("2026.01.12", "1", 1, {"Ada Quill", "Ashby", "Ben Rook", "Brill"}, "1-0") +
          board_record("2026.01.12", "1", 2, {"Di Tansy", "Brill", "Cy Sorrel", "Ashby"}, "1-0", "1. c4 c5") +
          board_record("2026.01.12", "1", 3, {"Ed Umber", "Ashby", "Flo Vetch", "Crane"}, "1-0", "1. f4 f5") +
          board_record("2026.01.12", "1", 4, {"Gus Wren", "Crane", "Jo Amber", "Crane"}, "1-0", "1. g3 g6"));
  EXPECT_THAT(matches(), IsEmpty());
  EXPECT_THAT(refusal({"teams", "standings", "Fen League"}), HasSubstr("has team matches"));
}

TEST_F(Teams, TrfGivesForfeitedMatchesByesAndItsOwnMatchPoints) {
  workshop.import("cup.trf", "012 Fen Team Cup\n092 Team Swiss\n352 WB\n362 TW 3 TD 1 TL 0\n" +
                                 trf_player(1, "Quill, Ada", "   3 w 1  0000 - +  0000 - -") +
                                 trf_player(2, "Sorrel, Cy", "0000 - +  0000 - -  0000 - -") +
                                 trf_player(3, "Rook, Ben", "   1 b 0  0000 - -     5 w =") +
                                 trf_player(4, "Tansy, Di", "0000 - -  0000 - -  0000 - -") +
                                 trf_player(5, "Vetch, Flo", "0000 - -  0000 - -     3 b =") +
                                 trf_player(6, "Wren, Gus", "0000 - -  0000 - -  0000 - -") +
                                 fmt::format("013 {:32}   1    2\n013 {:32}   3    4\n013 {:32}   5    6\n", "Ashby",
                                             "Brill", "Crane") +
                                 "320  1.0  1.5   3\n240 H   2    2\n330 -+   2   3   1\n");
  EXPECT_THAT(matches(),
              ElementsAre("1|Ashby|Brill|2|2|0|0|1", "2|Crane|Ashby|2|0|2|2|0", "3|Brill|Crane|2|0.5|0.5|1|1"));
  EXPECT_THAT(standings(), ElementsAre("1|Ashby|6|4|0", "2|Crane|2|2|3", "3|Brill|2|1.5|2"));
  EXPECT_THAT(workshop.lines("SELECT home FROM chess.matches WHERE home_defaulted"), ElementsAre("Crane"));
}

TEST_F(Teams, AWholeMatchMayBeDefaultedInOneRow) {
  workshop.import("league.csv", std::string(league_list) +
                                    "Fen League,3,2026-03-02,Ashby A,Crane A,,,3-0,Default\n"
                                    "Fen League,3,2026-03-03,Brill A,Dunlin A,,,-/+,\n"
                                    "Fen League,4,2026-03-09,Crane A,Brill A,,Default,,Default\n");
  EXPECT_THAT(
      workshop.lines("SELECT home, boards, home_points, away_points, home_defaulted, away_defaulted, home_match_points "
                     "FROM chess.matches WHERE round > 2 ORDER BY played_on"),
      ElementsAre("Ashby A|3|3|0|f|t|2", "Brill A|3|0|3|t|f|0", "Crane A|3|0|0|t|t|0"));
  EXPECT_THAT(workshop.findings(), IsEmpty());
}

TEST_F(Teams, AStatedScoreThatTheBoardsDoNotGiveIsAFindingUntilTheyDo) {
  const auto card = [](std::string_view third) {
    return fmt::format(
        "Fen League\nRound 1: Ashby - Brill 2-1\nBoard;Home;Result;Away\n1;Ada Quill;1-0;Ben Rook\n"
        "2;Cy Sorrel;0-1;Di Tansy\n3;Ed Umber;{};Jo Amber\n",
        third);
  };
  workshop.import("card.csv", card("0-1"));
  EXPECT_THAT(workshop.findings(), ElementsAre("advice match_score_differs"));
  const Lines finding = workshop.lines("SELECT finding_id, message FROM chess.findings");
  EXPECT_THAT(finding, ElementsAre(HasSubstr("given as 2-1, but its boards add up to 1-2")));
  said({"reconcile"});
  EXPECT_EQ(workshop.lines("SELECT finding_id, message FROM chess.findings"), finding);

  said({"decide", "3", "--result", "1-0", "--why", "the scoresheet"});
  EXPECT_THAT(workshop.findings(), IsEmpty());
  EXPECT_THAT(standings(), ElementsAre("1|Ashby|2|2|0", "2|Brill|0|1|0"));
  said({"runs", "undo", last_run()});
  EXPECT_THAT(workshop.findings(), ElementsAre("advice match_score_differs"));
  workshop.import("card.csv", card("1-0"));
  EXPECT_THAT(workshop.findings(), ElementsAre("advice corrected"));
  said({"sources", "remove", "2", "1"});
  EXPECT_THAT(standings(), IsEmpty());
}

TEST_F(Teams, PenaltiesAndMatchPointsComeFromTheRuleSet) {
  workshop.import("league.csv", league_list);
  said({"reconcile", "--rules", write("own.yaml", R"(extends: fide
teams:
  match_points: {win: 3}
  rank_by: board_points
  penalties: {free_defaults: 1, board_points_per_default: 1, match_points_per_default: 0.5}
)")});
  EXPECT_THAT(standings(),
              ElementsAre("1|Dunlin A|6|4.5|1", "2|Ashby A|3|3|1", "3|Brill A|2.5|1.5|2", "4|Crane A|-1|-1|3"));
  EXPECT_THAT(said({"teams", "standings"}), AllOf(HasSubstr("board_penalty"), Not(HasSubstr("byes"))));
}

TEST_F(Teams, AHouseRuleKnowsTheTeamsOfARecord) {
  said({"import", "--rules", write("own.yaml", R"(extends: fide
checks:
  - {id: guests, says: Guests are not rated., when: {team: {matches: ^guests}}, then: {rated: no}}
)"),
        write("league.pgn",
              board_record("2026.01.12", "1", 1, {"Ada Quill", "Ashby", "Ben Rook", "Guests"}, "1-0") +
                  board_record("2026.01.19", "2", 1, {"Ada Quill", "Ashby", "Ben Rook", "Brill"}, "1-0", "1. c4 c5"))});
  EXPECT_THAT(workshop.lines("SELECT rated FROM chess.games ORDER BY round"), ElementsAre("no", "yes"));
}

TEST_F(Teams, AMatchWithAnOpenBoardGivesNoMatchPointsYet) {
  workshop.import("league.csv",
                  "Event,Home Team,Away Team,Home,Result,Away\nFen League,Ashby,Brill,Ada Quill,1-0,Ben Rook\n"
                  "Fen League,Ashby,Brill,Cy Sorrel,*,Di Tansy\n");
  EXPECT_THAT(
      workshop.lines("SELECT team, unfinished, match_points, board_points FROM chess.team_standings ORDER BY 1"),
      ElementsAre("Ashby|1|0|1", "Brill|1|0|0"));
}

TEST_F(Teams, ANewPlayerIsNobodyUntilTheCardNamesThem) {
  const auto card = [](std::string_view name) {
    return fmt::format(
        "Event,Date,Board,Home,Away,Result\nFen League,2026-03-03,1,Ann Alder,Ben Birch,1-0\n"
        "Fen League,2026-03-03,2,Cy Cedar,{},1-0\nFen League,2026-03-10,1,Eve Elm,Flo Fir,0-1\n"
        "Fen League,2026-03-10,2,New player 2,Gil Gorse,1-0\n",
        name);
  };
  workshop.import("card.csv", card("New Player"));
  workshop.import("other.pgn", board_record("2025.03.10", "1", 1, {"New Player", "", "Hu Hazel", ""}, "1-0"));
  const std::string_view held = "SELECT white, black FROM chess.games WHERE rated = 'hold' ORDER BY game_id";
  EXPECT_THAT(workshop.lines(held),
              ElementsAre("Cy Cedar|New Player", "New player 2|Gil Gorse", "New Player|Hu Hazel"));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.players WHERE name ILIKE 'new player%'"), 3);
  workshop.import("card.csv", card("Dee Damson"));
  EXPECT_THAT(workshop.lines("SELECT game_id, rated FROM chess.games WHERE white = 'Cy Cedar'"), ElementsAre("2|yes"));
}

TEST_F(Teams, UndatedCardsInAFolderAreOneLeagueWithBothLegs) {
  write("Fen League/cards/first.csv",
        "Ashby v Brill\nHome;Result;Away\nAda Quill;1-0;Ben Rook\nCy Sorrel;0-1;Di Tansy\n");
  write("Fen League/cards/return.csv",
        "Brill v Ashby\nHome;Result;Away\nBen Rook;0-1;Ada Quill\nJo Amber;0-1;Cy Sorrel\n");
  write("Fen League/cards/other.csv",
        "Crane v Dunlin\nHome;Result;Away\nFlo Vetch;1-0;Gus Wren\nHal Yarrow;1-0;Ivy Zinnia\n");
  said({"import", path("Fen League")});
  EXPECT_THAT(workshop.lines("SELECT name FROM chess.events"), ElementsAre("Fen League"));
  EXPECT_THAT(matches(), ElementsAre("|Ashby|Brill|2|1|1|0|0", "|Brill|Ashby|2|0|2|0|0", "|Crane|Dunlin|2|2|0|0|0"));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.games WHERE rated = 'yes'"), 6);
}

TEST_F(Teams, ACardsOwnLinesGiveItsDayAndNeverNameALeague) {
  write("Fen League/first.csv",
        "Ashby v Brill 1-1\nPlayed on Monday 12th October 2026\nBd;Ashby;Grade;Result;Brill;Grade\n"
        "1;Ada Quill;1900;1-0;Ben Rook;1850\n2;Cy Sorrel;1800;½-½;Di Tansy;1700\n3;Ed Umber;1500;0-1;Kit Basil;1600\n");
  write("Fen League/return.csv",
        "Round 2: Brill v Ashby\nDate: Nov 9, 2026\nReported by Ben Rook\nHome captain Ben Rook\n"
        "Away captain Ada Quill\nHome;Result;Away\nBen Rook;0-1;Ada Quill\nJo Amber;0-1;Cy Sorrel\n");
  said({"import", path("Fen League")});
  EXPECT_THAT(workshop.lines("SELECT name FROM chess.events"), ElementsAre("Fen League"));
  EXPECT_THAT(workshop.lines("SELECT played_on, home, away, home_stated::float FROM chess.matches ORDER BY 1"),
              ElementsAre("2026-10-12|Ashby|Brill|1", "2026-11-09|Brill|Ashby|"));
}

TEST_F(Teams, OnePersonMayPlayForTwoTeamsOfAClub) {
  workshop.import("league.csv",
                  std::string(league_list) + "Fen League,3,2026-03-02,Ashby B,Crane A,1,Ed Umber,1-0,Flo Vetch\n");
  EXPECT_THAT(workshop.lines("SELECT DISTINCT team FROM chess.team_boards JOIN chess.players USING (player_id) "
                             "WHERE name = 'Ed Umber' ORDER BY 1"),
              ElementsAre("Ashby A", "Ashby B"));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.players WHERE name = 'Ed Umber'"), 1);
}

TEST_F(Teams, PlayersWhoAreNamedByColourArePlacedByTheirOtherMatches) {
  const std::string first_match =
      "Round,Home,Away,Board,White,Black,Result\n1,Ashby,Brill,1,Ben Rook,Ada Quill,0-1\n"
      "1,Ashby,Brill,2,Cy Sorrel,Di Tansy,1-0\n1,Ashby,Brill,3,,Ed Umber,0-1\n";
  workshop.import("league.csv", first_match);
  EXPECT_THAT(matches(), IsEmpty());
  EXPECT_THAT(workshop.findings(), testing::Contains("advice teams_unknown"));
  workshop.import("league.csv",
                  first_match + "2,Crane,Ashby,1,Ada Quill,Flo Vetch,1-0\n2,Crane,Ashby,2,Gus Wren,Cy Sorrel,1-0\n");
  EXPECT_THAT(matches(), ElementsAre("1|Ashby|Brill|3|3|0|0|1", "2|Crane|Ashby|2|1|1|0|0"));
}

TEST_F(Teams, ExportsCarryTheTeams) {
  workshop.import("league.csv", league_list);
  const std::string pgn = said({"export", "--format", "pgn", "--quiet"});
  EXPECT_THAT(pgn, HasSubstr("[WhiteTeam \"Dunlin A\"]"));
  EXPECT_THAT(said({"export", "--format", "jsonl"}), HasSubstr(R"("white_team": "Ashby A", "black_team": "Brill A")"));
  Workshop from_trf;
  from_trf.import("league.trf", walkover({"export", "--format", "trf", "--event", "1"}).out);
  const std::string_view points = "SELECT team, match_points, board_points FROM chess.team_standings ORDER BY 1";
  EXPECT_EQ(from_trf.lines(points), workshop.lines(points));
}

/// The same two matches, as leagues publish them.
class TeamLayouts : public Teams, public testing::WithParamInterface<std::pair<const char*, const char*>> {};

TEST_P(TeamLayouts, GiveTheSameMatches) {
  workshop.import(GetParam().first, GetParam().second);
  EXPECT_THAT(workshop.lines(
                  "SELECT home, away, boards, home_points, away_points, away_defaults FROM chess.matches ORDER BY 1"),
              ElementsAre("Ashby-on-Fen A|Brill 2|3|2.5|0.5|1", "Crane|Dunlin|3|1|2|0"));
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.events"), 1);
  EXPECT_EQ(workshop.number("SELECT count(*) FROM chess.games WHERE rated = 'yes'"), 5);
  EXPECT_THAT(statuses(), ElementsAre("forfeit_win"));
  EXPECT_THAT(workshop.findings(), Not(testing::Contains(AllOf(Not("advice inferred_layout")))));
}

INSTANTIATE_TEST_SUITE_P(
    Of, TeamLayouts,
    testing::Values(std::pair("titles.html", R"(<h1>Fen League</h1><h2>Round 1</h2>
<h3>Ashby-on-Fen A 2½ - ½ Brill 2</h3><table><tr><th>Bd<th>Home<th>Result<th>Away
<tr><td>1<td>Ada Quill<td>1-0<td>Ben Rook<tr><td>2<td>Cy Sorrel<td>½-½<td>Di Tansy<tr><td>3<td>Ed Umber<td>1-0<td></table>
<h3>Crane vs Dunlin (13/01/2026)</h3><table><tr><th>Bd<th>Home<th>Result<th>Away
<tr><td>1<td>Flo Vetch<td>0-1<td>Gus Wren<tr><td>2<td>Hal Yarrow<td>1-0<td>Ivy Zinnia<tr><td>3<td>Jo Amber<td>0-1<td>Kit Basil</table>)"),
                    std::pair("teams-as-labels.html", R"(<h1>Fen League</h1>
<table><tr><th>Board<th>Rating<th>Ashby-on-Fen A<th>V<th>Brill 2<th>Rating
<tr><td>1 (B)<td>1900<td>Quill, Ada<td>1 - 0<td>Rook, Ben<td>1850<tr><td>2 (W)<td>1800<td>Sorrel, Cy<td>½ - ½<td>Tansy, Di<td>1750
<tr><td>3 (B)<td>1700<td>Umber, Ed<td>1 - 0<td>Default<td>0000<tr><td>Total<td>5400<td><td>2½ - ½<td><td>3600</table>
<table><tr><th>Board<th>Rating<th>Crane<th>V<th>Dunlin<th>Rating
<tr><td>1 (B)<td>1910<td>Vetch, Flo<td>0 - 1<td>Wren, Gus<td>1860<tr><td>2 (W)<td>1810<td>Yarrow, Hal<td>1 - 0<td>Zinnia, Ivy<td>1760
<tr><td>3 (B)<td>1710<td>Amber, Jo<td>0 - 1<td>Basil, Kit<td>1660<tr><td>Total<td>5430<td><td>1 - 2<td><td>5280</table>)"),
                    std::pair("match-rows.csv", R"(Fen League
Brett;Heim;Gast;Ergebnis
;Ashby-on-Fen A;Brill 2;2,5:0,5
1;Ada Quill;Ben Rook;1:0
2;Cy Sorrel;Di Tansy;0,5:0,5
3;Ed Umber;unbesetzt;+:-
;Crane;Dunlin;1:2
1;Flo Vetch;Gus Wren;0:1
2;Hal Yarrow;Ivy Zinnia;1:0
3;Jo Amber;Kit Basil;0:1
)"),
                    std::pair("typed.txt", R"(Fen League

Ashby-on-Fen A 2.5-0.5 Brill 2
1 Ada Quill 1-0 Ben Rook
2 Cy Sorrel 0.5-0.5 Di Tansy
3 Ed Umber 1-0 Default

Crane 1-2 Dunlin
1 Flo Vetch 0-1 Gus Wren
2 Hal Yarrow 1-0 Ivy Zinnia
3 Jo Amber 0-1 Kit Basil
)"),
                    std::pair("named-once.csv",
                              R"(Date,Home Team,Away Team,Match score,Board,Home Player,Away Player,Result
2026-01-12,Ashby-on-Fen A,Brill 2,2½-½,1,Ada Quill,Ben Rook,1-0
,,,,2,Cy Sorrel,Di Tansy,½-½
,,,,3,Ed Umber,bye,1-0
2026-01-13,Crane,Dunlin,1-2,1,Flo Vetch,Gus Wren,0-1
,,,,2,Hal Yarrow,Ivy Zinnia,1-0
,,,,3,Jo Amber,Kit Basil,0-1
)"),
                    std::pair("by-colour.csv", R"(Round,Board,White,White Team,Black,Black Team,Result
1,1,Ada Quill,Ashby-on-Fen A,Ben Rook,Brill 2,1-0
1,2,Di Tansy,Brill 2,Cy Sorrel,Ashby-on-Fen A,½-½
1,3,Ed Umber,Ashby-on-Fen A,Default,Brill 2,1-0
1,1,Flo Vetch,Crane,Gus Wren,Dunlin,0-1
1,2,Ivy Zinnia,Dunlin,Hal Yarrow,Crane,0-1
1,3,Jo Amber,Crane,Kit Basil,Dunlin,0-1
)"),
                    std::pair("boards.txt",
                              "Round 1\n"
                              "Bo.\t1\tAshby-on-Fen A\tRtg\t-\t2\tBrill 2\tRtg\t2½: ½\n"
                              "1.1\t\tQuill, Ada\t1900\t-\t\tRook, Ben\t1850\t1 - 0\n1.2\t\tSorrel, "
                              "Cy\t1800\t-\t\tTansy, Di\t1750\t½ - ½\n"
                              "1.3\t\tUmber, Ed\t1700\t-\t\tBrett nicht besetzt\t0\t+ - -\n"
                              "Bo.\t3\tCrane\tRtg\t-\t4\tDunlin\tRtg\t1 : 2\n"
                              "2.1\t\tVetch, Flo\t1910\t-\t\tWren, Gus\t1860\t0 - 1\n2.2\t\tYarrow, "
                              "Hal\t1810\t-\t\tZinnia, Ivy\t1760\t1 - 0\n"
                              "2.3\t\tAmber, Jo\t1710\t-\t\tBasil, Kit\t1660\t0 - 1\n"),
                    std::pair("ecf.txt", R"(#EVENT DETAILS#EVENT NAME=Fen League
#PLAYER LIST#PIN=1#NAME=Quill, Ada#PIN=2#NAME=Sorrel, Cy#PIN=3#NAME=Umber, Ed#PIN=4#NAME=Rook, Ben#PIN=5#NAME=Tansy, Di
#PIN=6#NAME=Vetch, Flo#PIN=7#NAME=Yarrow, Hal#PIN=8#NAME=Amber, Jo#PIN=9#NAME=Wren, Gus#PIN=10#NAME=Zinnia, Ivy#PIN=11#NAME=Basil, Kit
#MATCH RESULTS=Ashby-on-Fen A - Brill 2#RESULTS DATE=12/01/2026
#PIN1=1#SCORE=10#PIN2=4#BOARD=1#PIN1=2#SCORE=55#PIN2=5#BOARD=2#PIN1=3#SCORE=1d#PIN2=0#BOARD=3
#MATCH RESULTS=Crane v Dunlin#RESULTS DATE=13/01/2026
#PIN1=6#SCORE=01#PIN2=9#BOARD=1#PIN1=7#SCORE=10#PIN2=10#BOARD=2#PIN1=8#SCORE=01#PIN2=11#BOARD=3
#FINISH#
)")));

TEST_F(Teams, TitlesThatOnlyLookLikeMatchesMakeNone) {
  for (const std::string title : {"Spring Open - Section A", "Club Championship 2025-26", "Ann Alder v Ben Birch"}) {
    workshop.import(title + ".csv", title + "\nWhite;Black;Result\nAnn Alder;Ben Birch;1-0\nCy Cedar;Ann Alder;0-1\n");
  }
  EXPECT_THAT(matches(), IsEmpty());
  EXPECT_THAT(workshop.findings(), Not(testing::Contains("advice teams_unknown")));
}

}  // namespace
}  // namespace walkover
