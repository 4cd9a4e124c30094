#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "model/category.hpp"
#include "model/event.hpp"

namespace re2 {
class RE2;
}

namespace walkover {

class Yaml;

/// A tag whose value shows a game's category, such as a Site that ends in "INT".
struct CategorySign {
  Category category = Category::board;
  std::string tag;
  std::shared_ptr<const re2::RE2> pattern;
};

/// Reads a vocabulary's `categories`. Throws Failure on a mistake in them.
std::vector<CategorySign> read_category_signs(const Yaml& list);

/// Finds the category of one game after another: that of the first sign that fits. A game has mostly the same tags as
/// the one before it, so a pattern is tried again only when its tag's value has changed.
class CategoryFinder {
 public:
  explicit CategoryFinder(const std::vector<CategorySign>& signs);

  /// Takes a tag of the next game.
  void add(std::string_view tag, std::string_view value) {
    if (const std::uint8_t first = first_tag_[slot_of(tag)]; first != 0) {
      add_watched(first, tag, value);
    }
  }
  /// The category that the tags added since the last call show.
  Category finish();

 private:
  struct WatchedTag {
    std::string_view name;
    std::string value;
    std::uint8_t next = 0;  ///< The next tag of the same slot, counted from 1.
  };
  struct Test {
    const CategorySign* sign = nullptr;
    std::size_t tag = 0;
    bool fits = false;
    bool stale = true;  ///< The tag's value has changed since `fits` was found.
  };

  /// A hash that is cheap enough for every tag of every game. Without it, `check` takes 4% longer.
  static std::size_t slot_of(std::string_view tag) {
    return tag.empty() ? 0 : (tag.size() * 32 + static_cast<unsigned char>(tag.front())) % 512;
  }
  void add_watched(std::uint8_t first, std::string_view tag, std::string_view value);

  std::array<std::uint8_t, 512> first_tag_{};  ///< By slot, counted from 1.
  std::vector<WatchedTag> tags_;
  std::vector<Test> tests_;
  // One bit for each of `tags_`.
  std::uint64_t present_ = 0;
  std::uint64_t present_before_ = 0;
  std::uint64_t changed_ = 0;
  Category category_ = Category::board;
};

/// The category of a table's games, taking its name, section and place for the tags Event, Section and Site.
Category category_of(const Heading& heading, const std::vector<CategorySign>& signs);

/// A vocabulary's signs may name no more tags than this.
constexpr std::size_t most_category_tags = 64;

}  // namespace walkover
