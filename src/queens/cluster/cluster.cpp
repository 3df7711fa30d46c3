// Every rank counts, and asks for more before it runs out. Rank 0 also answers, and keeps the
// account.
#include "queens/cluster/cluster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <thread>

#ifdef __linux__
#include <sched.h>
#endif

#include "base/cores.hpp"
#include "base/digest.hpp"
#include "base/workers.hpp"
#include "queens/cluster/messages.hpp"
#include "queens/count/devices.hpp"
#include "queens/count/run.hpp"
#include "queens/ledger/checkpoint.hpp"
#include "text/strings.hpp"

namespace queens::cluster {
namespace {

using namespace std::chrono_literals;
using counting::BatchResult;

/// How often a rank looks for messages: soon enough to keep a GPU fed, at no cost that shows.
constexpr auto kPoll = 4ms;

/// The same for two processes that may use the same cores.
std::uint64_t name_of_cores() {
  Digest digest;
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    for (int core = 0; core < CPU_SETSIZE; ++core) digest.add(CPU_ISSET(core, &allowed) ? 1 : 0);
  }
#endif
  return digest.value();
}

/// This rank's cores, divided among the ranks on its host that may use the same ones.
unsigned share_of_cores(const Message& names, unsigned own) {
  const auto later =
      static_cast<unsigned>(std::count(names.begin() + own + 1, names.end(), names[own]));
  const auto sharing = static_cast<unsigned>(std::ranges::count(names, names[own]));
  return std::max((available_cores() + later) / sharing, 1U);
}

/// One rank's counters, and the work that it keeps waiting for them. Here the calling thread is not
/// one of the workers, since it must answer messages within milliseconds.
class Crew {
 public:
  Crew(const counting::Plan& plan, const counting::CounterMakers& makers, Budget& budget)
      : plan_(plan),
        budget_(budget),
        dispatcher_(plan, makers, budget),
        helpers_(0, makers.size(), budget, [this](unsigned worker) { dispatcher_.work(worker); }) {}

  /// Enough for a helping all round, and for the time that an answer may take. More would leave
  /// this rank with work in hand when the others have none.
  [[nodiscard]] std::uint64_t batches_wanted() const {
    constexpr Seconds kCover = 15 * kPoll;
    const double in_that_time = dispatcher_.units_done() * (kCover / budget_.elapsed());
    const std::uint64_t low =
        std::max<std::uint64_t>(dispatcher_.appetite(), static_cast<std::uint64_t>(in_that_time));
    const std::uint64_t backlog = dispatcher_.backlog();
    return closed_ || backlog > low ? 0 : 1 + (((2 * low) - backlog) / plan_.batch_size());
  }

  void obey(const Order& order) {
    dispatcher_.add(order.batches);
    if (order.stop) budget_.cancel();
    if (order.no_more && !std::exchange(closed_, true)) dispatcher_.close();
  }

  /// Waits a moment, and adds what has been finished. After the last results, it rethrows a
  /// counter's exception.
  void collect(std::vector<BatchResult>& results) {
    static_cast<void>(
        budget_.exhausted());  // Makes the callbacks, and wakes idle counters to stop.
    if (ended_) return std::this_thread::sleep_for(kPoll);
    const bool all_ended = helpers_.wait_for(kPoll);
    std::vector<BatchResult> finished = dispatcher_.collect();
    ended_ = all_ended && finished.empty();
    if (ended_) helpers_.wait();
    std::ranges::move(finished, std::back_inserter(results));
  }

  [[nodiscard]] bool ended() const { return ended_; }

