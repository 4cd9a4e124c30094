#include "readers/categories.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <utility>

#include "input/yaml.hpp"

namespace walkover {

std::vector<CategorySign> read_category_signs(const Yaml& list) {
  RE2::Options options(RE2::Quiet);
  options.set_case_sensitive(false);
  options.set_never_capture(true);
  std::vector<CategorySign> signs;
  for (const Yaml& entry : list.items()) {
    entry.allow_keys({"category", "tags", "pattern"});
    const auto pattern = std::make_shared<const RE2>(entry.at("pattern").text(), options);
    if (!pattern->ok()) {
      entry.at("pattern").fail(fmt::format("this is no regular expression ({}); correct it", pattern->error()));
    }
    for (const Yaml& tag : entry.at("tags").items()) {
      signs.push_back({entry.at("category").as<Category>(), tag.text(), pattern});
    }
  }
  return signs;
}

CategoryFinder::CategoryFinder(const std::vector<CategorySign>& signs) {
  for (const CategorySign& sign : signs) {
    const auto place = static_cast<std::size_t>(std::ranges::find(tags_, sign.tag, &WatchedTag::name) - tags_.begin());
    if (place == tags_.size()) {
      tags_.push_back(
          {sign.tag, "", std::exchange(first_tag_[slot_of(sign.tag)], static_cast<std::uint8_t>(place + 1))});
    }
    tests_.push_back({&sign, place});
  }
}

void CategoryFinder::add_watched(std::uint8_t first, std::string_view tag, std::string_view value) {
  for (std::uint8_t number = first; number != 0; number = tags_[number - 1].next) {
    if (WatchedTag& watched = tags_[number - 1]; watched.name == tag) {
      const std::uint64_t bit = std::uint64_t{1} << (number - 1U);
      present_ |= bit;
      if (watched.value != value) {
        watched.value = value;
        changed_ |= bit;
      }
      return;
    }
  }
}

Category CategoryFinder::finish() {
  if (changed_ != 0 || present_ != present_before_) {
    const Test* first = nullptr;
    for (Test& test : tests_) {
      test.stale = test.stale || (changed_ >> test.tag & 1U) != 0;
      if (first == nullptr && (present_ >> test.tag & 1U) != 0) {
        if (std::exchange(test.stale, false)) {
          const std::string& value = tags_[test.tag].value;
          test.fits = test.sign->pattern->Match(value, 0, value.size(), RE2::UNANCHORED, nullptr, 0);
        }
        first = test.fits ? &test : nullptr;
      }
    }
    category_ = first == nullptr ? Category::board : first->sign->category;
  }
  present_before_ = std::exchange(present_, 0);
  changed_ = 0;
  return category_;
}

Category category_of(const Heading& heading, const std::vector<CategorySign>& signs) {
  const std::string_view address = detail_of(heading.details, "address");
  CategoryFinder finder(signs);
  finder.add("Event", heading.name);
  finder.add("Section", heading.section);
  finder.add("Site", address.empty() ? heading.site : address);
  return finder.finish();
}

}  // namespace walkover
