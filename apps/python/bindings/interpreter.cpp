#include "python/bindings/interpreter.hpp"

#include <pthread.h>

#include <atomic>
#include <chrono>
#include <memory>
#include <thread>

namespace queens::python {
namespace {

std::atomic<int>& running_searches() {
  static std::atomic<int> count = 0;
  return count;
}

std::stop_source& exit_source() {
  static std::stop_source source;
  return source;
}

void stop_searches() {
  using std::chrono::steady_clock;
  exit_source().request_stop();
  // A thread that fell asleep in a callback never ends its search, though its workers do stop.
  const auto deadline = steady_clock::now() + std::chrono::seconds(1);
  while (running_searches() > 0 && steady_clock::now() < deadline)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

/// A forked child has none of the threads whose callbacks the source would call, and their locks
/// may be held for good. So it gets a new source, and the old one is never touched again.
void forget_searches() {
  std::construct_at(&exit_source());
  running_searches() = 0;
}

}  // namespace

void stop_searches_at_exit() {
  Py_AtExit(stop_searches);
  pthread_atfork(nullptr, nullptr, forget_searches);
}

std::stop_token exit_token() { return exit_source().get_token(); }

Running::Running() { ++running_searches(); }
Running::~Running() { --running_searches(); }

void sleep_for_good() {
  while (true) std::this_thread::sleep_for(std::chrono::hours(1));
}

void take_gil(PyThreadState* thread) {
  or_sleep([thread] {
    PyEval_RestoreThread(thread);
    return true;
  });
}

void check_signals() {
  if (or_sleep(PyErr_CheckSignals) != 0) throw nanobind::python_error();
}

}  // namespace queens::python
