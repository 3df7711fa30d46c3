#include <gtest/gtest.h>

#include <chrono>
#include <filesystem>
#include <stdexcept>
#include <thread>
#include <vector>

#include <queens/by_square.hpp>
#include <queens/queens.hpp>

#include "base/workers.hpp"
#include "queens/count/plain.hpp"
#include "tests/support/boards.hpp"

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

TEST(Threads, DoNotChangeASymmetricCountOrOneBySquare) {
  const Limits several{.threads = 5};
  EXPECT_EQ(count(20, {.limits = several, .symmetry = Turn::half}).count, 144620);
  EXPECT_EQ(count(32, {.limits = several, .symmetry = Turn::quarter}).count, 406784);
  EXPECT_EQ(count_by_square(10, {several}).answer.counts,
            count_by_square(10, {{.threads = 1}}).answer.counts);
}

TEST(Threads, ShareTheColourSplitOfABoardWithConditions) {
  Board board = 14;
  board.blocked = {{0, 3}, {6, 2}};
  const CountResult all = count(board, {.limits = {.threads = 3}});
  const Result<SquareCounts> by_square = count_by_square(board, {{.threads = 3}});
  EXPECT_EQ(all.count, by_square.answer.total);
  for (const Statistics& statistics : {all.statistics, by_square.statistics}) {
    EXPECT_TRUE(statistics.method.starts_with("colour split"));
    EXPECT_EQ(statistics.threads, 3);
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

TEST(Threads, DoNotChangeTheAnswersForABoardWithConditions) {
  Board board = 11;
  board.blocked = {{5, 5}, {0, 10}, {10, 0}};
  const std::vector<Solution> expected = solutions_of(board);
  const Count classes = count(board, {.distinct = true, .limits = {.threads = 1}}).count;
  for (const unsigned threads : {1, 2, 7}) {
    const Limits limits{.threads = threads};
    EXPECT_EQ(count(board, {.limits = limits}).count, expected.size());
    EXPECT_EQ(count(board, {.distinct = true, .limits = limits}).count, classes);
    std::vector<Solution> found;
    list(board, [&](const Solution& each) { found.push_back(each); }, {.limits = limits});
    EXPECT_EQ(found, expected);
  }
}

#ifdef __linux__
TEST(Threads, OneThreadStartsNoOther) {
  const auto running = [] {
    return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
  };
  // A thread of an earlier test may be listed for a moment after it has ended.
  const auto before = running();
  std::stop_source source;
  const auto look = [&] {
    EXPECT_LE(running(), before);
    source.request_stop();
  };
  Board blocked = 25;
  blocked.blocked = {{3, 4}};
  for (const Board& board : {Board(25), blocked}) {
    source = {};
    EXPECT_FALSE(count(board, {.limits = {.threads = 1, .stop = source.get_token(), .poll = look},
                               .device = Device::cpu})
                     .finished);
    source = {};
    EXPECT_FALSE(list(board, [](const Solution&) {},
                      {.limits = {.threads = 1, .stop = source.get_token(), .poll = look}})
                     .finished);
  }
}
#endif

TEST(Threads, AListingMakesNoCallAfterAStop) {
  Board blocked = 12;
  blocked.blocked = {{3, 4}};
  for (const Board& board : {Board(12), blocked}) {
    for (const unsigned threads : {1, 3}) {
      std::stop_source source;
      int calls = 0;
      const auto stop_at_third = [&](const Solution&) {
        if (++calls == 3) source.request_stop();
      };
      const ListResult result =
          list(board, stop_at_third, {.limits = {.threads = threads, .stop = source.get_token()}});
      EXPECT_FALSE(result.finished);
      EXPECT_EQ(result.count, 3);
      EXPECT_EQ(calls, 3);
    }
  }
}

TEST(Threads, StopWhenAsked) {
  std::stop_source source;
  const Limits limits{
      .threads = 3, .stop = source.get_token(), .progress = [&](double) { source.request_stop(); }};
  EXPECT_FALSE(count(32, {.limits = limits}).finished);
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
  EXPECT_THROW(count(30, {.limits = {.threads = 4, .progress = fail}}), std::logic_error);
}

TEST(Threads, AWorkersExceptionReachesTheCaller) {
  const auto fail_in_last = [](unsigned worker) {
    if (worker == 2) throw std::bad_alloc();
  };
  Budget budget;
  EXPECT_THROW(share_work(3, budget, fail_in_last), std::bad_alloc);
  EXPECT_TRUE(budget.exhausted());
}

}  // namespace
}  // namespace queens::tests
