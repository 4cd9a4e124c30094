#pragma once

#include <array>
#include <bitset>
#include <functional>
#include <string_view>
#include <unordered_map>

#include "model/rating_list.hpp"

namespace walkover::lists {

/// Each rating is followed by its games and its K.
enum class ListField : std::uint8_t {
  id,
  name,
  federation,
  sex,
  title,
  womens_title,
  other_titles,
  birth,
  flag,
  rating,
  games,
  k,
  rapid_rating,
  rapid_games,
  rapid_k,
  blitz_rating,
  blitz_games,
  blitz_k,
  unused,
};

/// A row's fields as written, whatever the layout.
template <typename Text>
struct ListFields {
  std::array<Text, static_cast<std::size_t>(ListField::unused) + 1> texts;

  Text& operator[](ListField field) { return texts[static_cast<std::size_t>(field)]; }
  const Text& operator[](ListField field) const { return texts[static_cast<std::size_t>(field)]; }
};

using WrittenRow = ListFields<std::string_view>;

/// Checks rows, hands on the good ones, and keeps count and the rejects in the list.
class RowCollector {
 public:
  RowCollector(RatingList& list, std::function<void(const ListRow&)> take) : list_(list), take_(std::move(take)) {}

  /// `record` is the row's text, kept if it is rejected. Both throw BadFile once too many rows are bad.
  void add(const WrittenRow& written, std::uint32_t line, std::string_view record);
  void reject(std::string_view fault, std::uint32_t line, std::string_view record, const char* code = "bad_list_row");

 private:
  static constexpr std::uint32_t ids_per_page = 512;

  RatingList& list_;
  std::function<void(const ListRow&)> take_;
  ListRow row_;
  /// The ids seen so far, a bit each. FIDE gives out ids in runs, so a whole list takes a few megabytes.
  std::unordered_map<std::uint32_t, std::bitset<ids_per_page>> seen_;
};

}  // namespace walkover::lists
