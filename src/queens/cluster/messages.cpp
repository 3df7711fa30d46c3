#include "queens/cluster/messages.hpp"

#include <utility>

namespace queens::cluster {

Message encode(const Report& report) {
  Message message{report.wanted, report.last ? 1U : 0U, report.nodes};
  for (const counting::BatchResult& result : report.results) {
    message.push_back(result.batch);
    for (const Count count : {result.subtotal, result.witness}) {
      message.insert(message.end(),
                     {static_cast<std::uint64_t>(count >> 64), static_cast<std::uint64_t>(count)});
    }
    message.push_back(result.device.size());
    message.insert(message.end(), result.device.begin(), result.device.end());
  }
  return message;
}

Report decode_report(const Message& message) {
  std::size_t next = 0;
  const auto take = [&] { return message.at(next++); };
  const auto take_count = [&] {
    const Count high = take();
    return high << 64 | take();
  };
  Report report{.wanted = take(), .last = take() != 0, .nodes = take()};
  while (next < message.size()) {
    counting::BatchResult result{take(), take_count(), take_count()};
    for (std::uint64_t left = take(); left > 0; --left) result.device += static_cast<char>(take());
    report.results.push_back(std::move(result));
  }
  return report;
}

Message encode(const Order& order) {
  Message message{order.no_more ? 1U : 0U, order.stop ? 1U : 0U};
  message.insert(message.end(), order.batches.begin(), order.batches.end());
  return message;
}

Order decode_order(const Message& message) {
  return {{message.begin() + 2, message.end()}, message[0] != 0, message[1] != 0};
}

}  // namespace queens::cluster
