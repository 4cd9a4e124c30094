// The one renderer of HTML: for the site, the audit's page and an exported list.
#pragma once

#include <concepts>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace walkover {

struct Value;
/// What a template is filled with. A name that is missing is looked for in the enclosing values.
using Values = std::map<std::string, Value>;

/// A text or a list. An empty one is false in a template's condition.
struct Value {
  Value() = default;
  Value(std::string value) : text(std::move(value)) {}
  Value(std::string_view value) : text(value) {}
  Value(const char* value) : text(value) {}
  Value(bool value) : text(value ? "yes" : "") {}
  template <std::integral Integer>
  Value(Integer value) : text(std::to_string(value)) {}
  Value(std::vector<Values> list);
  /// A list of one, for a part of a template that has its own names.
  Value(Values part);

  std::string text;
  std::vector<Values> items;
};

/// The text of a file in one of the folders called `templates`, or an empty one if there is none.
std::string_view template_file(std::string_view name);

/// Fills the Mustache template NAME.html, which may include those whose names begin with `_`. `{{text}}` is escaped,
/// with control characters spelt out as in a terminal. `{{{markup}}}` is only for a filled template, or for what
/// `escaped_exactly` gives.
std::string fill_template(std::string_view name, const Values& values);

/// A whole page that loads nothing, with the style and any script written into it.
std::string standalone_page(const std::string& title, std::string content, std::string_view script = "");

/// Text for the value of a form's field, which must come back as it is.
std::string escaped_exactly(std::string_view text);

}  // namespace walkover
