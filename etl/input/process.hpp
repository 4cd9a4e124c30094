#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace walkover {

/// An open file, which children get only when it is handed to them.
class Descriptor {
 public:
  /// Flags as for open(2). A new file is for its owner only. Throws Failure.
  Descriptor(const std::filesystem::path& path, int flags);
  /// A file in memory, to feed a child or catch its output with no pipe to fill up.
  static Descriptor holding(std::string_view text);

  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&&) = delete;
  ~Descriptor();

  int number() const { return number_; }
  std::string contents() const;

 private:
  explicit Descriptor(int number) : number_(number) {}

  int number_;
};

struct UserIds {
  uid_t user = 0;
  gid_t group = 0;
};

/// A program to start, with no shell in between.
struct Launch {
  std::vector<std::string> arguments;    ///< The first is the program's path, or its name on the PATH.
  std::vector<std::string> environment;  ///< All of it, as "NAME=value".
  std::vector<int> descriptors;          ///< These become its 0, 1, 2 and so on. It inherits no other.
  std::filesystem::path folder = "/";
  std::optional<UserIds> user_ids;  ///< For root: whom to run it as.
  bool detached = false;            ///< In a session of its own, beyond the reach of Ctrl-C and hang-ups.
  int orphan_signal = 0;            ///< If not 0, it gets this signal when the calling thread ends.
  std::vector<std::pair<decltype(RLIMIT_CPU), rlim_t>> limits;  ///< Resources, and how much of each it may use.
};

/// The exit status of a child whose program cannot be run, as in a shell.
constexpr int cannot_run_status = 127;

/// Starts the program. If it cannot be run, the child says so on its standard error and exits with `cannot_run_status`.
pid_t spawn(const Launch& launch);
/// Waits for the child, and returns its exit status, or 128 plus the signal that ended it.
int wait_for(pid_t child);

/// This process's environment as "NAME=value".
std::vector<std::string> current_environment();
/// The null-ended array that exec takes. It points into `words`.
std::vector<char*> pointers_to(const std::vector<std::string>& words);

/// What a converting program wrote.
struct ProgramOutput {
  bool succeeded = false;
  std::string output;
  std::string errors;
};

/// Runs a program that turns one format into another, with `input` as its standard input. The first argument is the
/// program's name, which is looked for on the PATH; `package` is the Debian package that has it.
///
/// The program runs with no shell and none of our environment, under limits on its time, memory and output, so a file
/// that breaks it cannot break the import. Throws BadFile if it is not installed or passes a limit.
ProgramOutput run_converter(const std::vector<std::string>& arguments, std::string_view package,
                            std::string_view input);

}  // namespace walkover
