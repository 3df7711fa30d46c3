#include "queens/count/team.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <thread>

#include "queens/count/cpu/cpu_counter.hpp"
#include "queens/count/gpu_counter.hpp"

namespace queens::counting {

Team::Team(unsigned cores, const std::vector<Card>& cards, OpenCard open)
    : cores_(cores), open_(std::move(open)) {
  for (const Card& card : cards) cards_.emplace_back(card);
}

std::vector<Card> Team::cards() const {
  std::vector<Card> all(cards_.size());
  std::ranges::transform(cards_, all.begin(), &Member::card);
  return all;
}

bool Team::is_dropped(unsigned worker) const {
  return feeds_card(worker) && cards_[(worker - cores_) / kFeeders].standing == Standing::dropped;
}

unsigned Team::cards_left() const {
  return std::ranges::count_if(
      cards_, [](const Member& member) { return member.standing != Standing::dropped; });
}

void Team::employ(unsigned worker, const Plan& plan, Budget& budget,
                  const std::function<void(Counter&)>& job) {
  if (!feeds_card(worker)) return job(*std::make_unique<CpuCounter>(plan));

  // A card's first feeder tests it, and the other waits for the verdict.
  Member& member = cards_[(worker - cores_) / kFeeders];
  const bool is_first = (worker - cores_) % kFeeders == 0;
  while (!is_first && member.standing == Standing::untested && !budget.exhausted())
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  if (budget.exhausted() || member.standing == Standing::dropped) return;
  try {
    gpu::GpuCounter counter(plan, open_(member.card));
    if (member.standing == Standing::untested) {
      if (!counter.match_cpu(budget)) return;
      member.standing = Standing::trusted;
    }
    job(counter);
  } catch (const gpu::CardFailure& failure) {
    const std::scoped_lock lock(mutex_);
    if (member.standing.exchange(Standing::dropped) == Standing::dropped) return;
    losses_.push_back(fmt::format("GPU {} ({}) is dropped, since {}", member.card.number,
                                  member.card.name, failure.what()));
  }
}

void Team::tell_of_losses(const Notify& notify) {
  std::unique_lock lock(mutex_);
  const std::vector<std::string> losses = losses_;
  lock.unlock();
  while (notify && losses_told_ < losses.size()) notify({losses[losses_told_++]});
}

std::runtime_error Team::no_card_left() const {
  const std::scoped_lock lock(mutex_);
  std::string message = "there is no GPU left to count on";
  // A loss is named once: by a notice, or else here.
  for (std::size_t i = losses_told_; i < losses_.size(); ++i) message += "; " + losses_[i];
  return std::runtime_error(message);
}

}  // namespace queens::counting
