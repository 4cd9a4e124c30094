#include "web/page.hpp"

#include <algorithm>

namespace walkover::web {
namespace {

struct MenuEntry {
  std::string_view label;
  std::string_view href;
};

constexpr MenuEntry site_menu[] = {{"To do", "/"},           {"Review", "/review"}, {"Events", "/events"},
                                   {"Players", "/players"},  {"Lists", "/lists"},   {"Audit", "/audit"},
                                   {"History", "/decisions"}};

struct Tab {
  std::string_view under;  ///< The address in the menu.
  std::string_view label;
  std::string_view href;
};

constexpr Tab site_tabs[] = {{"/players", "All players", "/players"},
                             {"/players", "Register", "/members"},
                             {"/players", "Not in the register", "/members/unmatched"},
                             {"/players", "Similar names", "/players/similar"},
                             {"/decisions", "Decisions", "/decisions"},
                             {"/decisions", "Imports", "/runs"},
                             {"/decisions", "Files", "/sources"}};

}  // namespace

void Page::set_parent(std::string label, std::string href) {
  values["parent"] = Values{{"label", std::move(label)}, {"href", std::move(href)}};
}

void Page::add_action(std::string label, std::string href, bool is_main) {
  values["actions"].items.push_back({{"label", std::move(label)}, {"href", std::move(href)}, {"main", is_main}});
}

Page tabbed_page(const std::string& path) {
  const std::string_view under = std::ranges::find(site_tabs, path, &Tab::href)->under;
  Page page{.title = std::string(std::ranges::find(site_menu, under, &MenuEntry::href)->label),
            .tab = std::string(under)};
  page.values["has_tabs"] = true;
  for (const Tab& tab : site_tabs) {
    if (tab.under == under) {
      page.values["tabs"].items.push_back({{"label", tab.label}, {"href", tab.href}, {"current", tab.href == path}});
    }
  }
  return page;
}

Response framed(Page page, const Values& shared) {
  Values values = std::move(page.values);
  values.insert(shared.begin(), shared.end());
  values["page_title"] = page.title;
  Values frame = shared;
  frame["page_title"] = page.title;
  frame["refreshes"] = page.refreshes;
  frame["content"] = fill_template(page.layout, values);
  for (const auto& [label, href] : site_menu) {
    frame["menu"].items.push_back({{"label", label}, {"href", href}, {"current", page.tab == href}});
  }
  return {.status = page.status, .body = fill_template("frame", frame)};
}

Response refusal_page(int code, const std::string& sentence) {
  return {.status = code, .body = fill_template("refusal", {{"message", sentence}})};
}

std::vector<Values> options_of(const std::vector<std::pair<std::string, std::string>>& options,
                               std::string_view chosen) {
  std::vector<Values> values;
  values.reserve(options.size());
  for (const auto& [value, label] : options) {
    values.push_back({{"value", value}, {"label", label}, {"chosen", value == chosen}});
  }
  return values;
}

}  // namespace walkover::web
