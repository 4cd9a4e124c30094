#include <nlohmann/json.hpp>

#include "support/night.hpp"

namespace walkover {
namespace {

using nlohmann::json;
using testing::HasSubstr;

/// Run 1 brings a game, run 2 turns it into a forfeit and brings another, and run 3 brings nothing.
class History : public Night {
 protected:
  History() {
    walkover({"import", write("table.trf", trf({{"Alder", "2 w 1"}, {"Birch", "1 b 0"}}))});
    walkover({"import", write("table.trf", trf({{"Alder", "2 w + | 2 b ="}, {"Birch", "1 b - | 1 w ="}}))});
    walkover({"import", path("table.trf")});
    workshop.lines(
        "UPDATE walkover.runs SET finished_at = (date '2026-03-01' + run_id + interval '3 hours') AT TIME ZONE "
        "current_setting('TimeZone')");
  }

  json answer(std::vector<std::string> arguments) const {
    arguments.insert(arguments.end(), {"--format", "json"});
    return json::parse(walkover(arguments).out);
  }
};

TEST_F(History, TellsWhatChangedSinceARunOrADate) {
  EXPECT_EQ(answer({"changes"}).size(), 0U);
  EXPECT_EQ(answer({"changes", "--since", "2"}).size(), 0U);
  EXPECT_EQ(answer({"changes", "--since", "2026-03-03 03:01"}).size(), 0U);
  const json changes = answer({"changes", "--since", "1"});
  ASSERT_EQ(changes.size(), 1U);
  EXPECT_EQ(changes[0]["white"], "Alder");
  EXPECT_THAT(changes[0]["before"].get<std::string>(), testing::StartsWith("1-0, played, rated"));
  EXPECT_THAT(changes[0]["after"].get<std::string>(), testing::StartsWith("+/-, unplayed, not rated"));
  EXPECT_EQ(answer({"changes", "--since", "2026-03-03"}), changes);

  const json with_new = answer({"changes", "--since", "1", "--new"});
  ASSERT_EQ(with_new.size(), 2U);
  EXPECT_EQ(with_new[1]["round"], 2);
  EXPECT_EQ(with_new[1]["before"], nullptr);
  EXPECT_EQ(walkover({"changes", "--since", "0"}).err, "Runs: 3; new sources: 2; new games: 2; verdicts changed: 1.\n");
}

TEST_F(History, RefusesAMomentThatIsNoneOrCouldBeTwo) {
  for (const char* moment : {"03/04/2026", "2026-02-30", "soon"}) {
    EXPECT_EQ(walkover({"changes", "--since", moment}).status, 2) << moment;
  }
  EXPECT_THAT(walkover({"changes", "--since", "2026"}).err, HasSubstr("there is no run 2026"));
}

TEST_F(History, ARunShowsItsRulesSourcesCountsAndChanges) {
  EXPECT_EQ(answer({"runs", "list", "--limit", "1"}).at(0)["run_id"], 3);
  const json run = answer({"runs", "show", "2"});
  EXPECT_EQ(run["run"]["command"], "import");
  EXPECT_EQ(run["run"]["rules"], "fide");
  EXPECT_EQ("walkover " + run["run"]["version"].get<std::string>() + "\n", walkover({"--version"}).out);
  EXPECT_EQ(run["run"]["new_records"], 1);
  EXPECT_EQ(run["sources"].at(0)["source_id"], 2);
  EXPECT_EQ(run["changes"].size(), 1U);
}

using Rejects = Night;

TEST_F(Rejects, AreListedAndWrittenOutByteForByteForRepair) {
  const std::string name = "J\xF6rg " + std::string(3000, 'x');
  const std::string bad = pgn({{name, "Cedar", "0-1", "2"}});
  const std::string file = write("inbox/round 2.pgn", pgn({{}}) + bad);
  write("inbox/empty.pgn", "");
  ASSERT_EQ(walkover({"import", path("inbox")}).status, 3);

  const json listed = json::parse(walkover({"rejects", "list", "--format", "json"}).out);
  ASSERT_EQ(listed.size(), 2U);
  EXPECT_EQ(listed[0]["code"], "empty_file");
  EXPECT_THAT(walkover({"rejects", "show", listed[0]["reject_id"].dump()}).err, HasSubstr("is a whole file"));
  EXPECT_EQ(listed[1]["code"], "name_too_long");
  EXPECT_EQ(listed[1]["path"], file);
  const std::string record = bad.substr(0, bad.rfind("0-1") + 3);
  EXPECT_EQ(walkover({"rejects", "show", listed[1]["reject_id"].dump()}).out, record);

  walkover({"rejects", "write", path("repair")});
  const std::string written = "repair/" + listed[1]["source_id"].dump() + "-round_2.pgn.rejected";
  std::string text = content_of(path(written));
  ASSERT_EQ(text, record + "\n\n");
  write(written, text.replace(text.find(name), name.size(), "Damson"));
  EXPECT_THAT(walkover({"rejects", "write", path("repair")}).err, HasSubstr("is there already"));
  EXPECT_EQ(walkover({"import", path("repair")}).status, 0);
  EXPECT_EQ(workshop.games().size(), 2U);
}

TEST_F(Rejects, CloseWhenTheirFileIsMended) {
  walkover({"import", write("a.pgn", pgn({{std::string(3000, 'x')}})), write("b.pgn", "")});
  walkover({"import", write("a.pgn", pgn({{}})), write("b.pgn", pgn({{.round = "2"}}))});
  EXPECT_EQ(json::parse(walkover({"rejects", "list", "--format", "json"}).out).size(), 0U);
  EXPECT_EQ(json::parse(walkover({"rejects", "list", "--all", "--format", "json"}).out).size(), 1U);
}

}  // namespace
}  // namespace walkover
