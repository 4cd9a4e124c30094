#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace walkover {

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
