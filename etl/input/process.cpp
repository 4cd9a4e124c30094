#include "input/process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <fmt/format.h>
#include <grp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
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

[[noreturn]] void fail(std::string_view action, std::string_view advice) {
  throw Failure(fmt::format("cannot {}: {}; {}", action, std::strerror(errno), advice));
}

void reset_signals() {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  for (int number = 1; number < NSIG; ++number) {
    std::signal(number, SIG_DFL);
  }
}

bool renumber_descriptors(std::vector<int>& descriptors) {
  // First copy them all above the target numbers, since one may hold the number that another is to get.
  const int count = static_cast<int>(descriptors.size());
  for (int& descriptor : descriptors) {
    descriptor = fcntl(descriptor, F_DUPFD, count);
  }
  for (int number = 0; number < count; ++number) {
    if (dup2(descriptors[number], number) < 0) {
      return false;
    }
  }
  closefrom(count);
  return true;
}

bool switch_user(const UserIds& user_ids) {
  return setgroups(0, nullptr) == 0 && setgid(user_ids.group) == 0 && setuid(user_ids.user) == 0;
}

bool set_limits(const Launch& launch) {
  return std::ranges::all_of(launch.limits, [](const auto& wanted) {
    // A limit that we are under ourselves may be lower, and cannot be raised.
    rlimit limit{};
    getrlimit(wanted.first, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_max, wanted.second);
    return setrlimit(wanted.first, &limit) == 0;
  });
}

}  // namespace

Descriptor::Descriptor(const std::filesystem::path& path, int flags)
    : number_(open(path.c_str(), flags | O_CLOEXEC, 0600)) {
  if (number_ < 0) {
    fail("open " + path.string(), "check its folder's owner and mode");
  }
}

Descriptor Descriptor::holding(std::string_view text) {
  Descriptor file(memfd_create("walkover", MFD_CLOEXEC));
  if (file.number_ < 0 || pwrite(file.number_, text.data(), text.size(), 0) != std::ssize(text)) {
    fail("make a file in memory", "free some memory");
  }
  return file;
}

Descriptor::~Descriptor() {
  if (number_ >= 0) {
    close(number_);
  }
}

std::string Descriptor::contents() const {
  std::string text;
  std::array<char, 65536> piece{};
  for (ssize_t size = 0; (size = pread(number_, piece.data(), piece.size(), std::ssize(text))) > 0;) {
    text.append(piece.data(), size);
  }
  return text;
}

pid_t spawn(const Launch& launch) {
  // The child of a program with threads must not allocate, so everything is made ready first.
  const std::vector<char*> arguments = pointers_to(launch.arguments);
  const std::vector<char*> environment = pointers_to(launch.environment);
  const std::string message = fmt::format("cannot run {}\n", launch.arguments.at(0));
  std::vector<int> descriptors = launch.descriptors;

  const pid_t child = fork();
  if (child < 0) {
    fail("start " + launch.arguments[0], "free some memory");
  }
  if (child > 0) {
    return child;
  }
  reset_signals();
  // The orphan signal is set last, because a change of user clears it.
  if (renumber_descriptors(descriptors) && chdir(launch.folder.c_str()) == 0 && (!launch.detached || setsid() >= 0) &&
      (!launch.user_ids || switch_user(*launch.user_ids)) && prctl(PR_SET_PDEATHSIG, launch.orphan_signal) == 0 &&
      set_limits(launch)) {
    execvpe(arguments[0], arguments.data(), environment.data());
  }
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, message.data(), message.size());
  _exit(cannot_run_status);
}

int wait_for(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) {
      fail("wait for a child process", "do not start walkover with SIGCHLD ignored");
    }
  }
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

std::vector<std::string> current_environment() {
  std::vector<std::string> environment;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    environment.emplace_back(*entry);
  }
  return environment;
}

std::vector<char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) {
    pointers.push_back(const_cast<char*>(word.c_str()));
  }
  pointers.push_back(nullptr);
  return pointers;
}

ProgramOutput run_converter(const std::vector<std::string>& arguments, std::string_view package,
                            std::string_view input) {
  const Descriptor given = Descriptor::holding(input);
  const Descriptor output = Descriptor::holding("");
  const Descriptor errors = Descriptor::holding("");
  // A spreadsheet's formula can read the environment, where a database's password may be.
  const int status = wait_for(spawn({.arguments = arguments,
                                     .environment = {"LC_ALL=C.UTF-8", "HOME=/nonexistent", "GSETTINGS_BACKEND=memory"},
                                     .descriptors = {given.number(), output.number(), errors.number()},
                                     .limits = {{RLIMIT_CPU, limits::converter_seconds},
                                                {RLIMIT_DATA, limits::converter_memory},
                                                {RLIMIT_FSIZE, limits::converter_output},
                                                {RLIMIT_CORE, 0}}}));
  if (status == cannot_run_status) {
    throw BadFile("program_missing", fmt::format("is read with {}, which cannot be run; install the package {}",
                                                 arguments.front(), package));
  }
  ProgramOutput result{status == 0, output.contents(), errors.contents()};
  constexpr int killed_status = 128 + SIGKILL;
  if (status == killed_status || result.output.size() >= limits::converter_output) {
    throw BadFile(
        "file_too_large",
        fmt::format("takes {} more than {} seconds or {} MB of output; split it, or save its table as CSV",
                    arguments.front(), limits::converter_seconds, limits::converter_output / limits::megabyte));
  }
  return result;
}

}  // namespace walkover
