#include "readers/trf/scale.hpp"

#include <algorithm>

#include "input/text.hpp"

namespace walkover::trf {
namespace {

struct Meaning {
  std::string_view record;
  std::string_view key;
  std::string_view names;
};

constexpr std::string_view wins = "WW BW FW FPB";
constexpr std::string_view draws = "WD BD HPB";

constexpr Meaning meanings[] = {
    {"162", "w", wins},    {"162", "d", draws},   {"162", "l", "WL BL"}, {"162", "a", "FL ZPB"}, {"162", "z", "FL ZPB"},
    {"162", "p", "PAB"},   {"162", "x", "ADJ"},   {"XXS", "w", wins},    {"XXS", "d", draws},    {"XXS", "l", "WL BL"},
    {"XXS", "ww", "WW"},   {"XXS", "bw", "BW"},   {"XXS", "wd", "WD"},   {"XXS", "bd", "BD"},    {"XXS", "wl", "WL"},
    {"XXS", "bl", "BL"},   {"XXS", "fw", "FW"},   {"XXS", "fl", "FL"},   {"XXS", "zpb", "ZPB"},  {"XXS", "hpb", "HPB"},
    {"XXS", "fpb", "FPB"}, {"XXS", "pab", "PAB"}, {"BBW", "", wins},     {"BBD", "", draws},     {"BBL", "", "WL BL"},
    {"BBZ", "", "ZPB"},    {"BBF", "", "FL"},     {"BBU", "", "PAB"}};

/// Takes the first run of letters, or of other characters, and the gap after it.
std::string_view take_run(std::string_view& text, bool letters) {
  std::size_t length = 0;
  while (length < text.size() && is_letter(text[length]) == letters && text[length] != ' ') {
    ++length;
  }
  const std::string_view run = text.substr(0, length);
  text.remove_prefix(std::min(text.find_first_not_of(" =", length), text.size()));
  return run;
}

}  // namespace

bool Scale::is_scoring_record(std::string_view code) {
  return std::ranges::count(meanings, code, &Meaning::record) != 0;
}

bool Scale::read(const Line& line) {
  const std::string code = line.code();
  const std::string value = fold(line.value());
  for (std::string_view rest = value; !rest.empty();) {
    const std::string_view key = take_run(rest, true);
    const auto* meaning =
        std::ranges::find_if(meanings, [&](const Meaning& known) { return known.record == code && known.key == key; });
    if (meaning == std::end(meanings) || !set(meaning->names, take_run(rest, false))) {
      return false;
    }
  }
  return true;
}

bool Scale::set(std::string_view names, std::string_view points) {
  const auto value = decimal_number(points);
  while (value && !names.empty()) {
    points_[std::string(take_run(names, true))] = *value;
  }
  return value.has_value();
}

std::optional<double> Scale::score(const Claim& claim) const {
  const bool black = claim.colour == Colour::black;
  switch (claim.mark) {
    case Mark::win:
    case Mark::unrated_win:
      return of(black ? "BW" : "WW");
    case Mark::draw:
    case Mark::unrated_draw:
      return of(black ? "BD" : "WD");
    case Mark::loss:
    case Mark::unrated_loss:
      return of(black ? "BL" : "WL");
    case Mark::forfeit_win:
    case Mark::unplayed_win:
      return of("FW");
    case Mark::forfeit_loss:
      return of("FL");
    case Mark::allocated_bye:
      return of(points_.contains("PAB") ? "PAB" : "WW");
    case Mark::full_point_bye:
      return of("FPB");
    case Mark::half_point_bye:
      return of("HPB");
    case Mark::zero_point_bye:
    case Mark::not_paired:
      return of("ZPB");
    case Mark::pending:
    case Mark::rest:
      return 0;
    default:
      return std::nullopt;
  }
}

Points Scale::award(Mark mark, std::optional<double> points) const {
  Points worth = Points::unknown;
  if (points == 0.0 || points == of("WL")) {
    worth = Points::zero;
  } else if (points == of("WD")) {
    worth = Points::half;
  } else if (points == of("WW")) {
    worth = Points::one;
  }
  return worth == points_of(mark) ? Points::unknown : worth;
}

}  // namespace walkover::trf
