#include "input/program.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "input/limits.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

/// A file in memory. Unlike a pipe it cannot fill up, and the program can seek in it.
class MemoryFile {
 public:
  explicit MemoryFile(std::string_view bytes = "") : number_(memfd_create("walkover", MFD_CLOEXEC)) {
    if (number_ < 0 || pwrite(number_, bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
      throw Failure(fmt::format("cannot make a file in memory: {}; free some memory", std::strerror(errno)));
    }
  }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() { close(number_); }

  int number() const { return number_; }

  std::string bytes() const {
    std::string all(static_cast<std::size_t>(lseek(number_, 0, SEEK_END)), '\0');
    all.resize(static_cast<std::size_t>(std::max<ssize_t>(pread(number_, all.data(), all.size(), 0), 0)));
    return all;
  }

 private:
  int number_;
};

/// Starts the program with the files as its standard input, output and error. Returns 0 or an error's number.
int start_program(std::vector<std::string>& arguments, const std::array<MemoryFile, 3>& files, pid_t& child) {
  // A spreadsheet's formula can read the environment, where a database's password may be.
  std::vector<std::string> environment = {"LC_ALL=C.UTF-8", "HOME=/nonexistent", "GSETTINGS_BACKEND=memory"};
  const auto pointers = [](std::vector<std::string>& words) {
    std::vector<char*> list(words.size() + 1);
    std::ranges::transform(words, list.begin(), [](std::string& each) { return each.data(); });
    return list;
  };
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (std::size_t number = 0; number < files.size(); ++number) {
    posix_spawn_file_actions_adddup2(&actions, files[number].number(), static_cast<int>(number));
  }
  posix_spawn_file_actions_addclosefrom_np(&actions, static_cast<int>(files.size()));
  const int error = posix_spawnp(&child, arguments.front().c_str(), &actions, nullptr, pointers(arguments).data(),
                                 pointers(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

void limit_program(pid_t child) {
  for (const auto& [resource, most] : {std::pair<decltype(RLIMIT_CPU), rlim_t>(RLIMIT_CPU, limits::converter_seconds),
                                       {RLIMIT_DATA, limits::converter_memory},
                                       {RLIMIT_FSIZE, limits::converter_output},
                                       {RLIMIT_CORE, 0}}) {
    const rlimit limit{most, most};
    prlimit(child, resource, &limit, nullptr);
  }
}

}  // namespace

ProgramOutput run_converter(std::vector<std::string> arguments, std::string_view package, std::string_view input) {
  const std::array<MemoryFile, 3> files = {MemoryFile(input), MemoryFile(), MemoryFile()};
  pid_t child = 0;
  if (const int error = start_program(arguments, files, child); error != 0) {
    throw BadFile("program_missing", fmt::format("is read with {}, which cannot be run: {}; install the package {}",
                                                 arguments.front(), std::strerror(error), package));
  }
  limit_program(child);
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) {
      throw Failure(fmt::format("cannot wait for {}; do not start walkover with SIGCHLD ignored", arguments.front()));
    }
  }
  ProgramOutput result{status == 0, files[1].bytes(), files[2].bytes()};
  if ((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) || result.output.size() >= limits::converter_output) {
    throw BadFile(
        "file_too_large",
        fmt::format("takes {} more than {} seconds or {} MB of output; split it, or save its table as CSV",
                    arguments.front(), limits::converter_seconds, limits::converter_output / limits::megabyte));
  }
  return result;
}

}  // namespace walkover
