#include "cli/output.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <sstream>

#include "cli/progress.hpp"
#include "model/error.hpp"
#include "report/printable.hpp"

namespace walkover {
namespace {

[[noreturn]] void fail_to_write() {
  throw Failure(fmt::format("cannot write the results: {}; check where standard output goes", std::strerror(errno)));
}

}  // namespace

void write_output(std::string_view text) {
  ProgressBar::clear();
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    fail_to_write();
  }
}

void write_output(const ResultTable& table, OutputFormat format) {
  const std::string text = render(table, format);
  if (format == OutputFormat::table || isatty(STDOUT_FILENO) == 0) {
    write_output(text);
    return;
  }
  // CSV and JSON keep every character for the programs that read them, but not for a terminal.
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    write_output(printable(line) + '\n');
  }
}

void flush_output() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    fail_to_write();
  }
}

void say(std::string_view message) {
  ProgressBar::clear();
  // Results come first when both streams go to one log. A failure stays on record for flush_output.
  std::fflush(stdout);
  std::fputs((printable(message) + '\n').c_str(), stderr);
}

void complain(std::string_view message) {
  say(fmt::format("walkover: {}", message));
}

}  // namespace walkover
