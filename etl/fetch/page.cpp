#include "fetch/page.hpp"

#include <re2/re2.h>
#include <algorithm>
#include <map>

#include "input/encoding.hpp"
#include "input/limits.hpp"
#include "input/tables/html_tree.hpp"
#include "input/text.hpp"

namespace walkover::fetch {
namespace {

/// A refresh after a longer time ends a session or turns a display over, and does not lead to the page's content.
constexpr int longest_refresh_seconds = 15;

HtmlNode tree_of(const Reply& page) {
  return parse_html(decode(page.start(limits::whole_file_bytes), "", page.charset).text);
}

/// The elements in and under `top`, in the page's order. A browser runs scripts, so it does not obey a <meta> in
/// <noscript>, which is left out.
std::vector<const HtmlNode*> elements_of(const HtmlNode& top) {
  std::vector<const HtmlNode*> elements;
  for (std::vector<const HtmlNode*> waiting = {&top}; !waiting.empty();) {
    const HtmlNode& node = *elements.emplace_back(waiting.back());
    waiting.pop_back();
    for (auto child = node.children.rbegin(); child != node.children.rend(); ++child) {
      if (!child->name.empty() && !(node.name == "noscript" && child->name == "meta")) {
        waiting.push_back(&*child);
      }
    }
  }
  return elements;
}

/// The address from which the page's relative links start.
std::string base_of(const Reply& page, const std::vector<const HtmlNode*>& elements) {
  for (const HtmlNode* element : elements) {
    if (const auto href = element->attribute("href"); href && element->name == "base") {
      return resolve(page.url, *href).value_or(page.url);
    }
  }
  return page.url;
}

/// The link in a refresh such as "0; URL='menu.html'".
std::optional<std::string> refresh_link(const HtmlNode& element) {
  static const RE2 refresh(R"((?is)\s*(\d+)[\d.]*\s*[;,\s]\s*(?:url\s*=\s*)?['"]?(.+?)['"]?\s*)");
  int seconds = 0;
  std::string link;
  const bool found = element.name == "meta" && fold(element.attribute("http-equiv").value_or("")) == "refresh" &&
                     RE2::FullMatch(std::string(element.attribute("content").value_or("")), refresh, &seconds, &link);
  return found && seconds <= longest_refresh_seconds ? std::optional(link) : std::nullopt;
}

/// Whether a browser sends the input's value when it is left as it is.
bool is_sent(const HtmlNode& input) {
  const std::string type = fold(input.attribute("type").value_or(""));
  if (type == "checkbox" || type == "radio") {
    return input.attribute("checked").has_value();
  }
  return type != "submit" && type != "image" && type != "button" && type != "reset" && !input.attribute("disabled");
}

}  // namespace

bool begins_as_page(const Reply& reply) {
  static const RE2 start(R"((?s)^(?:<\?xml[^>]*>|<!--.*?-->|\s)*<(?:!doctype html|html|head|body)\b)");
  constexpr std::size_t looked_at_bytes = 4000;
  return RE2::PartialMatch(fold(decode(reply.start(looked_at_bytes)).text), start);
}

bool is_page(const Reply& reply) {
  return reply.type.find("html") != std::string::npos || begins_as_page(reply);
}

PageLinks links_of(const Reply& page) {
  const HtmlNode tree = tree_of(page);
  const std::vector<const HtmlNode*> elements = elements_of(tree);
  const std::string base = base_of(page, elements);
  PageLinks found;
  std::map<std::string, std::size_t> places;
  for (const HtmlNode* element : elements) {
    const bool is_frame = element->name == "frame" || element->name == "iframe";
    const bool is_link = element->name == "a" || element->name == "area";
    const auto written = element->attribute(is_frame ? "src" : "href");
    if (const auto url = written && (is_frame || is_link) ? resolve(base, *written) : std::nullopt) {
      const auto [place, is_new] = places.try_emplace(*url, found.links.size());
      Link& link = is_new ? found.links.emplace_back(Link{*url}) : found.links[place->second];
      link.is_frame = link.is_frame || is_frame;
    } else if (const auto link = found.refresh ? std::nullopt : refresh_link(*element)) {
      found.refresh = resolve(base, *link);
    }
  }
  if (found.refresh == page.url) {
    found.refresh.reset();
  }
  return found;
}

std::optional<Request> filled_form(const Reply& page, const FormFields& fields) {
  const HtmlNode tree = tree_of(page);
  const std::vector<const HtmlNode*> elements = elements_of(tree);
  for (const HtmlNode* form : elements) {
    if (form->name != "form") {
      continue;
    }
    FormFields sent;
    bool has_a_field = false;
    for (const HtmlNode* input : elements_of(*form)) {
      const std::string name(input->name == "input" ? input->attribute("name").value_or("") : "");
      if (std::ranges::count(fields, name, &FormFields::value_type::first) != 0) {
        has_a_field = true;
      } else if (!name.empty() && is_sent(*input)) {
        sent.emplace_back(name, input->attribute("value").value_or(""));
      }
    }
    const std::string_view action = form->attribute("action").value_or("");
    const auto url = action.empty() ? page.url : resolve(base_of(page, elements), action);
    if (has_a_field && url) {
      sent.insert(sent.end(), fields.begin(), fields.end());
      return fold(form->attribute("method").value_or("")) == "post"
                 ? Request{.url = *url, .form = form_text(sent)}
                 : Request{.url = url->substr(0, url->find('?')) + '?' + form_text(sent)};
    }
  }
  return std::nullopt;
}

}  // namespace walkover::fetch
