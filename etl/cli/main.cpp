#include <exception>
#include <new>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "model/error.hpp"

int main(int argc, char** argv) {
  using namespace walkover;
  try {
    occupy_closed_streams();
    std::vector<std::string> words(argv + 1, argv + argc);
    take_log_options(words);
    stop_on_signals();
    const int status = dispatch(walkover_command(), std::move(words));
    flush_output();
    return status;
  } catch (const UsageError& error) {
    complain(error.what());
    return exit_usage;
  } catch (const std::bad_alloc&) {
    complain("out of memory; free some, or import fewer files at once");
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return exit_failed;
}
