// The ranks of an MPI job, and their messages. An error in MPI ends the whole job.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "queens/count/devices.hpp"
#include "queens/count/dispatcher.hpp"

namespace queens::cli {

/// From a rank to the coordinator, which answers each but the last with an Order.
struct Report {
  std::vector<counting::BatchResult> results{};
  std::uint64_t wanted = 0;  ///< Batches.
  bool last = false;
  std::uint64_t nodes = 0;  ///< In the last.
};

struct Order {
  std::vector<std::uint32_t> batches{};
  bool no_more = false;
  bool stop = false;
};

/// Only the thread that made it may use it. Waiting sleeps, where MPI's own would spin on a core
/// that is needed for counting.
class World {
 public:
  World();
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  [[nodiscard]] int rank() const { return rank_; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] counting::Seat seat() const { return seat_; }
  /// The cores that this rank may use, divided among the ranks that may use the same ones.
  [[nodiscard]] unsigned share_of_cores() const { return share_of_cores_; }

  /// These two need every rank to call them.
  static std::string from_coordinator(std::string text);
  static std::uint64_t sum(std::uint64_t own);

  [[noreturn]] static void abort(int exit_code);

  static void send(const Report& report);
  static std::optional<std::pair<int, Report>> poll_report();
  static void send(int rank, const Order& order);
  static std::optional<Order> poll_order();

 private:
  int rank_ = 0;
  int size_ = 1;
  counting::Seat seat_;
  unsigned share_of_cores_ = 1;
};

}  // namespace queens::cli
