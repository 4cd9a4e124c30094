#pragma once

#include "input/builtin.hpp"
#include "input/yaml_format.hpp"
#include "readers/table/profile.hpp"

namespace walkover {

/// The names of the files in `config/profiles/`, in order.
std::vector<std::string_view> builtin_profile_names();
/// Null if there is none of that name.
const BuiltinFile* builtin_profile_file(std::string_view name);

/// Reads a profile's file with those that it extends. Its own labels, captions and cell codes take precedence over
/// theirs, and its single values replace theirs. The key `headers` is left to the caller.
void add_profile_file(const Yaml& file, Profile& profile);

/// Among the labels, "rounds" or "opponents" stands for a run of columns, and "rounds x2" for two columns a round.
GivenHeader read_given_header(const Yaml& labels);

yaml::Schema profile_schema();

}  // namespace walkover
