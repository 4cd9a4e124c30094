#pragma once

#include <gmock/gmock.h>

#include <chrono>
#include <fstream>
#include <functional>
#include <sstream>
#include <thread>

#include "support/files.hpp"
#include "support/run_walkover.hpp"
#include "support/workshop.hpp"

namespace walkover {

inline std::string content_of(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file, std::ios::binary).rdbuf();
  return text.str();
}

/// Waits for something that must come. The limit only keeps a fault from hanging the tests.
inline void await(const std::function<bool()>& holds) {
  const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes(3);
  while (!holds()) {
    if (std::chrono::steady_clock::now() > limit) {
      throw std::runtime_error("what the test waits for did not happen");
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

/// A database and a folder for a job, with the built program run against them from elsewhere.
class Night : public testing::Test {
 protected:
  Surroundings surroundings() const { return {.environment = {{"WALKOVER_DB", workshop.database().url()}}}; }
  Finished walkover(std::vector<std::string> arguments) const {
    return run_walkover(std::move(arguments), surroundings());
  }

  std::filesystem::path path(const std::string& name) const { return workshop.folder().path() / name; }
  std::string write(const std::string& name, std::string_view text) const {
    return workshop.folder().write(name, text);
  }

  /// Writes job.yaml, which does not wait for files to rest, and returns the command that runs it.
  std::vector<std::string> job(const std::string& text, std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"run", write("job.yaml", text + "\nrest_seconds: 0\n")});
    return options;
  }

  Workshop workshop;
};

}  // namespace walkover
