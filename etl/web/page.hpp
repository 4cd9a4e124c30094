#pragma once

#include <string>
#include <variant>

#include "report/page/templates.hpp"
#include "web/http.hpp"

namespace walkover::web {

/// What a page shows within the frame that all pages share.
struct Page {
  std::string title;
  std::string tab;                  ///< The address in the menu that it belongs under.
  std::string layout = "sections";  ///< Its template.
  Values values;
  int status = status::ok;
  bool refreshes = false;  ///< The browser is to load it again every second.

  /// These fill _heading.html: the link above the title, and the buttons beside it.
  void set_parent(std::string label, std::string href);
  void add_action(std::string label, std::string href, bool is_main = false);
  void add_section(Values section) { values["sections"].items.push_back(std::move(section)); }
};

using Answer = std::variant<Page, Response>;

/// One of the pages that stand side by side under a heading of the menu, with tabs that lead to the others.
Page tabbed_page(const std::string& path);

/// `shared` has what every template may use, such as whether changes are offered.
Response framed(Page page, const Values& shared);

/// A page of one sentence, without the menu, the style sheet or anything else that needs the token.
Response refusal_page(int code, const std::string& sentence);

/// The options of a `<select>`, for _options.html, from pairs of a value and a label.
std::vector<Values> options_of(const std::vector<std::pair<std::string, std::string>>& options,
                               std::string_view chosen);

}  // namespace walkover::web
