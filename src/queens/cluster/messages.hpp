// What the ranks say to each other.
#pragma once

#include <cstdint>
#include <vector>

#include "queens/cluster/cluster.hpp"
#include "queens/count/batch.hpp"

namespace queens::cluster {

/// From a rank to the coordinator, which answers each but the last with an Order.
struct Report {
  std::vector<counting::BatchResult> results{};
  std::uint64_t wanted = 0;  ///< Batches.
  bool last = false;
  bool is_lost = false;  ///< In the last, as is the cost: it has nothing left to count on.
  Budget::Cost cost{};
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
