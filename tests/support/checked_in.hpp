#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>

#include "input/yaml.hpp"

namespace walkover {

/// Requires a generated file of the project to be up to date. WALKOVER_UPDATE=1 writes it afresh.
inline void expect_checked_in(const std::string& file, const std::string& made) {
  const std::string path = WALKOVER_ROOT "/" + file;
  if (std::getenv("WALKOVER_UPDATE") != nullptr) {
    std::ofstream(path) << made;
  }
  EXPECT_EQ(made, read_config_file(path)) << "WALKOVER_UPDATE=1 writes " << file << " afresh";
}

}  // namespace walkover
