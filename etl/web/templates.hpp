#pragma once

#include <concepts>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace walkover::web {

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

/// The text of a file of etl/web/templates, or an empty one if there is none.
std::string_view template_file(std::string_view name);

/// Fills NAME.html. `{{text}}` is escaped. `{{{markup}}}` is not, and is only for what report/page has made.
std::string fill_template(std::string_view name, const Values& values);

}  // namespace walkover::web
