#include "input/tables/html_tree.hpp"

#include <absl/container/flat_hash_map.h>
#include <fmt/core.h>
#include <gumbo.h>
#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>
#include <libxml/parserInternals.h>

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>

#include "input/tables/xml.hpp"
#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

constexpr std::size_t longest_reference = 34;
/// A real page uses a few dozen. Past this number the rest are left to libxml2, which bounds the time taken.
constexpr std::size_t most_references = 20'000;

/// The reference that starts the text, from its "&" to its semicolon if it has one.
std::string_view reference_at(std::string_view text) {
  std::size_t end = text.starts_with("&#") ? 2 : 1;
  while (end < std::min(text.size(), longest_reference) && (is_letter(text[end]) || is_digit(text[end]))) {
    ++end;
  }
  return text.substr(0, text.substr(end).starts_with(';') ? end + 1 : end);
}

std::string as_numbers(std::string_view reference) {
  // The leading letter makes Gumbo keep a blank, and put the text in the body: <html><head/><body>text.
  const std::string page = fmt::format("x{}", reference);
  GumboOutput* output = gumbo_parse(page.c_str());
  const auto child = [](const GumboNode* node, std::size_t place) {
    return static_cast<const GumboNode*>(node->v.element.children.data[place]);
  };
  const std::string text = child(child(output->root, 1), 0)->v.text.text;
  gumbo_destroy_output(&kGumboDefaultOptions, output);
  if (text == page) {
    return std::string(reference);
  }
  std::string numbers;
  for (std::string_view rest = std::string_view(text).substr(1); !rest.empty();) {
    numbers += fmt::format("&#{};", static_cast<std::uint32_t>(take_character(rest)));
  }
  return numbers;
}

/// Rewrites a page's character references as the Unicode numbers that a browser takes them for: "&Ccaron;" becomes
/// "&#268;", and "&#150;", a dash in Windows-1252, "&#8211;". libxml2 knows only HTML 4's names, so Gumbo, an HTML5
/// parser, is asked about each. Lines keep their numbers.
std::string with_numbered_references(std::string_view page) {
  absl::flat_hash_map<std::string_view, std::string> known;
  std::string rewritten;
  rewritten.reserve(page.size());
  for (std::size_t at = page.find('&'); at != std::string_view::npos && known.size() < most_references;
       at = page.find('&')) {
    const std::string_view reference = reference_at(page.substr(at));
    rewritten.append(page.substr(0, at));
    page.remove_prefix(at + reference.size());
    // In an address such as "?id=1&copy=2", "&copy" is a parameter.
    if (page.starts_with('=') && !reference.ends_with(';')) {
      rewritten.append(reference);
      continue;
    }
    const auto [place, added] = known.try_emplace(reference);
    if (added) {
      place->second = as_numbers(reference);
    }
    rewritten.append(place->second);
  }
  return rewritten.append(page);
}

constexpr std::size_t max_depth = 250;
/// Wider spans are titles over a whole table, where the exact number does not matter.
constexpr std::size_t max_span = 100;
constexpr std::size_t max_nodes = 3'000'000;
constexpr std::string_view without_content[] = {"script", "style", "title", "select", "button", "template"};
constexpr std::string_view with_attributes[] = {"a", "area", "base", "form", "frame", "iframe", "img", "input", "meta"};

