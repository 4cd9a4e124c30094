#include "match/players/name.hpp"

#include <gtest/gtest.h>

namespace walkover::match {
namespace {

Likeness like(std::string_view a, std::string_view b) {
  EXPECT_EQ(likeness(split_name(a), split_name(b)), likeness(split_name(b), split_name(a))) << a << " and " << b;
  return likeness(split_name(a), split_name(b));
}

bool share_a_key(std::string_view a, std::string_view b) {
  const auto x = split_name(a).keys;
  const auto y = split_name(b).keys;
  return std::find_first_of(x.begin(), x.end(), y.begin(), y.end()) != x.end();
}

TEST(Name, CaseCommasAndSpacingMakeNoDifference) {
  EXPECT_EQ(like("Alder, Ann", "ALDER  ann"), Likeness::identical);
  EXPECT_EQ(like("Öberg, Åsa", "öberg,åsa"), Likeness::identical);
  EXPECT_NE(like("oak_tree", "oak-tree"), Likeness::identical);
}

TEST(Name, OrderAndAccentsLeaveTheSameWords) {
  for (const auto& [a, b] : {std::pair("Alder, Ann", "Ann Alder"),
                             {"Grünholz, Jörg", "Gruenholz, Joerg"},
                             {"Grünholz, Jörg", "Grunholz, Jorg"},
                             {"Løvtre, Søren", "Lovtre, Soren"},
                             {"El-Nakhla, Samir", "Elnakhla, Samir"},
                             {"O'Rowan, Pat", "ORowan Pat"},
                             {"Дубровин, Иван", "Dubrovin, Ivan"}}) {
    EXPECT_EQ(like(a, b), Likeness::same_words) << a;
  }
}

TEST(Name, InitialsAndCutsAreCompatible) {
  for (const char* shorter :
       {"Hornbeam,A", "Hornbeam, A.", "A. Hornbeam", "Hornbeam, Alexa", "Hornbeam,A2", "Hornbeam, Alexandra"}) {
    EXPECT_EQ(like(shorter, "Hornbeam, Alexandra Rose"), Likeness::compatible) << shorter;
    EXPECT_TRUE(share_a_key(shorter, "Hornbeam, Alexandra")) << shorter;
  }
}

TEST(Name, ABareSurnameOrAnotherScriptIsMoreThanALikeSound) {
  EXPECT_TRUE(only_sound_alike(split_name("Alder, Tim"), split_name("Alder, Tom")));
  for (const auto& [a, b] : {std::pair("Alder, Tim", "Alder"), {"Дубровин, Иван", "Dubrowin, Iwan"}}) {
    EXPECT_EQ(like(a, b), Likeness::sounds_alike) << a;
    EXPECT_FALSE(only_sound_alike(split_name(a), split_name(b))) << a;
  }
}

TEST(Name, AShortNameThatStartsAnotherMayBeAnother) {
  EXPECT_EQ(like("Oak, Jan", "Oak, Jana"), Likeness::shortened);
}

TEST(Name, OtherScriptsSoundAlike) {
  for (const auto& [a, b] : {std::pair("Березовский, Юрий", "Beresowski, Juri"),
                             {"محمود نخلة", "Nakhla, Mahmoud"},
                             {"سمير زيتون", "Zaytoun, Samir"},
                             {"سمير الزيتون", "El-Zaytoun, Samir"},
                             {"Mirtle, M", "Myrtle,M"},
                             {"Mirtle, M", "Myrtle, Maria"},
                             {"Nakhla, Mohamed", "Nakhla, Muhammad"}}) {
    EXPECT_EQ(like(a, b), Likeness::sounds_alike) << a;
    EXPECT_TRUE(share_a_key(a, b)) << a;
  }
}

TEST(Name, ACSoundsTheSameBeforeYAsBeforeI) {
  EXPECT_EQ(surname_keys(split_name("Cypress, Ann")), surname_keys(split_name("Cipress, A")));
}

TEST(Name, OtherPeopleAreNotAlike) {
  for (const auto& [a, b] : {std::pair("Alder, Ann", "Alder, Ben"),
                             {"Alder, Ann", "Birch, Ann"},
                             {"Lime, A", "Alder, Lime"},
                             {"Drew,A", "Yew,Dar"},
                             {"A B", "Alder Birch"},
                             {"?", "Alder"}}) {
    EXPECT_LT(like(a, b), Likeness::sounds_alike) << a;
  }
}

}  // namespace
}  // namespace walkover::match
