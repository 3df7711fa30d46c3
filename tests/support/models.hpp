// Problems for testing the engine, and their brute force.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <numeric>
#include <ranges>
#include <thread>
#include <vector>

#include <backtrack/backtrack.hpp>

#include "tests/support/property.hpp"

namespace queens::tests {

/// Words over a small alphabet. A hash of each prefix says whether it is allowed, whether it is
/// complete, and what its last letter is worth, so the tree is uneven and values often tie.
struct Words {
  using Word = std::vector<int>;

  int letters = 0;
  int longest = 0;
  unsigned salt = 0;
  Word word{};

  [[nodiscard]] unsigned hash(const Word& of) const {
    const auto mix = [](std::uint64_t sum, int letter) {
      return ((sum ^ sum >> 29) + letter + 1) * 0x9e3779b97f4a7c15U;
    };
    return std::accumulate(of.begin(), of.end(), mix(salt, 0), mix) >> 40;
  }
  [[nodiscard]] bool allowed(const Word& of) const { return hash(of) % 4 != 0; }
  [[nodiscard]] bool complete(const Word& of) const {
    return std::ssize(of) == longest || hash(of) % 11 == 0;
  }
  [[nodiscard]] int worth(const Word& of) const {
    int sum = 0;
    for (Word prefix = of; !prefix.empty(); prefix.pop_back()) {
      sum += static_cast<int>(hash(prefix) % 5) - 2;
    }
    return sum;
  }

  [[nodiscard]] auto moves() const { return std::views::iota(0, letters); }
  [[nodiscard]] bool valid(int letter) const {
    Word longer = word;
    longer.push_back(letter);
    return allowed(longer);
  }
  void apply(int letter) { word.push_back(letter); }
  void undo(int /*letter*/) { word.pop_back(); }
  [[nodiscard]] bool solved() const { return complete(word); }
  [[nodiscard]] int value() const { return worth(word); }

  /// Tests every word there is, with no pruning and no recursion.
  [[nodiscard]] std::vector<Word> brute_force() const {
    std::vector<Word> all{{}};
    for (std::size_t i = 0; i < all.size(); ++i) {
      for (int letter = 0; letter < letters && std::ssize(all[i]) < longest; ++letter) {
        all.push_back(all[i]);
        all.back().push_back(letter);
      }
    }
    std::erase_if(all, [&](Word candidate) {
      bool good = complete(candidate);
      while (good && !candidate.empty()) {
        good = allowed(candidate);
        candidate.pop_back();
        good = good && !complete(candidate);
      }
      return !good;
    });
    std::ranges::sort(all);
    return all;
  }
};

/// `Sign` is 1 for maximising and -1 for minimising.
template <int Sign>
struct BoundedWords : Words {
  [[nodiscard]] int bound() const {
    return value() + (Sign * 2 * (longest - static_cast<int>(word.size())));
  }
};

/// Inside a property: asks every question of a random problem.
inline void check_every_question(unsigned threads) {
  using Word = Words::Word;
  const Words problem{pick(0, 4), pick(0, 5), static_cast<unsigned>(pick(0, 1 << 20))};
  const std::vector<Word> all = problem.brute_force();
  const backtrack::Options options{.threads = threads};
  const auto expect = [&](const auto& answer, auto chosen) {
    RC_ASSERT(answer.finished);
    RC_ASSERT(answer.solution.has_value() == !all.empty());
    if (answer.solution) RC_ASSERT(answer.solution->word == *chosen);
  };
  const auto worth = [&](const Word& word) { return problem.worth(word); };
  const auto largest = std::ranges::max_element(all, {}, worth);
  const auto smallest = std::ranges::min_element(all, {}, worth);
  expect(backtrack::find_one(problem, options), all.begin());
  expect(backtrack::maximise(problem, options), largest);
  expect(backtrack::minimise(problem, options), smallest);
  expect(backtrack::maximise(BoundedWords<1>{problem}, options), largest);
  expect(backtrack::minimise(BoundedWords<-1>{problem}, options), smallest);

  const backtrack::Enumeration counted = backtrack::count(problem, options);
  RC_ASSERT(counted.finished && counted.count == all.size());
  RC_ASSERT(counted.statistics.nodes == backtrack::count(problem).statistics.nodes);

  const auto limit = static_cast<std::size_t>(pick(0, static_cast<int>(all.size()) + 1));
  const std::vector<Word> first(all.begin(), all.begin() + std::min(limit, all.size()));
  const backtrack::Options limited{.limit = limit, .threads = threads};
  std::vector<Word> visited;
  const auto keep = [&](const Words& solution) { visited.push_back(solution.word); };
  RC_ASSERT(backtrack::for_each(problem, keep, limited).finished);
  RC_ASSERT(visited == first);
  RC_ASSERT(backtrack::count(problem, limited).count == first.size());
}

/// Every string of `length` bits: a full binary tree.
struct BitStrings {
  int length = 0;
  int depth = 0;
  std::uint64_t number = 0;

  static auto moves() { return backtrack::bits(0b11); }
  static bool valid(int /*bit*/) { return true; }
  void apply(int bit) {
    number = (2 * number) + bit;
    ++depth;
  }
  void undo(int /*bit*/) {
    number /= 2;
    --depth;
  }
  [[nodiscard]] bool solved() const { return depth == length; }
  [[nodiscard]] std::uint64_t value() const { return number; }
};

/// An endless tree, whose moves are quick at first and then take 20 ms each. The copies of one
/// problem count their moves together.
struct TurnsSlow : BitStrings {
  static constexpr int kQuickMoves = 200'000;
  std::atomic<int>* moves_made = nullptr;

  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the engine calls this one.
  void apply(int bit) {
    if (++*moves_made > kQuickMoves) std::this_thread::sleep_for(std::chrono::milliseconds(20));
    BitStrings::apply(bit);
  }
};

}  // namespace queens::tests
