#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace walkover {

/// A bar on standard error if that is a terminal, and nothing otherwise. Use it from one thread.
class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  /// Cheap to call often: it draws ten times a second at most. A `total` of 0 is unknown, and shows only the label.
  void show(std::string_view label, std::uint64_t done, std::uint64_t total);

  /// Wipes the bar until the next `show`. `say` and `write_output` do so by themselves.
  static void clear();

 private:
  bool wanted_;
  std::chrono::steady_clock::time_point next_drawing_;
};

/// The bar in under `columns` columns. A long label loses its start, since a path's end says more.
std::string progress_line(std::string_view label, std::uint64_t done, std::uint64_t total, std::size_t columns);

}  // namespace walkover
