#include "model/team_match.hpp"

#include <absl/strings/numbers.h>
#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace walkover {
namespace {

std::optional<double> points_in(std::string_view text) {
  double points = 0;
  return absl::SimpleAtod({text.data(), text.size()}, &points) && std::isfinite(points) ? std::optional(points)
                                                                                        : std::nullopt;
}

std::string text_of_points(std::optional<double> points) {
  return points ? fmt::format("{:g}", *points) : "";
}

StatedMatch::Side side_in(std::string_view tags, const std::string& prefix) {
  return {std::string(tag_value(tags, prefix + "Team")), points_in(tag_value(tags, prefix + "Score")),
          from_word<Mark>(tag_value(tags, prefix + "Mark")).value_or(Mark::unstated)};
}

}  // namespace

StatedMatch reversed(StatedMatch match) {
  std::swap(match.own, match.other);
  match.venue = opposite(match.venue);
  match.match_points.reset();
  return match;
}

std::string tags_of(const StatedMatch& match) {
  std::string tags;
  const auto add = [&tags](std::string_view prefix, std::string_view name, std::string_view value) {
    tags += value.empty() ? "" : fmt::format("{}{}\t{}\n", prefix, name, value);
  };
  for (const auto& [prefix, side] : {std::pair("Own", &match.own), std::pair("Other", &match.other)}) {
    add(prefix, "Team", side->team);
    add(prefix, "Score", text_of_points(side->points));
    add(prefix, "Mark", side->mark == Mark::unstated ? "" : word(side->mark));
  }
  add("Own", "Venue", match.venue == Venue::unstated ? "" : word(match.venue));
  add("Own", "MatchPoints", text_of_points(match.match_points));
  return tags;
}

std::optional<StatedMatch> match_in(std::string_view tags) {
  if (tags.find("Team\t") == std::string_view::npos) {
    return std::nullopt;
  }
  StatedMatch match{side_in(tags, "Own"), side_in(tags, "Other"),
                    from_word<Venue>(tag_value(tags, "OwnVenue")).value_or(Venue::unstated),
                    points_in(tag_value(tags, "OwnMatchPoints"))};
  if (match.own.team.empty() && match.other.team.empty()) {
    const auto named = [tags](std::string_view tag) {
      const std::string_view team = tag_value(tags, tag);
      return std::string(team.find_first_not_of("?- ") == std::string_view::npos ? "" : team);
    };
    match = {{named("WhiteTeam")}, {named("BlackTeam")}};
  }
  return match.own.team.empty() && match.other.team.empty() ? std::nullopt : std::optional(match);
}

std::string_view tag_value(std::string_view tags, std::string_view name) {
  for (std::size_t start = tags.find(name); start != std::string_view::npos; start = tags.find(name, start + 1)) {
    if (const std::string_view rest = tags.substr(start + name.size());
        (start == 0 || tags[start - 1] == '\n') && rest.starts_with('\t')) {
      return rest.substr(1, rest.find('\n') - 1);
    }
  }
  return {};
}

}  // namespace walkover
