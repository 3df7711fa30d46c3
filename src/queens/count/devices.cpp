#include "queens/count/devices.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <queens/devices.hpp>
#include <queens/long_count.hpp>

#include "base/cores.hpp"
#include "queens/board/request.hpp"
#include "queens/count/cpu/cpu_counter.hpp"
#include "queens/count/gpu_counter.hpp"
#include "queens/vector/target.hpp"

namespace queens::counting {
namespace {

/// A guess from the times on one core: about 6 s for n = 20, and 6.3 times that for each size more.
Seconds time_on_one_core(int n, bool whole) {
  const double share = whole ? 1 : std::pow(2.0, 7 - n);  // A row split is about this much of it.
  return Seconds(6 * std::pow(6.3, n - 20) * share);
}

std::vector<Card> cards_for(Seconds on_one_core, Device device, unsigned threads) {
  constexpr Seconds kStartUp{1};  // Even asking for the cards costs most of this.
  if (device == Device::cpu || (device == Device::automatic && on_one_core / threads < kStartUp))
    return {};
  const gpu::Survey survey = gpu::find_cards();
  if (survey.cards.empty() && device == Device::gpu) {
    throw std::runtime_error("there is no GPU to count on: " + survey.trouble);
  }
  return survey.cards;
}

}  // namespace

CounterMakers counters_for(const Plan& plan, Device device, unsigned threads, Seat seat) {
  const std::vector<Card> cards =
      cards_for(time_on_one_core(plan.n(), plan.is_whole()), device, threads);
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

Plan plan_for_empty(const Board& board, std::string_view task) {
  if (board.has_conditions())
    throw std::invalid_argument(std::string(task) + " is for an empty board, without conditions");
  validate(board, kMaxSize, "counting an empty board");
  return Plan::whole(board.size);
}

}  // namespace queens::counting

namespace queens {

Seconds rough_time(const Board& board, const CountOptions& options) {
  constexpr std::size_t kCoresInCard = 100;  // What a data centre's card is worth, very roughly.
  validate(board, counting::kMaxSize, "guessing the time of a count");
  const unsigned threads = Budget(options.limits).threads();
  const Seconds on_one_core = counting::time_on_one_core(board.size, !options.row_split);
  const std::size_t cards = counting::cards_for(on_one_core, options.device, threads).size();
  return on_one_core / (cards > 0 ? cards * kCoresInCard : threads);
}

Devices find_devices() {
  const counting::gpu::Survey survey = counting::gpu::find_cards();
  return {available_cores(), vector::target_name(), survey.cards, survey.trouble};
}

}  // namespace queens
