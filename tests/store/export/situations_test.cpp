#include <gmock/gmock.h>

#include "input/yaml.hpp"
#include "store/export/exported.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"

namespace walkover {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

const Yaml& book() {
  static const Yaml file = Yaml::load(WALKOVER_ROOT "/tests/store/situations.yaml");
  return file;
}

std::string text_or(const Yaml& map, std::string_view key, const std::string& otherwise) {
  return map.find(key) ? map.at(key).text() : otherwise;
}

void import_tables(const Yaml& situation, Workshop& workshop) {
  const TrfHeader header{.more = text_or(situation, "header", "")};
  if (const auto cells = situation.find("cells")) {
    const std::vector<Yaml> both = cells->items();
    workshop.import("table", trf({{"Alder", "2 w " + both[0].text()}, {"Birch", "1 b " + both[1].text()}}, header));
  }
  for (const std::string_view key : {"table", "resent"}) {
    if (const auto table = situation.find(key)) {
      std::vector<TrfRow> rows;
      for (const auto& [name, cells] : table->pairs()) {
        rows.push_back({name.text(), cells.text()});
      }
      workshop.import("table", trf(rows, header));
    }
  }
  if (const auto other = situation.find("csv")) {
    workshop.import("table", other->text());
  }
}

void import_records(const Yaml& situation, Workshop& workshop) {
  std::vector<Record> records;
  for (const Yaml& item : situation.at("pgn").items()) {
    const std::string moves = text_or(item, "moves", Record().moves);
    records.push_back({text_or(item, "white", "Alder"), text_or(item, "black", "Birch"), text_or(item, "result", "1-0"),
                       text_or(item, "round", "1"), text_or(book().at("lines"), moves, moves)});
    for (const auto& [name, value] : item.find("tags") ? item.at("tags").pairs() : decltype(item.pairs()){}) {
      records.back().tags.emplace_back(name.text(), value.text());
    }
  }
  workshop.import("games.pgn", pgn(records), {.results_only = situation.find("results_only").has_value()});
}

class ExportedSituation : public testing::TestWithParam<std::size_t> {
 protected:
  ExportedSituation() {
    workshop.run([](walkover::Run&) {}, rules);
    import_tables(situation, workshop);
    if (situation.find("pgn")) {
      import_records(situation, workshop);
    }
    if (const auto ruling = situation.find("ruling")) {
      rule_on_game(workshop, {.result = ruling->at("result").as<Result>(),
                              .rating_result = ruling->at("rating_result").as<Result>(),
                              .cause = ruling->at("cause").as<Cause>()});
    }
  }

  /// Each player's points round by round, with the kind of bye, or whether the game is a forfeit and is rated.
  static Lines scores(const Workshop& of) {
    return of.lines(
        "SELECT r.round, player, points, colour, CASE WHEN r.game_id IS NULL THEN status END, result, rated "
        "FROM chess.player_rounds r LEFT JOIN chess.games USING (game_id) ORDER BY 1, 2");
  }

  Yaml situation = book().at("situations").items().at(GetParam());
  std::string rules = text_or(situation, "rules", "fide");
  Workshop workshop;
};

TEST_P(ExportedSituation, ComesBackFromPgn) {
  const Lines before = verdicts(workshop);
  ASSERT_EQ(before.size(), situation.at("games").items().size());
  const std::string text = exported_pgn(workshop);
  EXPECT_EQ(complaints_about(text), "");
  if (situation.find("rated_as")) {
    // One record cannot claim two results, so it must wait for a ruling rather than be rated with the wrong one.
    EXPECT_THAT(verdicts_of(text, rules), ElementsAre(HasSubstr("1|Alder|Birch|0-1|t|hold|overturned|")));
  } else {
    EXPECT_EQ(verdicts_of(text, rules), before);
  }

  const std::string rated = "SELECT game_id, rating_result FROM chess.games WHERE rated = 'yes' ORDER BY 1";
  const Lines rated_before = workshop.lines(rated);
  workshop.import("export.pgn", text);
  EXPECT_THAT(workshop.lines(rated), testing::IsSubsetOf(rated_before));
  if (situation.at("name").text() == "39_the_round_differs") {
    // The export has the table's round and the source another, and the game is too short to be known by its moves.
    Lines with_copy = before;
    with_copy.insert(with_copy.begin(), "1|Alder|Birch|1-0|t|hold|unspecified||t");
    EXPECT_EQ(verdicts(workshop), with_copy);
  } else if (situation.find("rated_as")) {
    EXPECT_THAT(verdicts(workshop), ElementsAre(HasSubstr("1|Alder|Birch|0-1|t|")));
  } else {
    EXPECT_EQ(verdicts(workshop), before);
  }
}

TEST_P(ExportedSituation, ComesBackFromTrfOrIsRefused) {
  if (workshop.number("SELECT count(*) FROM chess.games WHERE round IS NULL OR rating_result <> result "
                      "OR (rated = 'hold' AND result IN ('1-0', '0-1', '1/2-1/2'))") > 0) {
    EXPECT_THAT(failure_of([&] { exported_trf(workshop); }), HasSubstr("TRF cannot hold"));
    return;
  }
  const TrfReport report = exported_trf(workshop);
  Workshop again;
  again.import("export.trf", report.text);
  EXPECT_THAT(again.findings(), Each(testing::Not(HasSubstr("total_differs"))));
  if (report.notes.empty()) {
    // A player whom no source mentions in a round comes back with a round off.
    EXPECT_THAT(scores(again), testing::IsSupersetOf(scores(workshop)));
  }
  const std::string totals = "SELECT player, coalesce(sum(points), 0) FROM chess.player_rounds GROUP BY 1 ORDER BY 1";
  EXPECT_EQ(again.lines(totals), workshop.lines(totals));
  EXPECT_EQ(verdicts(again).size(), verdicts(workshop).size());

  workshop.import("export.trf", report.text);
  EXPECT_EQ(verdicts(workshop).size(), verdicts(again).size());
}

INSTANTIATE_TEST_SUITE_P(Export, ExportedSituation,
                         testing::Range<std::size_t>(0, book().at("situations").items().size()), [](const auto& one) {
                           return book().at("situations").items().at(one.param).at("name").text();
                         });

}  // namespace
}  // namespace walkover
