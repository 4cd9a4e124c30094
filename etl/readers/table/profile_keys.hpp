#pragma once

#include "input/yaml.hpp"
#include "readers/table/profile.hpp"

namespace walkover {

/// Adds a file's labels, captions and forms of cell. What the profile already has outranks them.
void add_words(const Yaml& file, Profile& profile);

/// Sets a file's single values, replacing what the profile has.
void set_choices(const Yaml& file, Profile& profile);

}  // namespace walkover
