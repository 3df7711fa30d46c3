// What the ranks say to each other.
#pragma once

#include <cstdint>
#include <vector>

#include "queens/cluster/cluster.hpp"
#include "queens/count/dispatcher.hpp"

namespace queens::cluster {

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

Message encode(const Report& report);
Message encode(const Order& order);
Report decode_report(const Message& message);
Order decode_order(const Message& message);

}  // namespace queens::cluster
