// Can one coordinator keep 1,000 GPUs busy at n = 30? A simulation, from what can be measured here:
// the spread of units' costs, and the time that the ledger takes to record batches.
//
//   queens-bench-coordinator LEDGER CORES_IN_A_GPU...
//
// LEDGER is a scratch file on the disk of interest. It is filled as n = 30 would fill it.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <memory>
#include <queue>
#include <span>
#include <vector>

#include "queens/count/cpu/cpu_counter.hpp"
#include "queens/ledger/ledger.hpp"

namespace {

using namespace queens;
using namespace queens::counting;

constexpr int kGpus = 1000;
// Assumed, and generous: a message's trip, the coordinator's work on it, and its pause between
// looks.
constexpr double kTrip = 0.001;
constexpr double kAnswering = 0.0002;
constexpr double kPoll = 0.004;
constexpr double kTick = 0.1;

struct Costs {
  std::vector<double> batches;  // Seconds on one core.
  double commit = 0;            // Of what a tick brings.
};

Costs measure(const Plan& plan, const std::string& path) {
  Costs costs;
  Random random(1);
  Budget budget;
  const auto counter = std::make_unique<CpuCounter>(plan);
  // Each sample is one window, so these vary more than whole batches do.
  for (int i = 0; i < 200; ++i)
    costs.batches.push_back(counter->sample(random, budget).value().time.count() *
                            static_cast<double>(plan.batch_size()));

  std::vector<BatchResult> results;
  for (const std::uint32_t batch : scattered_batches(plan))
    results.push_back({batch,
                       random.next() >> 14,
                       random.next() >> 27,
                       "a GPU",
                       "a host",
                       std::chrono::sys_days(std::chrono::year(2030) / 1 / 1),
                       {},
                       Seconds(3)});
  Ledger ledger(path, plan.n(), plan, {});
  constexpr std::size_t kCommits = 50;
  constexpr std::size_t kInCommit = 100;
  ledger.record(std::span(results).subspan(kCommits * kInCommit));
  const Clock::time_point start = Clock::now();
  for (std::size_t i = 0; i < kCommits; ++i)
    ledger.record(std::span(results).subspan(i * kInCommit, kInCommit));
  costs.commit = Seconds(Clock::now() - start).count() / kCommits;
  return costs;
}

/// As in queens-mpi, a rank asks for its next batch when it starts one, and reports four times a
/// second besides. The coordinator answers nobody while it commits.
void simulate(const Plan& plan, const Costs& costs, double cores_in_gpu) {
  const double chatter = kGpus * 4 * kAnswering;  // The share of the coordinator's time.
  std::priority_queue<double, std::vector<double>, std::greater<>> starts{
      {}, std::vector<double>(kGpus)};
  Random random(2);
  double free_at = 0;
  double next_commit = kTick;
  double work = 0;
  double waited = 0;
  double end = 0;
  for (std::uint64_t batch = 0; batch < plan.batches(); ++batch) {
    const double start = starts.top();
    starts.pop();
    free_at = std::max(free_at, start + kTrip + kPoll);
    while (next_commit <= free_at) {
      free_at = std::max(free_at, next_commit + costs.commit);
      next_commit += costs.commit + kTick;
    }
    free_at += kAnswering / (1 - chatter);
    const double cost = costs.batches[random.below(costs.batches.size())] / cores_in_gpu;
    const double wait = std::max(free_at + kTrip - start - cost, 0.0);
    work += cost;
    waited += wait;
    end = std::max(end, start + cost);
    starts.push(start + cost + wait);
  }
  fmt::print(
      "a GPU of {} cores: {:.1f} s a batch, {:.2f} h in all; busy {:.2f}% of it, and waiting for "
      "the coordinator {:.3f}%\n",
      cores_in_gpu, work / static_cast<double>(plan.batches()), end / 3600,
      100 * work / (end * kGpus), 100 * waited / (end * kGpus));
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.empty() || std::filesystem::exists(arguments[0])) {
    fmt::print(stderr, "usage: queens-bench-coordinator NEW_FILE [CORES_IN_A_GPU...]\n");
    return 2;
  }
  const Plan plan = Plan::whole(30);
  const Costs costs = measure(plan, arguments[0]);
  fmt::print(
      "{} batches of {} units; a full ledger has {:.0f} MB, and a commit of 100 takes {:.1f} ms\n",
      plan.batches(), plan.batch_size(),
      static_cast<double>(std::filesystem::file_size(arguments[0])) / 1e6, 1000 * costs.commit);
  std::filesystem::remove(arguments[0]);
  for (const std::string& cores : std::span(arguments).subspan(1))
    simulate(plan, costs, std::stod(cores));
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
