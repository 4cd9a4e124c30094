#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace walkover {

/// An HTML element with the few attributes that tables need, or, when it has no name, a run of text.
struct HtmlNode {
  std::string name;
  std::string text;  ///< For an element, its classes.
  std::string link;
  std::uint32_t line = 0;
  std::uint16_t columns = 1;
  std::uint16_t rows = 1;
  std::vector<HtmlNode> children;
};

/// Parses as leniently as a browser, and leaves out scripts, styles, templates and controls. Throws BadFile for
/// markup past the limits, and if the parser stops early.
HtmlNode parse_html(std::string_view page);

}  // namespace walkover
