#include "base/workers.hpp"

#include <utility>

#include "base/cores.hpp"

namespace queens {

void share_work(unsigned count, Budget& budget, const Work& work) {
  Helpers helpers(1, count, budget, work);
  work(0);
  helpers.wait();
}

Helpers::Helpers(unsigned first, unsigned end, Budget& budget, Work work)
    : budget_(budget), work_(std::move(work)) {
  if (!kHasThreads || first >= end) return;
  running_ = end - first;
  budget_.note_threads(end);
#ifndef BACKTRACK_NO_THREADS
  try {
    for (unsigned number = first; number < end; ++number)
      threads_.emplace_back([this, number] { run(number); });
  } catch (...) {
    budget_.cancel();
    throw;
  }
#endif
}

Helpers::~Helpers() {
  if (!wait_for(Seconds::zero())) budget_.cancel();
}

void Helpers::wait() {
  while (!wait_for(Budget::kTick / 2)) static_cast<void>(budget_.exhausted());
  if (failure_) std::rethrow_exception(failure_);
}

bool Helpers::wait_for(Seconds longest) {
  std::unique_lock lock(mutex_);
  return ended_.wait_for(lock, longest, [&] { return running_ == 0; });
}

void Helpers::run(unsigned number) {
  std::exception_ptr failure;
  try {
    work_(number);
  } catch (...) {
    failure = std::current_exception();
    budget_.cancel();
  }
  const std::scoped_lock lock(mutex_);
  if (!failure_) failure_ = failure;
  if (--running_ == 0) ended_.notify_all();
}

}  // namespace queens
