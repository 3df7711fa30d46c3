#include "python/bindings/stream.hpp"

#include <stdexcept>
#include <tuple>
#include <utility>

namespace queens::python {
namespace {

constexpr std::size_t kMostWaiting = 1 << 14;  // Numbers, in all the solutions that wait.
/// A solution waits this long for company, since waking a thread for each one would be slow.
constexpr std::chrono::milliseconds kLongestWait{10};
constexpr std::chrono::milliseconds kBetweenReports{100};

}  // namespace

Stream::Stream(Listing listing, nb::handle limits) : progress_(limits.attr("progress")) {
  Limits within = limits_of(limits);
  within.stop = stop_.get_token();
  within.progress = [this](double share) { share_done_ = share; };
  within.poll = nullptr;
  thread_ = std::thread([this, listing = std::move(listing), within] { search(listing, within); });
}

Stream::~Stream() {
  stop();
  thread_.join();
}

void Stream::stop() {
  const std::scoped_lock lock(mutex_);
  stop_.request_stop();
  changed_.notify_all();
}

void Stream::search(const Listing& listing, const Limits& limits) {
  const Running running;
  const std::stop_callback at_exit(exit_token(), [this] { stop(); });
  bool finished = false;
  std::exception_ptr failure;
  try {
    finished = listing([this](const Numbers& solution) { leave(solution); }, limits);
  } catch (...) {
    failure = std::current_exception();
  }
  const std::scoped_lock lock(mutex_);
  ended_ = true;
  finished_ = finished;
  failure_ = failure;
  changed_.notify_all();
}

void Stream::leave(const Numbers& solution) {
  std::unique_lock lock(mutex_);
  if (stop_.stop_requested()) return;
  waiting_.push_back(solution);
  numbers_waiting_ += solution.size() + 1;
  if (numbers_waiting_ < kMostWaiting) return;
  changed_.notify_all();
  changed_.wait(lock, [&] { return waiting_.empty() || stop_.stop_requested(); });
}

bool Stream::collect(std::vector<Numbers>& solutions) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, kLongestWait, [&] { return ended_ || numbers_waiting_ >= kMostWaiting; });
  solutions.swap(waiting_);
  numbers_waiting_ = 0;
  changed_.notify_all();
  return ended_ || !solutions.empty();
}

nb::list Stream::take() {
  std::vector<Numbers> solutions;
  do {
    check_signals();
    const auto now = std::chrono::steady_clock::now();
    if (!progress_.is_none() && now - last_report_ >= kBetweenReports) {
      last_report_ = now;
      call_python(progress_, share_done_.load());
    }
  } while (!without_gil([&] { return collect(solutions); }));

  if (solutions.empty()) {
    if (failure_) std::rethrow_exception(failure_);
    require_finished(finished_);
  }
  nb::list taken;
  for (const Numbers& solution : solutions) taken.append(packed(solution));
  return taken;
}

ForkSafeStream::ForkSafeStream(Listing listing, nb::handle limits)
    : stream_(std::make_unique<Stream>(std::move(listing), limits)) {}

ForkSafeStream::~ForkSafeStream() {
  if (getpid() != process_) std::ignore = stream_.release();
}

nb::list ForkSafeStream::take() {
  if (getpid() != process_)
    throw std::runtime_error("an iterator can't go on after a fork; start a new one in the child");
  return stream_->take();
}

}  // namespace queens::python
