#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "input/process.hpp"

namespace walkover {

struct Surroundings {
  std::string input;
  /// On top of this process's own, from which all that names a database or a home has been removed.
  std::map<std::string, std::string> environment;
  std::filesystem::path folder = ".";
  std::filesystem::path output_file;  ///< If given, standard output goes there.
};

struct Finished {
  int status = 0;  ///< 128 plus the signal, if one ended it.
  std::string out;
  std::string err;
};

/// The built program, running. It is killed unless waited for.
class WalkoverProcess {
 public:
  explicit WalkoverProcess(std::vector<std::string> arguments, const Surroundings& surroundings = {});
  WalkoverProcess(const WalkoverProcess&) = delete;
  WalkoverProcess& operator=(const WalkoverProcess&) = delete;
  ~WalkoverProcess();

  pid_t id() const { return id_; }
  std::string err_so_far() const { return err_.contents(); }
  Finished wait();

 private:
  Descriptor out_;
  Descriptor err_;
  pid_t id_ = 0;
};

Finished run_walkover(std::vector<std::string> arguments, const Surroundings& surroundings = {});

}  // namespace walkover
