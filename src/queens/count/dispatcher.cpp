#include "queens/count/dispatcher.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/host.hpp"
#include "base/workers.hpp"
#include "queens/count/cpu/cpu_counter.hpp"
#include "text/strings.hpp"

namespace queens::counting {
namespace {

std::uint64_t units_in(const auto& pieces) {
  std::uint64_t units = 0;
  for (const Range piece : pieces) units += piece.size;
  return units;
}

/// Takes up to `wanted` units from the front. It cuts a piece only if even the first is too large.
std::vector<Range> cut_from(std::deque<Range>& pieces, std::uint64_t wanted) {
  std::vector<Range> taken;
  while (!pieces.empty() && (taken.empty() || pieces.front().size <= wanted)) {
    Range& next = pieces.front();
    const Range piece = taken.emplace_back(Range{next.first, std::min(next.size, wanted)});
    next = {next.first + piece.size, next.size - piece.size};
    if (next.size == 0) pieces.pop_front();
    wanted -= piece.size;
  }
  return taken;
}

}  // namespace

Dispatcher::Dispatcher(const Plan& plan, Team& team, Budget& budget)
    : plan_(plan),
      team_(team),
      budget_(budget),
      counters_budget_(budget.limits_for_part()),
      host_(host_name()),
      hands_(team.size()),
      open_(plan) {}

void Dispatcher::add(std::span<const std::uint32_t> batches) {
  const std::scoped_lock lock(mutex_);
  for (const std::uint32_t batch : batches)
    backlog_ += plan_.batch(unopened_.emplace_back(batch)).size;
  changed_.notify_all();
}

void Dispatcher::close() {
  const std::scoped_lock lock(mutex_);
  closed_ = true;
  end_if_done();
  changed_.notify_all();
}

std::vector<BatchResult> Dispatcher::collect() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(finished_, {});
}

std::string Dispatcher::devices() {
  const std::scoped_lock lock(mutex_);
  return listed({devices_.begin(), devices_.end()});
}

void Dispatcher::work(unsigned worker) {
  std::uint64_t appetite = 0;
  team_.employ(worker, plan_, counters_budget_, [&](Counter& counter) {
    appetite_ += appetite = counter.appetite();
    serve(worker, counter, team_.feeds_card(worker));
  });
  appetite_ -= appetite;
  give_back(worker);
}

void Dispatcher::stand_in(unsigned worker) {
  serve(worker, *std::make_unique<CpuCounter>(plan_), /*on_card=*/false);
}

void Dispatcher::serve(unsigned worker, Counter& counter, bool on_card) {
  const std::string device = counter.name();
  const Counter::OnProgress progress = [&](double units) { units_done_ += units; };
  const Counter::OnProgress silence;
  std::vector<Count> values;
  while (!counters_budget_.exhausted() && !(on_card && team_.is_dropped(worker))) {
    const Helping helping = take(worker, on_card, counter.appetite());
    if (helping.pieces.empty()) {
      wait_for_work();
      continue;
    }
    values.clear();
    const Clock::time_point start = Clock::now();
    if (!counter.count(helping.pieces, values, counters_budget_,
                       helping.is_second ? silence : progress))
      break;
    if (on_card && team_.is_dropped(worker)) break;  // It failed under its other feeder meanwhile.
    bring_in(worker, values, device, Clock::now() - start);
    budget_.spend(counter.take_cost());
  }
  budget_.spend(counter.take_cost());
}

/// Not for long, since the caller's thread must make its callbacks.
void Dispatcher::wait_for_work() {
  std::unique_lock lock(mutex_);
  const bool was_closed = closed_;
  changed_.wait_for(lock, counters_budget_.token(), Budget::kTick / 2,
                    [&] { return backlog_ > 0 || closed_ != was_closed; });
}

auto Dispatcher::take(unsigned worker, bool on_card, std::uint64_t wanted) -> Helping {
  const std::scoped_lock lock(mutex_);
  Hand& hand = hands_[worker];
  Helping helping = from_queue(wanted);
  if (helping.pieces.empty() && closed_) helping = from_other_kind(on_card, wanted);
  hand.on_card = on_card;
  hand.pieces = helping.pieces;
  if (!helping.is_second) hand.unshared.assign(hand.pieces.begin(), hand.pieces.end());
  return helping;
}

