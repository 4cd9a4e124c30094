#pragma once

#include <string>
#include <string_view>

namespace walkover {

/// Rewrites a page's character references as the Unicode numbers that a browser takes them for: "&Ccaron;" becomes
/// "&#268;", and "&#150;", a dash in Windows-1252, "&#8211;". libxml2 knows only HTML 4's names, so Gumbo, an HTML5
/// parser, is asked about each. Lines keep their numbers.
std::string with_numbered_references(std::string_view page);

}  // namespace walkover
