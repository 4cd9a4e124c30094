#include "rating/regulations.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/text.hpp"
#include "input/yaml.hpp"
#include "model/iso_date.hpp"

namespace walkover::rating {
namespace {

/// With this bound no sum of a period's games overflows.
constexpr int largest_value = 10'000;

int value_of(const Yaml& node, int least = 0) {
  const int value = node.number();
  if (value < least || value > largest_value) {
    node.fail(fmt::format("{} is out of range; give a number from {} to {}", value, least, largest_value));
  }
  return value;
}

std::vector<int> table_of(const Yaml& node, std::size_t size) {
  std::vector<int> values;
  for (const Yaml& item : node.items()) {
    values.push_back(value_of(item, values.empty() ? 0 : values.back()));
  }
  if (values.size() != size) {
    node.fail(fmt::format("the table has {} values; give {}", values.size(), size));
  }
  return values;
}

Date day_of(const Yaml& node) {
  const Date day = iso_date(node.text());
  if (!day.exact()) {
    node.fail(fmt::format("'{}' is not a day; write it as 2024-03-01", excerpt(node.text())));
  }
  return day;
}

KRules k_rules_of(const Yaml& node) {
  node.allow_keys({"top", "junior", "newcomer", "other", "most_times_games", "newcomer_games"});
  const Yaml top = node.at("top");
  const Yaml junior = node.at("junior");
  top.allow_keys({"k", "once_rated"});
  junior.allow_keys({"k", "until_age", "always_below"});
  return {value_of(top.at("k")),
          value_of(top.at("once_rated")),
          value_of(junior.at("k")),
          value_of(junior.at("until_age")),
          value_of(junior.at("always_below")),
          value_of(node.at("newcomer")),
          value_of(node.at("other")),
          value_of(node.at("most_times_games")),
          value_of(
              node.find("newcomer_games").value_or(Yaml::builtin("config/ratings.yaml").at("k").at("newcomer_games")))};
}

void read_standard_needs(Edition& edition, const Yaml& node) {
  if (const auto needs = node.find("standard_needs")) {
    edition.standard_needs.clear();
    for (const auto& [rating, minutes] : needs->pairs()) {
      edition.standard_needs[value_of(rating)] = value_of(minutes);
    }
  }
}

void apply_changes(Edition& edition, const Yaml& node) {
  read_standard_needs(edition, node);
  edition.raise_below = edition.raise_percent = 0;
  if (const auto raise = node.find("raise")) {
    raise->allow_keys({"below", "percent"});
    edition.raise_below = value_of(raise->at("below"));
    edition.raise_percent = value_of(raise->at("percent"));
  }
  for (const auto& [key, value] :
       {std::pair("floor", &edition.floor), std::pair("gap_limit", &edition.gap_limit),
        std::pair("no_limit_from", &edition.no_limit_from), std::pair("unrated_gap", &edition.unrated_gap),
        std::pair("unrated_gap_above", &edition.unrated_gap_above)}) {
    if (const auto given = node.find(key)) {
      *value = value_of(*given);
    }
  }
  if (const auto once = node.find("limit_once_an_event")) {
    edition.limit_once_an_event = once->flag();
  }
  if (const auto first = node.find("first_rating")) {
    first->allow_keys({"games", "months", "extra_draws", "extra_opponent", "most"});
    edition.first_rating = {value_of(first->at("games"), 1), value_of(first->at("months"), 1),
                            value_of(first->at("extra_draws")), value_of(first->at("extra_opponent")),
                            value_of(first->at("most"), 1)};
  }
}

std::vector<Edition> editions_of(const Yaml& root, RatingKind kind) {
  const Yaml list = root.at("editions");
  Edition first;
  read_standard_needs(first, root.at("time_controls"));
  std::vector<Edition> editions;
  for (const Yaml& node : list.items()) {
    node.allow_keys({"from", "kinds", "floor", "gap_limit", "limit_once_an_event", "no_limit_from", "unrated_gap",
                     "unrated_gap_above", "first_rating", "standard_needs", "raise"});
    if (const auto kinds = node.find("kinds");
        kinds && std::ranges::count(kinds->items(), kind, &Yaml::as<RatingKind>) == 0) {
      continue;
    }
    Edition edition = editions.empty() ? first : editions.back();
    if (day_of(node.at("from")) < edition.from) {
      node.fail("this edition is older than the one before it; put the oldest first");
    }
    edition.from = day_of(node.at("from"));
    apply_changes(edition, node);
    editions.push_back(edition);
  }
  if (editions.empty()) {
    list.fail(fmt::format("no edition is for {} ratings; add one", word(kind)));
  }
  return editions;
}

template <typename Enum>
void add_words(std::map<std::string, Enum, std::less<>>& words, const Yaml& node) {
  for (const auto& [meaning, spellings] : node.pairs()) {
    for (const Yaml& spelling : spellings.items()) {
      words[fold(spelling.text())] = meaning.template as<Enum>();
    }
  }
}

ClockRules clock_rules_of(const Yaml& node) {
  node.allow_keys({"blitz_above", "rapid_above", "standard_from", "standard_needs", "units", "links", "names"});
  ClockRules clock{value_of(node.at("blitz_above")), value_of(node.at("rapid_above")),
                   value_of(node.at("standard_from"))};
  add_words(clock.units, node.at("units"));
  add_words(clock.names, node.at("names"));
  // A copy of the regulations may be older than this key.
  const Yaml built_in = Yaml::builtin("config/ratings.yaml").at("time_controls").at("links");
  for (const Yaml& link : node.find("links").value_or(built_in).items()) {
    clock.links.insert(fold(link.text()));
  }
  return clock;
}

std::array<std::set<Category>, 3> categories_of(const Yaml& root) {
  // A copy of the regulations may be older than this key.
  const Yaml node = root.find("categories").value_or(Yaml::builtin("config/ratings.yaml").at("categories"));
  node.allow_keys({"standard", "rapid", "blitz"});
  std::array<std::set<Category>, 3> categories;
  for (std::size_t kind = 0; kind < categories.size(); ++kind) {
    for (const Yaml& category : node.at(word(static_cast<RatingKind>(kind))).items()) {
      categories[kind].insert(category.as<Category>());
    }
  }
  return categories;
}

Regulations regulations_in(const Yaml& root) {
  root.allow_keys({"expected_score_gaps", "rating_differences", "k", "long_event_days", "closing_days", "editions",
                   "time_controls", "categories", "lists_to_report"});
  return {table_of(root.at("expected_score_gaps"), 50),
          table_of(root.at("rating_differences"), 51),
          k_rules_of(root.at("k")),
          value_of(root.at("long_event_days")),
          value_of(root.at("closing_days")),
          {editions_of(root, RatingKind::standard), editions_of(root, RatingKind::rapid),
           editions_of(root, RatingKind::blitz)},
          clock_rules_of(root.at("time_controls")),
          categories_of(root),
          value_of(root.find("lists_to_report").value_or(Yaml::builtin("config/ratings.yaml").at("lists_to_report")))};
}

}  // namespace

Words words_of(ClockUnit) {
  static constexpr std::string_view words[] = {"hours", "minutes", "seconds", "moves", "counts"};
  return words;
}

const Edition& Regulations::edition(RatingKind kind, Date day) const {
  const std::vector<Edition>& all = editions[static_cast<std::size_t>(kind)];
  day.day = std::max<std::uint8_t>(day.day, 1);
  const auto later = std::ranges::upper_bound(all, day, {}, &Edition::from);
  return later == all.begin() ? all.front() : later[-1];
}

Regulations load_regulations(const std::string& path) {
  return regulations_in(path.empty() ? Yaml::builtin("config/ratings.yaml") : Yaml::load(path));
}

Regulations parse_regulations(const std::string& text, const std::string& file) {
  return regulations_in(Yaml::parse(text, file));
}

}  // namespace walkover::rating
