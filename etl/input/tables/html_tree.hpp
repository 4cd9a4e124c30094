#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace walkover {

/// An HTML element with the few attributes that tables need, or, when it has no name, a run of text.
struct HtmlNode {
  std::string name;
  std::string text;  ///< For an element, its classes.
  std::string link;  ///< For a link its address, or "#name" for an anchor.
  std::uint32_t line = 0;
  std::uint16_t columns = 1;
  std::uint16_t rows = 1;
  std::vector<HtmlNode> children;
  /// Kept only for the elements that lead elsewhere, show a picture or make a form.
  std::vector<std::pair<std::string, std::string>> attributes;

  /// The first value of that attribute; none if the element lacks it.
  std::optional<std::string_view> attribute(std::string_view key) const;
};

/// Parses as leniently as a browser, and leaves out scripts, styles, templates and controls. Throws BadFile for
/// markup past the limits, and if the parser stops early.
HtmlNode parse_html(std::string_view page);

}  // namespace walkover
