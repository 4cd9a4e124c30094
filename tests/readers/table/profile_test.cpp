#include "readers/table/profile.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "readers/table/read_tables.hpp"
#include "readers/table/table_sample.hpp"
#include "readers/vocabulary.hpp"
#include "support/failure.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// The first fenced block of this kind in the manual's page on profiles.
std::string manuals_example(const std::string& kind) {
  std::ostringstream page;
  page << std::ifstream(WALKOVER_ROOT "/docs/profiles.md").rdbuf();
  const std::string text = page.str();
  const std::size_t start = text.find("```" + kind + "\n") + kind.size() + 4;
  return text.substr(start, text.find("```", start) - start);
}

TEST(Profile, TheManualsInventedFederationNeedsAProfileAlone) {
  EXPECT_THAT(read_table(manuals_example("csv")).refusal, StartsWith("unknown_"));
  const TableSample sample = read_table(manuals_example("csv"), manuals_example("yaml"));
  EXPECT_EQ(sample.format, "mine");
  EXPECT_THAT(sample.headings(), ElementsAre("Strelsau Open/"));
  EXPECT_THAT(sample.claims_of("Hentzau"),
              ElementsAre("1 Hentzau, R white win Sapt, C", "2 Hentzau, R forfeit_win Tarlen, F"));
  EXPECT_THAT(sample.claims_of("Sapt"), ElementsAre("1 Sapt, C black loss Hentzau, R", "2 Sapt, C allocated_bye"));
  EXPECT_EQ(sample.reading.player_names.at(0).national_id, "RUR:701");
  EXPECT_THAT(sample.findings(), testing::IsEmpty());
}

TEST(Profile, ExtendingOneOverridesOnlyWhatIsGiven) {
  const TableSample sample = read_table("No.;Name;1.Rd\n1;Alder;2w1\n2;Birch;1b0\n3;Cedar;-1\n",
                                        "extends: chess-results\ncrosstable: {cells: {'-1': allocated_bye}}");
  EXPECT_THAT(sample.claims(),
              ElementsAre("1 Alder white win Birch", "1 Birch black loss Alder", "1 Cedar allocated_bye"));
}

TEST(Profile, CanSkipRowsAndACardsTitleIsNoEvent) {
  const auto card = [](const std::string& name, const std::string& game) {
    return "<h2>Games of " + name + "</h2>" + html_table("Name|Rating\n" + name + "|1800") +
           html_table("Round|Opponent|Result\n1|" + game + "\nTotal|1 game|1");
  };
  const TableSample sample =
      read_table("<title>Lakeside Open</title><body>" + card("Alder", "Birch|1") + card("Birch", "Alder|0"),
                 "skip_rows: ['Total {any}']\ncards: {results: {'1': win, '0': loss}, without_opponent: {}}");
  EXPECT_THAT(sample.claims(), ElementsAre("1 Alder win Birch", "1 Birch loss Alder"));
  EXPECT_THAT(sample.headings(), ElementsAre("Lakeside Open/"));
}

TEST(Profile, AHeaderThatHeadsNoTableIsAMistake) {
  EXPECT_THAT(failure_of([] { parse_profile("extends: standard\nheaders:\n  - [rating, rounds]", "mine.yaml"); }),
              StartsWith("mine.yaml:3: this heads no table"));
}

TEST(Profile, TwoThatFitAndDisagreeAreBothNamedUnlessTheFileShowsASign) {
  const Profile profiles[] = {
      parse_profile("crosstable: {cells: {'+{opponent}': win, '-{opponent}': loss}}", "played.yaml"),
      parse_profile(
          "signs: [Walkabout]\ncrosstable: {cells: {'+{opponent}': forfeit_win, '-{opponent}': forfeit_loss}}",
          "unplayed.yaml")};
  const std::string table = "No.;Name;1\n1;Alder;+2\n2;Birch;-1\n";
  const Vocabulary vocabulary;
  EXPECT_EQ(failure_of<BadFile>([&] { read_tables(table, {profiles}, vocabulary); }),
            "fits the profiles played and unplayed, which read '+2' differently; choose one with --profile");
  EXPECT_EQ(read_tables(table + "Walkabout 3.1\n", {profiles}, vocabulary).profile, "unplayed");
}

TEST(Profile, AChosenOneThatDoesNotFitSaysSo) {
  EXPECT_THAT(read_table("No.;Name;1.Rd\n1;Alder;2w1\n2;Birch;1b0\n", "papi").refusal,
              StartsWith("unknown_dialect: the papi profile does not know cells such as '2w1'"));
}

TEST(Profile, AMistakeIsNamedWithItsLine) {
  const auto mistake = [](const std::string& text) {
    return failure_of([&] { parse_profile("about: x\n" + text, "mine.yaml"); });
  };
  EXPECT_THAT(mistake("crostable: {}"),
              testing::AllOf(StartsWith("mine.yaml:2: "), HasSubstr("did you mean 'crosstable'")));
  EXPECT_THAT(mistake("crosstable: {cells: {'1': wim}}"), HasSubstr("did you mean 'win'"));
  EXPECT_THAT(mistake("crosstable: {cells: {'{rival}+': win}}"), HasSubstr("unknown placeholder"));
  EXPECT_THAT(mistake("pairings: {results: {'1-0': win}}"), HasSubstr("one for each player"));
  EXPECT_THAT(mistake("captions: ['Round {rond}']"), HasSubstr("did you mean 'round'"));
  EXPECT_THAT(mistake("colours: {white: w, black: W}"), HasSubstr("cannot be told apart"));
  EXPECT_THAT(mistake("id_issuer: usa"), HasSubstr("three capitals"));
  EXPECT_THAT(mistake(""), HasSubstr("reads no table"));
  EXPECT_THAT(mistake("extends: vaga"), HasSubstr("did you mean 'vega'"));
  EXPECT_THAT(failure_of([] { load_profile("pappi"); }), HasSubstr("did you mean 'papi'"));
}

}  // namespace
}  // namespace walkover
