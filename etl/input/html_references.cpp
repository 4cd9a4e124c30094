#include "input/html_references.hpp"

#include <absl/container/flat_hash_map.h>
#include <fmt/core.h>
#include <gumbo.h>

#include <algorithm>

#include "input/text.hpp"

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

}  // namespace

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

}  // namespace walkover
