// Which function answers at which address.
#pragma once

#include "web/visit.hpp"

namespace walkover::web {

/// "/games/12" as the pattern "/games/#" and the id 12.
struct Route {
  std::string pattern;
  std::int64_t id = 0;
};

Route route_of(const std::string& path);

struct PageRoute {
  std::string_view pattern;
  Answer (*draw)(const Visit&);
  bool shows_list = false;  ///< Its id is that of a list, whose ratings are brought up to date first.
  bool is_download = false;
};

enum class Signing : std::uint8_t { none, name, name_and_reason };

/// When a change is shown first, and made only if the person then confirms it.
enum class Confirming : std::uint8_t { never, if_ratings_change, always };

struct FormRoute {
  std::string_view pattern;
  std::string_view command;  ///< The one that does the same, under whose name the run is stored.
  std::string (*change)(const Submission&);
  Signing signing = Signing::name;
  Confirming confirming = Confirming::never;
};

/// Null if there is none.
const PageRoute* page_route(std::string_view pattern);
const FormRoute* form_route(std::string_view pattern);

}  // namespace walkover::web
