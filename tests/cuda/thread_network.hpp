// A cluster on one host, in which each rank is a thread.
#pragma once

#include <barrier>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <vector>

#include "queens/cluster/cluster.hpp"

namespace queens::tests {

class ThreadNetwork final : public cluster::Network {
 public:
  /// Runs every rank to its end, and rethrows the exception of the lowest that threw.
  static void run(int ranks, const std::function<void(cluster::Network&)>& work) {
    Wires wires(ranks);
    std::vector<std::future<void>> threads(ranks);
    for (int rank = 0; rank < ranks; ++rank) {
      threads[rank] = std::async(std::launch::async, [&, rank] {
        ThreadNetwork network(wires, rank);
        work(network);
      });
    }
    for (std::future<void>& thread : threads) thread.get();
  }

  [[nodiscard]] int rank() const override { return rank_; }
  [[nodiscard]] int size() const override { return static_cast<int>(wires_.gathered.size()); }

  std::string from_rank_0(std::string text) override {
    const cluster::Message first = gather_on_host({text.begin(), text.end()}).first.front();
    return {first.begin(), first.end()};
  }

  std::uint64_t sum(std::uint64_t own) override {
    std::uint64_t all = 0;
    for (const cluster::Message& each : gather_on_host({own}).first) all += each.front();
    return all;
  }

  std::pair<std::vector<cluster::Message>, unsigned> gather_on_host(
      const cluster::Message& own) override {
    wires_.gathered[rank_] = own;
    wires_.meeting.arrive_and_wait();
    std::vector<cluster::Message> all = wires_.gathered;
    wires_.meeting.arrive_and_wait();
    return {std::move(all), rank_};
  }

  void send(int rank, const cluster::Message& message) override {
    const std::scoped_lock lock(wires_.mutex);
    wires_.inboxes[rank].emplace_back(rank_, message);
  }

  std::optional<std::pair<int, cluster::Message>> poll() override {
    const std::scoped_lock lock(wires_.mutex);
    auto& inbox = wires_.inboxes[rank_];
    if (inbox.empty()) return std::nullopt;
    auto message = std::move(inbox.front());
    inbox.pop_front();
    return message;
  }

 private:
  struct Wires {
    explicit Wires(int ranks) : meeting(ranks), gathered(ranks), inboxes(ranks) {}

    std::barrier<> meeting;
    std::vector<cluster::Message> gathered;
    std::mutex mutex;
    std::vector<std::deque<std::pair<int, cluster::Message>>> inboxes;
  };

  ThreadNetwork(Wires& wires, int rank) : wires_(wires), rank_(rank) {}

  Wires& wires_;
  int rank_;
};

}  // namespace queens::tests
