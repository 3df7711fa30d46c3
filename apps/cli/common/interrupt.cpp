// A signal handler may not request a stop, so the signals are blocked and a thread waits for them.
#include "cli/common/interrupt.hpp"

#include <chrono>
#include <cstdlib>

#include "cli/common/exit.hpp"

namespace queens::cli {

Interrupt::Interrupt(const std::vector<int>& more_signals) {
  sigemptyset(&signals_);
  sigaddset(&signals_, SIGINT);
  sigaddset(&signals_, SIGTERM);
  for (const int signal : more_signals) sigaddset(&signals_, signal);
  pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  watcher_ = std::thread([this] { watch(); });
}

Interrupt::~Interrupt() {
  closing_ = true;
  pthread_kill(watcher_.native_handle(), SIGINT);
  watcher_.join();
}

void Interrupt::watch() {
  int signal = 0;
  sigwait(&signals_, &signal);
  source_.request_stop();
  using namespace std::chrono_literals;
  for (auto waited = 0ms; !closing_; waited += 5ms) {
    if (waited > 700ms) {
      tell("interrupted");
      std::_Exit(static_cast<int>(Exit::stopped));
    }
    std::this_thread::sleep_for(5ms);
  }
}

}  // namespace queens::cli
