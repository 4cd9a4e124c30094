#include "store/read/audit.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cli/audit_sample.hpp"
#include "input/text.hpp"
#include "input/yaml.hpp"
#include "report/printable.hpp"

namespace walkover {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Auditing : public testing::Test {
 protected:
  Auditing() { desk.import_open(); }

  AuditDesk desk;
};

TEST_F(Auditing, TheOverviewFitsOneScreen) {
  desk.import("cup.pgn", pgn({{.white = "Oak, Oz", .moves = "1. e4", .event = "Cup"}, {.round = "3", .event = "Cup"}}));
  const std::string text = desk.audit({}).out;
  EXPECT_THAT(text, AllOf(ContainsRegex(R"(Forfeited pairings +4/11 = 36\.4% \(15\.2–64\.6\) +0/2 = 0%)"),
                          ContainsRegex("in last rounds +2/2 = 100%"), ContainsRegex("no-shows +5/22 = 22.7%"),
                          ContainsRegex("Suspected forfeits +0 +1\n"), HasSubstr("had as played: 1 (--report hidden")));
  EXPECT_LE(split_lines(text).size(), 23);
  for (const std::string_view line : split_lines(text)) {
    EXPECT_LE(display_width(line), 80) << line;
  }
  const auto json = nlohmann::json::parse(desk.audit({"--format", "json"}).out);
  EXPECT_EQ(json["pairings"][0]["forfeits"], 4);
  EXPECT_EQ(json["player_rounds"][0]["paired"], 22);
  EXPECT_EQ(desk.audit({"--from", "2030"}).out, "There are no pairings to audit.\n");
}

TEST_F(Auditing, KindsAreSelectedGroupedAndShownApartOnlyWhenTheyDiffer) {
  EXPECT_THAT(desk.audit({}).out + desk.audit({"--html", "-"}).out, Not(HasSubstr("kinds of game differ")));
  std::string blitz = "Round,White,Black,Result,Date\n";
  for (int round = 1; round <= 40; ++round) {
    blitz += std::to_string(round) + ",Oak Oz,Pine Pia,1-0,2025-05-01\n";
  }
  desk.import("Moss Cup.csv", blitz + "41,Oak Oz,BYE,1-0,2025-05-01\n");
  ASSERT_EQ(desk.walkover({"events", "set", "Moss", "--kind", "blitz"}).status, 0);
  ASSERT_EQ(desk.walkover({"events", "set", "Thornfield", "--kind", "standard"}).status, 0);

  EXPECT_THAT(desk.rows({"--by", "kind"}, "kind forfeits pairings"), ElementsAre("standard|4|11", "blitz|0|40"));
  EXPECT_THAT(desk.rows({"--by", "year"}, "year forfeits pairings"), ElementsAre("2025|0|40", "2026|4|11"));
  // A bye is of its event's kind.
  EXPECT_THAT(desk.rows({"--report", "pairings", "--kind", "blitz"}, "pairings byes"), ElementsAre("40|1"));
  EXPECT_THAT(desk.rows({"--report", "player-rounds", "--kind", "standard", "--kind", "unknown"}, "no_shows paired"),
              ElementsAre("5|22"));
  EXPECT_THAT(desk.rows({"--report", "pairings", "--category", "board"}, "pairings"), ElementsAre("51"));
  EXPECT_EQ(desk.audit({"--category", "online"}).out, "There are no pairings to audit.\n");
  EXPECT_THAT(desk.audit({"--kind", "slow"}).err, HasSubstr("give standard, rapid, blitz or unknown"));
  EXPECT_THAT(desk.audit({}).out,
              AllOf(ContainsRegex("in standard games +4/11"), ContainsRegex("in blitz games +0/40")));
  EXPECT_THAT(desk.audit({"--html", "-"}).out,
              AllOf(HasSubstr("The kinds of game differ"), HasSubstr("Blitz games<strong>0%")));
}

TEST_F(Auditing, TheOverviewAndThePageHaveTheTeamsDefaults) {
  EXPECT_THAT(desk.audit({}).out, Not(HasSubstr("Teams defaulted")));
  desk.import("league.csv",
              "Date,Home Team,Away Team,Board,Home Player,Result,Away Player\n"
              "2026-02-03,Ashby,Brill,1,Oak Oz,1-0,Pine Pia\n2026-02-03,Ashby,Brill,2,Rowan Ria,1-0,Default\n");
  EXPECT_THAT(desk.audit({}).out,
              AllOf(HasSubstr("Teams defaulted 1 of their 4 boards (25.0%)."), ContainsRegex("Brill +1 +2")));
  EXPECT_THAT(desk.audit({"--html", "-"}).out, HasSubstr("Teams defaulted 1 of their 4 boards"));
}

TEST_F(Auditing, OnlyTheTableLeavesOutColumnsOfNoughts) {
  EXPECT_THAT(desk.audit({"--by", "round"}).out, AllOf(HasSubstr("byes"), Not(HasSubstr("pending"))));
  EXPECT_THAT(
      desk.audit({"--by", "round", "--format", "csv"}).out,
      testing::StartsWith("in_table,round,forfeits,pairings,percent,low,high,double_forfeits,other_unplayed,"
                          "suspected,held,pending,lone_forfeits,byes\ntrue,1,1,3,33.33,6.15,79.23,0,0,0,0,0,0,1\n"));
}

TEST_F(Auditing, EveryQueryIsInTheManualTakesFiltersAndRunsAsItIsForAReader) {
  // Citus reads a view's tables with the reader's own rights.
  const std::string role = desk.database().new_reader(on_citus() ? "chess, walkover" : "chess");
  Database database = desk.database().open(role);
  Transaction transaction(database, Access::read);
  const std::string manual = read_config_file(WALKOVER_ROOT "/docs/audit.md");
  const AuditScope nobody{.selection = {.from = {2020}, .events = {1}, .federations = {"ÅLD"}, .players = {1}}};

  ASSERT_GT(audit_queries().size(), 30);
  for (const AuditQuery& query : audit_queries()) {
    SCOPED_TRACE(query.name);
    EXPECT_NE(query.meaning, "");
    EXPECT_NE(manual.find(std::string(query.name.substr(query.name.starts_with("by-") ? 3 : 0)) + '`'),
              std::string::npos);
    EXPECT_EQ(transaction.query(query.sql).size(), run_audit(transaction, query.name, {}).size());
    EXPECT_NE(audit_sql(query, nobody), query.sql);
    EXPECT_TRUE(run_audit(transaction, query.name, nobody).empty());
  }
}

TEST_F(Auditing, OneConnectionIsEnough) {
  if (on_citus()) {
    GTEST_SKIP() << "Citus makes connections of its own";
  }
  const std::string role = new_role();
  administer("ALTER ROLE " + role + " CONNECTION LIMIT 1");
  desk.lines("GRANT pg_read_all_data TO " + role);
  EXPECT_THAT(desk.audit({"--db", desk.database().url(role)}).out, HasSubstr("4/11"));
}

TEST_F(Auditing, ThePrintedQueryHasItsFilters) {
  EXPECT_THAT(desk.lines(desk.audit({"--by", "federation", "--federation", "egy", "--to", "2026-02-21", "--sql"}).out),
              ElementsAre(testing::StartsWith("t|EGY|1|1|")));
}

TEST_F(Auditing, MistakesAreNamed) {
  const auto refusal = [&](std::vector<std::string> options) {
    const Finished finished = desk.audit(std::move(options));
    return std::to_string(finished.status) + finished.out + ' ' + finished.err;
  };
  EXPECT_THAT(refusal({"--by", "rounds"}), ContainsRegex("^2 .*did you mean 'round'"));
  EXPECT_THAT(refusal({"--report", "round"}), ContainsRegex("^2 .*write --by round"));
  EXPECT_THAT(refusal({"--html", "-", "--by", "round"}), ContainsRegex("^2 .*--html does not go with --by"));
  EXPECT_THAT(refusal({"--by", "round", "--at-least", "3"}), ContainsRegex("^2 .*with a threshold"));
  EXPECT_THAT(refusal({"--report", "crosstable"}), ContainsRegex("^2 .*give --event"));
  EXPECT_THAT(refusal({"--from", "2026-02-30"}), ContainsRegex("^2 .*is not a date"));
  EXPECT_THAT(refusal({"--from", "2026-03", "--to", "2026-02"}), ContainsRegex("^2 .*is after --to"));
  EXPECT_THAT(refusal({"--as-of", "2026"}), ContainsRegex("^2 .*is not a day"));
  EXPECT_THAT(refusal({"--player", " "}), ContainsRegex("^2 .*--player is empty"));
  EXPECT_THAT(refusal({"--event", "99"}), ContainsRegex("^1 .*there is no event 99"));
  EXPECT_THAT(refusal({"--player", "%"}), ContainsRegex("^1 .*there is no player '%'"));
  EXPECT_THAT(refusal({"--player", "da"}), ContainsRegex("^1 .*fits 2 players: .*Cedar, Cy.*Damson, Dev"));
}

TEST_F(Auditing, AWholeNameTakesAllItsEventsAndAFideIdItsPlayer) {
  desk.import("old.trf", trf({{"Oak, Oz", "2 w 1", 990000001}, {"Pine, Pat", "1 b 0"}},
                             {.first_day = "2025/03/01", .last_day = "2025/03/01"}));
  desk.import("blitz.pgn", pgn({{.white = "Quince, Quin", .event = "Thornfield Open Blitz", .date = "2024.01.01"}}));
  EXPECT_THAT(desk.rows({"--by", "event", "--event", "thornfield open"}, "pairings"), ElementsAre("11", "1"));
  EXPECT_THAT(desk.audit({"--event", "thornfield"}).err, HasSubstr("fits 3 events"));
  EXPECT_THAT(desk.rows({"--by", "player", "--player", "fide:990000001"}, "player"), ElementsAre("Oak, Oz"));
}

}  // namespace
}  // namespace walkover
