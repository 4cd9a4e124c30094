#pragma once

#include "input/yaml_format.hpp"
#include "rules/condition.hpp"

namespace walkover {

/// Reads a rule's `when`: for each fact an answer, a list of answers, or a map of comparisons that must all hold.
Condition read_condition(const Yaml& when);
yaml::Schema condition_schema();

/// Returns the `ValueFact` that a key names, or nothing if it names a `Fact`. Throws Failure for any other key.
std::optional<ValueFact> value_fact_of(const Yaml& key);

/// The range of numbers that one plain value stands for. A month or a year stands for all of its days. This does not
/// apply to names.
NumberSet::Range read_fact_value(ValueFact fact, const Yaml& value);
yaml::Schema fact_value_schema(ValueType type);

}  // namespace walkover
