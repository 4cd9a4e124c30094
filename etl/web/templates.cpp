#include "web/templates.hpp"

#include <algorithm>
#include <kainjow/mustache.hpp>
#include <stdexcept>

#include "input/builtin.hpp"
#include "report/page/markup.hpp"

namespace walkover::web {
namespace {

namespace mustache = kainjow::mustache;

constexpr std::string_view template_folder = "etl/web/templates/";

// NOLINTNEXTLINE(misc-no-recursion): values nest only as deep as a page's code builds them.
mustache::data mustache_data(const Values& values) {
  mustache::data data;
  for (const auto& [name, value] : values) {
    if (!value.items.empty()) {
      mustache::data list(mustache::data::type::list);
      for (const Values& item : value.items) {
        list.push_back(mustache_data(item));
      }
      data.set(name, list);
    } else {
      data.set(name, value.text.empty() ? mustache::data(false) : mustache::data(value.text));
    }
  }
  return data;
}

}  // namespace

Value::Value(std::vector<Values> list) : items(std::move(list)) {}
Value::Value(Values part) {
  items.push_back(std::move(part));
}

std::string_view template_file(std::string_view name) {
  const BuiltinFile* file = find_builtin(std::string(template_folder).append(name));
  return file == nullptr ? "" : file->text;
}

std::string fill_template(std::string_view name, const Values& values) {
  const auto text_of = [](std::string_view part) { return std::string(template_file(std::string(part) + ".html")); };
  mustache::data data = mustache_data(values);
  for (const char* part : {"section", "cards", "choices", "form", "signature", "links"}) {
    data.set(std::string("_") + part, mustache::partial([=] { return text_of(std::string("_") + part); }));
  }
  mustache::mustache filled(text_of(name));
  filled.set_custom_escape([](const std::string& text) { return escaped(text); });
  std::string markup = filled.render(data);
  if (!filled.is_valid()) {
    throw std::logic_error("template " + std::string(name) + ": " + filled.error_message());
  }
  return markup;
}

}  // namespace walkover::web
