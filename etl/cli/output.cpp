#include "cli/output.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <sstream>
#include <utility>

#include "cli/progress.hpp"
#include "cli/terminal.hpp"
#include "model/error.hpp"
#include "report/printable.hpp"

namespace walkover {
namespace {

std::FILE* results = stdout;

[[noreturn]] void fail_to_write() {
  throw Failure(fmt::format("cannot write the results: {}; check where they go", std::strerror(errno)));
}

}  // namespace

void write_output(std::string_view text) {
  ProgressBar::clear();
  if (std::fwrite(text.data(), 1, text.size(), results) != text.size()) {
    fail_to_write();
  }
}

void write_output(const ResultTable& table, OutputFormat format) {
  const std::string text = render(table, format);
  if (format == OutputFormat::table) {
    const std::size_t heading = text.find('\n');
    write_output(inked(text.substr(0, heading), Ink::bold, results) + text.substr(heading));
    return;
  }
  if (isatty(fileno(results)) == 0) {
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
  if (std::fflush(results) != 0 || std::ferror(results) != 0) {
    fail_to_write();
  }
}

std::FILE* redirect_output(std::FILE* stream) {
  return std::exchange(results, stream);
}

}  // namespace walkover
