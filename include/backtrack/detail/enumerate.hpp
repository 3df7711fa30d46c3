// Counting solutions, and visiting them in order.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <limits>
#include <type_traits>
#include <utility>
#include <vector>

#include <backtrack/detail/crew.hpp>
#include <backtrack/detail/dealer.hpp>
#include <backtrack/detail/tasks.hpp>

namespace backtrack::detail {

inline std::uint64_t limit_of(const Options& options) {
  return options.limit.value_or(std::numeric_limits<std::uint64_t>::max());
}

/// A judge that hands each solution to `want_more`.
template <class WantMore>
auto each_solution(WantMore want_more) {
  return [want_more](const auto& state, bool solved, const auto& /*path_here*/) {
    if (!solved) return Next::descend;
    return want_more(state) ? Next::back_up : Next::stop;
  };
}

template <class P>
Enumeration count_on_threads(P& problem, const Options& options) {
  Meter meter(options);
  Dealer<P> dealer(threads_of(options));
  if (!dealer.cut(problem, meter)) return {false, 0, meter.statistics()};

  const std::uint64_t limit = limit_of(options);
  std::atomic<std::uint64_t> total = 0;
  std::atomic<bool> cut_short = false;
  Crew crew(meter);
  crew.start(problem, dealer, [&](P& own, const Task<P>& task) {
    std::uint64_t found = 0;
    // Only a limit needs the total at once, and sharing it at every solution is slow.
    const auto tally = [&](const P& /*solution*/) {
      return options.limit ? ++total < limit : ++found > 0;
    };
    const bool finished = search_task(own, task, meter, each_solution(tally));
    total += found;
    if (!finished) cut_short = true;
    return finished && total < limit;
  });
  crew.await([&] { return total >= limit; });
  crew.finish();
  return {total >= limit || !cut_short, std::min(total.load(), limit), meter.statistics()};
}

/// Workers leave copies of their solutions in each task's tray, and the caller empties the trays in
/// order. Only so many copies may wait, but the task whose turn it is never waits on the others.
template <class P, class Visit>
Enumeration visit_on_threads(P& problem, const Options& options, Visit& visit) {
  // Enough to keep the workers busy while one task is slow, and little enough memory.
  constexpr std::size_t kMostWaiting = 4096;
  constexpr std::size_t kMostTrays = 1 << 15;
  struct Tray {
    std::vector<P> solutions;
    bool closed = false;
    bool complete = false;
  };

  Meter meter(options);
  Dealer<P> dealer(threads_of(options));
  if (!dealer.cut(problem, meter)) return {false, 0, meter.statistics()};
  std::deque<Tray> trays;  // The first belongs to the task whose turn it is.
  std::size_t turn = 0;
  std::size_t waiting = 0;

  Crew crew(meter);
  crew.start(problem, dealer, [&](P& own, const Task<P>& task) {
    Tray* tray = nullptr;
    bool wanted = crew.update_when([&] {
      const std::size_t place = task.number - turn;
      if (place >= kMostTrays) return false;
      while (trays.size() <= place) trays.emplace_back();
      tray = &trays[place];
      return true;
    });
    if (!wanted) return false;
    std::uint64_t found = 0;
    const auto leave_copy = [&](const P& solution) {
      wanted = crew.update_when([&] {
        if ((task.number == turn ? tray->solutions.size() : waiting) >= kMostWaiting) return false;
        tray->solutions.push_back(solution);
        ++waiting;
        return true;
      });
      return wanted && ++found < limit_of(options);
    };
    const bool finished = search_task(own, task, meter, each_solution(leave_copy));
    crew.update([&] {
      tray->closed = true;
      tray->complete = finished;
    });
    return finished && wanted && found < limit_of(options);
  });

  Enumeration result{.finished = true};
  for (bool more = true; more;) {
    std::vector<P> solutions;
    // A worker closes its tray before it ends. So if all end without news, every task is done.
    const bool heard = crew.await([&] {
      if (trays.empty()) return false;
      Tray& tray = trays.front();
      if (tray.solutions.empty() && !tray.closed) return false;
      solutions.swap(tray.solutions);
      waiting -= solutions.size();
      if (tray.closed) {
        result.finished = tray.complete;
        trays.pop_front();
        ++turn;
      }
      return true;
    });
    more = result.finished && heard;
    meter.tick();
    for (const P& solution : solutions) {
      const bool stopped = !meter.carry_on();
      if (!stopped && visit(solution, result.count)) continue;
      result.finished = !stopped;
      more = false;
      break;
    }
  }
  crew.finish();
  result.statistics = meter.statistics();
  return result;
}

/// `Visitor` is std::nullptr_t for a count, which needs no order.
template <class P, class Visitor, class Watcher>
Enumeration enumerate(P& problem, Visitor& visitor, const Options& options, Watcher& observer) {
  const std::uint64_t limit = limit_of(options);
  if (limit == 0) return {.finished = true};
  constexpr bool kCounting = std::is_null_pointer_v<Visitor>;
  const auto visit = [&](const P& solution, std::uint64_t& count) {
    ++count;
    if constexpr (!kCounting) {
      if constexpr (std::is_void_v<std::invoke_result_t<Visitor&, const P&>>) {
        visitor(solution);
      } else if (!visitor(solution)) {
        return false;
      }
    }
    return count < limit;
  };

  if constexpr (kCanShare<P, Watcher> && kCounting) {
    if (threads_of(options) > 1) return count_on_threads(problem, options);
  } else if constexpr (kCanShare<P, Watcher>) {
    if (threads_of(options) > 1) return visit_on_threads(problem, options, visit);
  }
  Meter meter(options);
  std::uint64_t count = 0;
  bool stopped = false;
  const auto visit_unless_stopped = [&](const P& solution) {
    if constexpr (!kCounting) {
      stopped = options.stop.stop_requested();
      if (stopped) return false;
    }
    return visit(solution, count);
  };
  const bool finished = search_tree(problem, meter, observer, each_solution(visit_unless_stopped));
  return {finished && !stopped, count, meter.statistics()};
}

}  // namespace backtrack::detail
