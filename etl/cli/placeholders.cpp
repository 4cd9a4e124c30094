#include "cli/placeholders.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <array>
#include <map>

#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

std::string date_in_form(std::chrono::year_month_day date, std::string_view form) {
  const auto month = static_cast<unsigned>(date.month());
  const auto name = [&](std::string_view names) { return std::string(names.substr(std::size_t{month - 1} * 3, 3)); };
  const std::string year = fmt::format("{:04}", static_cast<int>(date.year()));
  const std::array<std::pair<std::string_view, std::string>, 7> parts = {
      {{"yyyy", year},
       {"yy", year.substr(2)},
       {"mm", fmt::format("{:02}", month)},
       {"dd", fmt::format("{:02}", static_cast<unsigned>(date.day()))},
       {"mon", name("janfebmaraprmayjunjulaugsepoctnovdec")},
       {"Mon", name("JanFebMarAprMayJunJulAugSepOctNovDec")},
       {"MON", name("JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC")}}};
  std::string text;
  for (std::string_view rest = form; !rest.empty();) {
    const auto* part = std::ranges::find_if(parts, [&](const auto& each) { return rest.starts_with(each.first); });
    if (part == parts.end() && std::string_view("-_./").find(rest.front()) == std::string_view::npos) {
      throw Failure(fmt::format(
          "'{}' is not the form of a date; use yyyy, yy, mm, dd, mon, Mon and MON, with - _ . or / between them",
          excerpt(form)));
    }
    text += part == parts.end() ? rest.substr(0, 1) : part->second;
    rest.remove_prefix(part == parts.end() ? 1 : part->first.size());
  }
  return text;
}

}  // namespace

std::string with_dates(std::string text, std::chrono::year_month_day today) {
  const std::map<std::string_view, std::pair<std::chrono::year_month_day, std::string_view>> dates = {
      {"today", {today, "yyyy-mm-dd"}},
      {"yesterday", {std::chrono::sys_days(today) - std::chrono::days(1), "yyyy-mm-dd"}},
      {"month", {today.year() / today.month() / 1, "yyyy-mm"}},
      {"last_month", {(today.year() / today.month() - std::chrono::months(1)) / 1, "yyyy-mm"}},
      {"year", {today.year() / 1 / 1, "yyyy"}}};
  for (std::size_t at = 0; (at = text.find("${", at)) != std::string::npos;) {
    const std::string inside = text.substr(at + 2, text.find('}', at) - at - 2);
    const std::size_t colon = inside.find(':');
    const auto found = dates.find(inside.substr(0, colon));
    if (found == dates.end()) {
      throw Failure(
          fmt::format("'${{{}}}' is not known; use today, yesterday, month, last_month or year", excerpt(inside)));
    }
    const auto& [date, usual_form] = found->second;
    const std::string filled =
        date_in_form(date, colon == std::string::npos ? usual_form : std::string_view(inside).substr(colon + 1));
    text.replace(at, inside.size() + 3, filled);
    at += filled.size();
  }
  return text;
}

}  // namespace walkover
