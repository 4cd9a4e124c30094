// What a browser would do with a web page: where its links and frames lead, where it moves on to, and what its form
// sends.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fetch/client.hpp"

namespace walkover::fetch {

/// Whether the body begins as HTML or XHTML does, whatever type the server states.
bool begins_as_page(const Reply& reply);
/// Whether it begins so, or the server says that it is HTML.
bool is_page(const Reply& reply);

struct Link {
  std::string url;
  bool is_frame = false;  ///< A browser shows it as part of the page, without a click.
};

struct PageLinks {
  std::vector<Link> links;             ///< In the page's order, each address once.
  std::optional<std::string> refresh;  ///< Another address, to which the page moves on within a few seconds.
};

/// Throws BadFile for a page past the parser's limits.
PageLinks links_of(const Reply& page);

/// What a browser sends once the fields are filled in on the page's form; none if no form has any of them. A button is
/// pressed by giving it as a field. Throws BadFile as above.
std::optional<Request> filled_form(const Reply& page, const FormFields& fields);

}  // namespace walkover::fetch
