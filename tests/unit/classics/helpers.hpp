// What the classic problems' tests share.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <stop_token>
#include <string_view>
#include <vector>

#include <queens/limits.hpp>

namespace queens::tests {

template <class Answer>
std::function<void(const Answer&)> into(std::vector<Answer>& all) {
  return [&all](const Answer& answer) { all.push_back(answer); };
}

template <class Answer>
std::vector<Answer> sorted(std::vector<Answer> all) {
  std::ranges::sort(all);
  return all;
}

inline void discard(std::string_view /*text*/) {}

inline Limits already_stopped() {
  // NOLINTNEXTLINE(misc-const-correctness): request_stop() is const only in some libraries.
  std::stop_source source;
  source.request_stop();
  return {.stop = source.get_token()};
}

/// A search that never polls never ends.
inline Limits stopped_by_the_first_poll() {
  // NOLINTNEXTLINE(misc-const-correctness): request_stop() is const only in some libraries.
  std::stop_source source;
  return {.stop = source.get_token(), .poll = [source]() mutable { source.request_stop(); }};
}

void expect_no_work(const auto& result) {
  EXPECT_FALSE(result.finished);
  EXPECT_EQ(result.statistics.nodes, 0);
}

}  // namespace queens::tests
