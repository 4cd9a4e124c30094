#include "cli/output.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <fcntl.h>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <utility>

#include "cli/progress.hpp"
#include "cli/terminal.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "report/printable.hpp"

namespace walkover {
namespace {

std::FILE* results = stdout;
bool work_stored = false;
bool to_terminal = isatty(STDOUT_FILENO) != 0;

[[noreturn]] void fail_to_write() {
  throw Failure(fmt::format("{}cannot write the results: {}; check where they go",
                            work_stored ? "the work is stored, but walkover " : "",
                            errno == 0 ? "an earlier write failed" : std::strerror(errno)));
}

void write_bytes(std::string_view bytes) {
  ProgressBar::clear();
  if (std::fwrite(bytes.data(), 1, bytes.size(), results) != bytes.size()) {
    fail_to_write();
  }
}

}  // namespace

void write_output(std::string_view text) {
  if (!to_terminal) {
    write_bytes(text);
    return;
  }
  for (const std::string_view line : split_lines(text)) {
    write_bytes(printable(line) + '\n');
  }
}

void write_output(const ResultTable& table, OutputFormat format) {
  const std::string text = render(table, format);
  std::size_t heading = 0;
  if (format == OutputFormat::table) {
    heading = text.find('\n') + 1;
    write_bytes(with_style(printable(text.substr(0, heading - 1)), TextStyle::bold, results) + '\n');
  }
  write_output(std::string_view(text).substr(heading));
}

void flush_output() {
  errno = 0;
  if (std::fflush(results) != 0 || std::ferror(results) != 0) {
    fail_to_write();
  }
}

std::FILE* redirect_output(std::FILE* stream) {
  to_terminal = isatty(fileno(stream)) != 0;
  return std::exchange(results, stream);
}

void note_work_stored() {
  work_stored = true;
}

void occupy_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) != stream) {
      throw Failure("a standard stream is closed; give it a file, or /dev/null");
    }
  }
}

}  // namespace walkover
