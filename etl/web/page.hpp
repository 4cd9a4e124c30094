#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "web/http.hpp"
#include "web/templates.hpp"

namespace walkover::web {

/// What a page shows within the frame that all pages share.
struct Page {
  std::string title;
  std::string tab;                  ///< The address in the menu that it belongs under.
  std::string layout = "sections";  ///< Its template.
  Values values;
  int status = status::ok;
  bool refreshes = false;  ///< The browser is to load it again every second.
};

using Answer = std::variant<Page, Response>;

/// `shared` has what every template may use, such as whether changes are offered.
Response framed(Page page, const Values& shared);

/// A page of one sentence, without the menu, the style sheet or anything else that needs the token.
Response refusal_page(int code, const std::string& sentence);

/// An error's message, with a capital letter and a full stop.
std::string as_sentence(std::string message);

Values link_to(std::string label, std::string href);

}  // namespace walkover::web
