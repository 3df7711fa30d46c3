#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <mutex>
#include <numeric>
#include <ranges>
#include <set>
#include <span>
#include <stdexcept>
#include <thread>
#include <vector>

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

TEST(EngineThreads, StopSoonAfterAModelTurnsSlow) {
  constexpr int kMovesPerSecond = 50;
  for (const unsigned threads : {1, 2}) {
    std::atomic<int> moves_made = 0;
    std::stop_source source;
    // Only a report of progress from the slow part asks for the stop.
    const auto stop_once_slow = [&](std::uint64_t) {
      if (moves_made > TurnsSlow::kQuickMoves) source.request_stop();
    };
    const auto result = backtrack::count(
        TurnsSlow{{.length = 60}, &moves_made},
        {.stop = source.get_token(), .threads = threads, .progress = stop_once_slow});
    EXPECT_FALSE(result.finished);
    EXPECT_LT(moves_made - TurnsSlow::kQuickMoves, 3 * kMovesPerSecond * static_cast<int>(threads));
  }
}

/// Pairs of numbers, where each level has its own width. Multiples of 7 are not allowed.
struct Pairs {
  std::int64_t first_width;
  std::int64_t second_width;
  std::int64_t number = 0;
  int depth = 0;

  [[nodiscard]] auto moves() const {
    return std::views::iota(std::int64_t{0}, depth == 0 ? first_width : second_width);
  }
  static bool valid(std::int64_t move) { return move % 7 != 0; }
  void apply(std::int64_t move) { number += depth++ == 0 ? move * second_width : move; }
  void undo(std::int64_t move) { number -= --depth == 0 ? move * second_width : move; }
  [[nodiscard]] bool solved() const { return depth == 2; }
  [[nodiscard]] std::int64_t value() const { return number % 30'011; }

  [[nodiscard]] std::vector<std::int64_t> brute_force() const {
    std::vector<std::int64_t> all;
    for (std::int64_t i = 0; i < first_width * second_width; ++i) {
      if (valid(i / second_width) && valid(i % second_width)) all.push_back(i);
    }
    return all;
  }
};

TEST(EngineThreads, AgreeWhereALevelIsWide) {
  const backtrack::Options threads{.threads = 3};
  for (const Pairs& problem : {Pairs{40'000, 3}, Pairs{4, 40'000}, Pairs{16'384, 2}}) {
    const std::vector<std::int64_t> all = problem.brute_force();
    const backtrack::Enumeration counted = count(problem, threads);
    EXPECT_TRUE(counted.finished);
    EXPECT_EQ(counted.count, all.size());
    const backtrack::Statistics alone = backtrack::count(problem).statistics;
    EXPECT_EQ(counted.statistics.nodes, alone.nodes);
    EXPECT_EQ(counted.statistics.tried, alone.tried);

    std::vector<std::int64_t> visited;
    const auto keep = [&](const Pairs& solution) { visited.push_back(solution.number); };
    EXPECT_TRUE(for_each(problem, keep, threads).finished);
    EXPECT_TRUE(visited == all);

    const auto value = [](std::int64_t number) { return Pairs{0, 0, number}.value(); };
    EXPECT_EQ(find_one(problem, threads).solution->number, all.front());
    EXPECT_EQ(maximise(problem, threads).solution->number,
              *std::ranges::max_element(all, {}, value));
  }
}

TEST(EngineThreads, NeedNotReadAllOfAWideLevel) {
  const Pairs vast{std::int64_t{1} << 60, 2};
  const backtrack::Options three{.limit = 3, .threads = 3};
  const backtrack::Answer<Pairs> first = find_one(vast, three);
  EXPECT_TRUE(first.finished);
  EXPECT_EQ(first.solution->number, 3);
  EXPECT_EQ(count(vast, three).count, 3);
  EXPECT_EQ(for_each(vast, [](const Pairs&) {}, three).count, 3);
  EXPECT_FALSE(count(vast, backtrack::Options{.time_limit = 20ms, .threads = 3}).finished);
}

/// A move that counts how many like it exist at once.
struct CountedMove {
  static inline std::atomic<int> alive = 0;
  static inline std::atomic<bool> too_many = false;

  CountedMove() {
    if (++alive > 20'000) too_many = true;
  }
  CountedMove(const CountedMove& /*other*/) : CountedMove() {}
  CountedMove& operator=(const CountedMove&) = default;
  ~CountedMove() { --alive; }
};

/// One choice from many, through a borrowed view that makes each move when it is read.
struct OneOfMany {
  struct Iterator {
    using value_type = CountedMove;
    using difference_type = std::ptrdiff_t;
    int left = 0;

    CountedMove operator*() const { return {}; }
    Iterator& operator++() {
      --left;
      return *this;
    }
    void operator++(int) { --left; }
    bool operator==(std::default_sentinel_t /*end*/) const { return left == 0; }
  };

  bool chosen = false;

  static auto moves() { return std::ranges::subrange(Iterator{200'000}, std::default_sentinel); }
  static bool valid(const CountedMove& /*move*/) { return true; }
  void apply(const CountedMove& /*move*/) { chosen = true; }
  void undo(const CountedMove& /*move*/) { chosen = false; }
  [[nodiscard]] bool solved() const { return chosen; }
};

TEST(EngineThreads, HoldFewOfAWideLevelsMoves) {
  EXPECT_EQ(backtrack::count(OneOfMany(), {.threads = 3}).count, 200'000);
  EXPECT_EQ(backtrack::estimate(OneOfMany(), 1).solutions, 200'000);
  EXPECT_FALSE(CountedMove::too_many);
}

/// A thread that comes to the last moves of the root waits there, until another joins it.
struct Rendezvous : Pairs {
  std::mutex* mutex = nullptr;
  std::set<std::thread::id>* arrived = nullptr;

  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the engine calls this one.
  void apply(std::int64_t move) {
    const auto joined = [&] {
      const std::scoped_lock lock(*mutex);
      arrived->insert(std::this_thread::get_id());
      return arrived->size() > 1;
    };
    while (move > first_width - 1000 && !joined()) {
      if (std::chrono::steady_clock::now() > deadline) break;
      std::this_thread::yield();
    }
    Pairs::apply(move);
  }

  std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::now() + 30s;
};

TEST(EngineThreads, ShareAWideRoot) {
  std::mutex mutex;
  std::set<std::thread::id> arrived;
  EXPECT_TRUE(backtrack::count(Rendezvous{{50'000, 2}, &mutex, &arrived}, {.threads = 2}).finished);
  EXPECT_EQ(arrived.size(), 2);
}

/// Its moves are a view of its own state, which differs from one wide branch to the next.
struct Shifting {
  std::vector<int> items = std::vector<int>(20'000);
  std::vector<int> chosen{};

  [[nodiscard]] std::span<const int> moves() const {
    static const std::vector<int> shifts{1, 2, 3};
    return chosen.empty() ? shifts : items;
  }
  static bool valid(int /*item*/) { return true; }
  void apply(int item) {
    if (chosen.empty() && items[0] != item * 100'000) {
      std::iota(items.begin(), items.end(), item * 100'000);
    }
    chosen.push_back(item);
  }
  void undo(int /*item*/) { chosen.pop_back(); }
  [[nodiscard]] bool solved() const { return chosen.size() == 2; }
  [[nodiscard]] int value() const { return chosen.back(); }
};

TEST(EngineThreads, DealMovesThatAreAViewOfTheState) {
  EXPECT_EQ(backtrack::maximise(Shifting(), {.threads = 3}).solution->chosen,
            (std::vector{3, 319'999}));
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
