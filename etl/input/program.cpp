#include "input/program.hpp"

#include <fmt/core.h>

#include <csignal>

#include "input/limits.hpp"
#include "input/process.hpp"
#include "model/error.hpp"

namespace walkover {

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
