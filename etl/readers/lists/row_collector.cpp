#include "readers/lists/row_collector.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/limits.hpp"
#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover::lists {
namespace {

/// Rejects are held in memory. More than this many means that the layout is not understood.
constexpr std::size_t max_rejects = 1000;

std::string in_capitals(std::string_view text) {
  std::string capitals(text);
  std::ranges::transform(text, capitals.begin(),
                         [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; });
  return capitals;
}

/// A title as FIDE writes it today: "IM" for the old "m".
std::string listed_title(std::string_view written) {
  static constexpr std::pair<std::string_view, std::string_view> older[] = {
      {"G", "GM"}, {"M", "IM"}, {"F", "FM"}, {"C", "CM"}, {"WG", "WGM"}, {"WM", "WIM"}, {"WF", "WFM"}, {"WC", "WCM"}};
  const std::string title = in_capitals(written);
  const auto* found = std::ranges::find_if(older, [&](const auto& pair) { return pair.first == title; });
  return found == std::end(older) ? title : std::string(found->second);
}

void set_name(std::string& name, std::string_view written) {
  name.clear();
  for (const char c : written) {
    if (!is_blank(c) || !name.ends_with(' ')) {
      name += is_blank(c) ? ' ' : c;
    }
  }
}

/// Keeps the first thing that is wrong with a row.
class FieldCheck {
 public:
  std::string fault;

  void require(bool holds, std::string_view text, std::string_view what) {
    if (!holds && fault.empty()) {
      fault = fmt::format("'{}' is not {}", excerpt(text), what);
    }
  }

  /// Placeholder and 0 both stand for none.
  std::uint16_t number(std::string_view text, std::uint32_t least, std::uint32_t most, std::string_view what) {
    const std::uint32_t value = text.empty() ? 0 : whole_number(text).value_or(UINT32_MAX);
    require(value == 0 || (value >= least && value <= most), text, what);
    return static_cast<std::uint16_t>(value);
  }

  std::string_view letters(std::string_view text, std::size_t most, std::string_view what) {
    require(text.size() <= most && std::ranges::all_of(text, is_letter), text, what);
    return text;
  }
};

/// Returns what is wrong, if anything.
std::string fill_row(ListRow& row, const WrittenRow& written) {
  FieldCheck check;
  row.fide_id = whole_number(written[ListField::id]).value_or(0);
  check.require(row.fide_id != 0, written[ListField::id], "a FIDE id");
  set_name(row.name, written[ListField::name]);
  check.require(!row.name.empty() && row.name.size() <= max_name_bytes, row.name, "a name");
  row.federation = in_capitals(check.letters(written[ListField::federation], 3, "a federation"));
  row.sex = in_capitals(check.letters(written[ListField::sex], 1, "a sex"));
  row.title = listed_title(check.letters(written[ListField::title], 4, "a title"));
  row.womens_title = listed_title(check.letters(written[ListField::womens_title], 4, "a title"));
  row.other_titles = written[ListField::other_titles];
  const std::string_view birth = written[ListField::birth];
  row.birth_year = check.number(birth.find('-') == 4 ? birth.substr(0, 4) : birth, 1800, 2200, "a year of birth");
  row.inactive = check.letters(written[ListField::flag], 4, "a flag").find_first_of("iI") != std::string_view::npos;
  auto field = static_cast<std::size_t>(ListField::rating);
  for (ListedRating& listed : row.ratings) {
    listed.rating = check.number(written.texts[field++], 100, limits::highest_rating, "a rating");
    listed.games = check.number(written.texts[field++], 1, 999, "a number of games");
    listed.k = check.number(written.texts[field++], 1, 99, "a K factor");
  }
  return std::move(check.fault);
}

}  // namespace

void RowCollector::add(const WrittenRow& written, std::uint32_t line, std::string_view record) {
  if (const std::string fault = fill_row(row_, written); !fault.empty()) {
    reject(fault, line, record);
    return;
  }
  auto seen = seen_[row_.fide_id / ids_per_page][row_.fide_id % ids_per_page];
  if (seen) {
    reject(fmt::format("an earlier row has the id {} too, and is the one used", row_.fide_id), line, record,
           "repeated_fide_id");
    return;
  }
  seen = true;
  row_.line = line;
  ++list_.rows;
  take_(row_);
}

void RowCollector::reject(std::string_view fault, std::uint32_t line, std::string_view record, const char* code) {
  if (list_.rejects.size() == max_rejects) {
    const Reject& first = list_.rejects.front();
    throw BadFile("damaged_list",
                  fmt::format("over {} rows of the rating list cannot be read, and this is the first: {}", max_rejects,
                              first.message),
                  first.line);
  }
  list_.rejects.push_back(
      {code, fmt::format("{}; correct the row, or download the list again", fault), line, std::string(record)});
}

}  // namespace walkover::lists