std::string_view text_of_node(const xmlChar* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

std::uint16_t span_of(std::string_view digits) {
  return static_cast<std::uint16_t>(std::clamp<std::size_t>(leading_number<std::size_t>(digits), 1, max_span));
}

/// Builds the tree from libxml2's callbacks. They must not throw, so a fault stops the parser and is thrown later.
struct TreeBuilder {
  htmlParserCtxt* parser = nullptr;
  std::vector<HtmlNode> open = std::vector<HtmlNode>(1);
  std::size_t nodes = 0;
  std::uint32_t stopped_at = 0;

  static TreeBuilder& of(void* context) {
    return *static_cast<TreeBuilder*>(static_cast<htmlParserCtxt*>(context)->_private);
  }

  std::uint32_t line() const { return static_cast<std::uint32_t>(xmlSAX2GetLineNumber(parser)); }

  void start(std::string_view name, const xmlChar** attributes) {
    if (open.size() > max_depth || nodes > max_nodes) {
      stopped_at = line();
      xmlStopParser(parser);
      return;
    }
    ++nodes;
    HtmlNode& node = open.emplace_back(HtmlNode{.name = std::string(name), .line = line()});
    const bool keep = std::ranges::count(with_attributes, name) != 0;
    for (; attributes != nullptr && attributes[0] != nullptr; attributes += 2) {
      const std::string_view key = text_of_node(attributes[0]);
      const std::string_view value = text_of_node(attributes[1]);
      // A picture's address may be the picture itself, of many megabytes.
      if (keep && (name != "img" || key == "alt" || key == "title")) {
        node.attributes.emplace_back(key, value);
      }
      if (key == "class") {
        node.text = value;
      } else if (name == "a" && (key == "href" || (key == "name" && node.link.empty()))) {
        node.link = std::string(key == "name" ? "#" : "").append(value);
      } else if (key == "colspan" || key == "rowspan") {
        (key == "colspan" ? node.columns : node.rows) = span_of(value);
      }
    }
  }

  void end() {
    if (open.size() > 1) {
      HtmlNode node = std::move(open.back());
      open.pop_back();
      if (std::ranges::count(without_content, node.name) == 0) {
        open.back().children.push_back(std::move(node));
      }
    }
  }

  void add_text(std::string_view text) {
    std::vector<HtmlNode>& siblings = open.back().children;
    if (siblings.empty() || !siblings.back().name.empty()) {
      ++nodes;
      siblings.emplace_back().line = line() - std::min<std::uint32_t>(line() - 1, std::ranges::count(text, '\n'));
    }
    siblings.back().text += text;
  }
};

htmlSAXHandler events() {
  htmlSAXHandler handler{};
  handler.startElement = [](void* context, const xmlChar* name, const xmlChar** attributes) {
    TreeBuilder::of(context).start(text_of_node(name), attributes);
  };
  handler.endElement = [](void* context, const xmlChar*) { TreeBuilder::of(context).end(); };
  handler.characters = [](void* context, const xmlChar* text, int size) {
    TreeBuilder::of(context).add_text({reinterpret_cast<const char*>(text), static_cast<std::size_t>(size)});
  };
  handler.ignorableWhitespace = handler.characters;
  return handler;
}

}  // namespace

std::optional<std::string_view> HtmlNode::attribute(std::string_view key) const {
  const auto found = std::ranges::find_if(attributes, [key](const auto& each) { return each.first == key; });
  return found == attributes.end() ? std::nullopt : std::optional<std::string_view>(found->second);
}

HtmlNode parse_html(std::string_view page) {
  refuse_crowded_tags(page);
  const std::string text = with_numbered_references(page);
  start_libxml2();
  const std::unique_ptr<htmlParserCtxt, decltype(&htmlFreeParserCtxt)> parser(htmlNewParserCtxt(), htmlFreeParserCtxt);
  if (!parser) {
    throw std::bad_alloc();
  }
  TreeBuilder builder{parser.get()};
  *parser->sax = events();
  parser->_private = &builder;
  // Without XML_PARSE_HUGE, newer versions of libxml2 stop at an embedded picture of over 10 MB.
  const int options = static_cast<int>(XML_PARSE_HUGE) | HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR |
                      HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC;
  xmlFreeDoc(htmlCtxtReadMemory(parser.get(), text.data(), static_cast<int>(text.size()), nullptr, "UTF-8", options));
  if (builder.stopped_at != 0) {
    throw BadFile("markup_too_deep",
                  fmt::format("the page nests more than {} elements or holds more than {}; save the table alone, or as "
                              "CSV",
                              max_depth, max_nodes),
                  builder.stopped_at);
  }
  // The parser recovers from any fault of the markup, so a fatal error means that the rest of the page is unread.
  if (const xmlError* error = xmlCtxtGetLastError(parser.get()); error != nullptr && error->level == XML_ERR_FATAL) {
    throw BadFile("damaged_page", "the page cannot be read past this line; save the table alone, or as CSV",
                  static_cast<std::uint32_t>(error->line));
  }
  while (builder.open.size() > 1) {
    builder.end();
  }
  return std::move(builder.open.front());
}

}  // namespace walkover
