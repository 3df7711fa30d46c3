#include "queens/cluster/messages.hpp"

#include <bit>
#include <string>

namespace queens::cluster {

Message encode(const Report& report) {
  Message message{report.wanted,     report.last ? 1U : 0U, report.is_lost ? 1U : 0U,
                  report.cost.nodes, report.cost.gpu.units, report.cost.gpu.retries};
  for (const counting::BatchResult& result : report.results) {
    message.push_back(result.batch);
    for (const Count count : {result.subtotal, result.witness}) {
      message.insert(message.end(),
                     {static_cast<std::uint64_t>(count >> 64), static_cast<std::uint64_t>(count)});
    }
    for (const std::string& text : {result.device, result.host}) {
      message.push_back(text.size());
      message.insert(message.end(), text.begin(), text.end());
    }
    message.push_back(result.finished.time_since_epoch().count());
    for (const Seconds time : {result.core_time, result.card_time})
      message.push_back(std::bit_cast<std::uint64_t>(time.count()));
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
  const auto take_text = [&] {
    std::string text(take(), ' ');
    for (char& byte : text) byte = static_cast<char>(take());
    return text;
  };
  const auto take_time = [&] { return Seconds(std::bit_cast<double>(take())); };
  Report report{.wanted = take(),
                .last = take() != 0,
                .is_lost = take() != 0,
                .cost = {take(), {take(), take()}}};
  while (next < message.size()) {
    report.results.push_back({take(), take_count(), take_count(), take_text(), take_text(),
                              std::chrono::sys_seconds(std::chrono::seconds(take())), take_time(),
                              take_time()});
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
