// Branch and bound. Of equally good solutions the first wins, so finding any solution at all is the
// same search with every value equal.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include <backtrack/detail/crew.hpp>
#include <backtrack/detail/tasks.hpp>

namespace backtrack::detail {

/// The goal of a decision: no solution is better than another.
struct AnySolution {
  static constexpr bool kFirstIsBest = true;
  static int value(const auto& /*problem*/) { return 0; }
  static int bound(const auto& /*problem*/) { return 0; }
  static bool better(int /*one*/, int /*other*/) { return false; }
};

template <bool Maximise>
struct BestValue {
  static constexpr bool kFirstIsBest = false;
  static auto value(const auto& problem) { return problem.value(); }
  static auto bound(const HasBound auto& problem) { return problem.bound(); }
  static bool better(const auto& one, const auto& other) {
    return Maximise ? other < one : one < other;
  }
};

/// The best solution so far, shared by the threads.
template <class P, class Goal>
class Incumbent {
 public:
  /// Searches one task, improving on the incumbent where it can.
  template <class Watcher>
  bool search(P& problem, const Path<P>& path, std::size_t task, Meter& meter, Watcher& observer) {
    std::optional<Score> known;  // A copy, so that most states need no lock.
    std::uint64_t version_known = 0;
    const auto judge = [&](const P& state, bool solved, const auto& path_here) {
      if (version_.load(std::memory_order_relaxed) != version_known) {
        const std::scoped_lock lock(mutex_);
        known = score_;
        version_known = version_;
      }
      if (solved) {
        const auto value = Goal::value(state);
        if (beats(value, task, known)) offer({value, task}, path_here());
        return Goal::kFirstIsBest ? Next::stop : Next::back_up;
      }
      if constexpr (requires { Goal::bound(problem); }) {
        if (known && !beats(Goal::bound(state), task, known)) {
          return Goal::kFirstIsBest ? Next::stop : Next::back_up;
        }
      }
      return Next::descend;
    };
    return search_task(problem, path, meter, observer, judge);
  }

  /// Call these only once the search has ended.
  [[nodiscard]] bool found() const { return score_.has_value(); }
  [[nodiscard]] const Path<P>& path() const { return path_; }

 private:
  struct Score {
    decltype(Goal::value(std::declval<const P&>())) value;
    std::size_t task;
  };

  static bool beats(const auto& value, std::size_t task, const std::optional<Score>& score) {
    return !score || Goal::better(value, score->value) ||
           (task < score->task && !Goal::better(score->value, value));
  }

  void offer(const Score& score, Path<P> path) {
    const std::scoped_lock lock(mutex_);
    if (!beats(score.value, score.task, score_)) return;
    score_ = score;
    path_ = std::move(path);
    ++version_;
  }

  std::mutex mutex_;
  std::atomic<std::uint64_t> version_ = 0;
  std::optional<Score> score_;
  Path<P> path_;
};

template <class P, class Goal>
bool optimise_on_threads(P& problem, unsigned threads, Meter& meter, Incumbent<P, Goal>& best) {
  std::vector<Path<P>> tasks;
  if (!split(problem, threads, meter, tasks)) return false;
  std::atomic<bool> cut_short = false;
  Crew crew(meter);
  crew.start(problem, tasks.size(), threads, [&](P& own, std::size_t task) {
    Observer nobody;
    if (!best.search(own, tasks[task], task, meter, nobody)) cut_short = true;
    return !cut_short;
  });
  crew.await([] { return false; });
  return !cut_short;
}

template <class Goal, class P, class Watcher>
Answer<P> optimise(P& problem, const Options& options, Watcher& observer) {
  Meter meter(options);
  Incumbent<P, Goal> best;
  const auto search = [&] {
    if constexpr (kCanShare<P, Watcher>) {
      const unsigned threads = threads_of(options);
      if (threads > 1) return optimise_on_threads(problem, threads, meter, best);
    }
    return best.search(problem, {}, 0, meter, observer);
  };
  Answer<P> answer{.finished = search(), .statistics = meter.statistics()};
  if (best.found()) {
    follow(problem, best.path());
    answer.solution.emplace(std::move(problem));
  }
  return answer;
}

}  // namespace backtrack::detail
