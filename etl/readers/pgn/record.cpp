#include "readers/pgn/record.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/limits.hpp"
#include "input/text.hpp"

namespace walkover::pgn {

void Record::clear() {
  text = movetext = {};
  tags.clear();
  moves.clear();
  comments.clear();
  commented_plies_ = first_comment_there_ = 0;
  stray.clear();
  markers.clear();
  annotated = numbered = false;
  findings.clear();
  fault.reset();
  places_.fill(0);
  cleaned_values_.clear();
}

void Record::add(const Tag& tag) {
  if (tag.needs_cleaning || find(tag.field) != nullptr || tags.size() == limits::game_tags) {
    add_unusual(tag);
  } else {
    append(tag);
  }
}

void Record::append(const Tag& tag) {
  tags.push_back(tag);
  if (tag.field != Field::other && find(tag.field) == nullptr) {
    places_[static_cast<std::size_t>(tag.field)] = static_cast<std::uint16_t>(tags.size());
  }
}

void Record::add_unusual(Tag tag) {
  if (tags.size() == limits::game_tags) {
    fault = {"record_too_large", fmt::format("the record has more than {} tags; repair it", limits::game_tags)};
    return;
  }
  if (tag.needs_cleaning) {
    tag.value = cleaned_values_.emplace_front(cleaned(tag.value));
  }
  if (tag.malformed) {
    advise("malformed_tag", fmt::format("the {} tag lacks a quote or a bracket and is read as '{}'; check it",
                                        excerpt(tag.name), excerpt(tag.value)));
  }
  const Tag* first = find(tag.field);
  if (first != nullptr && first->value != tag.value) {
    const bool decisive = tag.field == Field::result || tag.field == Field::black || tag.field == Field::white;
    findings.push_back({"repeated_tag", decisive ? Severity::review : Severity::advice,
                        fmt::format("{} is given as '{}' and again as '{}', and the first is taken; keep one", tag.name,
                                    excerpt(first->value), excerpt(tag.value))});
  }
  append(tag);
}

bool Record::has_tag(std::string_view name) const {
  return std::ranges::find(tags, name, &Tag::name) != tags.end();
}

void Record::advise(std::string code, std::string message) {
  findings.push_back({std::move(code), Severity::advice, std::move(message)});
}

}  // namespace walkover::pgn
