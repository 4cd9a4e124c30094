#include "input/tables/html_tree.hpp"

#include <gmock/gmock.h>

namespace walkover {
namespace {

std::string shown_text(const HtmlNode& node) {
  std::string text = node.name.empty() ? node.text : node.link;
  for (const HtmlNode& child : node.children) {
    text += shown_text(child);
  }
  return text;
}

TEST(HtmlTree, CharacterReferencesAreReadAsABrowserReadsThem) {
  EXPECT_EQ(shown_text(parse_html("<p>&Ccaron;edar O&apos;Birch Pawe&lstrok; &#138;orrel</p>")),
            "Čedar O'Birch Paweł Šorrel");
  EXPECT_EQ(shown_text(parse_html("<p>2w&plus; 1b&#150; &half; &frac12 &#189 &#xBD;</p>")), "2w+ 1b– ½ ½ ½ ½");
  EXPECT_EQ(shown_text(parse_html("<p>&lt;b&gt; &amp;half; R&D &nosuch; & &#0;</p>")),
            "<b> &half; R&D &nosuch; & \uFFFD");
  EXPECT_EQ(shown_text(parse_html("<a href='?id=1&copy=2&amp;n=3'></a>")), "?id=1&copy=2&n=3");
}

TEST(HtmlTree, ATemplateIsNotShown) {
  EXPECT_EQ(shown_text(parse_html("<p>a</p><template><table><tr><td>b</td></tr></table></template><p>c</p>")), "ac");
}

TEST(HtmlTree, WhatFollowsALargeEmbeddedPictureIsRead) {
  const std::string picture(std::size_t{11} << 20U, 'A');
  EXPECT_EQ(shown_text(parse_html("<p>a</p><img src='data:" + picture + "'><p>b</p>")), "ab");
}

}  // namespace
}  // namespace walkover
