#include "base/workers.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <utility>

#ifdef __linux__
#include <sched.h>
#endif

namespace queens {

unsigned available_cores() {
  unsigned cores = std::thread::hardware_concurrency();
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = CPU_COUNT(&allowed);
  // Without a quota the file starts with "max", and the read fails.
  double quota = 0;
  double period = 0;
  if (std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period && period > 0) {
    cores = std::min(cores, static_cast<unsigned>(std::ceil(quota / period)));
  }
#endif
  return std::max(cores, 1U);
}

Workers::Workers(unsigned count, Stop& stop, std::function<void()> work)
    : stop_(stop), work_(std::move(work)), running_(count) {
  try {
    for (unsigned i = 0; i < count; ++i) threads_.emplace_back([this] { run(); });
  } catch (...) {
    stop_.request();
    throw;
  }
}

Workers::~Workers() {
  const std::scoped_lock lock(mutex_);
  if (running_ > 0) stop_.request();
}

void Workers::wait() {
  std::unique_lock lock(mutex_);
  ended_.wait(lock, [&] { return running_ == 0; });
  if (failure_) std::rethrow_exception(failure_);
}

bool Workers::wait_for(Seconds longest) {
  std::unique_lock lock(mutex_);
  return ended_.wait_for(lock, longest, [&] { return running_ == 0; });
}

void Workers::run() {
  std::exception_ptr failure;
  try {
    work_();
  } catch (...) {
    failure = std::current_exception();
    stop_.request();
  }
  const std::scoped_lock lock(mutex_);
  if (!failure_) failure_ = failure;
  if (--running_ == 0) ended_.notify_all();
}

}  // namespace queens
