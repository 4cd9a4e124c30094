#include "rules/condition_syntax.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "input/text.hpp"
#include "model/date.hpp"
#include "model/rating_list.hpp"

namespace walkover {
namespace {

constexpr std::string_view unknown_word = "unknown";

/// The keys of a map of comparisons. `answers` stands for all that the fact itself takes.
yaml::Schema comparisons_schema(ValueType type, yaml::Schema answers) {
  std::vector<yaml::Schema> keys;
  if (type == ValueType::text) {
    keys = {yaml::keyed("matches", yaml::list_of({}), "A regular expression, found anywhere and in any case")};
  } else if (type != ValueType::kind) {
    keys = {yaml::keyed("at_least", fact_value_schema(type)), yaml::keyed("at_most", fact_value_schema(type))};
  }
  keys.push_back(yaml::keyed("not", std::move(answers), "Any known value but these"));
  return yaml::keys_of(std::move(keys));
}

yaml::Schema answers_schema(ValueType type);

template <ValueType type>
yaml::Schema one_answer_schema() {
  yaml::Schema answer =
      yaml::either({yaml::word_among({unknown_word}), comparisons_schema(type, answers_schema(type))});
  if (type != ValueType::text) {
    answer.parts.push_back(fact_value_schema(type));
  }
  return answer;
}

yaml::Schema answers_schema(ValueType type) {
  const yaml::Schema by_type[] = {yaml::defined("number", one_answer_schema<ValueType::number>),
                                  yaml::defined("date", one_answer_schema<ValueType::date>),
                                  yaml::defined("name", one_answer_schema<ValueType::text>),
                                  yaml::defined("kind", one_answer_schema<ValueType::kind>)};
  return yaml::list_of(by_type[static_cast<std::size_t>(type)]);
}

/// Reads a pattern or a list of them. A list becomes one pattern that matches whatever any of them matches.
std::shared_ptr<const RE2> read_name_pattern(const Yaml& patterns) {
  RE2::Options options(RE2::Quiet);
  options.set_case_sensitive(false);
  const auto compiled = [&](const Yaml& place, const std::string& text) {
    auto pattern = std::make_shared<const RE2>(text, options);
    if (text.empty()) {
      place.fail("the pattern is empty; write a part of the name");
    }
    if (text.starts_with("‘") || text.starts_with("“")) {
      place.fail("the pattern starts with a curly quote, which YAML takes for a part of it; write straight quotes");
    }
    if (!pattern->ok()) {
      place.fail(fmt::format("'{}' is not a regular expression ({}); write \\ before a sign that is part of the name",
                             excerpt(text), excerpt(pattern->error(), 80)));
    }
    return pattern;
  };
  std::vector<std::string> texts;
  for (const Yaml& one : patterns.items()) {
    texts.push_back(compiled(one, one.text())->pattern());
  }
  return compiled(patterns, texts.size() > 1           ? fmt::format("({})", fmt::join(texts, ")|("))
                            : patterns.items().empty() ? ""
                                                       : texts.front());
}

NumberSet read_accepted(const Yaml& answers, ValueTest& test);

/// Reads one comparison, such as `at_least`. An unknown value fits no comparison, not even `not`. A rule must ask for
/// it with the word `unknown`.
NumberSet read_comparison(const Yaml& key, const Yaml& value, ValueTest& test) {
  if (key.text() == "not") {
    return known_values(test.fact) - read_accepted(value, test);
  }
  if (key.text() == "matches") {
    if (test.pattern != nullptr) {
      key.fail("only one `matches` can stand here; give it a list of patterns");
    }
    test.pattern = read_name_pattern(value);
    return {1, 1};
  }
  const auto [first, last] = read_fact_value(test.fact, value);
  const auto [least, most] = range_of(test.fact);
  return key.text() == "at_least" ? NumberSet(first, most) : NumberSet(least, last);
}

std::vector<std::pair<Yaml, Yaml>> comparisons_in(const Yaml& map, ValueFact fact) {
  yaml::values_of_keys(map, comparisons_schema(type_of(fact), {}));
  if (map.pairs().empty()) {
    map.fail(fmt::format("'{}' is compared with nothing; give a comparison, or drop the line", word(fact)));
  }
  return map.pairs();
}

/// Reads the values that a rule accepts. In a list any one item must fit, and in a map all the comparisons must.
NumberSet read_accepted(const Yaml& answers, ValueTest& test) {
  if (answers.items().empty()) {
    answers.fail(fmt::format("'{}' has no answer; give one, or drop the line", word(test.fact)));
  }
  NumberSet any;
  for (const Yaml& answer : answers.items()) {
    NumberSet all = known_values(test.fact);
    if (answer.is_map()) {
      for (const auto& [key, value] : comparisons_in(answer, test.fact)) {
        all = all & read_comparison(key, value, test);
      }
    } else if (answer.text() == unknown_word) {
      all = {unknown_value, unknown_value};
    } else if (type_of(test.fact) == ValueType::text) {
      answer.fail(fmt::format("a name is compared with a pattern; write {{matches: '{}'}}", excerpt(answer.text())));
    } else {
      const auto [first, last] = read_fact_value(test.fact, answer);
      all = all & NumberSet(first, last);
    }
    if (all.empty()) {
      answer.fail(fmt::format("no value of '{}' can fit this; correct it, or write `unknown` to ask for a missing one",
                              word(test.fact)));
    }
    any = any | all;
  }
  return any;
}

void narrow_by_values(ValueFact fact, const Yaml& answers, Condition& condition) {
  // Each comparison of a name becomes a separate test, so that a rule can require one pattern and forbid another.
  if (type_of(fact) == ValueType::text && answers.is_map()) {
    for (const auto& [key, value] : comparisons_in(answers, fact)) {
      ValueTest test{fact};
      test.accepted = read_comparison(key, value, test);
      condition.narrow(test);
    }
    return;
  }
  ValueTest test{fact};
  test.accepted = read_accepted(answers, test);
  condition.narrow(test);
}

/// Refuses a comparison on a fact that has only answers. Four such facts are easily mistaken for a fact with a value,
/// as `moves` is for `plies`, so the message then names the right one.
void refuse_comparison(Fact fact, const Yaml& answers) {
  static constexpr std::pair<Fact, ValueFact> lookalikes[] = {{Fact::moves, ValueFact::plies},
                                                              {Fact::round, ValueFact::round_number},
                                                              {Fact::board, ValueFact::board_number},
                                                              {Fact::event, ValueFact::event_name}};
  const auto compares = [](const Yaml& one) {
    return one.is_map() ? !one.find("not") : whole_number(one.text()).has_value();
  };
  for (const auto& [typed, meant] : lookalikes) {
    if (fact == typed && std::ranges::any_of(answers.items(), compares)) {
      answers.fail(fmt::format("'{}' is one of {}; did you mean '{}'?", word(fact), fmt::join(answers_of(fact), ", "),
                               word(meant)));
    }
  }
}

void narrow_by_answers(const Yaml& key, const Yaml& value, Condition& condition) {
  const auto fact = key.as<Fact>();
  refuse_comparison(fact, value);
  if (value.is_map()) {
    value.allow_keys({"not"});
  }
  Condition::Answers answers = 0;
  for (const Yaml& answer : (value.is_map() ? value.at("not") : value).items()) {
    answers |= 1U << answer.one_of(answers_of(fact));
  }
  if (answers == 0) {
    key.fail(fmt::format("'{}' has no answer; give one, or drop the line", key.text()));
  }
  condition.narrow(fact, value.is_map() ? ~answers : answers);
}

}  // namespace

std::optional<ValueFact> value_fact_of(const Yaml& key) {
  static const std::vector<std::string_view> names = [] {
    std::vector<std::string_view> all(words_of(Fact{}).begin(), words_of(Fact{}).end());
    std::ranges::copy(words_of(ValueFact{}), std::back_inserter(all));
    return all;
  }();
  const std::size_t place = key.one_of(names);
  return place < fact_count ? std::nullopt : std::optional(static_cast<ValueFact>(place - fact_count));
}

NumberSet::Range read_fact_value(ValueFact fact, const Yaml& value) {
  if (type_of(fact) == ValueType::date) {
    const Date date = iso_date(value.text());
    if (!date.known()) {
      value.fail(
          fmt::format("'{}' is not a date; write a day as 2026-04-01, or a month as 2026-04", excerpt(value.text())));
    }
    return {date.first_day(), date.last_day()};
  }
  const int number = type_of(fact) == ValueType::kind
                         ? static_cast<int>(value.as<RatingKind>())
                         : value.number(std::min(0, range_of(fact).first), largest_fact_number);
  return {number, number};
}

yaml::Schema fact_value_schema(ValueType type) {
  switch (type) {
    case ValueType::number:
      return yaml::number(-largest_fact_number, largest_fact_number).schema;
    case ValueType::date:
      return yaml::either({yaml::text_like(R"(^\d{4}(-\d\d){0,2}$)"), yaml::number(1000, 9999).schema});
    case ValueType::kind:
      return yaml::plain<RatingKind>().schema;
    case ValueType::text:
      break;
  }
  return {};
}

Condition read_condition(const Yaml& when) {
  Condition condition;
  for (const auto& [key, value] : when.pairs()) {
    if (const auto fact = value_fact_of(key)) {
      narrow_by_values(*fact, value, condition);
    } else {
      narrow_by_answers(key, value, condition);
    }
  }
  return condition;
}

yaml::Schema condition_schema() {
  std::vector<yaml::Schema> keys;
  for (const std::string_view name : words_of(Fact{})) {
    const yaml::Schema answers = yaml::list_of(yaml::word_among(answers_of(*from_word<Fact>(name))));
    keys.push_back(yaml::keyed(name, yaml::either({answers, yaml::keys_of({yaml::keyed("not", answers)})})));
  }
  for (const std::string_view name : words_of(ValueFact{})) {
    const ValueFact fact = *from_word<ValueFact>(name);
    keys.push_back(yaml::keyed(name, answers_schema(type_of(fact)), meaning_of(fact)));
  }
  return yaml::keys_of(std::move(keys));
}

}  // namespace walkover
