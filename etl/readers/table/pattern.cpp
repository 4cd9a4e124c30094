#include "readers/table/pattern.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <mutex>

#include "input/spelling.hpp"
#include "input/tables/sheet.hpp"
#include "input/text.hpp"
#include "input/yaml.hpp"

namespace walkover {
namespace {

constexpr std::size_t longest_line = 1'000;

bool in_word(char c) {
  return is_letter(c) || is_digit(c) || c == '|' || static_cast<unsigned char>(c) >= 0x80;
}

std::string_view expression_of(Placeholder placeholder) {
  switch (placeholder) {
    case Placeholder::any:
      return "(.*?)";
    case Placeholder::words:
      return "([^-]+?)";
    case Placeholder::national_id:
      return R"((\w+))";
    case Placeholder::member_code:
      return R"((\d{5,}[a-z]|[a-z]{1,3}\d{5,}))";
    case Placeholder::board:
      return R"((\d{1,3}(?:[-.]\w{1,2})?[.)]?))";
    case Placeholder::home_score:
    case Placeholder::away_score:
      return R"(((?:\d{1,2}(?:[.,][05]|½)?|½)))";
    case Placeholder::round:
    case Placeholder::rounds:
      return R"((\d{1,3})\b)";
    case Placeholder::number:
    case Placeholder::rating:
    case Placeholder::national_rating:
    case Placeholder::start_number:
      return R"((\d+))";
    case Placeholder::date:
    case Placeholder::first_day:
    case Placeholder::last_day:
      // The date is in digits, or is like "12th October 2026" or "Oct 12, 2026". The day of the week may come first.
      return R"((?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?()"
             R"(\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}|\d{8}|)"
             R"(\d{1,2}(?:st|nd|rd|th|\.)?[ -](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[.,]?[ -]\d{4}|)"
             R"((?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d{1,2}(?:st|nd|rd|th)?,? \d{4}))";
    default:
      return "(.+?)";
  }
}

}  // namespace

/// Compiled on first use: most files meet few of the patterns.
struct Pattern::Compiled {
  std::string source = "(?i)";
  std::once_flag once;
  std::unique_ptr<RE2> expression;
};

Pattern::Pattern(const Yaml& text) : compiled_(std::make_shared<Compiled>()) {
  const Cell tidied(text.text());
  std::string_view rest = tidied.text;
  for_headings_ = rest.starts_with("# ");
  rest.remove_prefix(for_headings_ ? 2 : 0);
  only_event_ = rest == "{event}";

  std::string& source = compiled_->source;
  bool after_word = false;
  while (!rest.empty()) {
    const bool spaced = rest.front() == ' ';
    rest.remove_prefix(spaced ? 1 : 0);
    std::size_t length = 1;
    std::string part = RE2::QuoteMeta(std::string(1, rest.front()));
    bool is_word = in_word(rest.front());
    if (rest.front() == '{') {
      length = std::min(rest.find('}'), rest.size() - 1) + 1;
      const std::string_view name = rest.substr(1, length - 2);
      const auto placeholder = from_word<Placeholder>(name);
      if (!placeholder || rest[length - 1] != '}') {
        text.fail(
            fmt::format("'{}' is no placeholder; {}", rest.substr(0, length), suggest(name, words_of(Placeholder{}))));
      }
      part = expression_of(placeholders_.emplace_back(*placeholder));
      is_word = *placeholder != Placeholder::any;
      needs_digit_ = needs_digit_ || part.starts_with(R"((\d)") || part == expression_of(Placeholder::date);
    } else if (is_word) {
      length = static_cast<std::size_t>(std::ranges::find_if_not(rest, in_word) - rest.begin());
      part = fmt::format("(?:{})", rest.substr(0, length));
    } else {
      signs_ += rest.front();
    }
    source += (spaced && after_word && is_word ? " " : " ?") + part;
    after_word = is_word;
    rest.remove_prefix(length);
  }
}

std::optional<Captures> Pattern::match(std::string_view text) const {
  // Most texts lack the pattern's digits or punctuation, which is far quicker to see than that it does not match.
  if ((needs_digit_ && std::ranges::none_of(text, is_digit)) ||
      std::ranges::any_of(signs_, [&](char sign) { return text.find(sign) == std::string_view::npos; })) {
    return std::nullopt;
  }
  std::call_once(compiled_->once,
                 [this] { compiled_->expression = std::make_unique<RE2>(compiled_->source, RE2::Quiet); });
  const re2::StringPiece whole(text.data(), text.size());
  std::vector<re2::StringPiece> groups(placeholders_.size() + 1);
  if (text.size() > longest_line || !compiled_->expression->Match(whole, 0, text.size(), RE2::ANCHOR_BOTH,
                                                                  groups.data(), static_cast<int>(groups.size()))) {
    return std::nullopt;
  }
  Captures captures;
  for (std::size_t i = 0; i < placeholders_.size(); ++i) {
    captures.emplace_back(placeholders_[i], trim({groups[i + 1].data(), groups[i + 1].size()}));
  }
  return captures;
}

}  // namespace walkover
