#include "readers/lists/read_list.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "model/error.hpp"
#include "support/lists.hpp"

namespace walkover {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

struct ListSample {
  RatingList list;
  std::vector<std::string> rows;
  std::vector<std::string> notes;  ///< "line code" of the rejects, then of the findings.
  std::string refusal;

  explicit ListSample(const std::string& bytes, std::string_view path = "/inbox/standard_mar26frl.txt") {
    EncodingSurvey survey;
    survey.add(bytes);
    try {
      list = lists::read_rating_list(*memory_opener(std::make_shared<std::string>(bytes))(), survey.conclude(""), path,
                                     [&](const ListRow& row, std::uint64_t) { rows.push_back(in_words(row)); });
    } catch (const BadFile& fault) {
      refusal = fmt::format("{} {}: {}", fault.line(), fault.code(), fault.what());
    }
    for (const Reject& reject : list.rejects) {
      notes.push_back(fmt::format("{} {}", reject.line, reject.code));
    }
    for (const Finding& finding : list.findings) {
      notes.push_back(fmt::format("{} {}", finding.line, finding.code));
    }
  }

  std::string edition() const {
    return fmt::format("{} {}", list.month.text(), list.combined ? "combined" : list.kind ? word(*list.kind) : "?");
  }

  static std::string in_words(const ListRow& row) {
    std::string text =
        fmt::format("{}|{}|{}|{}|{}|{}|{}|{}{}", row.fide_id, row.name, row.federation, row.sex, row.title,
                    row.womens_title, row.other_titles, row.birth_year, row.inactive ? "|i" : "");
    for (const ListedRating& listed : row.ratings) {
      text += listed.rating == 0 ? " -" : fmt::format(" {}/{}/{}", listed.rating, listed.games, listed.k);
    }
    return text;
  }
};

std::string columns_row(std::string_view id, std::string_view name, std::string_view rest) {
  return fmt::format("{:15}{:61}{}\n", id, name, rest);
}

std::string xml_player(unsigned id, std::string_view rating = "1900") {
  return fmt::format("<player>\n<fideid>{}</fideid><name>Alder, Ann</name><rating>{}</rating>\n</player>", id, rating);
}

TEST(RatingLists, ReadsTheCombinedLayout) {
  const ListSample sample(
      combined_list({}) +
          columns_row("999000001", "'t Alder, Ann",
                      "WLS F   IM   WGM  IA,FT          AGM 2401  9   10 2350  0   20 2299  112 20 1990  wi  ") +
          columns_row("99000002", "Birch",
                      "ISL M                                                                       0000      "),
      "players_list_2026-03.zip/players_list_foa.txt");
  EXPECT_THAT(sample.rows,
              ElementsAre("999000001|'t Alder, Ann|WLS|F|IM|WGM|IA,FT|1990|i 2401/9/10 2350/0/20 2299/112/20",
                          "99000002|Birch|ISL|M||||0 - - -"));
  EXPECT_EQ(sample.edition(), "2026-03 combined");
  EXPECT_THAT(sample.notes, ElementsAre());
}

TEST(RatingLists, ReadsTheLayoutOf2012) {
  const ListSample sample(
      columns_row("ID Number", "Name", "Fed Sex Tit  WTit OTit           sep12 Gms K  B-day Flag") +
          columns_row("99000001", "Alder, Ann", "WLS F   WF   WFM                 2068  14  20 1935  w"),
      "blitz.txt");
  EXPECT_THAT(sample.rows, ElementsAre("99000001|Alder, Ann|WLS|F|WFM|WFM||1935 2068/14/20 - -"));
  EXPECT_EQ(sample.edition(), "2012-09 blitz");
}

TEST(RatingLists, FollowsFieldsThatOtherTitlesPushedAside) {
  const ListSample sample(monthly_list("MAR26", {}) +
                          columns_row("1", "A", "WLS F             IA,FT,IO,NI,SI,DI     2068  4   20 1935      ") +
                          columns_row("2", "B", "WLS F             IA,FT,IO,NI,SI,DI    2068  4   20 1935      ") +
                          columns_row("3", "C", "WLS F             IA,FT,IO,NI,SI,DIAGM 2068  4   20 1935      "));
  ASSERT_EQ(sample.rows.size(), 3);
  EXPECT_THAT(sample.rows, testing::Each(testing::EndsWith("|IA,FT,IO,NI,SI,DI|1935 2068/4/20 - -")));
}

TEST(RatingLists, FindsTheColumnsAfterANameInAnyEncoding) {
  const std::string list = monthly_list("MAR26", {{.name = "Cedar, C*agla"}});
  const auto with = [&](std::string_view letter, std::size_t width) {
    return std::string(list).replace(list.find("C*"), width, letter);
  };
  EXPECT_THAT(ListSample(with("Çç", 2)).rows, ElementsAre(StartsWith("99000001|Cedar, Ççagla|WLS|F|")));
  EXPECT_THAT(ListSample(with("Ç", 2)).rows, ElementsAre(StartsWith("99000001|Cedar, Çagla|WLS|F|")));
  EXPECT_THAT(ListSample(with("C\xE9", 2)).rows, ElementsAre(StartsWith("99000001|Cedar, Céagla|WLS|F|")));
  std::string wide = "\xFF\xFE";
  for (const char c : list) {
    wide += {c, '\0'};
  }
  EXPECT_EQ(ListSample(wide).rows, ListSample(list).rows);
  EXPECT_EQ(ListSample("\xEF\xBB\xBF" + list).rows, ListSample(list).rows);
}

TEST(RatingLists, ReadsTheOldLayoutsByTheOrderOfTheirFields) {
  const ListSample first(
      "  ID_NUMBER NAME             TITLE COUNTRY JAN01 GAMES FLAG\n"
      "   9900001  Alder, Ann       wm    WLS     2250   12   win \n",
      "a.txt");
  EXPECT_THAT(first.rows, ElementsAre("9900001|Alder, Ann|WLS||WIM|||0|i 2250/12/0 - -"));
  EXPECT_EQ(first.edition(), "2001-01 standard");
  EXPECT_THAT(
      ListSample("  ID_NUMBER NAME             TITLE COUNTRY APR02 GAMES BIRTHDAY   SEX FLAG\n"
                 "    9900001 Alder, Ann             WLS      2117     0 01.09.1967 F   w   \n"
                 "    9900002 Birch, Ben m           ISL      2064     3   .  .     M       \n")
          .rows,
      ElementsAre("9900001|Alder, Ann|WLS|F||||1967 2117/0/0 - -", "9900002|Birch, Ben m|ISL|M||||0 2064/3/0 - -"));
  const ListSample bare(
      "\n 9900001  Alder, Ann        g   WLS  2583    0  17.01.02       \n"
      "99000002  Birch, Ben            ISL  2035    0    .  .      i  \n",
      "JAN04FRL.TXT");
  EXPECT_THAT(bare.rows, ElementsAre("9900001|Alder, Ann|WLS||GM|||1902 2583/0/0 - -",
                                     "99000002|Birch, Ben|ISL|||||0|i 2035/0/0 - -"));
  EXPECT_EQ(bare.edition(), "2004-01 standard");
  const ListSample late(
      "ID number Name              TitlFed  July11 GamesBorn  Flag\n"
      " 9900001  Alder, Ann        wf  WLS  1925    4  2001  w\n",
      "a.txt");
  EXPECT_THAT(late.rows, ElementsAre("9900001|Alder, Ann|WLS||WFM|||2001 1925/4/0 - -"));
  EXPECT_EQ(late.edition(), "2011-07 standard");
}

TEST(RatingLists, ReadsXmlInBothForms) {
  const ListSample combined(R"(<?xml version="1.0" encoding="UTF-8"?>
<playerslist><player><fideid>99000001</fideid><name> Alder &amp; Elm,  Ånn </name><country>WLS</country><sex>F</sex>
<title>WC</title><w_title/><foa_title>AGM</foa_title><rating>0</rating><games/><k/><rapid_rating>1700</rapid_rating>
<rapid_games>3</rapid_games><rapid_k>40</rapid_k><birthday>2010</birthday><flag>w</flag></player></playerslist>)");
  EXPECT_THAT(combined.rows, ElementsAre("99000001|Alder & Elm, Ånn|WLS|F|WCM|||2010 - 1700/3/40 -"));
  EXPECT_EQ(combined.edition(), "2026-03 combined");
  const ListSample older(R"(<playerslist><player FIDEID="99000002"><name>Birch, Ben</name><title>m</title>
<rating>2410</rating><birthday>1970-05-01</birthday></player></playerslist>)");
  EXPECT_THAT(older.rows, ElementsAre("99000002|Birch, Ben|||IM|||1970 2410/0/0 - -"));
  EXPECT_EQ(older.edition(), "2026-03 standard");
}

TEST(RatingLists, NeverGuessesTheMonthOrTheKind) {
  const std::string xml = "<playerslist>" + xml_player(1) + "</playerslist>";
  EXPECT_EQ(ListSample(xml, "/in/rapid_jan26frl_xml.zip/list.xml").edition(), "2026-01 rapid");
  EXPECT_THAT(ListSample(xml, "/blitz-club/2026-01/list.xml").notes,
              ElementsAre("0 list_month_unknown", "0 list_kind_unknown"));
  EXPECT_EQ(ListSample(xml, "rapid_and_blitz_jan26_to_feb26.xml").edition(), " ?");
  const ListSample misnamed(monthly_list("APR26", {{}}));
  EXPECT_EQ(misnamed.edition(), "2026-04 standard");
  EXPECT_THAT(misnamed.notes, ElementsAre("1 list_month_differs"));
}

TEST(RatingLists, RejectsABadRowWithItsLineAndReadsOn) {
  std::string text = monthly_list("MAR26", {{1}, {0}, {2, ""}, {3, "C", 9999}, {1}, {4}}) + "\r\nsome words\r\n";
  text += monthly_list("MAR26", {{5}}).substr(monthly_list("MAR26", {}).size(), 116);
  const ListSample sample(text);
  EXPECT_THAT(sample.rows, ElementsAre(StartsWith("1|"), StartsWith("4|")));
  EXPECT_THAT(sample.notes, ElementsAre("3 bad_list_row", "4 bad_list_row", "5 bad_list_row", "6 repeated_fide_id",
                                        "9 bad_list_row", "10 bad_list_row"));
  EXPECT_THAT(sample.list.rejects[2].message, StartsWith("'9999' is not a rating; "));
  EXPECT_EQ(sample.list.rejects[4].bytes, "some words");
}

TEST(RatingLists, KeepsLinesAndRecordsAcrossBlocks) {
  std::string xml = "<playerslist>\n";
  std::vector<Listed> players;
  for (unsigned id = 1; id <= 25'000; ++id) {
    xml += xml_player(id, id % 24'999 == 1 ? "high" : "1900") + "\n";
    players.push_back({.fide_id = id % 25'000});
  }
  const ListSample sample(xml + "</playerslist>\n");
  EXPECT_EQ(sample.list.rows, 24'998);
  ASSERT_THAT(sample.notes, ElementsAre("2 bad_list_row", "74999 bad_list_row"));
  EXPECT_EQ(sample.list.rejects[0].bytes, xml_player(1, "high"));
  EXPECT_EQ(sample.list.rejects[1].bytes, xml_player(25'000, "high"));
  EXPECT_THAT(ListSample(monthly_list("MAR26", players)).notes, ElementsAre("25001 bad_list_row"));
}

TEST(RatingLists, RefusesAListThatIsDamagedAsAWhole) {
  EXPECT_THAT(ListSample("<playerslist>" + xml_player(1)).refusal,
              StartsWith("3 damaged_list: the rating list's XML ends too soon"));
  EXPECT_THAT(ListSample("<playerslist>" + xml_player(1, "&top;") + "</playerslist>").refusal,
              StartsWith("2 damaged_list"));
  EXPECT_THAT(ListSample("<!DOCTYPE playerslist [<!ENTITY top \"2800\">]><playerslist>" + xml_player(1, "&top;") +
                         "</playerslist>")
                  .refusal,
              HasSubstr("declares a document type"));
  EXPECT_THAT(ListSample("<playerslist>" + xml_player(1, std::string(200'000, '1'))).refusal,
              HasSubstr("far more text"));
  EXPECT_THAT(ListSample(monthly_list("MAR26", {{}}) + std::string(200'000, 'x')).refusal,
              StartsWith("3 damaged_list"));
  EXPECT_THAT(ListSample(monthly_list("MAR26", std::vector<Listed>(1002))).refusal,
              StartsWith("3 damaged_list: over 1000 rows"));
  EXPECT_THAT(ListSample(monthly_list("MAR26", {})).refusal, StartsWith("0 empty_list"));
  EXPECT_THAT(ListSample("ID Number Name Fed B-day Flag\n").refusal, StartsWith("1 unknown_list_layout"));
}

TEST(RatingLists, ACrosstableIsNotOne) {
  EXPECT_FALSE(lists::is_rating_list("1 Alder, Ann WLS 2100 3\n2 Birch, Ben ISL 2000 2\n"));
  EXPECT_FALSE(lists::is_rating_list("Name,Country,Games,Flag\n"));
}

}  // namespace
}  // namespace walkover
