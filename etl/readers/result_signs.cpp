#include "readers/result_signs.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "input/text.hpp"

namespace walkover {
namespace {

/// Looks at rows one after another. Each is a text with tabs or spaces between its cells.
class ResultSigns {
 public:
  /// True once the rows so far have enough signs.
  bool found_with(const std::string& row) {
    static const RE2 result(
        R"(½|(^|[\s,;|(])(1 ?[-:] ?0|0 ?[-:] ?1|1/2|0?[.,]5 ?[-:] ?0?[.,]5|\+ ?[-:/] ?-|- ?[-:/] ?\+))"
        R"(([\s,;|)]|\.?$|\pL))");
    static const RE2 word(
        R"((?i)(^|\t)(white|black|opponent|result|winner|draw|drawn|win|won|loss|lost|remis|remise)(\t|$))");
    // An opponent's number with a letter or a sign beside it. Those of a crosstable stand next to each other.
    static const std::string code = R"((?:[\pL+=-][- ]?\d{1,3} ?[\pL+=-]?|\d{1,3} ?[:/]?[\pL+=-]{1,3} ?[01]?))";
    static const std::string score = R"((?:[01=]|0?[.,]5|[01]\.0))";
    static const RE2 two_codes(R"((^|[\s,;|])()" + code + R"([\s,;|]+)" + code + "|" + score +
                               R"([\s,;|](.*[\s,;|])?)" + score + R"()([\s,;|]|$))");
    static const RE2 name(R"(\pL{3})");
    constexpr int fewest_rows = 2;
    rows_with_codes_ += RE2::PartialMatch(row, two_codes) && RE2::PartialMatch(row, name) ? 1 : 0;
    return rows_with_codes_ >= fewest_rows || RE2::PartialMatch(row, result) || RE2::PartialMatch(row, word);
  }

 private:
  int rows_with_codes_ = 0;
};

}  // namespace

bool has_signs_of_results(const Sheet& sheet) {
  ResultSigns signs;
  return std::ranges::any_of(sheet.rows(), [&signs](const Row& row) { return signs.found_with(row.text("\t")); });
}

bool has_signs_of_results(std::string_view text) {
  ResultSigns signs;
  return std::ranges::any_of(limited_lines(text), [&signs](auto line) { return signs.found_with(plain(line)); });
}

}  // namespace walkover