auto Dispatcher::from_queue(std::uint64_t wanted) -> Helping {
  // Towards the end, leave the others a share.
  if (closed_) wanted = std::min<std::uint64_t>(wanted, 1 + (backlog_ / team_.size()));
  for (std::uint64_t ready = units_in(queue_); ready < wanted && !unopened_.empty();) {
    open_.open(unopened_.front());
    ready += queue_.emplace_back(plan_.batch(unopened_.front())).size;
    unopened_.pop_front();
  }
  Helping helping{cut_from(queue_, wanted)};
  backlog_ -= units_in(helping.pieces);
  return helping;
}

auto Dispatcher::from_other_kind(bool on_card, std::uint64_t wanted) -> Helping {
  const auto other = std::ranges::find_if(
      hands_, [&](const Hand& hand) { return hand.on_card != on_card && !hand.unshared.empty(); });
  if (other == hands_.end()) return {};
  if (!on_card) wanted = std::min(wanted, 1 + (units_in(other->pieces) / team_.size()));
  return {cut_from(other->unshared, wanted), true};
}

void Dispatcher::bring_in(unsigned worker, std::span<const Count> values, const std::string& device,
                          Seconds time) {
  const std::scoped_lock lock(mutex_);
  Hand& hand = hands_[worker];
  // A card's feeders wait for it side by side, so each stands for a part of its time.
  const Seconds for_unit = time / values.size() / (hand.on_card ? Team::kFeeders : 1);
  for (const Range piece : std::exchange(hand.pieces, {})) {
    OpenBatches::Effort effort{device};
    (hand.on_card ? effort.card_time : effort.core_time) = for_unit * piece.size;
    if (auto result = open_.bring_in(piece, values.first(piece.size), effort)) {
      result->host = host_;
      finished_.push_back(std::move(*result));
    }
    values = values.subspan(piece.size);
  }
  hand.unshared.clear();
  devices_.insert(device);
  end_if_done();
}

void Dispatcher::give_back(unsigned worker) {
  const std::scoped_lock lock(mutex_);
  Hand& hand = hands_[worker];
  queue_.insert(queue_.begin(), hand.pieces.begin(), hand.pieces.end());
  backlog_ += units_in(hand.pieces);
  hand = {};
  changed_.notify_all();
}

void Dispatcher::end_if_done() {
  if (closed_ && unopened_.empty() && open_.empty()) counters_budget_.cancel();
}

void run(const Plan& plan, Account& account, Team& team, Budget& budget, const Notify& notify,
         const OnResults& on_results) {
  const std::vector<std::uint32_t> to_do = account.to_do();
  double units = 0;
  for (const std::uint32_t batch : to_do) units += static_cast<double>(plan.batch(batch).size);
  const double done_before = account.share_done();

  Dispatcher dispatcher(plan, team, budget);
  dispatcher.add(to_do);
  dispatcher.close();
  const auto settle = [&](bool last) {
    const std::vector<BatchResult> results = dispatcher.collect();
    account.add(results);
    if (on_results) on_results(results, last);
    team.tell_of_losses(notify);
    // A batch of a large board takes hours, so progress goes by units, and by parts of them.
    const double share = std::min(dispatcher.units_done() / std::max(units, 1.0), 1.0);
    budget.set_share_done(done_before + ((1 - done_before) * share));
  };
  try {
    const Budget::Chore chore(budget, [&] { settle(false); });
    share_work(team.size(), budget, [&](unsigned worker) { dispatcher.work(worker); });
  } catch (...) {
    settle(true);
    throw;
  }
  settle(true);
  if (!account.complete() && !budget.exhausted()) throw team.no_card_left();
  const std::string devices = dispatcher.devices();
  budget.note_method(devices.empty() ? "colour split" : "colour split on " + devices);
}

}  // namespace queens::counting
