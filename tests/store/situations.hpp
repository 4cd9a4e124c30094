#pragma once

#include <string>

#include "input/yaml.hpp"
#include "support/workshop.hpp"

namespace walkover {

/// The entries of situations.yaml.
const std::vector<Yaml>& situations();

std::string rules_of(const Yaml& situation);
Lines lines_of(const Yaml& situation, std::string_view key);

/// Imports its files and records its ruling.
void play_out(const Yaml& situation, bool pgn_first, Workshop& workshop);

}  // namespace walkover
