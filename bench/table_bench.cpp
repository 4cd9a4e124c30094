#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "readers/table/read_tables.hpp"
#include "readers/vocabulary.hpp"

namespace walkover {
namespace {

constexpr int players = 2'000;
constexpr int rounds = 11;

struct Container {
  std::string_view start;
  std::string_view row;
  std::string_view cell;
};

/// A Chess-Results crosstable in which each odd number meets an even one.
std::string crosstable(const Container& container) {
  std::string text(container.start);
  for (int player = 0; player <= players; ++player) {
    std::vector<std::string> cells = {"No.", "Name", "Rtg", "FED"};
    if (player != 0) {
      cells = {std::to_string(player), fmt::format("Spieler{}, Jörg", player), std::to_string(1000 + player / 2),
               "GER"};
    }
    for (int round = 1; round <= rounds; ++round) {
      const bool white = player % 2 == 1;
      const int opponent = (player - 1 + players + (white ? 1 : -1) * (2 * round - 1)) % players + 1;
      const char* score = round % 3 == 0 ? "½" : white ? "1" : "0";
      cells.push_back(player == 0 ? fmt::format("{}.Rd", round)
                                  : fmt::format("{}{}{}", opponent, white ? 'w' : 'b', score));
    }
    text += container.row;
    for (const std::string& cell : cells) {
      text += fmt::format(fmt::runtime(container.cell), cell);
    }
  }
  return text;
}

/// From text to claims, with every built-in profile tried.
void read_crosstable(benchmark::State& state, const Container& container) {
  const std::string text = crosstable(container);
  const Vocabulary vocabulary;
  for ([[maybe_unused]] const auto step : state) {
    const Reading reading = read_tables(text, {builtin_profiles()}, vocabulary).reading;
    if (reading.claims.size() != std::size_t{players} * rounds || !reading.findings.empty()) {
      state.SkipWithError("the table was misread");
    }
  }
}

BENCHMARK_CAPTURE(read_crosstable, csv, Container{"", "\n", "{};"})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(read_crosstable, aligned, Container{"", "\n", "{:20}"})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(read_crosstable, html, Container{"<table>", "\n<tr>", "<td class=\"CRc\">{}</td>"})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace walkover
