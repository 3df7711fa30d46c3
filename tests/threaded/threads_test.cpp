#include <gtest/gtest.h>

#include <chrono>
#include <stdexcept>
#include <thread>
#include <vector>

#include <queens/queens.hpp>

#include "base/workers.hpp"
#include "queens/count/plain.hpp"

namespace queens::tests {
namespace {

using namespace std::chrono_literals;

TEST(Threads, DoNotChangeACount) {
  const std::uint64_t expected = counting::count_plainly(13);
  for (const unsigned threads : {1, 2, 3, 16}) {
    EXPECT_EQ(count(13, {.limits = {.threads = threads}}).count, expected);
    EXPECT_EQ(count(13, {.distinct = true, .limits = {.threads = threads}}).count, 9233);
  }
}

TEST(Threads, DoNotChangeAListing) {
  const auto listed = [](unsigned threads) {
    std::vector<Solution> found;
    const auto caller = std::this_thread::get_id();
    const auto keep = [&](const Solution& solution) {
      EXPECT_EQ(std::this_thread::get_id(), caller);
      found.push_back(solution);
    };
    list(19, keep, {.limit = 5000, .limits = {.threads = threads}});
    list(12, keep, {.limits = {.threads = threads}});
    return found;
  };
  const std::vector<Solution> expected = listed(1);
  EXPECT_EQ(expected.size(), 5000 + 14200);
  for (const unsigned threads : {2, 7}) EXPECT_EQ(listed(threads), expected);
}

TEST(Threads, StopWhenAsked) {
  std::stop_source source;
  const Limits limits{.threads = 3, .stop = source.get_token()};
  EXPECT_FALSE(
      count(32, {.limits = limits, .progress = [&](double) { source.request_stop(); }}).finished);
  EXPECT_FALSE(list(20, [](const Solution&) {}, {.limits = limits}).finished);
}

TEST(Threads, StopAtTheTimeLimit) {
  const Limits limits{.threads = 3, .time_limit = 50ms};
  EXPECT_FALSE(count(25, {.distinct = true, .limits = limits}).finished);
  EXPECT_FALSE(list(25, [](const Solution&) {}, {.limits = limits}).finished);
}

TEST(Threads, ACallersExceptionEndsTheSearch) {
  const auto fail = [](const auto&) { throw std::logic_error("enough"); };
  EXPECT_THROW(list(18, fail, {.limits = {.threads = 4}}), std::logic_error);
  EXPECT_THROW(count(30, {.limits = {.threads = 4}, .progress = fail}), std::logic_error);
}

TEST(Threads, AWorkersExceptionReachesTheCaller) {
  Stop stop;
  EXPECT_THROW(Workers(3, stop, [] { throw std::bad_alloc(); }).wait(), std::bad_alloc);
  EXPECT_TRUE(stop.requested());
}

}  // namespace
}  // namespace queens::tests
