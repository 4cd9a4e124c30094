#include "report/page/templates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <kainjow/mustache.hpp>
#include <stdexcept>

#include "input/builtin.hpp"
#include "report/printable.hpp"

namespace walkover {
namespace {

namespace mustache = kainjow::mustache;

/// By their names without the folder.
const std::map<std::string_view, std::string_view>& template_files() {
  static const auto files = [] {
    std::map<std::string_view, std::string_view> found;
    for (const BuiltinFile& file : builtin_files()) {
      if (file.path.find("/templates/") != std::string_view::npos) {
        found.emplace(file.path.substr(file.path.rfind('/') + 1), file.text);
      }
    }
    return found;
  }();
  return files;
}

// The library copies whatever it is given, so each part is put in empty and then filled where it is.
// NOLINTNEXTLINE(misc-no-recursion): values nest only as deep as a page's code builds them.
void fill_data(mustache::data& data, const Values& values) {
  for (const auto& [name, value] : values) {
    if (value.items.empty()) {
      data.set(name, value.text.empty() ? mustache::data(false) : mustache::data(value.text));
      continue;
    }
    data.set(name, mustache::data(mustache::list(value.items.size())));
    auto& list = const_cast<mustache::list&>(data[name].list_value());
    for (std::size_t i = 0; i < list.size(); ++i) {
      fill_data(list[i], value.items[i]);
    }
  }
}

}  // namespace

Value::Value(std::vector<Values> list) : items(std::move(list)) {}

Value::Value(Values part) {
  items.push_back(std::move(part));
}

std::string_view template_file(std::string_view name) {
  const auto found = template_files().find(name);
  return found == template_files().end() ? "" : found->second;
}

std::string fill_template(std::string_view name, const Values& values) {
  mustache::data data;
  fill_data(data, values);
  for (const auto& [file, text] : template_files()) {
    if (file.starts_with('_')) {
      data.set(std::string(file.substr(0, file.rfind('.'))),
               mustache::partial([part = text] { return std::string(part); }));
    }
  }
  mustache::mustache filled{std::string(template_file(std::string(name) + ".html"))};
  filled.set_custom_escape([](const std::string& text) { return escaped_exactly(printable(text)); });
  std::string markup = filled.render(data);
  if (!filled.is_valid()) {
    throw std::logic_error(fmt::format("template {}: {}", name, filled.error_message()));
  }
  return markup;
}

std::string standalone_page(const std::string& title, std::string content, std::string_view script) {
  return fill_template(
      "standalone",
      {{"title", title}, {"style", template_file("style.css")}, {"content", std::move(content)}, {"script", script}});
}

std::string escaped_exactly(std::string_view text) {
  std::string markup;
  for (const char c : text) {
    if (c == '<' || c == '>' || c == '&' || c == '"' || c == '\'') {
      markup += fmt::format("&#{};", static_cast<int>(c));
    } else {
      markup += c;
    }
  }
  return markup;
}

}  // namespace walkover
