#pragma once

#include <string>

namespace walkover {

/// Makes Ctrl-C, SIGTERM and SIGHUP print a message and end the program at once, by that signal.
/// Nothing needs unwinding: all writing is one transaction, which the server rolls back.
void stop_on_signals();

/// Names the half-written file to remove on such a signal, replacing any named before. An empty path names none.
void remove_when_stopped(const std::string& path);

}  // namespace walkover
