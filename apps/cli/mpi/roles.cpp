#include "cli/mpi/roles.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "base/ticker.hpp"

namespace queens::cli {
namespace {

using namespace std::chrono_literals;
using counting::BatchResult;
using counting::Dispatcher;

constexpr auto kPoll = 4ms;

/// One rank's counters, and the work that it keeps waiting for them.
class Crew {
 public:
  Crew(const counting::Plan& plan, const counting::CounterMakers& makers, Stop& stop)
      : dispatcher(plan, makers, stop), plan_(plan), stop_(stop) {}

  /// Enough for a helping all round, and for the time that an answer may take. More would leave
  /// this rank with work in hand when the others have none.
  [[nodiscard]] std::uint64_t batches_wanted() const {
    constexpr Seconds kCover = 15 * kPoll;
    const double in_that_time = dispatcher.units_done() * (kCover / stop_.elapsed());
    const std::uint64_t low =
        std::max<std::uint64_t>(dispatcher.appetite(), static_cast<std::uint64_t>(in_that_time));
    const std::uint64_t backlog = dispatcher.backlog();
    return closed_ || backlog > low ? 0 : 1 + (((2 * low) - backlog) / plan_.batch_size());
  }

  void obey(const Order& order) {
    dispatcher.add(order.batches);
    if (order.stop) stop_.request();
    if (order.no_more && !std::exchange(closed_, true)) dispatcher.close();
  }

  void collect(std::vector<BatchResult>& results) {
    if (dispatcher.ended()) return std::this_thread::sleep_for(kPoll);
    std::ranges::move(dispatcher.collect(kPoll), std::back_inserter(results));
  }

  Dispatcher dispatcher;

 private:
  const counting::Plan& plan_;
  Stop& stop_;
  bool closed_ = false;
};

}  // namespace

std::uint64_t coordinate(const World& world, const counting::Plan& plan,
                         const counting::CounterMakers& makers, counting::Account& account,
                         Stop& stop, const std::function<void(double)>& progress) {
  std::span<const std::uint32_t> left = account.to_do();
  const auto order_for = [&](std::uint64_t wanted) {
    const auto given =
        left.first(std::min<std::size_t>({wanted, left.size(), 1 + (left.size() / world.size())}));
    left = left.subspan(given.size());
    return Order{{given.begin(), given.end()}, left.empty(), stop.requested()};
  };
  std::vector<BatchResult> results;
  std::size_t done = 0;
  Ticker ticker([&] {
    done += results.size();
    account.add(std::exchange(results, {}));
    progress(static_cast<double>(done) /
             static_cast<double>(std::max<std::size_t>(account.to_do().size(), 1)));
  });

  Crew crew(plan, makers, stop);
  std::uint64_t nodes = 0;
  for (int others = world.size() - 1; others > 0 || !crew.dispatcher.ended(); ticker.poll()) {
    crew.obey(order_for(crew.batches_wanted()));
    crew.collect(results);
    // Each rank waits for its answer, so this many are all that can be waiting.
    for (int heard = 0; heard < world.size(); ++heard) {
      auto message = World::poll_report();
      if (!message) break;
      auto& [rank, report] = *message;
      std::ranges::move(report.results, std::back_inserter(results));
      nodes += report.nodes;
      others -= report.last ? 1 : 0;
      if (!report.last) World::send(rank, order_for(report.wanted));
    }
  }
  account.add(results);
  return nodes + crew.dispatcher.nodes();
}

void work(const counting::Plan& plan, const counting::CounterMakers& makers, Stop& stop) {
  Crew crew(plan, makers, stop);
  Report report;
  bool waiting = false;
  Clock::time_point due = Clock::now();
  while (waiting || !crew.dispatcher.ended()) {
    if (const std::optional<Order> order = waiting ? World::poll_order() : std::nullopt) {
      crew.obey(*order);
      waiting = false;
    }
    report.wanted = crew.batches_wanted();
    // Even with nothing to say it reports now and then, to hear of a stop.
    if (!waiting && !crew.dispatcher.ended() && (report.wanted > 0 || Clock::now() >= due)) {
      World::send(std::exchange(report, {}));
      waiting = true;
      due = Clock::now() + 250ms;
    }
    crew.collect(report.results);
  }
  World::send({.results = report.results, .last = true, .nodes = crew.dispatcher.nodes()});
}

}  // namespace queens::cli
