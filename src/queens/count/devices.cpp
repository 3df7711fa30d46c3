#include "queens/count/devices.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "queens/count/cpu/cpu_counter.hpp"
#include "queens/count/gpu_counter.hpp"

namespace queens::counting {
namespace {

/// On one core: about 8 s for n = 20, and 6.3 times that for each size more.
Seconds time_on_one_core(const Plan& plan) {
  const double share = plan.is_whole() ? 1 : std::pow(2.0, 7 - plan.n());
  return Seconds(8 * std::pow(6.3, plan.n() - 20) * share);
}

std::vector<gpu::Card> cards_for(const Plan& plan, Device device, unsigned threads) {
  constexpr Seconds kStartUp{1};  // Even asking for the cards costs most of this.
  if (device == Device::cpu ||
      (device == Device::automatic && time_on_one_core(plan) / threads < kStartUp))
    return {};
  const gpu::Survey survey = gpu::find_cards();
  if (survey.cards.empty() && device == Device::gpu) {
    throw std::runtime_error("there is no GPU to count on: " + survey.trouble);
  }
  return survey.cards;
}

}  // namespace

CounterMakers counters_for(const Plan& plan, Device device, unsigned threads, Seat seat) {
  const std::vector<gpu::Card> cards = cards_for(plan, device, threads);
  CounterMakers makers;
  for (std::size_t i = 0; i < cards.size(); ++i) {
    if (i % seat.of != seat.index % cards.size()) continue;
    // Two for a card: one's launch runs while the other's ends and its next is prepared.
    makers.insert(makers.end(), 2, [card = cards[i]](const Plan& own) {
      return std::make_unique<gpu::GpuCounter>(own, gpu::open_card(card));
    });
  }
  if (!makers.empty()) return makers;
  constexpr int kLargestForOneThread = 12;  // Done in the time that more threads take to start.
  const std::uint64_t useful = plan.n() > kLargestForOneThread ? plan.units() : 1;
  makers.assign(std::clamp<std::uint64_t>(useful, 1, threads),
                [](const Plan& own) { return std::make_unique<CpuCounter>(own); });
  return makers;
}

Seconds rough_time(const Plan& plan, Device device, unsigned threads) {
  constexpr std::size_t kCoresInCard = 100;
  const std::size_t cards = cards_for(plan, device, threads).size();
  return time_on_one_core(plan) / (cards > 0 ? cards * kCoresInCard : threads);
}

}  // namespace queens::counting
