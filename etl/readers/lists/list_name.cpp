#include "readers/lists/list_name.hpp"

#include <re2/re2.h>

#include <filesystem>
#include <set>

#include "input/text.hpp"

namespace walkover::lists {

std::string list_file_name(std::string_view path) {
  static const RE2 archive(R"((?i)\.(zip|tar|tgz|gz|bz2|xz|zst)$)");
  const std::filesystem::path file(path);
  const std::string parent = file.parent_path().filename().string();
  return (RE2::PartialMatch(parent, archive) ? parent + ' ' : "") + file.filename().string();
}

Date month_in(std::string_view text) {
  static const RE2 named(R"((?:^|[^a-z])(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))"
                         R"((?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?(?:20)?(\d\d)(?:\D|$))");
  static const RE2 numbered(R"((?:^|\D)(19[7-9]\d|20\d\d)[-_](0[1-9]|1[0-2])(?:\D|$))");
  constexpr std::string_view names = "jan feb mar apr may jun jul aug sep oct nov dec";
  // FIDE's first list is of 1971.
  constexpr int first_year = 71;

  const std::string folded = fold(text);
  std::set<Date> months;
  std::string name;
  int year = 0;
  int month = 0;
  for (re2::StringPiece rest(folded); RE2::FindAndConsume(&rest, named, &name, &year);) {
    months.insert(
        Date::from_parts(year + (year < first_year ? 2000 : 1900), static_cast<int>(names.find(name) / 4) + 1, 0));
  }
  for (re2::StringPiece rest(folded); RE2::FindAndConsume(&rest, numbered, &year, &month);) {
    months.insert(Date::from_parts(year, month, 0));
  }
  return months.size() == 1 ? *months.begin() : Date{};
}

std::optional<RatingKind> kind_in(std::string_view text) {
  const std::string folded = fold(text);
  std::set<RatingKind> kinds;
  for (const RatingKind kind : {RatingKind::standard, RatingKind::rapid, RatingKind::blitz}) {
    if (folded.find(word(kind)) != std::string::npos) {
      kinds.insert(kind);
    }
  }
  return kinds.size() == 1 ? std::optional(*kinds.begin()) : std::nullopt;
}

}  // namespace walkover::lists
