#include "web/page.hpp"

#include <array>
#include <cctype>

namespace walkover::web {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 9> menu = {{{"Overview", "/"},
                                                                                {"Review", "/review"},
                                                                                {"Doubts", "/doubts"},
                                                                                {"Browse", "/search"},
                                                                                {"Lists", "/lists"},
                                                                                {"Audit", "/audit"},
                                                                                {"Rejects", "/rejects"},
                                                                                {"Decisions", "/decisions"},
                                                                                {"Upload", "/upload"}}};

}  // namespace

Response framed(Page page, const Values& shared) {
  Values values = std::move(page.values);
  values.insert(shared.begin(), shared.end());
  values["title"] = page.title;

  Values frame = shared;
  frame["title"] = page.title;
  frame["refreshes"] = page.refreshes;
  frame["content"] = fill_template(page.layout, values);
  for (const auto& [label, href] : menu) {
    frame["menu"].items.push_back({{"label", label}, {"href", href}, {"current", page.tab == href}});
  }
  return {.status = page.status, .body = fill_template("frame", frame)};
}

Response refusal_page(int code, const std::string& sentence) {
  return {.status = code, .body = fill_template("refusal", {{"message", sentence}})};
}

std::string as_sentence(std::string message) {
  if (!message.empty()) {
    message.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(message.front())));
  }
  return message.empty() || message.ends_with('.') ? message : message + '.';
}

Values link_to(std::string label, std::string href) {
  return {{"label", std::move(label)}, {"href", std::move(href)}};
}

}  // namespace walkover::web
