// Runs one fuzz target on its folder of seeds, with any compiler. A seed that the parser rejects gives the fuzzer no
// coverage, so each must be understood, unless its name starts with "bad-".
#include <fmt/core.h>

#include <filesystem>

#include "fuzz/sample_files.hpp"
#include "fuzz/target.hpp"

int main(int count, char** arguments) try {
  if (count != 2) {
    fmt::print(stderr, "name one folder of seeds\n");
    return 2;
  }
  int passed = 0;
  int failed = 0;
  for (const auto& seed : std::filesystem::directory_iterator(arguments[1])) {
    const std::string name = seed.path().filename();
    fmt::print(stderr, "{}\n", name);
    const bool understood = walkover::fuzz::try_input(walkover::fuzz::content_of(seed.path()));
    if (understood == name.starts_with("bad-")) {
      fmt::print(stderr, "  FAILED: it is {}\n", understood ? "understood" : "not understood");
      ++failed;
    } else {
      ++passed;
    }
  }
  return passed > 0 && failed == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "  FAILED: %s\n", error.what());
  return 1;
}
