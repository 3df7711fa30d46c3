// What one search may spend, and what it has spent.
//
// A public function turns its Limits into a Budget, and hands that to every phase of its search, on
// every thread. A phase needs to do only one thing with it: ask now and then whether it is
// exhausted. Asking is also what gives the caller its callbacks, so a phase that can be stopped is
// never silent.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <exception>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>
#include <utility>

#include <backtrack/options.hpp>
#include <queens/result.hpp>

namespace queens {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

class Budget {
 public:
  /// How often the caller hears from a running search.
  static constexpr std::chrono::milliseconds kTick{100};

  /// A loop whose steps take nanoseconds should look at the budget once in this many.
  static constexpr int kStepsPerLook = 1 << 16;

  /// The clock starts now, and this thread is the caller's. Throws std::invalid_argument for
  /// limits that make no sense.
  explicit Budget(Limits limits = {});
  Budget(const Budget&) = delete;
  Budget& operator=(const Budget&) = delete;
  ~Budget() = default;

  /// Whether the search must give up. Once it has said yes, it always does.
  ///
  /// On the caller's thread it first makes the callbacks that are due, which may throw. So don't
  /// ask while holding a lock. It reads the clock, so ask once in thousands of nodes.
  [[nodiscard]] bool exhausted();
  /// The same for the caller's thread alone, but cheap enough to ask at every turn of a loop. It
  /// sees a request to stop at once, and the time limit a few milliseconds late.
  [[nodiscard]] bool exhausted_at_a_glance();
  /// For a phase on the caller's thread that has nothing to show if it is cut short, such as
  /// building a table. It throws Exhausted, which whoever began the search must catch.
  void throw_if_exhausted() {
    if (exhausted_at_a_glance()) throw Exhausted();
  }
  struct Exhausted : std::exception {};

  /// Stops every thread, for when one has failed or the answer is already known.
  void cancel() { stop_.request_stop(); }
  /// For waking threads that sleep. It learns of the time limit when exhausted() does.
  [[nodiscard]] std::stop_token token() const { return stop_.get_token(); }

  /// How many threads the search may use, the caller's among them.
  [[nodiscard]] unsigned threads() const { return threads_; }
  [[nodiscard]] Seconds elapsed() const { return Clock::now() - start_; }

  /// Whether anyone is listening, where progress takes work to measure.
  [[nodiscard]] bool wants_progress() const { return static_cast<bool>(limits_.progress); }
  void set_share_done(double share) { share_done_ = share; }
  [[nodiscard]] double share_done() const { return share_done_; }

  /// While one exists, its function runs on the caller's thread before each round of callbacks.
  class Chore {
   public:
    Chore(Budget& budget, std::function<void()> work) : budget_(budget) {
      budget_.chore_ = std::move(work);
    }
    Chore(const Chore&) = delete;
    Chore& operator=(const Chore&) = delete;
    ~Chore() { budget_.chore_ = nullptr; }

   private:
    Budget& budget_;
  };

  /// For a budget that ends with this one, but may be cancelled sooner. Asking that one whether it
  /// is exhausted also makes this one's callbacks.
  [[nodiscard]] Limits limits_for_part();

  /// For a search on the engine that is a part of this one, on one thread. If the size of its tree
  /// is known, its progress becomes this search's.
  [[nodiscard]] backtrack::Options engine_options(std::optional<std::uint64_t> node_limit = {},
                                                  double expected_nodes = 0);
  /// The same options, on every thread that the budget allows.
  [[nodiscard]] backtrack::Options on_all_threads(backtrack::Options options);
  /// Adds up the nodes of the engine's result, and passes it on.
  template <class EngineResult>
  EngineResult spent_on(EngineResult result) {
    spend(result.statistics.nodes);
    return result;
  }

  struct Cost {
    std::uint64_t nodes = 0;
    GpuWork gpu{};
  };
  void spend(std::uint64_t nodes) { nodes_ += nodes; }
  void spend(const Cost& cost);
  [[nodiscard]] Cost cost() const { return {nodes_, {gpu_units_, gpu_retries_}}; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  /// These two are for the caller's thread. The latest method and the most threads are reported.
  void note_method(std::string method) { method_ = std::move(method); }
  void note_threads(unsigned threads);

  [[nodiscard]] Statistics statistics() const;
  template <class Answer>
  [[nodiscard]] Result<Answer> result(bool finished, Answer answer) const {
    return {finished, std::move(answer), statistics()};
  }

 private:
  void tick(Clock::time_point now);

  Limits limits_;
  unsigned threads_;
  Clock::time_point start_ = Clock::now();
  std::stop_source stop_;
  std::stop_callback<std::function<void()>> relay_;  // From the caller's token to stop_.
  std::atomic<double> share_done_ = 0;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<std::uint64_t> gpu_units_ = 0;
  std::atomic<std::uint64_t> gpu_retries_ = 0;

  // The rest is the caller's thread's alone.
  std::thread::id caller_ = std::this_thread::get_id();
  Clock::time_point next_tick_ = start_ + kTick;
  std::int64_t last_glance_ = -1;
  std::function<void()> chore_;
  std::string method_ = "search";
  unsigned threads_used_ = 1;
};

}  // namespace queens
