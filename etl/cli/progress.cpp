#include "cli/progress.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "cli/log.hpp"
#include "cli/terminal.hpp"
#include "input/text.hpp"
#include "report/printable.hpp"

namespace walkover {
namespace {

constexpr std::chrono::milliseconds interval(100);
constexpr std::size_t bar_width = 24;

// Whether a bar is on the screen. It is global because all bars share one terminal.
bool drawn = false;

std::size_t terminal_columns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::string shortened(std::string_view label, std::size_t room) {
  std::string text = printable(label);
  while (display_width(text) > room && !label.empty()) {
    take_character(label);
    text = "..." + printable(label);
  }
  return label.empty() ? "" : text;
}

}  // namespace

std::string progress_line(std::string_view label, std::uint64_t done, std::uint64_t total, std::size_t columns) {
  std::string bar;
  if (total != 0) {
    done = std::min(done, total);
    bar = fmt::format("[{:{}}] {:3}% ", std::string(bar_width * done / total, '#'), bar_width, 100 * done / total);
  }
  // A line that fills the last column wraps on some terminals, and then cannot be wiped.
  const std::size_t room = std::max<std::size_t>(columns, 1) - 1;
  if (bar.size() > room) {
    bar.clear();
  }
  return bar + shortened(label, room - bar.size());
}

ProgressBar::ProgressBar()
    : wanted_(is_capable_terminal(stderr) && log_settings().level >= LogLevel::info &&
              log_settings().format == LogFormat::text) {}

void ProgressBar::show(std::string_view label, std::uint64_t done, std::uint64_t total) {
  if (!wanted_ || std::chrono::steady_clock::now() < next_drawing_) {
    return;
  }
  next_drawing_ = std::chrono::steady_clock::now() + interval;
  std::fputs(fmt::format("\r{}\x1b[K", progress_line(label, done, total, terminal_columns())).c_str(), stderr);
  drawn = true;
}

void ProgressBar::clear() {
  if (std::exchange(drawn, false)) {
    std::fputs("\r\x1b[K", stderr);
  }
}

}  // namespace walkover
