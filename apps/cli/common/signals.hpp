// Ctrl-C and the time limit, which end a program whatever it is doing.
#pragma once

#include <chrono>
#include <vector>

namespace queens::cli {

/// Catches Ctrl-C, SIGTERM and any others given, from now on. A program should then look at
/// interrupted() often. If it is still running a moment after a signal, as when it waits on a pipe,
/// it is ended with Exit::stopped.
void catch_signals(const std::vector<int>& others = {});

bool interrupted();

/// Ends the program in the same way if it is still running a moment after this much time.
void enforce_time_limit(std::chrono::duration<double> limit);

}  // namespace queens::cli
