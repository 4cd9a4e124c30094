#include "support/run_walkover.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/wait.h>

#include <csignal>

namespace walkover {
namespace {

std::vector<std::string> environment_with(std::map<std::string, std::string> variables) {
  // A test that forgets to name its database must fail, and not reach the developer's own.
  variables.try_emplace("HOME", "/dev/null");
  for (const std::string& entry : current_environment()) {
    const std::string name = entry.substr(0, entry.find('='));
    if (!name.starts_with("PG") && name != "WALKOVER_DB" && name != "WALKOVER_HOME" && name != "XDG_DATA_HOME") {
      variables.try_emplace(name, entry.substr(entry.find('=') + 1));
    }
  }
  std::vector<std::string> environment;
  environment.reserve(variables.size());
  for (const auto& [name, value] : variables) {
    environment.push_back(fmt::format("{}={}", name, value));
  }
  return environment;
}

}  // namespace

WalkoverProcess::WalkoverProcess(std::vector<std::string> arguments, const Surroundings& surroundings)
    : out_(surroundings.output_file.empty() ? Descriptor::holding("")
                                            : Descriptor(surroundings.output_file, O_WRONLY | O_CREAT | O_TRUNC)),
      err_(Descriptor::holding("")) {
  arguments.insert(arguments.begin(), WALKOVER_PROGRAM);
  const Descriptor in = Descriptor::holding(surroundings.input);
  id_ = spawn({.arguments = std::move(arguments),
               .environment = environment_with(surroundings.environment),
               .descriptors = {in.number(), out_.number(), err_.number()},
               .folder = surroundings.folder});
}

WalkoverProcess::~WalkoverProcess() {
  if (id_ != 0) {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }
}

Finished WalkoverProcess::wait() {
  const int status = wait_for(std::exchange(id_, 0));
  return {status, out_.contents(), err_.contents()};
}

Finished run_walkover(std::vector<std::string> arguments, const Surroundings& surroundings) {
  return WalkoverProcess(std::move(arguments), surroundings).wait();
}

}  // namespace walkover
