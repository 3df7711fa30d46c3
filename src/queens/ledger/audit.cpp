#include "queens/ledger/audit.hpp"

#include <fmt/format.h>

#include <atomic>
#include <mutex>
#include <numeric>

#include "base/ticker.hpp"
#include "queens/count/published.hpp"
#include "queens/count/recount.hpp"
#include "queens/count/symmetric.hpp"

namespace queens::counting {

std::map<std::string, std::size_t> recount_witnesses(const Merged& merged, std::uint64_t seed,
                                                     unsigned threads, Stop& stop,
                                                     const std::function<void(double)>& progress) {
  std::vector<std::size_t> order(merged.records.size());
  std::iota(order.begin(), order.end(), 0);
  Random(seed).shuffle(order);
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::map<std::string, std::size_t> checked;
  Workers workers(threads, stop, [&] {
    for (std::size_t turn = next++; turn < order.size(); turn = next++) {
      const BatchResult& record = merged.records[order[turn]];
      const std::uint64_t unit = witness_of(merged.plan, record.batch);
      const std::optional<Count> value = recount(merged.plan, unit, stop);
      if (!value) return;
      if (value != record.witness || record.witness > record.subtotal) {
        throw SelfCheckError(fmt::format(
            "the audit failed: unit {} comes to {}, but batch {}, from {}, records {} out of {}",
            unit, *value, record.batch, record.device, record.witness, record.subtotal));
      }
      const std::scoped_lock lock(mutex);
      ++checked[record.device];
    }
  });
  while (!workers.wait_for(kTick))
    progress(static_cast<double>(next) / static_cast<double>(order.size() + threads));
  workers.wait();
  return checked;
}

bool check_congruence(int n, Count total, unsigned threads, Stop& stop) {
  std::optional<Count> symmetric = published_half_turns(n);
  if (!symmetric) symmetric = count_symmetric(n, Turn::half, threads, stop);
  if (symmetric && total % 8 != *symmetric % 8) {
    throw SelfCheckError(
        fmt::format("the audit failed: the total {} and the {} solutions with half-turn symmetry "
                    "differ modulo 8",
                    total, *symmetric));
  }
  return symmetric.has_value();
}

}  // namespace queens::counting
