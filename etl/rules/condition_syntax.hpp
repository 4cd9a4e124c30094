#pragma once

#include "input/yaml_format.hpp"
#include "rules/condition.hpp"

namespace walkover {

/// Reads a rule's `when`: for each fact an answer, a list of answers, or a map of comparisons that must all hold.
Condition read_condition(const Yaml& when);
yaml::Schema condition_schema();

/// The fact that a key names if it is one with a value, and none if it is a `Fact`. Refuses any other key.
std::optional<ValueFact> value_fact_of(const Yaml& key);

/// The numbers that one plain value stands for. They are several for a month or a year. It is not for names.
NumberSet::Range read_fact_value(ValueFact fact, const Yaml& value);
yaml::Schema fact_value_schema(ValueType type);

}  // namespace walkover
