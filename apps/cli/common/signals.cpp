#include "cli/common/signals.hpp"

#include <sys/time.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <string>

#include "cli/common/exit.hpp"
#include "cli/common/streams.hpp"

namespace queens::cli {
namespace {

using namespace std::chrono_literals;

// How long a program has to stop by itself and say how far it got.
constexpr std::chrono::microseconds kGraceAfterSignal = 700ms;
constexpr std::chrono::microseconds kGraceAfterTimeLimit = 1s;

// A handler may touch only what is lock-free, and may not allocate, so its messages are made ahead.
std::atomic<bool> signalled = false;
std::string when_interrupted;
std::string when_out_of_time;

void ring_in(std::chrono::microseconds delay) {
  itimerval timer{};
  timer.it_value.tv_sec = delay / 1s;
  timer.it_value.tv_usec = static_cast<suseconds_t>((delay % 1s).count());
  setitimer(ITIMER_REAL, &timer, nullptr);
}

void on_interrupt(int /*signal*/) {
  if (!signalled.exchange(true)) ring_in(kGraceAfterSignal);
}

void on_alarm(int /*signal*/) {
  print_error(signalled ? when_interrupted : when_out_of_time);
  std::_Exit(static_cast<int>(Exit::stopped));
}

void handle(int signal, void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(signal, &action, nullptr);
}

}  // namespace

void catch_signals(const std::vector<int>& others) {
  when_interrupted = with_program_name("interrupted");
  when_out_of_time = with_program_name("stopped by the time limit");
  handle(SIGALRM, on_alarm);
  handle(SIGINT, on_interrupt);
  handle(SIGTERM, on_interrupt);
  for (const int signal : others) handle(signal, on_interrupt);
}

bool interrupted() { return signalled; }

void enforce_time_limit(std::chrono::duration<double> limit) {
  constexpr auto kLongestTimer = 1e8s;  // Some systems refuse more. It is over three years.
  if (limit > kLongestTimer) return;
  ring_in(std::chrono::duration_cast<std::chrono::microseconds>(limit) + kGraceAfterTimeLimit);
}

}  // namespace queens::cli
