#pragma once

#include <string>
#include <string_view>

namespace walkover {

/// True if the text has front matter, a Markdown table, or a heading together with some other sign of Markdown.
bool is_markdown(std::string_view text);

/// The web page that the Markdown stands for, with every text on its original line so that findings can name it. The
/// front matter's `title` becomes the page's title and its first heading.
std::string markdown_to_html(std::string_view text);

}  // namespace walkover
