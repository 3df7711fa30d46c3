// Counts on cores and simulated cards, some of which go wrong.
#include <gtest/gtest.h>

#include <atomic>
#include <set>
#include <thread>

#include "base/workers.hpp"
#include "queens/count/devices.hpp"
#include "queens/count/dispatcher.hpp"
#include "tests/support/simulated_gpu.hpp"

namespace queens::tests {
namespace {

using counting::gpu::Launcher;

enum class Flaw { none, miscounts, fails, hangs };

/// A card whose launches have a flaw, after some that are sound.
struct CardSpec {
  Flaw flaw = Flaw::none;
  int sound_launches = 0;
};

class FlawedCard final : public Launcher {
 public:
  FlawedCard(CardSpec spec, std::atomic<int>& launches) : spec_(spec), launches_(launches) {}

  [[nodiscard]] std::string name() const override { return sound_->name(); }
  counting::gpu::Shape shape_for(const counting::gpu::Layout& layout) override {
    return sound_->shape_for(layout);
  }

  std::optional<std::vector<counting::gpu::UnitResult>> launch(const counting::gpu::Work& work,
                                                               Budget& budget) override {
    const Flaw flaw = launches_++ < spec_.sound_launches ? Flaw::none : spec_.flaw;
    if (flaw == Flaw::fails) throw counting::gpu::CardFailure("it timed out");
    while (flaw == Flaw::hangs && !budget.exhausted())
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    if (flaw == Flaw::hangs) return std::nullopt;
    auto results = sound_->launch(work, budget);
    if (results && flaw == Flaw::miscounts) results->back().value += 8;
    return results;
  }

 private:
  CardSpec spec_;
  std::atomic<int>& launches_;
  std::unique_ptr<Launcher> sound_ = simulated_card();
};

/// A count of n = 14, whose first card is known to have shown its flaw before any other worker
/// starts. So the outcome does not depend on which thread is quicker.
class Race {
 public:
  Race(unsigned cores, const std::vector<CardSpec>& specs)
      : specs_(specs), launches_(specs.size()), team_(cores, cards(), [this](const Card& card) {
          return std::make_unique<FlawedCard>(specs_[card.number], launches_[card.number]);
        }) {}

  Count total() {
    counting::Dispatcher dispatcher(plan_, team_, budget_);
    dispatcher.add(counting::scattered_batches(plan_));
    dispatcher.close();
    share_work(team_.size(), budget_, [&](unsigned worker) {
      while (worker != team_.cores() && launches_[0] <= specs_[0].sound_launches)
        std::this_thread::yield();
      dispatcher.work(worker);
    });
    results = dispatcher.collect();
    team_.tell_of_losses([&](const Notice& notice) { heard.push_back(notice.message); });
    counting::Account account(plan_);
    account.add(results);
    EXPECT_TRUE(account.complete());
    return account.total();
  }

  /// As a whole count runs it, with no head start for any worker.
  void run() {
    counting::Account account(plan_);
    counting::run(plan_, account, team_, budget_, {});
  }

  std::vector<counting::BatchResult> results;
  std::vector<std::string> heard;

 private:
  [[nodiscard]] std::vector<Card> cards() const {
    std::vector<Card> all(specs_.size(), {.name = "simulated"});
    for (int number = 0; Card& card : all) card.number = number++;
    return all;
  }

  std::vector<CardSpec> specs_;
  std::vector<std::atomic<int>> launches_;
  counting::Plan plan_ = counting::Plan::whole(14);
  Budget budget_;
  counting::Team team_;
};

constexpr Count kQ14 = 365596;
constexpr int kLaunchesOfTest = 2;  // A narrow one and a wide one.

TEST(Team, CoresAndCardsShareACount) {
  Race race(2, {{Flaw::none, kLaunchesOfTest + 3}});
  EXPECT_EQ(race.total(), kQ14);
  EXPECT_TRUE(race.heard.empty());
  std::set<std::string> devices;
  for (const counting::BatchResult& result : race.results) {
    devices.insert(result.device.substr(0, 3));
    EXPECT_GT((result.core_time + result.card_time).count(), 0);
  }
  EXPECT_EQ(devices, std::set<std::string>({"CPU", "sim"}));
}

TEST(Team, ACardThatMiscountsInEitherKernelIsNeverUsed) {
  for (const int sound_launches : {0, 1}) {
    Race race(1, {{Flaw::miscounts, sound_launches}});
    EXPECT_EQ(race.total(), kQ14);
    ASSERT_EQ(race.heard.size(), 1);
    EXPECT_TRUE(race.heard[0].starts_with("GPU 0 (simulated) is dropped, since it made unit"));
  }
}

TEST(Team, WhatAFailedCardHeldIsCountedByTheOthers) {
  for (const int sound_launches : {0, kLaunchesOfTest, kLaunchesOfTest + 5}) {
    const CardSpec failing{Flaw::fails, sound_launches};
    Race with_core(1, {failing});
    Race with_card(0, {failing, {}});
    for (Race* const race : {&with_core, &with_card}) {
      EXPECT_EQ(race->total(), kQ14);
      EXPECT_EQ(race->heard,
                std::vector<std::string>{"GPU 0 (simulated) is dropped, since it timed out"});
    }
  }
}

TEST(Team, TheCoresDoNotWaitForASlowCard) {
  for (const int sound_launches : {0, kLaunchesOfTest, kLaunchesOfTest + 5})
    EXPECT_EQ(Race(2, {{Flaw::hangs, sound_launches}}).total(), kQ14);
}

TEST(Team, OnlyLosingEveryWorkerEndsACount) {
  const CardSpec failing{Flaw::fails, kLaunchesOfTest + 2};
  EXPECT_THROW(Race(0, {failing, failing}).run(), std::runtime_error);
  EXPECT_NO_THROW(Race(1, {failing, failing}).run());
}

TEST(Team, EachCardOfAHostGoesToOneProcessThatSeesIt) {
  using Places = std::vector<std::vector<std::size_t>>;
  const auto shares = [](const std::vector<std::vector<std::uint64_t>>& seen) {
    Places all(seen.size());
    for (std::size_t own = 0; own < seen.size(); ++own)
      all[own] = counting::share_of_cards(seen, own);
    return all;
  };
  EXPECT_EQ(shares({{7, 8}, {5, 6}}), Places({{0, 1}, {0, 1}}));
  EXPECT_EQ(shares({{5, 6, 7, 8}, {5, 6, 7, 8}}), Places({{0, 2}, {1, 3}}));
  EXPECT_EQ(shares({{5}, {5}, {}}), Places({{0}, {}, {}}));
  EXPECT_EQ(shares({{5, 6}, {5}}), Places({{1}, {0}}));
}

}  // namespace
}  // namespace queens::tests
