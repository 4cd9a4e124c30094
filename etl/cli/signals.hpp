#pragma once

#include <string>

namespace walkover {

/// From now on Ctrl-C, SIGTERM and SIGHUP say that they stop the program, and end it at once by that signal.
/// Nothing needs unwinding: all writing is one transaction, which the server rolls back.
void stop_on_signals();

/// A half-written file to remove if that happens, in place of any earlier one. Empty for none.
void remove_when_stopped(const std::string& path);

}  // namespace walkover