 private:
  const counting::Plan& plan_;
  Budget& budget_;
  bool closed_ = false;
  bool ended_ = false;
  counting::Dispatcher dispatcher_;
  Helpers helpers_;  // Last, since they use the rest.
};

/// Rank 0's part. It returns once every rank has ended.
void coordinate(Network& network, Crew& crew, counting::Account& account, Budget& budget,
                const counting::OnResults& on_results) {
  std::span<const std::uint32_t> left = account.to_do();
  const auto order_for = [&](std::uint64_t wanted) {
    const auto given = left.first(
        std::min<std::size_t>({wanted, left.size(), 1 + (left.size() / network.size())}));
    left = left.subspan(given.size());
    return Order{{given.begin(), given.end()}, left.empty(), budget.token().stop_requested()};
  };
  std::vector<BatchResult> results;
  const auto settle = [&](bool last) {
    account.add(results);
    on_results(std::exchange(results, {}), last);
    budget.set_share_done(account.share_done());
  };

  for (int others = network.size() - 1; others > 0 || !crew.ended(); settle(false)) {
    crew.obey(order_for(crew.batches_wanted()));
    crew.collect(results);
    // Each rank waits for its answer, so this many are all that can be waiting.
    for (int heard = 0; heard < network.size(); ++heard) {
      const auto message = network.poll();
      if (!message) break;
      Report report = decode_report(message->second);
      std::ranges::move(report.results, std::back_inserter(results));
      budget.spend(report.nodes);
      others -= report.last ? 1 : 0;
      if (!report.last) network.send(message->first, encode(order_for(report.wanted)));
    }
  }
  settle(true);
}

/// Every other rank's part.
void work(Network& network, Crew& crew, const Budget& budget) {
  constexpr auto kLongestSilence =
      250ms;  // Even with nothing to say it reports, to hear of a stop.
  Report report;
  bool waiting = false;
  Clock::time_point due = Clock::now();
  while (waiting || !crew.ended()) {
    if (const auto message = waiting ? network.poll() : std::nullopt) {
      crew.obey(decode_order(message->second));
      waiting = false;
    }
    report.wanted = crew.batches_wanted();
    if (!waiting && !crew.ended() && (report.wanted > 0 || Clock::now() >= due)) {
      network.send(0, encode(std::exchange(report, {})));
      waiting = true;
      due = Clock::now() + kLongestSilence;
    }
    crew.collect(report.results);
  }
  network.send(0, encode(Report{.results = report.results, .last = true, .nodes = budget.nodes()}));
}

}  // namespace

std::optional<CountResult> count_together(Network& network, const Board& board,
                                          const std::optional<std::string>& ledger,
                                          const LedgerOptions& options) {
  const counting::Plan plan = counting::plan_for_empty(board, "a count on a cluster");
  if (network.from_rank_0(plan.identity()) != plan.identity()) {
    throw std::invalid_argument(
        fmt::format("rank {} has another board or release than rank 0", network.rank()));
  }
  const auto [names, seat] = network.gather_on_host(name_of_cores());
  Limits limits = options.limits;
  if (limits.threads == 0) limits.threads = share_of_cores(names, seat);
  if (network.rank() != 0) limits.progress = nullptr;
  Budget budget(limits);
  const counting::CounterMakers makers = counters_for(plan, options.device, budget.threads(),
                                                      {seat, static_cast<unsigned>(names.size())});
  const auto all_threads = static_cast<unsigned>(network.sum(makers.size()));
  if (network.rank() != 0) {
    Crew crew(plan, makers, budget);
    work(network, crew, budget);
    return std::nullopt;
  }

  if (options.notify) {
    options.notify({fmt::format("{}, with {} in all", plural(network.size(), "rank"),
                                plural(all_threads, "thread"))});
  }
  counting::Account account(plan, options.shard);
  std::optional<counting::Checkpoint> checkpoint;
  if (ledger) checkpoint.emplace(*ledger, plan, options.shard, account, options.notify);
  Crew crew(plan, makers, budget);
  coordinate(network, crew, account, budget, [&](auto results, bool last) {
    if (checkpoint) checkpoint->keep(results, last);
  });
  budget.note_method("colour split on a cluster");
  budget.note_threads(all_threads);
  return account.result(budget.statistics());
}

}  // namespace queens::cluster
