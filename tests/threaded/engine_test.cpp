#include <gtest/gtest.h>

#include <chrono>
#include <stdexcept>
#include <thread>

#include <backtrack/backtrack.hpp>

#include "tests/support/models.hpp"

namespace queens::tests {
namespace {

using namespace std::chrono_literals;

TEST(EngineThreads, EveryQuestionAgreesWithBruteForce) {
  expect_property([] { check_every_question(pick(2, 3)); });
}

TEST(EngineThreads, VisitInOrderOnTheCallersThread) {
  const auto caller = std::this_thread::get_id();
  for (const int length : {15, 40}) {
    std::uint64_t expected = 0;
    const auto visit = [&](const BitStrings& bits) {
      return bits.number == expected++ && std::this_thread::get_id() == caller;
    };
    const auto result =
        for_each(BitStrings{length}, visit, backtrack::Options{.limit = 1 << 15, .threads = 3});
    EXPECT_TRUE(result.finished);
    EXPECT_EQ(result.count, 1 << 15);
  }
}

TEST(EngineThreads, AgreeWhereTasksAreDeep) {
  const Words problem{4, 9, 1};
  const backtrack::Options threads{.threads = 3};
  EXPECT_EQ(count(problem, threads).count, backtrack::count(problem).count);
  EXPECT_EQ(find_one(problem, threads).solution->word, backtrack::find_one(problem).solution->word);
  EXPECT_EQ(maximise(BoundedWords<1>{problem}, threads).solution->word,
            backtrack::maximise(problem).solution->word);
}

TEST(EngineThreads, StopAtEveryKindOfLimit) {
  const BitStrings endless{.length = 60};
  for (const unsigned threads : {1, 3}) {
    std::stop_source source;
    const auto request_stop = [&](std::uint64_t) { source.request_stop(); };
    for (const backtrack::Options& options : std::vector<backtrack::Options>{
             {.node_limit = 10, .threads = threads},
             {.node_limit = 100'000, .threads = threads},
             {.time_limit = 20ms, .threads = threads},
             {.stop = source.get_token(), .threads = threads, .progress = request_stop}}) {
      EXPECT_FALSE(count(endless, options).finished);
      EXPECT_FALSE(for_each(endless, [](const BitStrings&) {}, options).finished);
      EXPECT_FALSE(maximise(endless, options).finished);
    }
  }
}

struct Faulty : BitStrings {
  [[nodiscard]] bool valid(int /*bit*/) const {
    if (depth == 30) throw std::logic_error("too deep");
    return true;
  }
};

TEST(EngineThreads, PassOnAnException) {
  const backtrack::Options options{.threads = 3};
  const auto fail = [](const BitStrings&) { throw std::logic_error("enough"); };
  EXPECT_THROW(count(Faulty{{60}}, options), std::logic_error);
  EXPECT_THROW(find_one(Faulty{{60}}, options), std::logic_error);
  EXPECT_THROW(for_each(Faulty{{60}}, [](const Faulty&) {}, options), std::logic_error);
  EXPECT_THROW(for_each(BitStrings{60}, fail, options), std::logic_error);
}

}  // namespace
}  // namespace queens::tests
