#include "rating/regulations.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/text.hpp"
#include "input/yaml_format.hpp"
#include "model/date.hpp"

namespace walkover::rating {
namespace {

/// With this bound no sum of a period's games overflows.
constexpr int largest_value = 10'000;

template <typename Owner>
yaml::Format<Owner> number_key(std::string_view name, int Owner::*member, int least = 0) {
  return yaml::key(name, member, yaml::number(least, largest_value));
}

/// The format of a list of `size` numbers in rising order.
yaml::Format<std::vector<int>> table_format(std::size_t size) {
  return yaml::list(yaml::number(0, largest_value)).then([size](const Yaml& node, const std::vector<int>& values) {
    if (const auto fall = std::ranges::is_sorted_until(values); fall != values.end()) {
      node.items()[fall - values.begin()].number(fall[-1], largest_value);
    }
    if (values.size() != size) {
      node.fail(fmt::format("the table has {} values; give {}", values.size(), size));
    }
  });
}

Date day_of(const Yaml& node) {
  const Date day = iso_date(node.text());
  if (!day.exact()) {
    node.fail(fmt::format("'{}' is not a day; write it as 2024-03-01", excerpt(node.text())));
  }
  return day;
}

yaml::Format<KRules> k_format() {
  return yaml::keys<KRules>({
      yaml::key("top",
                yaml::all_keys<KRules>({number_key("k", &KRules::top), number_key("once_rated", &KRules::top_rating)}))
          .required(),
      yaml::key("junior",
                yaml::all_keys<KRules>({number_key("k", &KRules::junior), number_key("until_age", &KRules::junior_age),
                                        number_key("always_below", &KRules::junior_below)}))
          .required(),
      number_key("newcomer", &KRules::newcomer).required(),
      number_key("other", &KRules::other).required(),
      number_key("most_times_games", &KRules::most_times_games).required(),
      number_key("newcomer_games", &KRules::newcomer_games),
  });
}

yaml::Format<std::map<int, int>> standard_needs_format() {
  const auto read = [](const Yaml& node) {
    std::map<int, int> needs;
    for (const auto& [rating, minutes] : node.pairs()) {
      needs[rating.number(0, largest_value)] = minutes.number(0, largest_value);
    }
    return needs;
  };
  return yaml::value(read, yaml::map_of(yaml::number(0, largest_value).schema));
}

yaml::Format<Edition> edition_format() {
  using First = FirstRatingRules;
  return yaml::keys<Edition>({
      yaml::key("from", &Edition::from, yaml::value(day_of)).required(),
      yaml::key<Edition>("kinds", {yaml::list_of(yaml::plain<RatingKind>().schema)}),
      number_key("floor", &Edition::floor),
      number_key("gap_limit", &Edition::gap_limit),
      yaml::key("limit_once_an_event", &Edition::limit_once_an_event),
      number_key("no_limit_from", &Edition::no_limit_from),
      number_key("unrated_gap", &Edition::unrated_gap),
      number_key("unrated_gap_above", &Edition::unrated_gap_above),
      yaml::key("first_rating", &Edition::first_rating,
                yaml::all_keys<First>({number_key("games", &First::games, 1), number_key("months", &First::months, 1),
                                       number_key("extra_draws", &First::extra_draws),
                                       number_key("extra_opponent", &First::extra_opponent),
                                       number_key("most", &First::most, 1)})),
      yaml::key("standard_needs", &Edition::standard_needs, standard_needs_format()),
      yaml::key("raise", yaml::all_keys<Edition>({number_key("below", &Edition::raise_below),
                                                  number_key("percent", &Edition::raise_percent)})),
  });
}

/// An edition starts as a copy of the previous one of its kind, except that a one-time rise in ratings is not repeated.
void read_editions(const Yaml& list, Regulations& regulations) {
  const yaml::Format<Edition> format = edition_format();
  for (const RatingKind kind : {RatingKind::standard, RatingKind::rapid, RatingKind::blitz}) {
    std::vector<Edition>& editions = regulations.editions[static_cast<std::size_t>(kind)] = {};
    Edition edition{.standard_needs = regulations.clock.standard_needs};
    for (const Yaml& node : list.items()) {
      if (const auto kinds = node.find("kinds");
          kinds && std::ranges::count(kinds->items(), kind, &Yaml::as<RatingKind>) == 0) {
        continue;
      }
      edition.raise_below = edition.raise_percent = 0;
      format.read(node, edition);
      if (!editions.empty() && edition.from < editions.back().from) {
        node.fail("this edition is older than the one before it; put the oldest first");
      }
      editions.push_back(edition);
    }
    if (editions.empty()) {
      list.fail(fmt::format("no edition is for {} ratings; add one", word(kind)));
    }
  }
}

/// A map from each meaning to its spellings.
template <typename Enum>
auto spellings_format() {
  const auto read = [](const Yaml& node) {
    std::map<std::string, Enum, std::less<>> words;
    for (const auto& [meaning, spellings] : node.pairs()) {
      for (const Yaml& spelling : spellings.items()) {
        words[fold(spelling.text())] = meaning.template as<Enum>();
      }
    }
    return words;
  };
  return yaml::value(read, yaml::map_of(yaml::list_of({}), words_of(Enum{})));
}

yaml::Format<ClockRules> clock_format() {
  return yaml::keys<ClockRules>({
      number_key("blitz_above", &ClockRules::blitz_above).required(),
      number_key("rapid_above", &ClockRules::rapid_above).required(),
      number_key("standard_from", &ClockRules::standard_from).required(),
      yaml::key("standard_needs", &ClockRules::standard_needs, standard_needs_format()),
      yaml::key("units", &ClockRules::units, spellings_format<ClockUnit>()).required(),
      yaml::key("links", &ClockRules::links, yaml::list<decltype(ClockRules::links)>(yaml::text_as(fold))),
      yaml::key("names", &ClockRules::names, spellings_format<RatingKind>()).required(),
  });
}

yaml::Format<Regulations> categories_key(RatingKind kind) {
  const auto format = yaml::list<std::set<Category>>(yaml::plain<Category>());
  return yaml::key<Regulations>(word(kind), {format.schema, [=](const Yaml& node, Regulations& all) {
                                               format.read(node, all.categories[static_cast<std::size_t>(kind)]);
                                             }});
}

/// A user's copy of the regulations may have been made before some keys existed. So those keys are optional, and keep
/// their built-in values.
const yaml::Format<Regulations>& regulations_format() {
  static const auto format = yaml::keys<Regulations>({
      yaml::key("expected_score_gaps", &Regulations::expected_score_gaps, table_format(50)).required(),
      yaml::key("rating_differences", &Regulations::rating_differences, table_format(51)).required(),
      yaml::key("k", &Regulations::k, k_format()).required(),
      number_key("long_event_days", &Regulations::long_event_days).required(),
      number_key("closing_days", &Regulations::closing_days).required(),
      yaml::key("time_controls", &Regulations::clock, clock_format()).required(),
      yaml::key<Regulations>("editions", {yaml::list_of(edition_format().schema), read_editions}).required(),
      yaml::key("categories",
                yaml::all_keys<Regulations>({categories_key(RatingKind::standard), categories_key(RatingKind::rapid),
                                             categories_key(RatingKind::blitz)})),
      number_key("lists_to_report", &Regulations::lists_to_report),
  });
  return format;
}

Regulations builtin_regulations() {
  Regulations regulations;
  regulations_format().read(Yaml::builtin("config/ratings.yaml"), regulations);
  return regulations;
}

}  // namespace

const Edition& Regulations::edition(RatingKind kind, Date day) const {
  const std::vector<Edition>& all = editions[static_cast<std::size_t>(kind)];
  day.day = std::max<std::uint8_t>(day.day, 1);
  const auto later = std::ranges::upper_bound(all, day, {}, &Edition::from);
  return later == all.begin() ? all.front() : later[-1];
}

Regulations load_regulations(const std::string& path) {
  return path.empty() ? builtin_regulations() : parse_regulations(read_config_file(path), path);
}

Regulations parse_regulations(const std::string& text, const std::string& file) {
  Regulations regulations = builtin_regulations();
  regulations.clock.standard_needs.clear();
  regulations_format().read(Yaml::parse(text, file), regulations);
  return regulations;
}

yaml::Schema regulations_schema() {
  return regulations_format().schema;
}

}  // namespace walkover::rating
