#include "match/weights.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "input/builtin.hpp"
#include "input/sha256.hpp"
#include "input/spelling.hpp"
#include "input/text.hpp"
#include "input/yaml.hpp"

namespace walkover::match {
namespace {

constexpr std::string_view builtin_weights = "config/matching.yaml";
constexpr std::string_view subject_names[] = {"event", "player", "game"};

/// Keeps the sum of a comparison's weights within its 16 bits.
constexpr int largest_weight = 1000;
constexpr int largest_limit = 1'000'000;

constexpr LevelName all_levels[] = {{},
#define WALKOVER_NAME(subject, field, level) {#subject, #field, #level},
                                    WALKOVER_LEVELS(WALKOVER_NAME)
#undef WALKOVER_NAME
};

constexpr std::pair<std::string_view, int Limits::*> all_limits[] = {
#define WALKOVER_PLACE(name) {#name, &Limits::name},
    WALKOVER_LIMITS(WALKOVER_PLACE)
#undef WALKOVER_PLACE
};

int number_between(const Yaml& value, int least, int most) {
  const bool negative = value.text().starts_with('-');
  const auto size = whole_number(std::string_view(value.text()).substr(negative || value.text().starts_with('+')));
  const int number = static_cast<int>(size.value_or(0)) * (negative ? -1 : 1);
  if (!size || number < least || number > most) {
    value.fail(
        fmt::format("'{}' does not fit here; give a whole number from {} to {}", excerpt(value.text()), least, most));
  }
  return number;
}

/// The place of a key among those that are allowed there.
std::size_t place_of_key(const Yaml& key, const std::vector<std::string_view>& known) {
  const auto found = std::ranges::find(known, key.text());
  if (found == known.end()) {
    key.fail(fmt::format("'{}' is not known here; {}", excerpt(key.text()), suggest(key.text(), known)));
  }
  return static_cast<std::size_t>(found - known.begin());
}

/// The thresholds' keys, then the subject's fields.
std::vector<std::string_view> keys_of_subject(std::string_view subject) {
  std::vector<std::string_view> keys = {"same_from", "different_below"};
  for (const LevelName& name : all_levels) {
    if (name.subject == subject && name.field != keys.back()) {
      keys.push_back(name.field);
    }
  }
  return keys;
}

void read_field(std::string_view subject, std::string_view field, const Yaml& levels, std::vector<int>& weights) {
  std::vector<std::string_view> names;
  std::size_t end = 0;
  for (std::size_t i = 0; i < std::size(all_levels); ++i) {
    if (all_levels[i].subject == subject && all_levels[i].field == field) {
      names.push_back(all_levels[i].level);
      end = i + 1;
    }
  }
  for (const auto& [level, weight] : levels.pairs()) {
    weights[end - names.size() + place_of_key(level, names)] = number_between(weight, -largest_weight, largest_weight);
  }
}

}  // namespace

std::span<const LevelName> level_names() {
  return all_levels;
}

std::vector<std::string_view> limit_names() {
  std::vector<std::string_view> names;
  for (const auto& limit : all_limits) {
    names.push_back(limit.first);
  }
  return names;
}

bool Comparison::has(Level level) const {
  return std::ranges::find(levels, level) != levels.end();
}

Weights::Weights(WeightsFile file) : file_(std::move(file)), weights_(std::size(all_levels)) {
  read(Yaml::builtin(builtin_weights));
  if (!file_.text.empty()) {
    read(Yaml::parse(file_.text, file_.name));
  }
  sha256_ = walkover::sha256(std::string(find_builtin(builtin_weights)->text) + file_.text);
}

void Weights::read(const Yaml& root) {
  root.allow_keys({"event", "player", "game", "limits"});
  for (std::size_t subject = 0; subject < std::size(subject_names); ++subject) {
    const auto section = root.find(subject_names[subject]);
    if (!section) {
      continue;
    }
    const std::vector<std::string_view> keys = keys_of_subject(subject_names[subject]);
    Thresholds& thresholds = thresholds_[subject];
    for (const auto& [key, value] : section->pairs()) {
      if (const std::size_t place = place_of_key(key, keys); place < 2) {
        (place == 0 ? thresholds.same_from : thresholds.different_below) =
            number_between(value, -largest_weight, largest_weight);
      } else {
        read_field(subject_names[subject], keys[place], value, weights_);
      }
    }
    if (thresholds.different_below > thresholds.same_from) {
      section->fail("different_below is above same_from, so a total could be both; lower it");
    }
  }
  if (const auto limits = root.find("limits")) {
    for (const auto& [key, value] : limits->pairs()) {
      limits_.*all_limits[place_of_key(key, limit_names())].second = number_between(value, 1, largest_limit);
    }
  }
}

Comparison Weights::weigh(Subject subject, std::initializer_list<Level> levels, bool forbidden) const {
  Comparison comparison{.forbidden = forbidden};
  int score = 0;
  std::size_t field = 0;
  for (const Level level : levels) {
    comparison.levels.at(field++) = level;
    score += weights_[static_cast<std::size_t>(level)];
  }
  comparison.score = static_cast<std::int16_t>(score);
  const Thresholds& thresholds = thresholds_[static_cast<std::size_t>(subject)];
  if (!forbidden && score >= thresholds.different_below) {
    comparison.outcome = score >= thresholds.same_from ? Sameness::same : Sameness::doubtful;
  }
  return comparison;
}

std::string Weights::describe(const Comparison& comparison) const {
  std::string text;
  for (const Level level : comparison.levels) {
    if (const auto place = static_cast<std::size_t>(level); level != Level::unknown) {
      fmt::format_to(std::back_inserter(text), "{}{} {} {:+}", text.empty() ? "" : "; ", all_levels[place].field,
                     all_levels[place].level, weights_[place]);
    }
  }
  return text;
}

Weights load_weights(const std::string& name) {
  return name == "default" ? Weights() : Weights({name, read_config_file(name)});
}

}  // namespace walkover::match
